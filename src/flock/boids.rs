//! Boids in memory. A boid's four numbers are needed together, so they lie together, and one
//! register holds them.

use glam::Vec2;
use wide::u32x4;

use crate::support::lanes::{LANES, Vec2x4, f32x4};

/// `[x, y, vx, vy]`.
pub(super) type Boid = [f32; 4];

/// Indexed by slot, which is not a boid's index: see [`Flock`](super::Flock). It ends in spare
/// slots, so that four can be read from any.
#[derive(Clone)]
pub(crate) struct Boids(pub Vec<Boid>);

impl Boids {
    pub fn new(count: usize) -> Self {
        Self(vec![[0.0; 4]; count + LANES])
    }

    pub fn stretch(&mut self, by: Vec2) {
        self.0.iter_mut().for_each(|[x, y, ..]| (*x, *y) = (*x * by.x, *y * by.y));
    }

    #[inline(always)]
    pub fn position(&self, slot: usize) -> Vec2 {
        Vec2::from_slice(&self.0[slot])
    }

    #[inline(always)]
    pub fn velocity(&self, slot: usize) -> Vec2 {
        Vec2::from_slice(&self.0[slot][2..])
    }

    #[inline(always)]
    pub fn set(&mut self, slot: usize, position: Vec2, velocity: Vec2) {
        self.0[slot] = [position.x, position.y, velocity.x, velocity.y];
    }

    /// The positions and the velocities of the four from `first` on.
    #[inline(always)]
    pub fn four(&self, first: usize) -> (Vec2x4, Vec2x4) {
        into_lanes(self.0[first..].first_chunk().expect("four boids"))
    }

    pub fn set_four(&mut self, first: usize, four: (Vec2x4, Vec2x4)) {
        self.0[first..first + LANES].copy_from_slice(&from_lanes(four));
    }
}

/// Four boids during a step, each in a lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Four {
    pub position: Vec2x4,
    pub velocity: Vec2x4,
    pub indices: u32x4,
    /// The velocity that the goal in hand desires.
    pub desired: Vec2x4,
    /// The sum of the steering so far.
    pub force: Vec2x4,
}

/// Adds something to the force of each four.
#[inline(always)]
pub(super) fn add(fours: &mut [Four], more: impl Fn(&Four) -> Vec2x4) {
    for four in fours {
        four.force = four.force + more(four);
    }
}

#[inline(always)]
pub(super) fn into_lanes(&[a, b, c, d]: &[Boid; LANES]) -> (Vec2x4, Vec2x4) {
    let [x, y, vx, vy] = f32x4::transpose([a.into(), b.into(), c.into(), d.into()]);
    (Vec2x4 { x, y }, Vec2x4 { x: vx, y: vy })
}

#[inline(always)]
pub(super) fn from_lanes((position, velocity): (Vec2x4, Vec2x4)) -> [Boid; LANES] {
    let [a, b, c, d] = f32x4::transpose([position.x, position.y, velocity.x, velocity.y]);
    [a.to_array(), b.to_array(), c.to_array(), d.to_array()]
}
