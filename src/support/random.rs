//! Seeded randomness from a named generator, so that a seed means the same in every release.

use glam::Vec2;
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::rect::Rect;

/// Each user of a seed has its own stream, so adding a flock does not move the balls. A variant's
/// position is part of its seed, so a new one goes last.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Balls,
    Boids,
    FlowField,
    /// New positions for the boids that start in a box or a wall.
    BlockedBoids,
    Sample,
    /// New positions for the boids whose place is gone after a change of scene.
    Relocation,
    /// The sizes and places of the bodies that are added during a run.
    Arrivals,
}

#[derive(Clone)]
pub(crate) struct Random(Xoshiro128PlusPlus);

impl Random {
    #[inline(never)]
    pub fn new(seed: u32, stream: Stream) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64((stream as u64) << 32 | u64::from(seed)))
    }

    /// Uniform in [0, 1).
    #[inline(never)]
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Uniform between two numbers.
    pub fn between(&mut self, [min, max]: [f32; 2]) -> f32 {
        min + (max - min) * self.fraction()
    }

    /// Uniform over a rectangle.
    pub fn point_in(&mut self, rect: Rect) -> Vec2 {
        Vec2::new(self.between([rect.min.x, rect.max.x]), self.between([rect.min.y, rect.max.y]))
    }

    /// Nearly uniform in `0..count`, which is enough for placing bodies. The prize draw has an
    /// exact method of its own.
    pub fn index(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// A unit vector, uniform in direction. It is found by rejection sampling.
    #[inline(never)]
    pub fn direction(&mut self) -> Vec2 {
        loop {
            let point = 2.0 * Vec2::new(self.fraction(), self.fraction()) - 1.0;
            if (0.01..=1.0).contains(&point.length_squared()) {
                return point.normalize();
            }
        }
    }
}
