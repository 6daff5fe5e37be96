//! Boids as a structure of arrays, so that four in a row load as one register.

use glam::Vec2;

use crate::lanes::{LANES, Vec2x4, f32x4, load, store};

/// Indexed by slot, which is not a boid's index: see [`Flock`](super::Flock).
pub(crate) struct Boids {
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
}

impl Boids {
    pub fn new(count: usize) -> Self {
        let padded = || vec![0.0; count + LANES];
        Self { x: padded(), y: padded(), vx: padded(), vy: padded() }
    }

    pub fn stretch(&mut self, by: Vec2) {
        self.x.iter_mut().for_each(|x| *x *= by.x);
        self.y.iter_mut().for_each(|y| *y *= by.y);
    }

    #[inline(always)]
    pub fn position(&self, slot: usize) -> Vec2 {
        Vec2::new(self.x[slot], self.y[slot])
    }

    #[inline(always)]
    pub fn velocity(&self, slot: usize) -> Vec2 {
        Vec2::new(self.vx[slot], self.vy[slot])
    }

    #[inline(always)]
    pub fn set(&mut self, slot: usize, position: Vec2, velocity: Vec2) {
        (self.x[slot], self.y[slot]) = position.into();
        (self.vx[slot], self.vy[slot]) = velocity.into();
    }

    #[inline(always)]
    pub fn positions(&self, first: usize) -> Vec2x4 {
        Vec2x4 { x: load(&self.x, first), y: load(&self.y, first) }
    }

    #[inline(always)]
    pub fn velocities(&self, first: usize) -> Vec2x4 {
        Vec2x4 { x: load(&self.vx, first), y: load(&self.vy, first) }
    }

    #[inline(always)]
    pub fn set_four(&mut self, first: usize, positions: Vec2x4, velocities: Vec2x4) {
        store(&mut self.x, first, positions.x);
        store(&mut self.y, first, positions.y);
        store(&mut self.vx, first, velocities.x);
        store(&mut self.vy, first, velocities.y);
    }
}

/// The flock before a step, sorted by cell, as every boid reads it. A neighbour's four numbers are
/// needed together, so here they lie together: `[x, y, vx, vy]`.
pub(super) struct Snapshot(pub Vec<[f32; 4]>);

impl Snapshot {
    pub fn new(count: usize) -> Self {
        Self(vec![[0.0; 4]; count + LANES])
    }

    pub fn position(&self, slot: usize) -> Vec2 {
        Vec2::from_slice(&self.0[slot])
    }

    /// The positions and the velocities of the four from `first` on.
    #[inline(always)]
    pub fn four(&self, first: usize) -> (Vec2x4, Vec2x4) {
        let rows = &self.0[first..first + LANES];
        let row = |lane: usize| f32x4::from_array(rows[lane]);
        let [x, y, vx, vy] = f32x4::transpose([row(0), row(1), row(2), row(3)]);
        (Vec2x4 { x, y }, Vec2x4 { x: vx, y: vy })
    }
}
