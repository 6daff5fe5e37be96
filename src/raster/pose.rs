//! Where each body is drawn, and in which *tint*, which is an index into a palette. The raster and
//! the page's canvas shapes both use these poses.
//!
//! A screen seldom refreshes just as a step ends, so each body is interpolated between its last two
//! positions. That makes motion smooth at any refresh rate.

use glam::Vec2;

use crate::balls::BallEntry;
use crate::flock::{BoidBatch, Flock};
use crate::scene::{BoidColoring, Config};
use crate::support::DT;
use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small, splat};
use crate::world::World;

/// The length of a palette for balls, unless the scene has colours of its own.
pub const BALL_TINTS: usize = 8;
/// The length of a palette for boids.
pub const BOID_TINTS: usize = 32;
/// How many numbers one pose has: `x, y, vx, vy, tint, roll`. The tint is an index into a palette,
/// and the roll is a ball's angle or a walker's heading, in radians.
pub const POSE_LENGTH: usize = 6;

/// The pose of an empty slot.
const NO_POSE: [f32; POSE_LENGTH] = [f32::NAN; POSE_LENGTH];

const STEPS_PER_SECOND: f64 = 60.0;
/// More balls than this start in layers of one colour, which show how the drum stirs them.
const MAX_BALLS_WITH_MIXED_TINTS: usize = 400;
/// When boids are coloured by crowding, one with this many neighbours gets the middle tint.
const NEIGHBORS_AT_MIDDLE_TINT: f32 = 12.0;

/// How many seconds the picture is behind the newest step.
pub(super) fn lag_seconds(world: &World) -> f32 {
    (1.0 - world.blend()) * DT
}

/// The simulated time that the picture shows.
pub fn seconds(world: &World) -> f64 {
    world.steps() as f64 / STEPS_PER_SECOND - f64::from(lag_seconds(world))
}

/// The angle at which the drum is drawn, or 0 if there is no drum.
pub fn drum_angle(world: &World) -> f64 {
    let Some(drum) = &world.drum else { return 0.0 };
    drum.angle() - drum.angular_velocity() * f64::from(lag_seconds(world))
}

/// Replaces the contents of `poses` with the poses of the balls, then those of the boids if
/// `with_boids` is true, and then those of the predators. An empty slot has a row of NaN.
pub fn write_poses(world: &World, with_boids: bool, poses: &mut Vec<[f32; POSE_LENGTH]>) {
    poses.clear();
    poses.resize(world.ball_count(), NO_POSE);
    for ball in ball_poses(world) {
        poses[ball.slot] = pack_pose(ball.position, ball.velocity, ball.tint, ball.roll);
    }

    let Some(flock) = &world.flock else { return };
    let lag = lag_seconds(world);
    if with_boids {
        append_boid_poses(flock, world.config(), lag, poses);
    }
    let predator_pose =
        |(position, velocity)| pack_pose(position - velocity * lag, velocity, 0, 0.0);
    poses.extend(flock.predators().map(predator_pose));
}

/// Appends the boids' poses in the order of their indices, which is not the order of their slots.
#[inline(always)]
fn append_boid_poses(
    flock: &Flock,
    config: &Config,
    lag: f32,
    poses: &mut Vec<[f32; POSE_LENGTH]>,
) {
    let first_boid = poses.len();
    poses.resize(first_boid + flock.capacity(), NO_POSE);
    for slot in (0..flock.count()).step_by(LANES) {
        let boids = flock.batch_at(slot);
        let positions = boid_positions(&boids, lag);
        let tints = boid_tints(&boids, config);
        for (lane, &index) in boids.indices.iter().enumerate() {
            if flock.is_removed(index) {
                continue;
            }
            let position = positions.lane(lane);
            let velocity = boids.velocity.lane(lane);
            let roll = if flock.walks() {
                boids.facing.lane(lane).as_dvec2().to_angle() as f32
            } else {
                0.0
            };
            poses[first_boid + index as usize] = pack_pose(position, velocity, tints[lane], roll);
        }
    }
}

