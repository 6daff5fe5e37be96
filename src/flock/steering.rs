//! Reynolds' steering formula: steering force = desired velocity − present velocity.

use crate::scene::FlockConfig;
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// A length is raised to at least this before it is used as a divisor, so that a zero vector stays
/// zero.
const MIN_LENGTH: f32 = 1e-18;

/// The force that steers towards the `desired` velocity, limited to `max_force`.
#[inline(always)]
pub(super) fn steer_to(config: &FlockConfig, desired: Vec2x4, velocity: Vec2x4) -> Vec2x4 {
    (desired - velocity).clamp_length(splat(config.max_force))
}

/// The force that steers towards full speed along `direction`, multiplied by `weight`. The
/// direction may have any length. Where it is zero, the force is zero.
#[inline(always)]
pub(super) fn steer_along(
    config: &FlockConfig,
    direction: Vec2x4,
    velocity: Vec2x4,
    weight: f32,
) -> Vec2x4 {
    let length = direction.length_squared().sqrt();
    let desired = scale_to_max_speed(config, direction, length);
    steer_to(config, desired, velocity) * (splat(weight) & length.simd_gt(f32x4::ZERO))
}

/// Scales `direction`, whose present length is `length`, to a length of `max_speed`.
#[inline(always)]
pub(super) fn scale_to_max_speed(config: &FlockConfig, direction: Vec2x4, length: f32x4) -> Vec2x4 {
    direction * (splat(config.max_speed) / length.fast_max(splat(MIN_LENGTH)))
}
