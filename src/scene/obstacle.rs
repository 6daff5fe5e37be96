//! The discs that a scene may list in `obstacles`.

use glam::Vec2;

use super::from_checked::FromChecked;
use super::row::required_number;
use super::{Code, Error, Field, Range, Value};

/// The maximum number of obstacles in a scene.
pub const MAX_OBSTACLES: usize = 256;

const COORDINATE: Range = Range::new(0.0, 100_000.0);

const X: Field = required_number(COORDINATE, "px").named("x");
const Y: Field = required_number(COORDINATE, "px").named("y");
const RADIUS: Field = required_number(Range::new(1.0, 10_000.0), "px").named("radius");

/// The members of an obstacle. A link stores them in this order.
pub(super) const OBSTACLE_MEMBERS: &[Field] = &[X, Y, RADIUS];

/// A filled circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// Its centre.
    pub centre: Vec2,
    /// Its radius.
    pub radius: f32,
}

impl FromChecked for Disc {
    fn from_checked(obstacle: &Value) -> Self {
        Self {
            centre: Vec2::new(obstacle.read_member(&X), obstacle.read_member(&Y)),
            radius: obstacle.read_member(&RADIUS),
        }
    }
}

/// Returns the obstacle with its members in order, or an error that names `path` or a member of it.
pub(super) fn check_obstacle(path: &str, obstacle: &Value) -> Result<Value, Error> {
    if obstacle.members().len() != OBSTACLE_MEMBERS.len() {
        return Err(Code::OBSTACLE.invalid_value(path, obstacle, &[]));
    }
    let mut checked = Vec::new();
    for member in OBSTACLE_MEMBERS {
        let value = obstacle.get(member.path).unwrap_or(&Value::MISSING);
        let member_path = format!("{path}.{}", member.path);
        checked.push((member.path.to_string(), member.check(&member_path, value)?));
    }
    Ok(Value::Map(checked))
}
