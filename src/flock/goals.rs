//! Goals: Reynolds' steering behaviours, as in the chapter on autonomous agents of The Nature of
//! Code.
//!
//! Each behaviour is one function that returns the desired velocity of four boids. One shared loop
//! turns that into a steering force. To add a goal, add a variant to [`Behavior`], an arm to the
//! `match` in `set_desired_velocities`, and a function beside `seek`.

use glam::Vec2;

use super::batch::Batch;
use super::flow_field::FlowField;
use super::noise::{HASH_MULTIPLIER, smooth_noise};
use super::path::Path;
use super::steering::{scale_to_max_speed, steer_to};
use crate::scene::{Behavior, FlockConfig, GoalConfig};
use crate::support::clamp;
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// A wandering boid aims up to this many times as far to the side as it aims ahead.
const WANDER_SPREAD: f32 = 1.5;
/// This is added to a wandering boid's velocity, so that one at rest has a direction to start in.
const WANDER_NUDGE: Vec2 = Vec2::new(1e-3, 0.0);

/// A boid on a path looks ahead for this share of the time that it needs to stop. A share of 0.5
/// would reach exactly its braking distance.
const PATH_LOOK_AHEAD_SHARE: f32 = 0.6;
const MAX_PATH_LOOK_AHEAD_SECONDS: f32 = 10.0;
/// A boid's deceleration is used as a divisor, so it is kept between these limits.
const MIN_DECELERATION: f32 = 1e-3;
const MAX_DECELERATION: f32 = 1e9;
/// A boid that is about to be one radius from a path heads back this many times as fast as it heads
/// along the path. The ratio grows with the square of that distance.
const PATH_RETURN_RATIO: f32 = 2.0;

/// What a behaviour can read besides its own parameters and the boids.
struct GoalContext<'a> {
    config: &'a FlockConfig,
    /// The goal's weight.
    weight: f32,
    /// The goal's points, if it has any.
    path: Option<&'a Path>,
    flow_field: &'a FlowField,
    /// This differs from seed to seed, and from goal to goal.
    noise_seed: u32,
    /// The number of the step.
    step: u32,
}

/// Sets `desired_velocity` in every batch.
#[inline(always)]
fn set_desired_velocities(behavior: &Behavior, context: &GoalContext, batches: &mut [Batch]) {
    match *behavior {
        Behavior::Seek { point, radius } => {
            evaluate(batches, |boids| seek(context, boids, point, radius))
        }
        Behavior::Flee { point, radius } => {
            evaluate(batches, |boids| flee(context, boids, point, radius))
        }
        Behavior::Arrive { point, radius } => {
            evaluate(batches, |boids| arrive(context, boids, point, radius))
        }
        Behavior::Wander => evaluate(batches, |boids| wander(context, boids)),
        Behavior::Flow { scale } => evaluate(batches, |boids| follow_flow(context, boids, scale)),
        Behavior::Path { radius, .. } => {
            evaluate(batches, |boids| follow_path(context, boids, radius))
        }
    }
}

/// Runs one behaviour on every batch. This is compiled once for each behaviour and never inlined,
/// so each gets a short loop of its own, in which the processor overlaps several batches.
#[inline(never)]
fn evaluate(batches: &mut [Batch], behavior: impl Fn(&Batch) -> Vec2x4) {
    for batch in batches {
        batch.desired_velocity = behavior(batch);
    }
}

/// Boids within `radius` of the point fly towards it at full speed.
#[inline(always)]
fn seek(context: &GoalContext, boids: &Batch, point: Vec2, radius: f32) -> Vec2x4 {
    let towards = Vec2x4::splat(point) - boids.position;
    full_speed_along(context, boids, zero_beyond(towards, radius))
}

/// Boids within `radius` of the point fly away from it at full speed.
#[inline(always)]
fn flee(context: &GoalContext, boids: &Batch, point: Vec2, radius: f32) -> Vec2x4 {
    let away = boids.position - Vec2x4::splat(point);
    full_speed_along(context, boids, zero_beyond(away, radius))
}

/// Boids fly towards the point. Within `radius` of it, their speed is proportional to the distance.
#[inline(always)]
fn arrive(context: &GoalContext, boids: &Batch, point: Vec2, radius: f32) -> Vec2x4 {
    let towards = Vec2x4::splat(point) - boids.position;
    towards.clamp_length(splat(radius)) * splat(context.config.max_speed / radius)
}

/// Each boid flies towards a point just ahead of it, which drifts from side to side.
#[inline(always)]
fn wander(context: &GoalContext, boids: &Batch) -> Vec2x4 {
    let ahead = boids.velocity + Vec2x4::splat(WANDER_NUDGE);
    let drift = smooth_noise(boids.indices, context.noise_seed, context.step);
    let sideways = ahead.perp() * (splat(WANDER_SPREAD) * drift);
    full_speed_along(context, boids, ahead + sideways)
}

