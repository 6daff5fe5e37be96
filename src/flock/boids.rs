//! How boids are stored.

use glam::Vec2;

use super::batch::Kinematics;
use crate::support::lanes::LANES;

/// A boid's position and velocity, as `[x, y, vx, vy]`. The four numbers are always needed
/// together, so they are adjacent in memory, and one SIMD register holds them.
pub(super) type Boid = [f32; 4];

#[derive(Clone, Default)]
pub(super) struct Boids {
    /// The boid in each slot, followed by [`LANES`] spare slots, so that a batch can be loaded from
    /// any slot.
    pub slots: Vec<Boid>,
}

impl Boids {
    pub fn new(count: usize) -> Self {
        Self { slots: vec![[0.0; 4]; count + LANES] }
    }

    #[inline(always)]
    pub fn position(&self, slot: usize) -> Vec2 {
        Vec2::from_slice(&self.slots[slot])
    }

    #[inline(always)]
    pub fn velocity(&self, slot: usize) -> Vec2 {
        Vec2::from_slice(&self.slots[slot][2..])
    }

    #[inline(always)]
    pub fn set(&mut self, slot: usize, position: Vec2, velocity: Vec2) {
        self.slots[slot] = [position.x, position.y, velocity.x, velocity.y];
    }

    /// Reads the four boids that start at `first_slot`.
    #[inline(always)]
    pub fn load(&self, first_slot: usize) -> Kinematics {
        Kinematics::from_boids(self.slots[first_slot..].first_chunk().expect("four boids"))
    }

    /// Writes the four boids that start at `first_slot`.
    pub fn store(&mut self, first_slot: usize, boids: Kinematics) {
        self.slots[first_slot..first_slot + LANES].copy_from_slice(&boids.to_boids());
    }
}
