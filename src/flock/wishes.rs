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
    x: [f32; SLOTS],
    y: [f32; SLOTS],
}

impl Stretch {
    pub const NONE: Self = Self { end: 0, x: [0.0; SLOTS], y: [0.0; SLOTS] };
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

        let (mut fours, mut sums) = ([Four::default(); FOURS], [Vec2x4::ZERO; FOURS]);
        for (at, &indices) in indices.iter().enumerate() {
            let (position, velocity) = self.sorted.four(first + at * LANES);
            fours[at] = Four { position, velocity, indices: indices.into() };
            if !self.forces.is_empty() {
                let own = indices.map(|index| self.forces[index as usize]);
                sums[at] = Vec2x4 { x: own.map(|it| it[0]).into(), y: own.map(|it| it[1]).into() };
            }
        }
        self.goals.steer(self.scene, self.step, &fours[..indices.len()], &mut sums);
        for (at, sum) in sums.iter().enumerate() {
            store(&mut self.stretch.x, at * LANES, sum.x);
            store(&mut self.stretch.y, at * LANES, sum.y);
        }
        self.stretch.end = first + SLOTS;
    }
}
