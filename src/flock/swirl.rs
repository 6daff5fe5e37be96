//! The `swirl` setting, which makes the flock circle the middle of the world.

use super::Surroundings;
use super::batch::Kinematics;
use crate::scene::FlockConfig;
use crate::support::lanes::{Vec2x4, f32x4, saturate, splat};

/// The radius of the ring that boids follow around a drum, in drum radii.
const RING_AROUND_DRUM: f32 = 1.7;
/// The radius of the ring if there is no drum, as a share of the world's shorter side.
const RING_WITHOUT_DRUM: f32 = 0.3;
/// Far outside the ring, a boid heads inwards at most this many times as fast as it circles.
const MAX_INWARD_RATIO: f32 = 2.0;

// The arch over the drum is the bell-shaped curve y = ARCH_BASE − ARCH_SCALE / (ARCH_WIDTH + x²).
// It is measured in ring radii from the axle, with y pointing down, so its top is 0.8 above the
// axle.
const ARCH_BASE: f32 = 0.25;
const ARCH_SCALE: f32 = 2.1;
const ARCH_WIDTH: f32 = 2.0;
/// How strongly boids climb or dive to follow the arch, compared with how they fly along it.
const ARCH_VERTICAL_WEIGHT: f32 = 0.4;
/// How strongly a boid at the height of the axle flies sideways, from 0 to 1.
const SIDEWAYS_AT_AXLE: f32 = 0.8;
/// How much of that it loses for each ring radius that it is lower.
const SIDEWAYS_LOSS_WITH_DEPTH: f32 = 1.5;

impl Surroundings {
    /// The direction in which the swirl leads each boid. It is not a unit vector.
    #[inline(always)]
    pub(super) fn swirl_direction(&self, config: &FlockConfig, boids: Kinematics) -> Vec2x4 {
        let ring_radius = match self.drum {
            Some(drum) => RING_AROUND_DRUM * drum.radius,
            None => RING_WITHOUT_DRUM * self.size.min_element(),
        };
        let offset = boids.position - Vec2x4::splat(self.centre());
        let swirl_sign = splat(self.swirl_sign);
        if !self.has_ground() {
            return along_ring(offset, ring_radius, swirl_sign);
        }
        // The ground cuts the ring, and leaves an arch. If the world wraps, boids return to its
        // start across the seam. Otherwise they cross it in whichever direction they are flying.
        let sign = if config.wraps() { swirl_sign } else { f32x4::ONE.copysign(boids.velocity.x) };
        along_arch(offset * splat(1.0 / ring_radius), sign)
    }
}

/// The direction round the ring, bent towards the ring for boids that are outside or inside it.
#[inline(always)]
fn along_ring(offset: Vec2x4, ring_radius: f32, swirl_sign: f32x4) -> Vec2x4 {
    let (outward, distance) = offset.normalize_and_length();
    let radii_outside = distance * splat(1.0 / ring_radius) - f32x4::ONE;
    outward.perp() * swirl_sign - outward * radii_outside.fast_min(splat(MAX_INWARD_RATIO))
}

/// The direction along the arch, for an offset from the axle in ring radii. `sign` is 1 to fly to
/// the right, and -1 to fly to the left.
#[inline(always)]
fn along_arch(offset: Vec2x4, sign: f32x4) -> Vec2x4 {
    let Vec2x4 { x, y } = offset;
    let height = splat(ARCH_SCALE) / (splat(ARCH_WIDTH) + x * x);
    // This approximates the curve's slope in the direction of flight.
    let slope = sign * x * height;
    // The other terms are the vertical distance from the boid to the curve.
    let vertical = slope + splat(ARCH_BASE) - height - y;
    // Boids that fly low must climb first, or they would be caught under the drum.
    let sideways = saturate(splat(SIDEWAYS_AT_AXLE) - splat(SIDEWAYS_LOSS_WITH_DEPTH) * y);
    Vec2x4 { x: sign * sideways, y: splat(ARCH_VERTICAL_WEIGHT) * vertical }
}
