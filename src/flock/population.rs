//! Adds and removes boids.
//!
//! The boids that are present fill the first slots, so an unused index costs a step nothing.
//! Removing a boid only leaves a *hole*: a slot whose index is no longer in use. The holes are
//! later closed all at once. That keeps the order of the other boids, and so their motion stays the
//! same bit for bit.

use glam::Vec2;

use super::{EXTRA_CELLS, Flock, MAX_CELLS_PER_BOID};
use crate::support::grid::Grid;
use crate::support::lanes::LANES;
use crate::support::memory::resize_exactly;
use crate::support::slot_set::SlotSet;

/// The holes are closed before the next step once they outnumber this share of the slots in use.
/// Otherwise they would inflate the estimate of that step's work.
const MAX_HOLE_SHARE: f32 = 0.25;

impl Flock {
    /// Which indices have a boid.
    pub fn present(&self) -> &SlotSet {
        &self.present
    }

    /// Whether a source may put a boid at `point`.
    pub fn has_room(&self, point: Vec2) -> bool {
        if self.config.walks() {
            return self.has_room_for_walker(point);
        }
        self.surroundings.allows(&self.config, point)
            && self.surroundings.is_outside_boxes_and_walls(point)
    }

    /// Gives a new boid the lowest unused index and returns that, unless there is none.
    pub fn add(&mut self, position: Vec2, velocity: Vec2, group: u8) -> Option<usize> {
        let index = self.present.lowest_empty()?;
        let own_hole = if self.has_holes() { self.find_slot(index) } else { None };
        let slot = own_hole.unwrap_or_else(|| self.append_slot(index));
        self.present.fill_lowest();
        self.groups[index] = group;
        self.neighbor_counts[slot] = 0.0;
        self.put(slot, position, velocity);
        Some(index)
    }

    fn append_slot(&mut self, index: usize) -> usize {
        let slot = self.count;
        self.count += 1;
        self.indices[slot] = index as u32;
        // This keeps the lookup table complete, if there is one.
        self.sorted_indices[index] = slot as u32;
        self.fit_grid();
        slot
    }

    /// Removes the boid with this index, if there is one.
    pub fn remove(&mut self, index: usize) {
        self.present.empty(index);
        let hole_count = self.count - self.present.filled_count();
        if hole_count as f32 > MAX_HOLE_SHARE * self.count as f32 {
            self.close_holes();
        }
    }

    #[inline(always)]
    pub(super) fn has_holes(&self) -> bool {
        self.count > self.present.filled_count()
    }

    /// Whether the boid with this index, which some slot still holds, has been removed.
    #[inline(always)]
    pub fn is_removed(&self, index: u32) -> bool {
        self.has_holes() && !self.present.is_filled(index as usize)
    }

    /// Makes the boids dense again.
    #[inline(never)]
    pub(super) fn close_holes(&mut self) {
        if !self.has_holes() {
            return;
        }
        let mut new_slot = 0;
        for old_slot in 0..self.count {
            let index = self.indices[old_slot];
            if self.present.is_filled(index as usize) {
                self.indices[new_slot] = index;
                self.boids.slots[new_slot] = self.boids.slots[old_slot];
                self.neighbor_counts[new_slot] = self.neighbor_counts[old_slot];
                self.goals.move_progress(old_slot, new_slot);
                new_slot += 1;
            }
        }
        self.count = new_slot;
        self.has_slot_lookup = false;
        self.fit_grid();
    }

    /// Changes the number of indices, and sizes the buffers for it. The boids that lose their index
    /// are removed.
    pub(super) fn set_capacity(&mut self, capacity: usize) {
        for index in capacity..self.capacity() {
            self.present.empty(index);
        }
        self.close_holes();
        self.present.resize(capacity);
        self.has_slot_lookup = false;

        // The old grid is freed first, so that its memory can be used again.
        self.grid = Grid::new(0);
        for boids in [&mut self.boids, &mut self.sorted_boids] {
            resize_exactly(&mut boids.slots, capacity + LANES, [0.0; 4]);
        }
        for indices in [&mut self.indices, &mut self.sorted_indices] {
            resize_exactly(indices, capacity, 0);
        }
        for groups in [&mut self.groups, &mut self.sorted_groups] {
            resize_exactly(groups, capacity, 0);
        }
        resize_exactly(&mut self.neighbor_counts, capacity + LANES, 0.0);
        self.grid = Grid::new(MAX_CELLS_PER_BOID * capacity + EXTRA_CELLS);
    }
}
