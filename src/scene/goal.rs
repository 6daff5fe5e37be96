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

/// Something that every boid wants.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GoalConfig {
    pub behavior: Behavior,
    /// Multiplies the steering.
    pub weight: f32,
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
}

impl GoalConfig {
    /// Reads a goal that has passed the check of [`GOAL`].
    pub(super) fn read(checked: &Value) -> Self {
        let number =
            |field| checked.member(field).as_number().map_or(f32::INFINITY, |number| number as f32);
        let point = Vec2::new(number(&X), number(&Y));
        let radius = number(&RADIUS);
        let (name, _) = TYPES[Form::type_of(TYPES, checked)];
        let behavior = match name {
            "seek" => Behavior::Seek { point, radius },
            "flee" => Behavior::Flee { point, radius },
            "arrive" => Behavior::Arrive { point, radius },
            "wander" => Behavior::Wander,
            "flow" => Behavior::Flow { scale: number(&SCALE) },
            "path" => Behavior::Path {
                points: points_of(checked.member(&POINTS)),
                radius,
                closed: *checked.member(&CLOSED) == Value::Flag(true),
            },
            _ => unreachable!("every type of goal has an arm"),
        };
        Self { behavior, weight: number(&STRENGTH) }
    }
}

pub(super) fn points_of(checked: &Value) -> Vec<Vec2> {
    checked.items().iter().map(|point| point.pair().map(|it| it as f32).into()).collect()
}
