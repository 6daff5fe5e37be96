//! Goals: the steering behaviours of Reynolds, from the chapter on autonomous agents of
//! The Nature of Code.
//!
//! Each works out where four boids wish to go. The rest is always the same: steering is the desired
//! velocity less the present one.

use glam::Vec2;
use wide::u32x4;

use super::noise::{Eddies, drift};
use super::rules::{steer, steer_to};
use super::track::Track;
use crate::lanes::{Vec2x4, f32x4, splat};
use crate::scene::{FlockScene, Goal};

/// What a goal may know.
struct Situation<'a> {
    scene: &'a FlockScene,
    goal: &'a Goal,
    /// The goal's points, ready to be searched.
    track: &'a Track,
    eddies: &'a Eddies,
    /// Differs with the seed, and from goal to goal.
    salt: u32,
    step: u32,
}

/// Four boids, as a goal sees them.
#[derive(Clone, Copy, Default)]
pub(super) struct Four {
    pub position: Vec2x4,
    pub velocity: Vec2x4,
    pub indices: u32x4,
}

/// Gives each behaviour a loop of its own. In it the processor works on several fours at once,
/// which more than halves the cost.
macro_rules! loops {
    ($($behaviour:ident),*) => {
        [$(|situation, fours, sums| {
            for (boids, sum) in fours.iter().zip(sums) {
                *sum = *sum + $behaviour(situation, boids);
            }
        }),*]
    };
}

type Loop = fn(&Situation, &[Four], &mut [Vec2x4]);

/// In the order of the types in `scene/goal.rs`.
const BEHAVIOURS: [Loop; Goal::TYPE_COUNT] = loops![seek, flee, arrive, wander, flow, path];

/// At full speed towards the point.
#[inline(always)]
fn seek(Situation { scene, goal, .. }: &Situation, boids: &Four) -> Vec2x4 {
    let toward = Vec2x4::splat(goal.point) - boids.position;
    steer(scene, within(toward, goal.radius), boids.velocity, goal.weight)
}

/// At full speed away from it.
#[inline(always)]
fn flee(Situation { scene, goal, .. }: &Situation, boids: &Four) -> Vec2x4 {
    let away = boids.position - Vec2x4::splat(goal.point);
    steer(scene, within(away, goal.radius), boids.velocity, goal.weight)
}

/// Towards the point, at a speed that falls in proportion to the distance within the radius.
#[inline(always)]
fn arrive(Situation { scene, goal, .. }: &Situation, boids: &Four) -> Vec2x4 {
    let toward = Vec2x4::splat(goal.point) - boids.position;
    let desired = toward.clamp_length(splat(goal.radius)) * splat(scene.max_speed / goal.radius);
    steer_to(scene, desired, boids.velocity) * splat(goal.weight)
}

/// Towards a point just ahead, which drifts from side to side.
#[inline(always)]
fn wander(Situation { scene, goal, salt, step, .. }: &Situation, boids: &Four) -> Vec2x4 {
    // A boid at rest has to start in some direction.
    let ahead = boids.velocity + Vec2x4::splat(Vec2::new(1e-3, 0.0));
    let aside = ahead.perp() * (splat(1.5) * drift(boids.indices, *salt, *step));
    steer(scene, ahead + aside, boids.velocity, goal.weight)
}

/// The way that the field points where the boid is.
#[inline(always)]
fn flow(Situation { scene, goal, eddies, .. }: &Situation, boids: &Four) -> Vec2x4 {
    let current = eddies.at(boids.position * splat(1.0 / goal.scale));
    steer(scene, current, boids.velocity, goal.weight)
}

/// Along the line, and the more towards it the further the boid is about to stray.
#[inline(always)]
fn path(Situation { scene, goal, track, .. }: &Situation, boids: &Four) -> Vec2x4 {
    // It looks as far ahead as it needs to stop, so it brakes for a bend that it cannot take.
    let braking = (goal.weight * scene.max_force.min(scene.max_speed)).max(1e-3);
    let seconds = boids.velocity.length_squared().sqrt() * splat(0.6 / braking);
    let future = boids.position + boids.velocity * seconds.fast_min(splat(10.0));
    let normal = track.nearest(future);
    let astray = (normal.point - future) * splat(1.0 / goal.radius);
    let wish = normal.direction + astray * (splat(2.0) * astray.length_squared().sqrt());
    steer(scene, wish & !normal.is_past_the_end, boids.velocity, goal.weight)
}

/// The offsets that are shorter than `radius`. The others become zero, which does not steer.
#[inline(always)]
fn within(offset: Vec2x4, radius: f32) -> Vec2x4 {
    let is_near: f32x4 = offset.length_squared().simd_lt(splat(radius * radius));
    offset & is_near
}

pub(super) struct Goals {
    list: Vec<(Goal, Track)>,
    eddies: Eddies,
    seed: u32,
}

impl Goals {
    pub fn new(seed: u32) -> Self {
        Self { list: Vec::new(), eddies: Eddies::new(seed), seed }
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Keeps the tracks of goals that stay as they are.
    pub fn set(&mut self, goals: &[Goal]) {
        let mut old = std::mem::take(&mut self.list).into_iter();
        for goal in goals {
            let kept = old.next().filter(|it| it.0 == *goal);
            self.list.push(kept.unwrap_or_else(|| (goal.clone(), Track::new(goal))));
        }
    }

    /// Adds to each of `sums` what all goals together want.
    pub fn steer(&self, scene: &FlockScene, step: u32, fours: &[Four], sums: &mut [Vec2x4]) {
        for ((goal, track), place) in self.list.iter().zip(0u32..) {
            let (eddies, salt) = (&self.eddies, self.seed ^ place << 24);
            BEHAVIOURS[goal.kind](
                &Situation { scene, goal, track, eddies, salt, step },
                fours,
                sums,
            );
        }
    }
}
