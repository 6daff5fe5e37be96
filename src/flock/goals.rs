//! Goals: Reynolds' steering behaviours, as in the chapter on autonomous agents of The Nature of
//! Code.
//!
//! Each behaviour is one function that returns the way that four boids want to fly. Shared loops
//! turn that into a desired velocity, and then into a steering force. To add a goal, add a variant
//! to [`Behavior`], an arm to the `match` in `set_desired_velocities`, and a function beside
//! `seek`. The two longer ones are in `arrival` and `path_following`.

use glam::Vec2;

use super::arrival::Arrival;
use super::batch::Batch;
use super::exits::Exits;
use super::flow_field::FlowField;
use super::noise::{HASH_MULTIPLIER, smooth_noise};
use super::path::Path;
use super::path_following::{OFF_PATH, PathFollowing, Progress};
use super::steering::{scale_to_max_speed, steer_to};
use crate::scene::{Behavior, FlockConfig, GoalConfig};
use crate::support::lanes::{Vec2x4, f32x4, splat};
use crate::support::memory::resize_exactly;

/// The most memory that a path takes for each boid: its progress before and after a step, and its
/// old slot, which all paths share.
pub(crate) const PATH_BYTES_PER_BOID: usize = 2 * size_of::<Progress>() + size_of::<u32>();

/// A wandering boid aims up to this many times as far to the side as it aims ahead.
const WANDER_SPREAD: f32 = 1.5;
/// A walker turns to its aim far sooner, and so aims this much less far to the side.
const WALKER_WANDER_SPREAD: f32 = 0.2;
/// This is added to a wandering boid's velocity, so that one at rest has a direction to start in.
const WANDER_NUDGE: Vec2 = Vec2::new(1e-3, 0.0);

/// What the goals need to know of the boids of one chunk.
#[derive(Clone, Copy)]
pub(super) struct Followers<'a> {
    /// The settings of their group.
    pub config: &'a FlockConfig,
    pub group: u8,
    /// The number of boids in the whole flock.
    pub flock_size: usize,
    /// The slots that they had before the sort, from the first batch on.
    pub old_slots: &'a [u32],
    /// The number of the step.
    pub step: u32,
    pub exits: Option<&'a Exits>,
}

/// What a behaviour can read besides its own parameters and the boids.
struct GoalContext<'a> {
    followers: Followers<'a>,
    /// The goal's weight.
    weight: f32,
    /// The goal's points, if it has any.
    path: Option<&'a Path>,
    /// Each boid's progress along those, by the slot that it had before the sort.
    progress: &'a [Progress],
    flow_field: &'a FlowField,
    /// This differs from seed to seed, and from goal to goal.
    noise_seed: u32,
}

