//! Reaching one boid by its index, although boids are stored in the order of their cells.

use glam::{DVec2, Vec2};

use super::rules::steer_to;
use super::{Flock, surroundings};
use crate::support::DT;
use crate::support::lanes::{Vec2x4, splat};
use crate::support::random::{Random, Stream};

/// Turning by this much each time never comes back to the same direction.
const GOLDEN_ANGLE: f64 = 2.399_963;

impl Flock {
    pub fn place(&mut self, index: usize, mut position: Vec2, velocity: Vec2) {
        if !self.in_index_order {
            self.restore_index_order();
        }
        let size = self.surroundings.size;
        for axis in 0..2 {
            if self.scene.wraps() && !(0.0..=size[axis]).contains(&position[axis]) {
                let (at, _) =
                    surroundings::wrap(splat(position[axis]), splat(0.0), splat(size[axis]));
                position[axis] = at.as_array()[0];
            }
        }
        self.boids.set(index, position, velocity);
        self.was_placed = true;
    }

    /// Done once for any number of calls to [`Flock::place`], which then need not look for a slot.
    fn restore_index_order(&mut self) {
        self.sort();
        for (slot, &index) in self.sorted_indices.iter().enumerate() {
            self.boids.0[index as usize] = self.sorted.0[slot];
            self.indices[slot] = slot as u32;
        }
        self.in_index_order = true;
    }

    /// What one boid would do about a goal that desired this velocity.
    pub fn steering(&mut self, index: usize, desired: Vec2) -> Vec2 {
        if !std::mem::replace(&mut self.knows_slots, true) {
            for (slot, &index) in self.indices.iter().enumerate() {
                self.sorted_indices[index as usize] = slot as u32;
            }
        }
        let velocity = self.boids.velocity(self.sorted_indices[index] as usize);
        steer_to(&self.scene, Vec2x4::splat(desired), Vec2x4::splat(velocity)).lane(0)
    }

    /// Boids on one point, with one velocity, would never see each other or do anything different.
    /// So separation sends all but the first off, each its own way. Only `place` makes such twins.
    pub(super) fn part_twins(&mut self) {
        let Self { scene, grid, sorted, indices, .. } = self;
        if scene.separation_radius == 0.0 {
            return;
        }
        let kick = scene.separation * scene.max_force.min(scene.max_speed) * DT;
        for row in 0..grid.layout.rows {
            for column in 0..grid.layout.columns {
                let cell = grid.slots(row, column..column + 1);
                for slot in cell.clone() {
                    let boid @ [x, y, vx, vy] = sorted.0[slot];
                    if sorted.0[cell.start..slot].contains(&boid) {
                        let way = DVec2::from_angle(GOLDEN_ANGLE * f64::from(indices[slot]));
                        sorted.0[slot] = [x, y, vx + kick * way.x as f32, vy + kick * way.y as f32];
                    }
                }
            }
        }
    }

    /// Gives the boids in a box or a wall another place, so that even the first picture has it clear.
    pub fn start_outside_boxes(&mut self, seed: u32) {
        let (mut random, around) = (Random::new(seed, Stream::Boxes), &self.surroundings);
        if around.boxes.len() == 0 && around.walls.is_empty() {
            return;
        }
        for slot in 0..self.count() {
            // The boxes may leave no room at all.
            for _ in 0..30 {
                let at = self.boids.position(slot);
                let from_middle = at - around.size / 2.0;
                if !around.boxes.hold(at)
                    && around.walls.are_clear_of(from_middle, 0.0, around.turn.end)
                {
                    break;
                }
                self.boids.set(slot, around.free_place(&mut random), self.boids.velocity(slot));
            }
        }
        self.settle();
    }
}