/// Each boid flies the way that the flow field points at its position. The field's eddies are about
/// `scale` pixels across.
#[inline(always)]
fn follow_flow(context: &GoalContext, boids: &Batch, scale: f32) -> Vec2x4 {
    let direction = context.flow_field.direction_at(boids.position * splat(1.0 / scale));
    full_speed_along(context, boids, direction)
}

/// Boids fly along the path. The further from it a boid is about to stray, the more it turns back
/// towards it. Past the end of an open path, a boid is not steered.
#[inline(always)]
fn follow_path(context: &GoalContext, boids: &Batch, radius: f32) -> Vec2x4 {
    let GoalContext { config, weight, path, .. } = *context;
    let Some(path) = path else { return boids.velocity };

    // A boid looks as far ahead as it needs to stop, so it brakes for a bend that it cannot take.
    let braking_force = clamp(config.max_force, 0.0, config.max_speed);
    let deceleration = clamp(weight * braking_force, MIN_DECELERATION, MAX_DECELERATION);
    let speed = boids.velocity.length_squared().sqrt();
    let seconds = (speed * splat(PATH_LOOK_AHEAD_SHARE / deceleration))
        .fast_min(splat(MAX_PATH_LOOK_AHEAD_SECONDS));
    let future_position = boids.position + boids.velocity * seconds;

    let nearest = path.project(future_position);
    let radii_to_path = (nearest.point - future_position) * splat(1.0 / radius);
    let return_weight = splat(PATH_RETURN_RATIO) * radii_to_path.length_squared().sqrt();
    let direction = nearest.direction + radii_to_path * return_weight;
    full_speed_along(context, boids, direction & !nearest.is_past_end)
}

/// The velocity of full speed along `direction`. Where the direction is zero, the result is the
/// boid's present velocity, so that the boid does not steer.
#[inline(always)]
fn full_speed_along(context: &GoalContext, boids: &Batch, direction: Vec2x4) -> Vec2x4 {
    let length = direction.length_squared().sqrt();
    let desired = scale_to_max_speed(context.config, direction, length);
    desired + (boids.velocity & length.simd_eq(f32x4::ZERO))
}

/// Keeps the offsets that are shorter than `radius`, and replaces the others with zero.
#[inline(always)]
fn zero_beyond(offset: Vec2x4, radius: f32) -> Vec2x4 {
    let is_within: f32x4 = offset.length_squared().simd_lt(splat(radius * radius));
    offset & is_within
}

/// One of the scene's goals, with what was precomputed for it.
#[derive(Clone)]
struct Goal {
    config: GoalConfig,
    path: Option<Box<Path>>,
}

impl Goal {
    fn new(config: &GoalConfig) -> Self {
        let path = match &config.behavior {
            Behavior::Path { points, closed, .. } => Path::new(points, *closed),
            _ => None,
        };
        Self { config: config.clone(), path }
    }
}

/// All the goals of a flock.
#[derive(Clone)]
pub(super) struct Goals {
    goals: Vec<Goal>,
    flow_field: FlowField,
    seed: u32,
}

impl Goals {
    pub fn new(seed: u32) -> Self {
        Self { goals: Vec::new(), flow_field: FlowField::new(seed), seed }
    }

    pub fn len(&self) -> usize {
        self.goals.len()
    }

    pub fn is_empty(&self) -> bool {
        self.goals.is_empty()
    }

    /// Replaces the goals. A path is slow to build, so a goal is reused if it is unchanged and has
    /// the same place in the list.
    pub fn configure(&mut self, configs: &[GoalConfig]) {
        let mut old_goals = std::mem::take(&mut self.goals).into_iter();
        for config in configs {
            let unchanged = old_goals.next().filter(|goal| goal.config == *config);
            self.goals.push(unchanged.unwrap_or_else(|| Goal::new(config)));
        }
    }

    /// Adds every goal's weighted steering force to each batch.
    pub fn apply_forces(&self, config: &FlockConfig, step: u32, batches: &mut [Batch]) {
        for (goal, goal_number) in self.goals.iter().zip(0u32..) {
            let weight = goal.config.weight;
            let context = GoalContext {
                config,
                weight,
                path: goal.path.as_deref(),
                flow_field: &self.flow_field,
                // A boid's index is added to this, so the goal's number goes above any index's
                // bits.
                noise_seed: self.seed.wrapping_mul(HASH_MULTIPLIER) ^ (goal_number << 24),
                step,
            };
            set_desired_velocities(&goal.config.behavior, &context, batches);
            for batch in batches.iter_mut() {
                let steering = steer_to(config, batch.desired_velocity, batch.velocity);
                batch.apply_force(steering * splat(weight));
            }
        }
    }
}
