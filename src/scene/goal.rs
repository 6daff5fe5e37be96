//! The goals that a scene may list in `flock.goals`. How each one steers is in `flock/goals.rs`.

use glam::Vec2;

use super::fields::WEIGHT_RANGE;
use super::from_checked::FromChecked;
use super::group::ONLY_GROUP;
use super::row::{FLAG, derived, list, number, required_number, with_form};
use super::{Field, Form, Kind, Literal, Range, Value};

/// The maximum number of goals in a scene.
pub(crate) const MAX_GOALS: usize = 16;

const COORDINATE: Range = Range::new(-100_000.0, 100_000.0);
const LENGTH: Range = Range::new(1.0, 100_000.0).slider(5.0, 5000.0).logarithmic();

pub(super) const X: Field = required_number(COORDINATE, "px").named("x");
pub(super) const Y: Field = required_number(COORDINATE, "px").named("y");
const RADIUS: Field = required_number(LENGTH, "px").named("radius");
const OPTIONAL_RADIUS: Field = derived("everywhere", Kind::Number(LENGTH), "px").named("radius");
const SCALE: Field = required_number(LENGTH, "px").named("scale");
const POINTS: Field = list(&POINT, 2, 256).named("points");
const CLOSED: Field = FLAG.with_default(Literal::Flag(true)).named("closed");
const WEIGHT: Field = number(1.0, WEIGHT_RANGE, "").named("weight");

/// A point of a path or of a wall, as `[x, y]`.
pub(super) const POINT: Field = list(&X, 2, 2);

/// Each type of goal with its members. A link stores a type as its index and the members in this
/// order, so a new type goes last. Every type must end in `ONLY_GROUP`, as `link/format.rs` says.
const TYPES: &[(&str, &[Field])] = &[
    ("seek", &[X, Y, OPTIONAL_RADIUS, WEIGHT, ONLY_GROUP]),
    ("flee", &[X, Y, OPTIONAL_RADIUS, WEIGHT, ONLY_GROUP]),
    ("arrive", &[X, Y, RADIUS, WEIGHT, ONLY_GROUP]),
    ("wander", &[WEIGHT, ONLY_GROUP]),
    ("flow", &[SCALE, WEIGHT, ONLY_GROUP]),
    ("path", &[POINTS, RADIUS, CLOSED, WEIGHT, ONLY_GROUP]),
    ("exit", &[WEIGHT, ONLY_GROUP]),
];

/// One item of `flock.goals`.
pub(super) const GOAL: Field = with_form(Form::Typed(TYPES));

/// A steering behaviour that boids follow, besides the three rules of flocking.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GoalConfig {
    pub behavior: Behavior,
    /// Multiplies the steering force.
    pub weight: f32,
    /// The only group that follows it. `None` stands for all of them.
    pub group: Option<u8>,
}

impl GoalConfig {
    pub fn applies_to(&self, group: u8) -> bool {
        self.group.is_none_or(|only| only == group)
    }

    /// If the goal is a path, its points and whether it is closed.
    pub fn polyline(&self) -> Option<(&[Vec2], bool)> {
        match &self.behavior {
            Behavior::Path { points, closed, .. } => Some((points, *closed)),
            _ => None,
        }
    }
}

/// A steering behaviour with its parameters. A `radius` that a scene leaves out is infinite.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Behavior {
    Seek { point: Vec2, radius: f32 },
    Flee { point: Vec2, radius: f32 },
    Arrive { point: Vec2, radius: f32 },
    Wander,
    Flow { scale: f32 },
    Path { points: Vec<Vec2>, radius: f32, closed: bool },
    Exit,
}

impl FromChecked for GoalConfig {
    fn from_checked(goal: &Value) -> Self {
        let point = Vec2::new(goal.read_member(&X), goal.read_member(&Y));
        let radius = goal.read_member::<Option<f32>>(&RADIUS).unwrap_or(f32::INFINITY);
        let behavior = match goal.get("type").and_then(Value::as_text) {
            Some("seek") => Behavior::Seek { point, radius },
            Some("flee") => Behavior::Flee { point, radius },
            Some("arrive") => Behavior::Arrive { point, radius },
            Some("wander") => Behavior::Wander,
            Some("flow") => Behavior::Flow { scale: goal.read_member(&SCALE) },
            Some("path") => Behavior::Path {
                points: goal.read_member(&POINTS),
                radius,
                closed: goal.read_member(&CLOSED),
            },
            Some("exit") => Behavior::Exit,
            _ => unreachable!("every type of goal has an arm"),
        };
        Self { behavior, weight: goal.read_member(&WEIGHT), group: goal.read_member(&ONLY_GROUP) }
    }
}
