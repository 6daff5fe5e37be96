//! The calls that name one boid by its index, although boids are stored in the order of their
//! cells.

use std::ops::Range;

use glam::{DVec2, Vec2};

use super::Flock;
use super::containment::wrap;
use super::steering::steer_to;
use crate::support::DT;
use crate::support::lanes::{Vec2x4, splat};

/// In radians. No two multiples of this angle point the same way.
pub(super) const GOLDEN_ANGLE: f64 = 2.399_963;

impl Flock {
    /// Sets the position and velocity of a boid that is present.
    pub fn place(&mut self, index: usize, position: Vec2, velocity: Vec2) {
        if !self.is_in_index_order {
            self.restore_index_order();
        }
        let slot = self.find_slot(index).expect("the boid is present");
        self.put(slot, position, velocity);
        self.expect_identical_boids();
    }

    /// Makes the next step look for boids that have exactly the same state, and part them.
    pub fn expect_identical_boids(&mut self) {
        self.may_have_identical_boids = true;
    }

    /// Gives the boid in `slot` a new state. If the world wraps, so does a position that is outside
    /// it.
    pub(super) fn put(&mut self, slot: usize, mut position: Vec2, velocity: Vec2) {
        if self.config.wraps() {
            position.x = wrap_if_outside(position.x, self.surroundings.size.x);
            position.y = wrap_if_outside(position.y, self.surroundings.size.y);
        }
        self.boids.set(slot, position, velocity);
        self.goals.forget_progress(slot);
        self.restart_walker(slot);
    }

    /// Puts the boids in the order of their indices. A program that places every boid then writes
    /// memory in sequence, and gets the same motion whatever order the earlier steps had left.
    fn restore_index_order(&mut self) {
        self.close_holes();
        self.build_slot_lookup();
        let old_slots = &self.sorted_indices;
        let present = (0..self.capacity()).filter(|&index| self.present.is_filled(index));
        for (slot, index) in present.enumerate() {
            let old_slot = old_slots[index] as usize;
            self.indices[slot] = index as u32;
            self.sorted_boids.slots[slot] = self.boids.slots[old_slot];
            self.goals.copy_progress(old_slot, &mut self.path_progress, slot);
        }
        std::mem::swap(&mut self.boids, &mut self.sorted_boids);
        self.goals.swap_progress(&mut self.path_progress);
        self.has_slot_lookup = false;
        self.is_in_index_order = true;
    }

    /// The force with which a boid would steer towards the `desired` velocity, as it does for a
    /// goal. The boid must be present.
    pub fn steering_force(&mut self, index: usize, desired: Vec2) -> Vec2 {
        if self.config.walks() {
            // To a walker a force is a goal, whose weight is 1 at `max_force`.
            let max_speed = self.config.of_group(self.groups[index]).max_speed;
            let scale = desired.length().max(max_speed).max(f32::MIN_POSITIVE);
            return desired / scale * self.config.max_force;
        }
        let slot = self.find_slot(index).expect("the boid is present");
        let velocity = self.boids.velocity(slot);
        steer_to(&self.config, Vec2x4::splat(desired), Vec2x4::splat(velocity)).lane(0)
    }

    /// The slot that holds this index, which may be a hole.
    pub(super) fn find_slot(&mut self, index: usize) -> Option<usize> {
        self.build_slot_lookup();
        // The table has a leftover number for an index that no slot holds.
        let slot = self.sorted_indices[index] as usize;
        (slot < self.count && self.indices[slot] as usize == index).then_some(slot)
    }

    /// Writes the slot of each index to `sorted_indices`, unless that is up to date.
    #[inline(never)]
    fn build_slot_lookup(&mut self) {
        if !self.has_slot_lookup {
            for (slot, &index) in self.indices[..self.count].iter().enumerate() {
                self.sorted_indices[index as usize] = slot as u32;
            }
            self.has_slot_lookup = true;
        }
    }

    /// Breaks the tie between sorted boids that have exactly the same position and velocity.
    ///
    /// Only placing or adding makes such boids. They cannot see each other, and would move as one
    /// for ever. So all but the first get one step of the separation force, each in its own
    /// direction.
    pub(super) fn separate_identical_boids(&mut self) {
        if self.config.separation_radius == 0.0 || self.walks() {
            return;
        }
        for row in 0..self.grid.layout.rows {
            for column in 0..self.grid.layout.columns {
                let cell_slots = self.grid.slots(row, column..column + 1);
                self.separate_within_cell(cell_slots);
            }
        }
    }

    fn separate_within_cell(&mut self, cell_slots: Range<usize>) {
        let boids = &mut self.sorted_boids;
        for slot in cell_slots.clone() {
            let earlier_boids = &boids.slots[cell_slots.start..slot];
            if earlier_boids.contains(&boids.slots[slot]) {
                let index = self.indices[slot];
                let config = self.config.of_group(self.groups[index as usize]);
                let speed_change = config.separation * config.max_force.min(config.max_speed) * DT;
                let angle = GOLDEN_ANGLE * f64::from(index);
                let direction = DVec2::from_angle(angle).as_vec2();
                let velocity = boids.velocity(slot) + speed_change * direction;
                boids.set(slot, boids.position(slot), velocity);
            }
        }
    }
}

/// Wraps a coordinate into the world. One that is exactly on the far edge stays there.
fn wrap_if_outside(coordinate: f32, size: f32) -> f32 {
    if (0.0..=size).contains(&coordinate) {
        return coordinate;
    }
    wrap(splat(coordinate), splat(size)).as_array()[0]
}