#[inline(always)]
fn pack_pose(position: Vec2, velocity: Vec2, tint: usize, roll: f32) -> [f32; POSE_LENGTH] {
    [position.x, position.y, velocity.x, velocity.y, tint as f32, roll]
}

pub(super) struct BallPose {
    pub slot: usize,
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub tint: usize,
    /// The angle through which the ball has rolled, in radians.
    pub roll: f32,
}

pub(super) fn ball_poses(world: &World) -> impl Iterator<Item = BallPose> {
    let starting_count = world.config().drum.as_ref().map_or(0, |drum| drum.balls);
    let centre = world.centre();
    let blend = world.blend();
    let scene_color_count = world.config().view.ball_colors.items().len();
    world.present_balls().map(move |BallEntry { slot, ball, display }| BallPose {
        slot,
        position: centre + display.previous_position.lerp(ball.position(), blend),
        velocity: ball.velocity(),
        radius: ball.radius(),
        tint: ball_tint(slot, display.color, starting_count, scene_color_count),
        roll: display.angle - ball.spin() / ball.radius() * lag_seconds(world),
    })
}

#[inline(always)]
fn ball_tint(
    slot: usize,
    color: Option<u8>,
    starting_count: usize,
    scene_color_count: usize,
) -> usize {
    let turn = color.map_or(slot, usize::from);
    let is_layered = starting_count > MAX_BALLS_WITH_MIXED_TINTS && slot < starting_count;
    if scene_color_count > 0 {
        turn % scene_color_count
    } else if is_layered && color.is_none() {
        slot * BALL_TINTS / starting_count
    } else {
        turn % BALL_TINTS
    }
}

/// Where four boids were `lag` seconds ago. A boid moves in a straight line during a step, so its
/// previous position need not be stored.
#[inline(always)]
pub(super) fn boid_positions(boids: &BoidBatch, lag: f32) -> Vec2x4 {
    boids.position - boids.velocity * splat(lag)
}

/// The tints of four boids. Each is reduced modulo [`BOID_TINTS`], which makes an unused lane
/// harmless and lets the compiler drop the bounds check on the palette.
#[inline(always)]
pub(super) fn boid_tints(boids: &BoidBatch, config: &Config) -> [usize; LANES] {
    let palette_fraction = match config.view.color {
        BoidColoring::Plain => return tints_by_index(boids, config.view.boid_colors.items().len()),
        BoidColoring::Group => return tints_by_group(boids),
        BoidColoring::Heading => pseudo_angle(boids.facing),
        BoidColoring::Crowding => {
            boids.neighbors / (boids.neighbors + splat(NEIGHBORS_AT_MIDDLE_TINT))
        }
    };
    let tints = round_small(palette_fraction * splat(BOID_TINTS as f32 - 1.0));
    tints.to_array().map(|tint| tint as usize % BOID_TINTS)
}

#[inline(always)]
fn tints_by_index(boids: &BoidBatch, scene_color_count: usize) -> [usize; LANES] {
    let indices: [u32; LANES] =
        std::array::from_fn(|lane| boids.indices.get(lane).copied().unwrap_or(0));
    if scene_color_count == 0 {
        indices.map(|index| index as usize % BOID_TINTS)
    } else {
        indices.map(|index| index as usize % scene_color_count % BOID_TINTS)
    }
}

#[inline(always)]
fn tints_by_group(boids: &BoidBatch) -> [usize; LANES] {
    let mut tints = [0; LANES];
    for (tint, &index) in tints.iter_mut().zip(boids.indices) {
        *tint = usize::from(boids.groups[index as usize]) % BOID_TINTS;
    }
    tints
}

/// A number from 0 to 1 that grows with a vector's angle. It measures the way around a diamond
/// instead of a circle, which is as good for choosing a colour and far cheaper than `atan2`.
#[inline(always)]
fn pseudo_angle(Vec2x4 { x, y }: Vec2x4) -> f32x4 {
    let x_on_diamond = x / (x.abs() + y.abs()).fast_max(splat(1e-18));
    splat(0.5) - (splat(0.25) * (f32x4::ONE + x_on_diamond)).copysign(y)
}
