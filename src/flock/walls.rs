//! Boids among the scene's walls. They swerve before a wall, and are never carried through one.

use glam::Vec2;

use super::Surroundings;
use super::avoidance::{look_ahead_margin, swerve};
use super::batch::Kinematics;
use crate::scene::FlockConfig;
use crate::support::lanes::{LANES, Vec2x4, f32x4, splat};
use crate::support::{DT, positive_part};
use crate::walls::{Layer, Particle, inverse_rotate};

/// The widest margin is one pixel plus this share of the world's shorter side. A wider one would
/// leave a maze no room to fly in.
const MAX_MARGIN_SHARE: f32 = 0.06;
/// In one step, a boid may close this share of its distance to a wall.
const MAX_APPROACH_SHARE: f32 = 0.5;
/// A move that is shorter than this share of a boid's clearance is not tested against the walls.
const SAFE_CLEARANCE_SHARE: f32 = 0.9;

/// How far from a wall boids start to turn.
pub(super) fn wall_margin(config: &FlockConfig, world_size: Vec2) -> f32 {
    look_ahead_margin(config, 1.0 + MAX_MARGIN_SHARE * world_size.min_element())
}

/// The result of [`Surroundings::steer_clear_of_walls`].
pub(super) struct WallSteering {
    /// The new total force.
    pub force: Vec2x4,
    /// For each boid, a distance within which there is no wall during this step.
    pub clearance: f32x4,
}

/// The move that four boids are about to make.
pub(super) struct Move {
    pub start: Vec2x4,
    /// The distance from `start` within which there is no wall during this step.
    pub clearance: f32x4,
    /// Where the move would end if the world's edges did not wrap, and nothing were in the way.
    pub unwrapped_end: Vec2x4,
    pub end: Kinematics,
}

/// The wall of one layer that is nearest to each of four boids.
struct NearestWalls {
    /// The unit vector away from the wall, or zero if no wall is within the margin.
    outward: Vec2x4,
    /// The distance to the wall, from 0 up to the margin.
    distance: f32x4,
}

impl Surroundings {
    /// Adds a swerve from the nearest wall of each layer to `force`. It also cancels as much of the
    /// force as would bring a boid too close in one step, so a boid that is pulled towards a wall
    /// slides along it.
    pub(super) fn steer_clear_of_walls(
        &self,
        config: &FlockConfig,
        boids: Kinematics,
        mut force: Vec2x4,
    ) -> WallSteering {
        let margin = wall_margin(config, self.size);
        let position = boids.position - Vec2x4::splat(self.centre());
        let mut clearance = splat(margin);
        for (_, layer, turn) in self.walls.layers(self.drum_turn) {
            let NearestWalls { outward, distance } =
                nearest_walls(layer, turn.start, position, margin);
            let angle_per_step = turn.angular_velocity.abs() * DT;
            let wall_travel = position.length_squared().sqrt() * splat(angle_per_step);
            clearance = clearance.fast_min(distance - wall_travel);
            if distance.simd_eq(splat(margin)).all() {
                continue;
            }

            let nearness = (f32x4::ONE - distance * splat(1.0 / margin)).fast_max(f32x4::ZERO);
            force = force + swerve(config, outward, nearness, margin, boids.velocity);

            let wall_velocity = position.perp() * splat(turn.angular_velocity);
            let closing_speed = (wall_velocity - boids.velocity - force * splat(DT)).dot(outward);
            let max_closing_speed = distance * splat(MAX_APPROACH_SHARE / DT);
            let excess_speed = (closing_speed - max_closing_speed).fast_max(f32x4::ZERO);
            force = force + outward * (excess_speed * splat(1.0 / DT));
        }
        WallSteering { force, clearance }
    }

