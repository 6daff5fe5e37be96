//! The boxes that a scene may list in `sources` and `sinks`, where bodies come and go.

use glam::Vec2;

use super::from_checked::FromChecked;
use super::goal::{X, Y};
use super::group::{NEW_GROUP, ONLY_GROUP};
use super::row::{choice, number, required_number, with_form};
use super::{Field, Form, Range, Value};
use crate::support::rect::Rect;

/// The maximum number of sources in a scene, and the maximum number of sinks.
pub(super) const MAX_SOURCES_OR_SINKS: usize = 16;

const SIDE: Range = Range::new(0.0, 100_000.0).slider(0.0, 1000.0);
const SPEED: Range = Range::new(-100_000.0, 100_000.0).slider(-1000.0, 1000.0);
const RATE_RANGE: Range = Range::new(0.0, 10_000.0).slider(0.1, 1000.0).logarithmic();

const WIDTH: Field = required_number(SIDE, "px").named("width");
const HEIGHT: Field = required_number(SIDE, "px").named("height");
const RATE: Field = required_number(RATE_RANGE, "/s").named("rate");
const VX: Field = number(0.0, SPEED, "px/s").named("vx");
const VY: Field = number(0.0, SPEED, "px/s").named("vy");
const BODIES_MADE: Field = choice(&["auto", "balls", "boids"]).named("bodies");
const BODIES_TAKEN: Field = choice(&["all", "balls", "boids"]).named("bodies");

/// A box, measured from its top left corner.
pub(super) const BOX: Field = with_form(Form::Object(&[X, Y, WIDTH, HEIGHT]));

/// One item of `sources`. A link stores the members in this order.
pub(super) const SOURCE: Field =
    with_form(Form::Object(&[X, Y, WIDTH, HEIGHT, RATE, VX, VY, BODIES_MADE, NEW_GROUP]));

/// One item of `sinks`. A link stores the members in this order.
pub(super) const SINK: Field =
    with_form(Form::Object(&[X, Y, WIDTH, HEIGHT, BODIES_TAKEN, ONLY_GROUP]));

/// The two kinds of body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Species {
    Ball,
    Boid,
}

/// A box in which bodies appear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Source {
    pub area: Rect,
    /// In bodies a second.
    pub rate: f64,
    /// The velocity of a new body.
    pub velocity: Vec2,
    /// What it makes. `None` stands for balls if the scene has a drum, and otherwise for boids.
    pub bodies: Option<Species>,
    /// The group of a new boid.
    pub group: u8,
}

/// A box that removes the bodies which enter it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sink {
    pub area: Rect,
    /// What it takes. `None` stands for both kinds.
    bodies: Option<Species>,
    /// If this names a group, the sink takes only the boids of that group, and no balls.
    group: Option<u8>,
}

impl Sink {
    pub fn takes_balls(&self) -> bool {
        self.bodies != Some(Species::Boid) && self.group.is_none()
    }

    /// Whether it takes the boids of at least one group.
    pub fn takes_boids(&self) -> bool {
        self.bodies != Some(Species::Ball)
    }

    pub fn takes_boid(&self, group: u8) -> bool {
        self.takes_boids() && self.group.is_none_or(|only| only == group)
    }
}

impl FromChecked for Source {
    fn from_checked(source: &Value) -> Self {
        Self {
            area: Rect::from_checked(source),
            rate: source.read_member(&RATE),
            velocity: Vec2::new(source.read_member(&VX), source.read_member(&VY)),
            bodies: read_species(source),
            group: source.read_member(&NEW_GROUP),
        }
    }
}

impl FromChecked for Sink {
    fn from_checked(sink: &Value) -> Self {
        Self {
            area: Rect::from_checked(sink),
            bodies: read_species(sink),
            group: sink.read_member(&ONLY_GROUP),
        }
    }
}

impl FromChecked for Rect {
    fn from_checked(object: &Value) -> Self {
        let corner = Vec2::new(object.read_member(&X), object.read_member(&Y));
        let size = Vec2::new(object.read_member(&WIDTH), object.read_member(&HEIGHT));
        Self { min: corner, max: corner + size }
    }
}

fn read_species(object: &Value) -> Option<Species> {
    match object.get("bodies")?.as_text()? {
        "balls" => Some(Species::Ball),
        "boids" => Some(Species::Boid),
        _ => None,
    }
}
