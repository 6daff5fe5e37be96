//! What goals and the caller's forces want. That needs no neighbours, so it is worked out for a
//! stretch of slots at a time, ahead of the search.

use super::boids::Snapshot;
use super::goals::{Four, Goals};
use crate::lanes::{LANES, Vec2x4, load, store};
use crate::scene::FlockScene;

/// The fours in a stretch. It fits the fastest cache, and takes no memory a boid.
const FOURS: usize = 32;
const SLOTS: usize = FOURS * LANES;

pub(super) struct Wishes<'a> {
    pub scene: &'a FlockScene,
    pub goals: &'a Goals,
    pub step: u32,
    /// By index, or empty.
    pub forces: &'a [[f32; 2]],
    pub sorted: &'a Snapshot,
    /// By slot.
    pub indices: &'a [u32],
    pub stretch: Stretch,
}

/// The wishes of the [`SLOTS`] slots before `end`.
pub(super) struct Stretch {
    end: usize,
    fours: [Four; FOURS],
    x: [f32; SLOTS],
    y: [f32; SLOTS],
}

impl Stretch {
    pub fn new() -> Self {
        Self { end: 0, fours: [Four::default(); FOURS], x: [0.0; SLOTS], y: [0.0; SLOTS] }
    }
}

impl Wishes<'_> {
    pub fn any(&self) -> bool {
        self.goals.len() > 0 || !self.forces.is_empty()
    }

    /// Those of the four from `first` on, which must not fall from call to call.
    #[inline(always)]
    pub fn of(&mut self, first: usize) -> Vec2x4 {
        if first + LANES > self.stretch.end {
            self.work_out(first);
        }
        let at = first + SLOTS - self.stretch.end;
        Vec2x4 { x: load(&self.stretch.x, at), y: load(&self.stretch.y, at) }
    }

    #[inline(never)]
    fn work_out(&mut self, first: usize) {
        let mut indices = [0; SLOTS];
        let present = &self.indices[first..self.indices.len().min(first + SLOTS)];
        indices[..present.len()].copy_from_slice(present);
        let indices = &indices.as_chunks::<LANES>().0[..present.len().div_ceil(LANES)];

        let Stretch { end, fours, x, y } = &mut self.stretch;
        let fours = &mut fours[..indices.len()];
        for (at, (four, indices)) in fours.iter_mut().zip(indices).enumerate() {
            (four.position, four.velocity) = self.sorted.four(first + at * LANES);
            (four.indices, four.force) = ((*indices).into(), Vec2x4::ZERO);
            if !self.forces.is_empty() {
                let [a, b, c, d] = indices.map(|index| self.forces[index as usize]);
                four.force = Vec2x4 {
                    x: [a[0], b[0], c[0], d[0]].into(),
                    y: [a[1], b[1], c[1], d[1]].into(),
                };
            }
        }
        self.goals.steer(self.scene, self.step, fours);
        for (at, four) in fours.iter().enumerate() {
            store(x, at * LANES, four.force.x);
            store(y, at * LANES, four.force.y);
        }
        *end = first + SLOTS;
    }
}
