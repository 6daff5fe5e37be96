//! Moves boids through one step among their surroundings. Predators move in the same way.
//!
//! Each kind of obstacle is handled twice. Steering turns a boid away from it smoothly, but can
//! fail. So after the move, a correction that cannot fail puts the boid back where it may be.

use super::avoidance::{avoid_disc, avoid_edges};
use super::batch::{Batch, Kinematics};
use super::exits::Exits;
use super::stages::BATCHES_PER_CHUNK;
use super::steering::steer_along;
use super::walls::Move;
use super::{Lure, Surroundings};
use crate::scene::FlockConfig;
use crate::support::DT;
use crate::support::lanes::{Vec2x4, f32x4, splat};

impl Surroundings {
    /// Adds the forces of the surroundings and of `threats` to those that the batches already have,
    /// and then moves the boids by one step. The batches are at most one chunk.
    #[inline(never)]
    pub(super) fn move_batches(
        &self,
        config: &FlockConfig,
        threats: &[Lure],
        batches: &mut [Batch],
    ) {
        self.apply_forces(config, threats, batches);
        if self.has_boxes_or_walls() {
            self.move_among_boxes_and_walls(config, batches);
        } else {
            for batch in batches.iter_mut() {
                batch.set_kinematics(integrate(config, batch.kinematics(), batch.force));
            }
            self.contain(config, batches);
        }
    }

    /// Each force has a short loop of its own, in which the processor overlaps several batches.
    #[inline(always)]
    fn apply_forces(&self, config: &FlockConfig, threats: &[Lure], batches: &mut [Batch]) {
        for disc in self.drum.iter().chain(&self.stand) {
            for batch in batches.iter_mut() {
                batch.apply_force(avoid_disc(config, disc, batch.kinematics()));
            }
        }
        if !self.obstacles.is_empty() {
            self.avoid_obstacles(config, batches);
        }
        for threat in threats {
            for batch in batches.iter_mut() {
                batch.apply_force(threat.repulsion(config, batch.position));
            }
        }
        if config.swirl > 0.0 {
            for batch in batches.iter_mut() {
                let direction = self.swirl_direction(config, batch.kinematics());
                batch.apply_force(steer_along(config, direction, batch.velocity, config.swirl));
            }
        }
        if self.has_pushing_edges(config) {
            for batch in batches.iter_mut() {
                batch.apply_force(avoid_edges(config, self.sky_size(), batch.position));
            }
        }
    }

    fn has_pushing_edges(&self, config: &FlockConfig) -> bool {
        !config.wraps() || self.has_ground()
    }

    /// Cancels the push of each edge for the boids of `group` whose way to an exit leads towards
    /// it. That push outweighs a goal, and would keep them from an exit at the edge of the world.
    #[inline(never)]
    pub(super) fn open_edges_towards_exits(
        &self,
        config: &FlockConfig,
        exits: &Exits,
        group: u8,
        batches: &mut [Batch],
    ) {
        if !self.has_pushing_edges(config) {
            return;
        }
        for batch in batches {
            let push = avoid_edges(config, self.sky_size(), batch.position);
            let way = exits.directions(group.into(), batch.position);
            let cancelled = |push: f32x4, way: f32x4| -push & (push * way).simd_lt(f32x4::ZERO);
            batch.apply_force(Vec2x4 { x: cancelled(push.x, way.x), y: cancelled(push.y, way.y) });
        }
    }

    #[inline(never)]
    fn avoid_obstacles(&self, config: &FlockConfig, batches: &mut [Batch]) {
        for batch in batches {
            for index in self.obstacles.near(batch.position) {
                let disc = &self.obstacles.discs[index];
                batch.apply_force(avoid_disc(config, disc, batch.kinematics()));
            }
        }
    }

    /// The corrections for boxes and walls need to know where each boid began.
    #[inline(never)]
    fn move_among_boxes_and_walls(&self, config: &FlockConfig, batches: &mut [Batch]) {
        let mut moves = [Move::default(); BATCHES_PER_CHUNK];
        let moves = &mut moves[..batches.len()];
        for (batch, attempt) in batches.iter_mut().zip(moves.iter_mut()) {
            let start = batch.kinematics();
            let box_steering = self.boxes.steer(config, start, batch.force);
            let wall_steering = self.steer_clear_of_walls(config, start, box_steering.force);
            batch.set_kinematics(integrate(config, start, wall_steering.force));
            *attempt = Move {
                start: start.position,
                starts_in_box: box_steering.is_inside,
                clearance: wall_steering.clearance,
                unwrapped_end: batch.position,
            };
        }
        self.contain(config, batches);
        for (batch, attempt) in batches.iter_mut().zip(moves.iter()) {
            let outside_boxes =
                self.boxes.block_entry(attempt.start, attempt.starts_in_box, batch.kinematics());
            let mut end = self.block_wall_crossings(config, attempt, outside_boxes);
            // A box or a wall may have sent a boid back to its start, and the boid may have been
            // placed where none may be.
            if (end.position - batch.position).length_squared().simd_ne(f32x4::ZERO).any() {
                end = self.contained_by_walls(config, end);
            }
            batch.set_kinematics(end);
        }
    }
}

/// One step of semi-implicit Euler integration, with the speed limited to `max_speed`.
#[inline(always)]
fn integrate(config: &FlockConfig, boids: Kinematics, force: Vec2x4) -> Kinematics {
    let velocity = (boids.velocity + force * splat(DT)).clamp_length(splat(config.max_speed));
    Kinematics { position: boids.position + velocity * splat(DT), velocity }
}
