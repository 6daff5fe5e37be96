//! What a scene may list in `flock.goals`. How each one steers is in `flock/goals.rs`.
//!
//! A link holds a type by its place and its members by their order, so new types go last.

use glam::Vec2;

use super::fields::WEIGHT;
use super::row::{FLAG, derived, formed, list, number, required};
use super::{Field, Form, Kind, Literal, Range, Value};

const PLACE: Range = Range::new(-100_000.0, 100_000.0);
const LENGTH: Range = Range::new(1.0, 100_000.0).slider(5.0, 5000.0).logarithmic();

const X: Field = required(PLACE, "px").named("x");
const Y: Field = required(PLACE, "px").named("y");
const RADIUS: Field = required(LENGTH, "px").named("radius");
const NOTICED: Field = derived("everywhere", Kind::Number(LENGTH), "px").named("radius");
const SCALE: Field = required(LENGTH, "px").named("scale");
pub(super) const POINT: Field = list(&X, 2, 2);
const POINTS: Field = list(&POINT, 2, 256).named("points");
const CLOSED: Field = Field { default: Some(Literal::Flag(true)), ..FLAG }.named("closed");
const STRENGTH: Field = number(1.0, WEIGHT, "").named("weight");

const TYPES: &[(&str, &[Field])] = &[
    ("seek", &[X, Y, NOTICED, STRENGTH]),
    ("flee", &[X, Y, NOTICED, STRENGTH]),
    ("arrive", &[X, Y, RADIUS, STRENGTH]),
    ("wander", &[STRENGTH]),
    ("flow", &[SCALE, STRENGTH]),
    ("path", &[POINTS, RADIUS, CLOSED, STRENGTH]),
];

pub(super) const GOAL: Field = formed(&[], Form::Typed(TYPES));

/// Something that every boid wants. A member that its type lacks has no meaning.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    /// The place of its `type` among `seek`, `flee`, `arrive`, `wander`, `flow` and `path`.
    pub(crate) kind: usize,
    /// Multiplies the steering.
    pub weight: f32,
    /// `x` and `y`.
    pub point: Vec2,
    /// Infinite where it is left out.
    pub radius: f32,
    /// The size of an eddy.
    pub scale: f32,
    /// A path's corners.
    pub points: Vec<Vec2>,
    /// Whether a path leads from its last point back to its first.
    pub closed: bool,
}

impl Goal {
    pub(crate) const TYPE_COUNT: usize = TYPES.len();

    /// Its `type`.
    pub fn name(&self) -> &'static str {
        TYPES[self.kind].0
    }

    pub(super) fn of(checked: &Value) -> Self {
        let number =
            |field| checked.member(field).as_number().map_or(f32::INFINITY, |it| it as f32);
        Self {
            kind: Form::type_of(TYPES, checked),
            weight: number(&STRENGTH),
            point: Vec2::new(number(&X), number(&Y)),
            radius: number(&RADIUS),
            scale: number(&SCALE),
            points: points_of(checked.member(&POINTS)),
            closed: *checked.member(&CLOSED) == Value::Flag(true),
        }
    }
}

pub(super) fn points_of(checked: &Value) -> Vec<Vec2> {
    checked.items().iter().map(|point| point.pair().map(|it| it as f32).into()).collect()
}
