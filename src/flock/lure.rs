//! Places that attract or repel boids. The user's pointer is one, and so is each predator.

use super::avoidance::evasion_force;
use super::batch::Kinematics;
use crate::scene::{Disc, FlockConfig};
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// The push at the centre of a lure of strength -1, as a multiple of [`evasion_force`].
const REPULSION: f32 = 3.0;
/// A boid with this many neighbours comes no nearer to a lure. With more, it turns outwards.
const CROWDED_NEIGHBOR_COUNT: f32 = 30.0;
/// Neighbours beyond this multiple of [`CROWDED_NEIGHBOR_COUNT`] make no further difference.
const MAX_CROWDING: f32 = 2.0;
/// The force at the centre of a lure of strength 1, for each pixel a second by which a boid's
/// velocity differs from the desired one.
const ATTRACTION_RATE: f32 = 4.0;
/// At this rate, one step removes half of that difference. No lure is stronger, so none overshoots.
const MAX_ATTRACTION_RATE: f32 = 30.0;
/// This is added to `max_speed` in a divisor, which could otherwise be zero.
const TINY_SPEED: f32 = 1e-3;

/// A place that boids circle round, or flee from if its strength is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lure {
    /// The lure is at the centre of this disc, and the boids inside the disc notice it.
    pub area: Disc,
    /// About 1 gathers a flock, and about -1 scatters it.
    pub strength: f32,
}

/// Where a lure is, as seen from four boids.
struct Bearing {
    /// The unit vector towards the lure.
    direction: Vec2x4,
    distance: f32x4,
    /// This rises from 0 at the rim of the lure's area to 1 at its centre.
    nearness: f32x4,
}

impl Lure {
    /// Returns `None` if all four boids are outside the lure's area, which saves the square root.
    #[inline(always)]
    fn bearing_from(&self, position: Vec2x4) -> Option<Bearing> {
        let Disc { centre, radius } = self.area;
        let offset = Vec2x4::splat(centre) - position;
        if offset.length_squared().simd_ge(splat(radius * radius)).all() {
            return None;
        }
        let (direction, distance) = offset.normalize_and_length();
        let nearness = (f32x4::ONE - distance * splat(1.0 / radius)).fast_max(f32x4::ZERO);
        Some(Bearing { direction, distance, nearness })
    }

    /// How it draws walkers: as a goal does whose weight is its strength.
    #[inline(always)]
    pub(super) fn pull(&self, position: Vec2x4) -> Vec2x4 {
        self.bearing_from(position).map_or(
            Vec2x4::ZERO,
            |Bearing { direction, nearness, .. }| {
                direction * (splat(self.strength) & nearness.simd_gt(f32x4::ZERO))
            },
        )
    }

    /// The force of a lure whose strength is negative: a push straight away from it.
    #[inline(always)]
    pub(super) fn repulsion(&self, config: &FlockConfig, position: Vec2x4) -> Vec2x4 {
        let force_at_centre = splat(REPULSION * self.strength * evasion_force(config));
        match self.bearing_from(position) {
            Some(Bearing { direction, nearness, .. }) => direction * (nearness * force_at_centre),
            None => Vec2x4::ZERO,
        }
    }

    /// The force of a lure whose strength is positive.
    ///
    /// A straight pull would press the flock into a dot, in which every boid tests every other. So
    /// boids circle the lure, and steer inwards only while they have few neighbours.
    #[inline(never)]
    pub(super) fn attraction(
        &self,
        config: &FlockConfig,
        swirl_sign: f32,
        boids: Kinematics,
        neighbor_count: f32x4,
    ) -> Vec2x4 {
        let Some(Bearing { direction, distance, nearness }) = self.bearing_from(boids.position)
        else {
            return Vec2x4::ZERO;
        };
        let crowding =
            (neighbor_count * splat(1.0 / CROWDED_NEIGHBOR_COUNT)).fast_min(splat(MAX_CROWDING));
        // This is 1 at the lure, and ½ at one second's flight from it. So from further away, a boid
        // that is not crowded comes almost straight.
        let closeness = splat(config.max_speed) / (splat(config.max_speed + TINY_SPEED) + distance);
        let circling = direction.perp() * (closeness.fast_max(crowding) * splat(-swirl_sign));
        let inward = direction * (f32x4::ONE - crowding);
        let (heading, _) = (circling + inward).normalize_and_length();

        let desired_velocity = heading * splat(config.max_speed);
        let rate = nearness.sqrt() * splat(ATTRACTION_RATE * self.strength);
        (desired_velocity - boids.velocity) * rate.fast_min(splat(MAX_ATTRACTION_RATE))
    }
}
