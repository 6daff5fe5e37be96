//! Where each body is drawn and in which tint, for the raster and for canvas shapes alike.
//!
//! A screen seldom refreshes just as a step ends, so bodies are drawn between their last two
//! positions. That makes motion smooth at any refresh rate.

use glam::Vec2;

use crate::flock::FourBoids;
use crate::scene::Coloring;
use crate::scene::Config;
use crate::support::DT;
use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small, splat};
use crate::world::World;

/// The length of a palette for balls, unless the scene has colours of its own.
pub const BALL_TINTS: usize = 8;
/// The length of a palette for boids.
pub const BOID_TINTS: usize = 32;
/// The numbers of one pose: `x, y, vx, vy, tint, roll`.
pub const POSE_LENGTH: usize = 6;

/// More balls than this start in layers of one colour, which show how the drum stirs them.
const LAYERED: usize = 400;

/// How many seconds the picture stands behind the newest state.
pub(super) fn lag(world: &World) -> f32 {
    (1.0 - world.blend()) * DT
}

/// The simulated time that the picture shows.
pub fn seconds(world: &World) -> f64 {
    world.steps() as f64 / 60.0 - f64::from(lag(world))
}

/// The angle at which the drum is drawn.
pub fn drum_angle(world: &World) -> f64 {
    world
        .drum
        .as_ref()
        .map_or(0.0, |drum| drum.angle() - drum.angular_velocity() * f64::from(lag(world)))
}

pub(super) struct BallPose {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub tint: usize,
    pub roll: f32,
}

pub(super) fn ball_poses(world: &World) -> impl Iterator<Item = BallPose> {
    let (count, centre, blend) = (world.ball_count(), world.centre(), world.blend());
    let colors = world.config().view.ball_colors.items().len();
    let balls =
        world.balls.iter().flat_map(|balls| balls.as_slice().iter().zip(balls.display_states()));
    balls.enumerate().map(move |(index, (ball, trace))| BallPose {
        position: centre + trace.previous_position.lerp(ball.position(), blend),
        velocity: ball.velocity(),
        radius: ball.radius(),
        tint: match colors {
            0 if count > LAYERED => index * BALL_TINTS / count,
            0 => index % BALL_TINTS,
            _ => index % colors,
        },
        roll: trace.angle - ball.spin() / ball.radius() * lag(world),
    })
}

/// A boid moves in a straight line through a step, so its past needs no storing.
#[inline(always)]
pub(super) fn boid_positions(boids: &FourBoids, lag: f32) -> Vec2x4 {
    boids.position - boids.velocity * splat(lag)
}

#[inline(always)]
pub(super) fn boid_tints(boids: &FourBoids, scene: &Config) -> [usize; LANES] {
    let share = match scene.view.color {
        Coloring::Plain => {
            let indices: [u32; LANES] =
                std::array::from_fn(|lane| boids.indices.get(lane).copied().unwrap_or(0));
            return match scene.view.boid_colors.items().len() {
                0 => indices.map(|index| index as usize % BOID_TINTS),
                colors => indices.map(|index| index as usize % colors % BOID_TINTS),
            };
        }
        // The way round a diamond stands in for the angle: as good for colour, and far cheaper.
        Coloring::Heading => {
            let Vec2x4 { x, y } = boids.velocity;
            let across = x / (x.abs() + y.abs()).fast_max(splat(1e-18));
            splat(0.5) - (splat(0.25) * (f32x4::ONE + across)).copysign(y)
        }
        Coloring::Crowding => boids.neighbors / (boids.neighbors + splat(12.0)),
    };
    let tints = round_small(share * splat(BOID_TINTS as f32 - 1.0));
    tints.to_array().map(|tint| tint as usize % BOID_TINTS)
}

/// Fills `poses` with those of the balls and, if `with_boids`, the boids, and then the hawks.
pub fn write_poses(world: &World, with_boids: bool, poses: &mut Vec<[f32; POSE_LENGTH]>) {
    let pose = |at: Vec2, velocity: Vec2, tint: usize, roll| {
        [at.x, at.y, velocity.x, velocity.y, tint as f32, roll]
    };
    poses.clear();
    poses.extend(ball_poses(world).map(|it| pose(it.position, it.velocity, it.tint, it.roll)));
    let Some(flock) = &world.flock else { return };
    let (first, lag) = (poses.len(), lag(world));
    if with_boids {
        poses.resize(first + flock.count(), [0.0; POSE_LENGTH]);
        for slot in (0..flock.count()).step_by(LANES) {
            let boids = flock.four(slot);
            let positions = boid_positions(&boids, lag);
            let tints = boid_tints(&boids, world.config());
            for (lane, &index) in boids.indices.iter().enumerate() {
                let (at, velocity) = (positions.lane(lane), boids.velocity.lane(lane));
                poses[first + index as usize] = pose(at, velocity, tints[lane], 0.0);
            }
        }
    }
    poses.extend(flock.hawks().map(|(at, velocity)| pose(at - velocity * lag, velocity, 0, 0.0)));
}