/// Sets `desired_velocity` in every batch. For walkers it is a share of their `max_speed`. A path
/// also writes each boid's `new_progress`.
#[inline(always)]
fn set_desired_velocities(
    behavior: &Behavior,
    context: &GoalContext,
    batches: &mut [Batch],
    new_progress: &mut [Progress],
) {
    let walks = context.followers.config.walks();
    match *behavior {
        Behavior::Seek { point, radius } => evaluate(batches, |boids| seek(boids, point, radius)),
        Behavior::Flee { point, radius } => evaluate(batches, |boids| flee(boids, point, radius)),
        Behavior::Wander => evaluate(batches, |boids| wander(context, boids)),
        Behavior::Flow { scale } => evaluate(batches, |boids| follow_flow(context, boids, scale)),
        Behavior::Path { radius, .. } => follow_path(context, batches, radius, new_progress),
        Behavior::Exit => evaluate(batches, |boids| head_for_exit(context, boids)),
        Behavior::Arrive { point, radius } if walks => {
            return evaluate(batches, |boids| walk_up_to(boids, point, radius));
        }
        Behavior::Arrive { point, radius } => {
            // This is the only behaviour that chooses a speed too.
            let arrival = Arrival::new(context.followers.config, context.weight, point, radius);
            return evaluate(batches, |boids| arrival.desired_velocity(boids.kinematics()));
        }
    }
    if walks {
        evaluate(batches, |boids| boids.desired_velocity.normalize_and_length().0);
    } else {
        evaluate(batches, |boids| full_speed_along(context, boids, boids.desired_velocity));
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

/// Boids within `radius` of the point fly towards it.
#[inline(always)]
fn seek(boids: &Batch, point: Vec2, radius: f32) -> Vec2x4 {
    zero_beyond(Vec2x4::splat(point) - boids.position, radius)
}

/// Boids within `radius` of the point fly away from it.
#[inline(always)]
fn flee(boids: &Batch, point: Vec2, radius: f32) -> Vec2x4 {
    zero_beyond(boids.position - Vec2x4::splat(point), radius)
}

/// Walkers need no time to stop, so they simply slow down within `radius` of the point.
#[inline(always)]
fn walk_up_to(boids: &Batch, point: Vec2, radius: f32) -> Vec2x4 {
    ((Vec2x4::splat(point) - boids.position) * splat(1.0 / radius)).clamp_length(f32x4::ONE)
}

/// Each boid takes the shortest way to a sink that would take it.
#[inline(always)]
fn head_for_exit(context: &GoalContext, boids: &Batch) -> Vec2x4 {
    let Followers { exits, group, .. } = context.followers;
    exits.map_or(Vec2x4::ZERO, |exits| exits.directions(group.into(), boids.position))
}

/// Each boid flies towards a point just ahead of it, which drifts from side to side.
#[inline(always)]
fn wander(context: &GoalContext, boids: &Batch) -> Vec2x4 {
    let ahead = boids.velocity + Vec2x4::splat(WANDER_NUDGE);
    let drift = smooth_noise(boids.indices, context.noise_seed, context.followers.step);
    let walks = context.followers.config.walks();
    let spread = if walks { WALKER_WANDER_SPREAD } else { WANDER_SPREAD };
    let sideways = ahead.perp() * (splat(spread) * drift);
    ahead + sideways
}

/// Each boid flies the way that the flow field points at its position. The field's eddies are about
/// `scale` pixels across.
#[inline(always)]
fn follow_flow(context: &GoalContext, boids: &Batch, scale: f32) -> Vec2x4 {
    context.flow_field.direction_at(boids.position * splat(1.0 / scale))
}

/// Boids fly along the path. Past the end of an open path, a boid is not steered.
#[inline(never)]
fn follow_path(
    context: &GoalContext,
    batches: &mut [Batch],
    radius: f32,
    new_progress: &mut [Progress],
) {
    let GoalContext { followers, weight, path, progress, .. } = *context;
    let path = path.expect("a path has points");
    let following = PathFollowing::new(followers, weight, path, radius, progress);
    following.steer(batches, followers.old_slots, new_progress);
}

/// The velocity of full speed along `direction`. Where the direction is zero, the result is the
/// boid's present velocity, so that the boid does not steer.
#[inline(always)]
fn full_speed_along(context: &GoalContext, boids: &Batch, direction: Vec2x4) -> Vec2x4 {
    let length = direction.length_squared().sqrt();
    let desired = scale_to_max_speed(context.followers.config, direction, length);
    desired + (boids.velocity & length.simd_eq(f32x4::ZERO))
}

/// Keeps the offsets that are shorter than `radius`, and replaces the others with zero.
#[inline(always)]
fn zero_beyond(offset: Vec2x4, radius: f32) -> Vec2x4 {
    let is_within: f32x4 = offset.length_squared().simd_lt(splat(radius * radius));
    offset & is_within
}

/// One of the scene's goals, with what was precomputed for it and what the boids remember of it.
#[derive(Clone)]
struct Goal {
    config: GoalConfig,
    path: Option<Box<Path>>,
    /// Each boid's progress along the path, by slot. It is empty if there is no path. By index, it
    /// would be read at random, which also keeps the processor from prefetching the boids.
    progress: Vec<Progress>,
}

impl Goal {
    fn new(config: &GoalConfig) -> Self {
        let path = config.polyline().and_then(|(points, closed)| Path::new(points, closed));
        Self { config: config.clone(), path, progress: Vec::new() }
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

    pub fn path_count(&self) -> usize {
        self.goals.iter().filter(|goal| goal.path.is_some()).count()
    }

    /// Replaces the goals. A path that keeps its points is reused with the boids' progress along
    /// it, whatever its radius, its weight and its place in the list are now.
    pub fn configure(&mut self, configs: &[GoalConfig], capacity: usize) {
        let mut old_goals = std::mem::take(&mut self.goals);
        for config in configs {
            let reusable =
                old_goals.iter().position(|old| old.config.polyline() == config.polyline());
            self.goals.push(match reusable {
                Some(position) => Goal { config: config.clone(), ..old_goals.remove(position) },
                None => Goal::new(config),
            });
        }
        for goal in self.paths() {
            resize_exactly(&mut goal.progress, capacity, OFF_PATH);
        }
    }

    fn paths(&mut self) -> impl Iterator<Item = &mut Goal> {
        self.goals.iter_mut().filter(|goal| goal.path.is_some())
    }

    /// Makes the boid in `slot` join each path afresh.
    pub fn forget_progress(&mut self, slot: usize) {
        for goal in self.paths() {
            goal.progress[slot] = OFF_PATH;
        }
    }

    /// Swaps each path's progress with that path's item of `by_path`.
    pub fn swap_progress(&mut self, by_path: &mut [Vec<Progress>]) {
        for (goal, progress) in self.paths().zip(by_path) {
            std::mem::swap(&mut goal.progress, progress);
        }
    }

    /// Gives the boid in `new_slot` the progress of the one in `old_slot`.
    pub fn move_progress(&mut self, old_slot: usize, new_slot: usize) {
        for goal in self.paths() {
            goal.progress[new_slot] = goal.progress[old_slot];
        }
    }

    /// Copies the progress of the boid in `old_slot` to `new_slot` of each path's item of
    /// `by_path`.
    pub fn copy_progress(
        &mut self,
        old_slot: usize,
        by_path: &mut [Vec<Progress>],
        new_slot: usize,
    ) {
        for (goal, progress) in self.paths().zip(by_path) {
            progress[new_slot] = goal.progress[old_slot];
        }
    }

    /// Adds the weighted steering force of each goal of the boids' group to each batch. Their
    /// progress along each path goes to that path's item of `new_progress`, from `offset` on.
    pub fn apply_forces(
        &self,
        followers: Followers,
        batches: &mut [Batch],
        new_progress: &mut [&mut [Progress]],
        offset: usize,
    ) {
        let config = followers.config;
        let mut by_path = new_progress.iter_mut();
        for (goal, goal_number) in self.goals.iter().zip(0u32..) {
            let by_slot = goal.path.as_ref().and_then(|_| by_path.next());
            if !goal.config.applies_to(followers.group) {
                continue;
            }
            let weight = goal.config.weight;
            let context = GoalContext {
                followers,
                weight,
                path: goal.path.as_deref(),
                progress: &goal.progress,
                flow_field: &self.flow_field,
                // A boid's index is added to this, so the goal's number goes above any index's
                // bits.
                noise_seed: self.seed.wrapping_mul(HASH_MULTIPLIER) ^ (goal_number << 24),
            };
            let by_slot = by_slot.map_or(&mut [][..], |by_slot| &mut by_slot[offset..]);
            set_desired_velocities(&goal.config.behavior, &context, batches, by_slot);
            if config.walks() {
                for batch in batches.iter_mut() {
                    batch.apply_force(batch.desired_velocity * splat(weight * config.max_force));
                }
                continue;
            }
            for batch in batches.iter_mut() {
                let steering = steer_to(config, batch.desired_velocity, batch.velocity);
                batch.apply_force(steering * splat(weight));
            }
        }
    }
}
