//! The pointer, and hawks: places that draw boids in or drive them off.

use super::surroundings::urgency;
use crate::scene::{Disc, FlockConfig};
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// With this many neighbours a boid comes no nearer to a lure, and with more it turns outwards.
const CROWD: f32 = 30.0;

/// A place that boids swirl round, or flee if its strength is negative.
#[derive(Clone, Copy, Debug)]
pub struct Lure {
    /// Where it is, and how far away boids notice it.
    pub area: Disc,
    /// About 1 to gather a flock, about -1 to scatter it.
    pub strength: f32,
}

impl Lure {
    /// The direction to it, the distance, and how strongly it is felt. `None` if none notices it.
    #[inline(always)]
    fn felt(&self, position: Vec2x4) -> Option<(Vec2x4, f32x4, f32x4)> {
        let Disc { centre, radius } = self.area;
        let offset = Vec2x4::splat(centre) - position;
        if offset.length_squared().simd_ge(splat(radius * radius)).all() {
            return None;
        }
        let (toward, distance) = offset.normalize_and_length();
        let nearness = (f32x4::ONE - distance * splat(1.0 / radius)).fast_max(f32x4::ZERO);
        Some((toward, distance, nearness))
    }

    /// For a negative strength: a push straight away.
    #[inline(always)]
    pub(super) fn scatter(&self, scene: &FlockConfig, position: Vec2x4) -> Vec2x4 {
        let push = splat(3.0 * self.strength * urgency(scene));
        self.felt(position).map_or(Vec2x4::ZERO, |(toward, _, nearness)| toward * (nearness * push))
    }

    /// For a positive one. A pull would press the flock into a dot, in which every boid tests every
    /// other. So boids steer round it, and inwards only while they have room.
    #[inline(never)]
    pub(super) fn gather(
        &self,
        scene: &FlockConfig,
        handedness: f32,
        (position, velocity): (Vec2x4, Vec2x4),
        neighbors: f32x4,
    ) -> Vec2x4 {
        let Some((toward, distance, nearness)) = self.felt(position) else {
            return Vec2x4::ZERO;
        };
        let crowded = (neighbors * splat(1.0 / CROWD)).fast_min(splat(2.0));
        // From over a second's flight away, a boid with room comes almost straight.
        let close = splat(scene.max_speed) / (splat(scene.max_speed + 1e-3) + distance);
        let round = toward.perp() * (close.fast_max(crowded) * splat(-handedness));
        let (wish, _) = (round + toward * (f32x4::ONE - crowded)).normalize_and_length();
        let rate = (nearness.sqrt() * splat(4.0 * self.strength)).fast_min(splat(30.0));
        (wish * splat(scene.max_speed) - velocity) * rate
    }
}
