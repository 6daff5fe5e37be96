//! The groups that a scene may list in `flock.groups`, and the `group` member that names one.

use std::ops;

use super::boxes::BOX;
use super::fields::{FLOCK, SPEED_RANGE, WEIGHT_RANGE, WORLD};
use super::from_checked::FromChecked;
use super::row::{derived, number, with_form};
use super::{Code, Error, Field, FlockConfig, Form, IntoValue, Kind, Range, Settings, Value};
use crate::support::rect::Rect;

/// The maximum number of groups in a scene.
pub(crate) const MAX_GROUPS: usize = 8;

const GROUP_NUMBER: Range = Range::new(0.0, MAX_GROUPS as f64 - 1.0).integers_only();

/// The member of a goal or a sink that restricts it to one group.
pub(super) const ONLY_GROUP: Field =
    derived("every group", Kind::Number(GROUP_NUMBER), "").named("group");
/// The member that says to which group a new boid belongs.
pub(crate) const NEW_GROUP: Field = derived("0", Kind::Number(GROUP_NUMBER), "").named("group");

const SHARE: Field = number(1.0, Range::new(0.0, 1e6).slider(0.0, 10.0), "").named("share");
const START: Field = Field { derived: "anywhere", ..BOX }.named("start");
const MAX_SPEED: Field = inherited(SPEED_RANGE, "px/s").named("maxSpeed");
const SEPARATION: Field = inherited(WEIGHT_RANGE, "").named("separation");
const ALIGNMENT: Field = inherited(WEIGHT_RANGE, "").named("alignment");
const COHESION: Field = inherited(WEIGHT_RANGE, "").named("cohesion");

/// One item of `flock.groups`. A link stores the members in this order.
pub(super) const GROUP: Field =
    with_form(Form::Object(&[SHARE, START, MAX_SPEED, SEPARATION, ALIGNMENT, COHESION]));

const fn inherited(range: Range, unit: &'static str) -> Field {
    derived("the flock's", Kind::Number(range), unit)
}

/// Boids that flock with each other. A setting that is `None` takes the flock's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GroupConfig {
    /// Its part of the boids at the start, relative to the other groups.
    share: f64,
    /// The box in which they start.
    start: Option<Rect>,
    max_speed: Option<f32>,
    separation: Option<f32>,
    alignment: Option<f32>,
    cohesion: Option<f32>,
}

impl FromChecked for GroupConfig {
    fn from_checked(group: &Value) -> Self {
        Self {
            share: group.read_member(&SHARE),
            start: group.read_member(&START),
            max_speed: group.read_member(&MAX_SPEED),
            separation: group.read_member(&SEPARATION),
            alignment: group.read_member(&ALIGNMENT),
            cohesion: group.read_member(&COHESION),
        }
    }
}

impl FlockConfig {
    /// The number of groups. A flock that lists none is one group.
    pub fn group_count(&self) -> u8 {
        self.groups.len().max(1) as u8
    }

    /// The settings by which the boids of one group move.
    #[inline(never)]
    pub fn of_group(&self, group: u8) -> Self {
        let mut config = self.clone();
        if let Some(group) = self.groups.get(usize::from(group)) {
            config.max_speed = group.max_speed.unwrap_or(self.max_speed);
            config.separation = group.separation.unwrap_or(self.separation);
            config.alignment = group.alignment.unwrap_or(self.alignment);
            config.cohesion = group.cohesion.unwrap_or(self.cohesion);
        }
        config
    }

    /// The highest of the flock's `max_speed` and those of its groups.
    #[inline(never)]
    pub fn top_speed(&self) -> f32 {
        self.groups.iter().filter_map(|group| group.max_speed).fold(self.max_speed, f32::max)
    }

    /// The box in which a group starts, if it has one.
    pub fn start_of(&self, group: u8) -> Option<Rect> {
        self.groups.get(usize::from(group))?.start
    }

    /// The indices of the boids that are dealt to a group at the start. If no group has a share,
    /// the first gets them all.
    #[inline(never)]
    pub fn indices_of(&self, group: u8) -> ops::Range<usize> {
        let mut before = 0.0;
        let mut up_to_own = 0.0;
        let mut total = 0.0;
        for (number, config) in (0u8..).zip(self.groups.iter()) {
            total += config.share;
            if number < group {
                before = total;
            }
            if number <= group {
                up_to_own = total;
            }
        }
        if total == 0.0 {
            return if group == 0 { 0..self.boids } else { self.boids..self.boids };
        }
        let index_after = |shares: f64| (self.boids as f64 * shares / total + 0.5) as usize;
        index_after(before)..index_after(up_to_own)
    }
}

/// Checks that each goal, source and sink that names a group names one that the flock has.
pub(super) fn check_named_groups(filled: &Settings, flock: &FlockConfig) -> Result<(), Error> {
    for key in [FLOCK.goals, WORLD.sources, WORLD.sinks] {
        for (index, item) in filled.value(key).items().iter().enumerate() {
            let path = format!("{}[{index}].group", key.path());
            check_group(&path, item.read_member(&ONLY_GROUP), flock)?;
        }
    }
    Ok(())
}

/// Checks that the flock has a group with this number.
pub(crate) fn check_group(path: &str, group: u8, flock: &FlockConfig) -> Result<(), Error> {
    let last = flock.group_count() - 1;
    if group <= last {
        return Ok(());
    }
    Err(Code::NO_GROUP.invalid_value(path, &group.into_value(), &[("most", last.into_value())]))
}
