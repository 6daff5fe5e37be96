//! Boids among the scene's walls. They swerve before a wall, and are never carried through one.

use glam::Vec2;

use super::Surroundings;
use super::avoidance::{look_ahead_margin, swerve};
use super::batch::Kinematics;
use super::seams;
use super::wall_map::WallMap;
use crate::scene::FlockConfig;
use crate::support::lanes::{LANES, Vec2x4, f32x4, splat};
use crate::support::{DT, positive_part};
use crate::walls::{Layer, Particle, Turn};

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
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    pub start: Vec2x4,
    /// A mask of the boids that start inside a box.
    pub starts_in_box: f32x4,
    /// The distance from `start` within which there is no wall during this step.
    pub clearance: f32x4,
    /// Where the move would end if the world's edges did not wrap, and nothing were in the way.
    pub unwrapped_end: Vec2x4,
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
    #[inline(always)]
    pub(super) fn steer_clear_of_walls(
        &self,
        config: &FlockConfig,
        boids: Kinematics,
        mut force: Vec2x4,
    ) -> WallSteering {
        let margin = wall_margin(config, self.size);
        let position = boids.position - Vec2x4::splat(self.centre());
        let mut clearance = splat(margin);
        for (kind, layer, turn) in self.walls.layers(self.drum_turn) {
            let NearestWalls { outward, distance } =
                nearest_walls(layer, self.wall_map(kind), turn.start, position, margin);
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

    /// Returns the `end` of the move, after stopping the boids that would go through a wall.
    #[inline(always)]
    pub(super) fn block_wall_crossings(
        &self,
        config: &FlockConfig,
        attempt: &Move,
        mut end: Kinematics,
    ) -> Kinematics {
        // An obstacle may have made the move longer, and wrapping may have made it look shorter.
        let length_to = |position: Vec2x4| (position - attempt.start).length_squared();
        let length = length_to(end.position).fast_max(length_to(attempt.unwrapped_end)).sqrt();
        let safe_length = splat(SAFE_CLEARANCE_SHARE) * attempt.clearance;
        let lanes_to_test = length.simd_ge(safe_length).to_bitmask();
        if lanes_to_test == 0 || self.walls.is_empty() {
            return end;
        }
        for lane in (0..LANES).filter(|lane| lanes_to_test >> lane & 1 == 1) {
            let start = attempt.start.lane(lane);
            let boid =
                Particle { position: end.position.lane(lane), velocity: end.velocity.lane(lane) };
            let unwrapped_end = attempt.unwrapped_end.lane(lane);
            if let Some(stopped) = self.stop_at_wall(config, start, boid, unwrapped_end) {
                let stopped = self.slide_along_wall(config, start, stopped);
                end.position.set_lane(lane, stopped.position);
                end.velocity.set_lane(lane, stopped.velocity.clamp_length_max(config.max_speed));
            }
        }
        end
    }

    /// Like [`Surroundings::contained`], except that no obstacle pushes a boid through a still
    /// wall. Such a boid stays in the obstacle until it has slid out along the wall.
    #[inline(never)]
    pub(super) fn contained_by_walls(&self, config: &FlockConfig, boids: Kinematics) -> Kinematics {
        let mut contained = self.contained(config, boids);
        for lane in 0..LANES {
            let from = boids.position.lane(lane) - self.centre();
            let to = contained.position.lane(lane) - self.centre();
            if from != to && self.walls.still.blocks(from, to) {
                let bounded = self.bounded(config, boids);
                contained.position.set_lane(lane, bounded.position.lane(lane));
                contained.velocity.set_lane(lane, bounded.velocity.lane(lane));
            }
        }
        contained
    }

    /// If a wall blocks a boid's move from `start` to `end`, returns the boid as that wall leaves it.
    #[inline(never)]
    fn stop_at_wall(
        &self,
        config: &FlockConfig,
        start: Vec2,
        end: Particle,
        unwrapped_end: Vec2,
    ) -> Option<Particle> {
        let last_tile = self.seams_crossed(config, unwrapped_end - end.position);
        if last_tile == Vec2::ZERO || start == end.position {
            return self.blocked(self.drum_turn, start, end, 0.0);
        }
        // A boid cannot see a wall beyond a seam. If it is slow enough to have swerved, it bounces
        // off that wall instead. A faster one would only hit the next wall, so it slides.
        let is_slow = config.max_speed * DT < wall_margin(config, self.size);
        let mut pieces = seams::pieces(start, end.position, last_tile, self.size).enumerate();
        let Particle { velocity, .. } = pieces.find_map(|(number, piece)| {
            let restitution = if number > 0 && is_slow { 1.0 } else { 0.0 };
            let boid = Particle { position: piece.to, ..end };
            self.blocked(part_of(self.drum_turn, piece.times), piece.from, boid, restitution)
        })?;
        // The boid stays at its start, unless a turning wall sweeps over that.
        let at_start = Particle { position: start, velocity };
        self.blocked(self.drum_turn, start, at_start, 0.0).or(Some(at_start))
    }

    /// How many seams a boid crossed along each axis, if wrapping set it back by `jump`.
    #[inline(always)]
    pub(super) fn seams_crossed(&self, config: &FlockConfig, jump: Vec2) -> Vec2 {
        // The floats' own `floor` is one instruction, while glam's calls a software version.
        let worlds = (jump / self.size + 0.5).map(f32::floor);
        Vec2::select(self.wrapping_axes(config).into(), worlds, Vec2::ZERO)
    }

    /// Lets a boid that a wall has stopped fly on with its new velocity, if nothing is in the way.
    /// A wall that is faster than the boid carries it along, and this is how the boid slides off.
    #[inline(never)]
    fn slide_along_wall(&self, config: &FlockConfig, start: Vec2, stopped: Particle) -> Particle {
        let unwrapped = stopped.position + stopped.velocity.clamp_length_max(config.max_speed) * DT;
        let position = self.wrapped(config, unwrapped);
        let slid = Particle { position, ..stopped };
        // A boid that is already in an obstacle may slide through it, or it would never get out.
        let is_allowed = self.allows(config, position)
            || (self.is_within_bounds(config, position) && !self.allows(config, start));
        let is_free = is_allowed && self.stop_at_wall(config, start, slid, unwrapped).is_none();
        if is_free { slid } else { stopped }
    }

    /// If a wall blocks a straight move from `start` to `end`, during which the drum makes `turn`,
    /// returns the boid as that wall leaves it.
    fn blocked(
        &self,
        turn: Turn,
        start: Vec2,
        end: Particle,
        restitution: f32,
    ) -> Option<Particle> {
        let centre = self.centre();
        let mut boid = Particle { position: end.position - centre, ..end };
        let is_blocked = self.walls.block_crossing(turn, start - centre, &mut boid, restitution);
        is_blocked.then_some(Particle { position: boid.position + centre, ..boid })
    }
}

/// The part of a step's `turn` between two times, which are shares of the step.
pub(super) fn part_of(turn: Turn, times: [f32; 2]) -> Turn {
    let [start, end] = times.map(|time| turn.start.lerp(turn.end, time).normalize_or(turn.start));
    Turn { start, end, ..turn }
}

/// Searches a layer that stands at `rotation`, one lane at a time. The positions are relative to
/// the world's centre.
#[inline(always)]
fn nearest_walls(
    layer: &Layer,
    map: &WallMap,
    rotation: Vec2,
    position: Vec2x4,
    margin: f32,
) -> NearestWalls {
    let mut nearest = NearestWalls { outward: Vec2x4::ZERO, distance: splat(margin) };
    let local_positions = Vec2x4::splat(rotation.with_y(-rotation.y)).rotate(position);
    let is_near_wall = map.is_near_wall(local_positions);
    if is_near_wall == [false; LANES] {
        return nearest;
    }
    for lane in (0..LANES).filter(|&lane| is_near_wall[lane]) {
        let local_position = local_positions.lane(lane);
        if let Some((capsule, distance)) = layer.nearest(local_position, margin) {
            nearest.outward.set_lane(lane, rotation.rotate(capsule.outward_normal(local_position)));
            nearest.distance.as_mut_array()[lane] = positive_part(distance);
        }
    }
    nearest
}
