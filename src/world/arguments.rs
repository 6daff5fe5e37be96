//! Checks the arguments of a world's calls.
//!
//! Numbers are checked as `f64`, before they are rounded to `f32`, so that an error shows the
//! number that was passed.

use std::ops;

use glam::{DVec2, Vec2};

use super::World;
use crate::flock::MAX_BOXES;
use crate::scene::{Code, Error, Field, Range, Value, list, required_number};
use crate::support::rect::Rect;

/// A coordinate or a speed. Within this range, its square is still precise enough.
pub(super) const COORDINATE: Range = Range::new(-1e6, 1e6);
pub(super) const RADIUS: Range = Range::new(0.001, 1e6);
pub(super) const LURE_STRENGTH: Range = Range::new(-10.0, 10.0);
pub(super) const STEERING_WEIGHT: Range = Range::new(-100.0, 100.0);
const STEP_COUNT: Range = Range::new(0.0, 1e9).integers_only();
const BOXES: Field = list(&list(&required_number(COORDINATE, ""), 4, 4), 0, MAX_BOXES);

/// The bodies that a call accepts.
#[derive(Clone, Copy)]
pub(crate) enum BodyKind {
    Any,
    Ball,
    Boid,
}

impl World {
    /// Checks that `index` is a whole number, and the index of a body of this kind.
    pub(crate) fn check_index(&self, index: f64, kind: BodyKind) -> Result<usize, Error> {
        let ops::Range { start, end } = match kind {
            BodyKind::Any => 0..self.body_count(),
            BodyKind::Ball => 0..self.ball_count(),
            BodyKind::Boid => self.ball_count()..self.body_count(),
        };
        if start == end {
            return Err(Code::NO_BODY.invalid_value("index", &index.into(), &[]));
        }
        let range = Range::new(start as f64, end as f64 - 1.0).integers_only();
        Ok(range.check("index", &index.into())? as usize)
    }
}

pub(crate) fn check_position(position: DVec2) -> Result<Vec2, Error> {
    COORDINATE.check("x", &position.x.into())?;
    COORDINATE.check("y", &position.y.into())?;
    Ok(position.as_vec2())
}

pub(crate) fn check_velocity(velocity: DVec2) -> Result<Vec2, Error> {
    COORDINATE.check("vx", &velocity.x.into())?;
    COORDINATE.check("vy", &velocity.y.into())?;
    Ok(velocity.as_vec2())
}

pub(crate) fn check_step_count(n: f64) -> Result<u32, Error> {
    Ok(STEP_COUNT.check("n", &n.into())? as u32)
}

/// Reads a list of `[x, y, width, height]`. A width or a height may be negative.
pub(super) fn check_boxes(boxes: &Value) -> Result<Vec<Rect>, Error> {
    let to_rect = |numbers: &Value| {
        let number = |index: usize| numbers.items()[index].as_number().unwrap_or(0.0) as f32;
        let corner = Vec2::new(number(0), number(1));
        let size = Vec2::new(number(2), number(3));
        Rect::from_corners(corner, corner + size)
    };
    Ok(BOXES.check("boxes", boxes)?.items().iter().map(to_rect).collect())
}
