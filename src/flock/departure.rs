//! Finds the boids whose last move may have taken them into a sink, and removes those that it did.

use glam::Vec2;

use super::{Flock, seams};
use crate::scene::Sink;
use crate::support::DT;
use crate::support::lanes::{LANES, f32x4, set_lanes, splat};

/// A boid is looked at closely if it ends within this many lengths of its move from a sink. One
/// length would be enough if nothing were rounded.
const REACH_IN_MOVES: f32 = 1.1;

/// A straight part of a boid's last move. A move has several if it wraps round the world.
pub(crate) struct BoidMove {
    pub index: usize,
    pub group: u8,
    pub from: Vec2,
    pub to: Vec2,
}

impl Flock {
    /// Removes the boids for whose last move `must_go` is true. It is asked only about moves near
    /// one of `sinks`, and not about a boid that was added since the step.
    #[inline(never)]
    pub fn remove_moved_boids(
        &mut self,
        sinks: &[Sink],
        must_go: &mut dyn FnMut(BoidMove) -> bool,
    ) {
        for first_slot in (0..self.moved_count).step_by(LANES) {
            for lane in set_lanes(self.may_have_touched(first_slot, sinks)) {
                let slot = first_slot + lane;
                if slot < self.moved_count && self.any_part_of_move(slot, must_go) {
                    self.present.empty(self.indices[slot] as usize);
                }
            }
        }
        self.close_holes();
    }

    /// A mask of the boids of a batch that ended their move near a sink, or that may have wrapped.
    #[inline(always)]
    fn may_have_touched(&self, first_slot: usize, sinks: &[Sink]) -> f32x4 {
        let end = self.boids.load(first_slot);
        let displacement = end.position - self.sorted_boids.load(first_slot).position;
        let jump = displacement - end.velocity * splat(DT);
        let half_the_world = 0.5 * self.surroundings.size.min_element();
        let mut mask = jump.length_squared().simd_ge(splat(half_the_world * half_the_world));

        let squared_reach = displacement.length_squared() * splat(REACH_IN_MOVES * REACH_IN_MOVES);
        for sink in sinks {
            mask |= sink.area.offset_to(end.position).length_squared().simd_le(squared_reach);
        }
        mask
    }

    /// Tries `test` on the parts of the move of the boid in `slot`, in order, until it is true.
    fn any_part_of_move(&self, slot: usize, test: &mut dyn FnMut(BoidMove) -> bool) -> bool {
        let index = self.indices[slot] as usize;
        let group = self.groups[index];
        let start = self.sorted_boids.position(slot);
        let end = self.boids.position(slot);
        let unwrapped_end = start + self.boids.velocity(slot) * DT;
        let last_tile = self.surroundings.seams_crossed(&self.config, unwrapped_end - end);
        // A boid that a wall held back has a velocity, but has not moved.
        if last_tile == Vec2::ZERO || start == end {
            return test(BoidMove { index, group, from: start, to: end });
        }
        seams::pieces(start, end, last_tile, self.surroundings.size)
            .any(|piece| test(BoidMove { index, group, from: piece.from, to: piece.to }))
    }
}
