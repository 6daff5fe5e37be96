//! The distance tests that decide which other boids a boid reacts to.

use glam::{DVec2, Vec2};
use wide::{bytemuck::cast, i32x4};

use crate::scene::FlockConfig;
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// A boid ignores others whose squared distance is below this, and so it ignores itself. That also
/// keeps the inverse of a squared distance finite.
const MIN_SQUARED_DISTANCE: f32 = 1e-20;

/// A threshold of the field of view that every direction passes, even after rounding.
const ALL_ROUND: f32 = -2.0;

/// How far boids see, prepared for fast tests.
#[derive(Clone, Copy)]
pub(super) struct Perception {
    /// The [`distance_key`] of the neighbour radius.
    neighbor_key: i32x4,
    /// The [`distance_key`] of the separation radius.
    separation_key: i32x4,
    /// The world's size if its edges wrap, and infinity if they do not.
    period: Vec2x4,
    /// The square of the cosine of half the field of view, with the sign of that cosine.
    view_threshold: f32,
}

impl Perception {
    pub fn new(config: &FlockConfig, world_size: Vec2) -> Self {
        let key_of = |radius: f32| distance_key(splat((radius * radius).max(MIN_SQUARED_DISTANCE)));
        let half_angle = f64::from(config.field_of_view).to_radians() / 2.0;
        let cosine = DVec2::from_angle(half_angle).x as f32;
        Self {
            view_threshold: if cosine > -1.0 { cosine * cosine.abs() } else { ALL_ROUND },
            neighbor_key: key_of(config.neighbor_radius),
            separation_key: key_of(config.separation_radius),
            period: Vec2x4::splat(if config.wraps() { world_size } else { Vec2::INFINITY }),
        }
    }

    /// Returns `offset`, or the offset to the same point across the seam if that is shorter. The
    /// *seam* is where the opposite edges of a wrapping world are joined.
    #[inline(always)]
    pub fn shortest_offset(&self, offset: Vec2x4) -> Vec2x4 {
        let shortest = |offset: f32x4, period: f32x4| {
            let is_over_half_a_period = (offset + offset).abs().simd_gt(period);
            offset - (period.copysign(offset) & is_over_half_a_period)
        };
        Vec2x4 { x: shortest(offset.x, self.period.x), y: shortest(offset.y, self.period.y) }
    }

    /// A mask of the offsets that are within the neighbour radius, and not zero.
    #[inline(always)]
    pub fn is_neighbor(&self, offset: Vec2x4) -> f32x4 {
        cast(distance_key(offset.length_squared()).simd_lt(self.neighbor_key))
    }

    /// A mask of the offsets that are within the separation radius, and not zero.
    #[inline(always)]
    pub fn is_too_close(&self, offset: Vec2x4) -> f32x4 {
        cast(distance_key(offset.length_squared()).simd_lt(self.separation_key))
    }
}

/// The directions in which each of four boids sees.
#[derive(Clone, Copy)]
pub(super) struct FieldOfView {
    heading: Vec2x4,
    threshold: f32x4,
}

impl FieldOfView {
    /// A boid that stands still has no heading, and sees all round.
    #[inline(always)]
    pub fn new(perception: &Perception, velocity: Vec2x4) -> Self {
        let (heading, speed) = velocity.normalize_and_length();
        let is_moving = speed.simd_gt(f32x4::ZERO);
        let threshold = is_moving.select(splat(perception.view_threshold), splat(ALL_ROUND));
        Self { heading, threshold }
    }

    /// A mask of the offsets that lie within the field of view.
    ///
    /// The test is `offset · heading ≥ |offset| × cos(half the angle)`. Both sides are squared and
    /// keep their signs, which saves the square root.
    #[inline(always)]
    pub fn contains(&self, offset: Vec2x4) -> f32x4 {
        let ahead = offset.dot(self.heading);
        (ahead * ahead.abs()).simd_ge(self.threshold * offset.length_squared())
    }
}

/// Maps squared distances to integers, so that one comparison tests "not zero, and within a
/// radius".
///
/// The bits of positive floats sort as the floats do. The addition moves [`MIN_SQUARED_DISTANCE`]
/// to the lowest integer, so anything smaller wraps round to the top, and is beyond every radius.
#[inline(always)]
fn distance_key(squared_distance: f32x4) -> i32x4 {
    let bits: i32x4 = cast(squared_distance);
    bits + i32x4::splat(i32::MIN.wrapping_sub(MIN_SQUARED_DISTANCE.to_bits() as i32))
}
