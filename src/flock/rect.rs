//! An axis-aligned rectangle.

use glam::Vec2;

use crate::support::lanes::{Vec2x4, f32x4, splat};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rect {
    /// The top left corner.
    pub(super) min: Vec2,
    /// The bottom right corner.
    pub(super) max: Vec2,
}

impl Rect {
    /// The rectangle that has `a` and `b` as opposite corners.
    pub fn from_corners(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The smallest rectangle that covers both.
    pub(super) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Whether `point` is inside, and not on a side.
    pub(super) fn contains(&self, point: Vec2) -> bool {
        point.cmpgt(self.min).all() && point.cmplt(self.max).all()
    }

    /// The horizontal or the vertical gap between the two, whichever is wider. It is negative if
    /// they overlap.
    pub(super) fn gap_to(&self, other: &Self) -> f32 {
        (self.min - other.max).max(other.min - self.max).max_element()
    }

    /// The offset from the rectangle's nearest point to each of `points`. It is zero along an axis
    /// on which the point is between the rectangle's sides.
    #[inline(always)]
    pub(super) fn offset_to(&self, points: Vec2x4) -> Vec2x4 {
        let excess = |coordinate: f32x4, min: f32, max: f32| {
            coordinate - coordinate.fast_max(splat(min)).fast_min(splat(max))
        };
        Vec2x4 {
            x: excess(points.x, self.min.x, self.max.x),
            y: excess(points.y, self.min.y, self.max.y),
        }
    }

    /// For points that are inside, the unit vector towards the nearest side.
    pub(super) fn exit_direction(&self, points: Vec2x4) -> Vec2x4 {
        let Vec2x4 { x: to_left, y: to_top } = points - Vec2x4::splat(self.min);
        let Vec2x4 { x: to_right, y: to_bottom } = Vec2x4::splat(self.max) - points;
        let is_horizontal = to_left.fast_min(to_right).simd_lt(to_top.fast_min(to_bottom));
        Vec2x4 {
            x: f32x4::ONE.copysign(to_left - to_right) & is_horizontal,
            y: f32x4::ONE.copysign(to_top - to_bottom) & !is_horizontal,
        }
    }
}
