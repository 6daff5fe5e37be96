//! An axis-aligned rectangle.

use glam::Vec2;

use super::lanes::{Vec2x4, f32x4, splat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// The rectangle that has `a` and `b` as opposite corners.
    pub fn from_corners(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The smallest rectangle that covers both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Whether `point` is inside, and not on a side.
    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpgt(self.min).all() && point.cmplt(self.max).all()
    }

    /// The share of a straight move from `from` to `to` after which it first touches the rectangle,
    /// if it ever does. This is the slab method.
    pub fn first_touch(&self, from: Vec2, to: Vec2) -> Option<f32> {
        if self.gap_to(&Self::from_corners(from, to)) > 0.0 {
            return None;
        }
        let mut enter = 0.0f32;
        let mut leave = 1.0f32;
        for axis in 0..2 {
            // Along an axis without motion, the test above has already decided.
            let travel = to[axis] - from[axis];
            if travel != 0.0 {
                let at_min = (self.min[axis] - from[axis]) / travel;
                let at_max = (self.max[axis] - from[axis]) / travel;
                enter = enter.max(at_min.min(at_max));
                leave = leave.min(at_min.max(at_max));
            }
        }
        (enter <= leave).then_some(enter)
    }

    /// The point of the rectangle that is nearest to `point`.
    pub fn nearest_point(&self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// The horizontal or the vertical gap between the two, whichever is wider. It is negative if
    /// they overlap.
    pub fn gap_to(&self, other: &Self) -> f32 {
        (self.min - other.max).max(other.min - self.max).max_element()
    }

    /// The offset from the rectangle's nearest point to each of `points`. It is zero along an axis
    /// on which the point is between the rectangle's sides.
    #[inline(always)]
    pub fn offset_to(&self, points: Vec2x4) -> Vec2x4 {
        let excess = |coordinate: f32x4, min: f32, max: f32| {
            coordinate - coordinate.fast_max(splat(min)).fast_min(splat(max))
        };
        Vec2x4 {
            x: excess(points.x, self.min.x, self.max.x),
            y: excess(points.y, self.min.y, self.max.y),
        }
    }

    /// For points that are inside, the unit vector towards the nearest side.
    pub fn exit_direction(&self, points: Vec2x4) -> Vec2x4 {
        let Vec2x4 { x: to_left, y: to_top } = points - Vec2x4::splat(self.min);
        let Vec2x4 { x: to_right, y: to_bottom } = Vec2x4::splat(self.max) - points;
        let is_horizontal = to_left.fast_min(to_right).simd_lt(to_top.fast_min(to_bottom));
        Vec2x4 {
            x: f32x4::ONE.copysign(to_left - to_right) & is_horizontal,
            y: f32x4::ONE.copysign(to_top - to_bottom) & !is_horizontal,
        }
    }
}