    /// Returns the end of the move, after stopping the boids that would go through a wall.
    pub(super) fn block_wall_crossings(&self, config: &FlockConfig, attempt: &Move) -> Kinematics {
        let mut end = attempt.end;
        let length = (end.position - attempt.start).length_squared().sqrt();
        let safe_length = splat(SAFE_CLEARANCE_SHARE) * attempt.clearance;
        let lanes_to_test = length.simd_ge(safe_length).to_bitmask();
        for lane in (0..LANES).filter(|lane| lanes_to_test >> lane & 1 == 1) {
            if let Some(stopped) = self.stop_at_wall(config, attempt, lane) {
                end.position.set_lane(lane, stopped.position + self.centre());
                end.velocity.set_lane(lane, stopped.velocity.clamp_length_max(config.max_speed));
            }
        }
        end
    }

    /// If a wall blocks the move of the boid in `lane`, returns where the boid ends up instead,
    /// relative to the world's centre.
    #[inline(always)]
    fn stop_at_wall(&self, config: &FlockConfig, attempt: &Move, lane: usize) -> Option<Particle> {
        let start = attempt.start.lane(lane) - self.centre();
        let end = attempt.end.position.lane(lane) - self.centre();
        let velocity = attempt.end.velocity.lane(lane);
        let seam_jump = if config.wraps() { self.seam_jump(attempt, lane) } else { Vec2::ZERO };

        // A move across the seam is tested twice: as it leaves one edge, and as it enters at the
        // other.
        let leaving = Particle { position: end - seam_jump, velocity };
        if let Some(stopped) = self.blocked(start, leaving) {
            return Some(self.slide_along_wall(config, start, stopped));
        }
        let entering = Particle { position: end, velocity };
        if seam_jump != Vec2::ZERO && self.blocked(start + seam_jump, entering).is_some() {
            return Some(Particle { position: start, velocity: -velocity });
        }
        None
    }

    /// How far wrapping moved the boid in `lane`: a whole number of the world's widths and heights.
    #[inline(always)]
    fn seam_jump(&self, attempt: &Move, lane: usize) -> Vec2 {
        let jump = attempt.end.position.lane(lane) - attempt.unwrapped_end.lane(lane);
        // The floats' own `floor` is one instruction, while glam's calls a software version.
        let worlds = (jump / self.size + 0.5).map(f32::floor);
        worlds * self.size
    }

    /// Lets a boid that a wall has stopped fly on with its new velocity, if nothing is in the way.
    /// A wall that is faster than the boid carries it along, and this is how the boid slides off.
    #[inline(always)]
    fn slide_along_wall(&self, config: &FlockConfig, start: Vec2, stopped: Particle) -> Particle {
        let position = stopped.position + stopped.velocity.clamp_length_max(config.max_speed) * DT;
        let slid = Particle { position, ..stopped };
        let world_position = position + self.centre();
        let is_allowed = self.contained_point(config, world_position) == world_position;
        if is_allowed && self.blocked(start, slid).is_none() { slid } else { stopped }
    }

    /// If a wall blocks the move from `start` to `end`, returns the boid as that wall leaves it.
    #[inline(always)]
    fn blocked(&self, start: Vec2, mut end: Particle) -> Option<Particle> {
        let restitution = 0.0;
        let is_blocked = self.walls.block_crossing(self.drum_turn, start, &mut end, restitution);
        is_blocked.then_some(end)
    }
}

/// Searches a layer that stands at `rotation`, one lane at a time. The positions are relative to
/// the world's centre.
#[inline(always)]
fn nearest_walls(layer: &Layer, rotation: Vec2, position: Vec2x4, margin: f32) -> NearestWalls {
    let mut nearest = NearestWalls { outward: Vec2x4::ZERO, distance: splat(margin) };
    for lane in 0..LANES {
        let local_position = inverse_rotate(rotation, position.lane(lane));
        if let Some((capsule, distance)) = layer.nearest(local_position, margin) {
            nearest.outward.set_lane(lane, rotation.rotate(capsule.outward_normal(local_position)));
            nearest.distance.as_mut_array()[lane] = positive_part(distance);
        }
    }
    nearest
}
