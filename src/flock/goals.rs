//! Goals: the steering behaviours of Reynolds, from the chapter on autonomous agents of
//! The Nature of Code.
//!
//! Each gives the velocity that four boids desire. The rest is always the same: steering is the desired
//! velocity less the present one.

use glam::Vec2;

use super::boids::{Four, add};
use super::noise::{Eddies, drift};
use super::rules::steer_to;
use super::track::Track;
use crate::clamp;
use crate::lanes::{Vec2x4, f32x4, splat};
use crate::scene::{FlockScene, Goal};

/// What a goal may know.
struct Situation<'a> {
    scene: &'a FlockScene,
    goal: &'a Goal,
    /// A path's points, ready to be searched.
    track: Option<&'a Track>,
    eddies: &'a Eddies,
    /// Differs with the seed, and from goal to goal.
    salt: u32,
    step: u32,
}

/// Gives each behaviour a short loop of its own, in which the processor works on several fours at
/// once.
macro_rules! loops {
    ($($behaviour:ident),*) => {
        [$(|situation, fours| {
            for boids in fours {
                boids.desired = $behaviour(situation, boids);
            }
        }),*]
    };
}

type Loop = fn(&Situation, &mut [Four]);

/// In the order of the types in `scene/goal.rs`.
const BEHAVIOURS: [Loop; Goal::TYPE_COUNT] = loops![seek, flee, arrive, wander, flow, path];

/// At full speed towards the point.
#[inline(always)]
fn seek(Situation { scene, goal, .. }: &Situation, boids: &Four) -> Vec2x4 {
    let toward = Vec2x4::splat(goal.point) - boids.position;
    full_speed(scene, within(toward, goal.radius), boids)
}

/// At full speed away from it.
#[inline(always)]
fn flee(Situation { scene, goal, .. }: &Situation, boids: &Four) -> Vec2x4 {
    let away = boids.position - Vec2x4::splat(goal.point);
    full_speed(scene, within(away, goal.radius), boids)
}

/// Towards the point, at a speed that falls in proportion to the distance within the radius.
#[inline(always)]
fn arrive(Situation { scene, goal, .. }: &Situation, boids: &Four) -> Vec2x4 {
    let toward = Vec2x4::splat(goal.point) - boids.position;
    toward.clamp_length(splat(goal.radius)) * splat(scene.max_speed / goal.radius)
}

/// Towards a point just ahead, which drifts from side to side.
#[inline(always)]
fn wander(Situation { scene, salt, step, .. }: &Situation, boids: &Four) -> Vec2x4 {
    // A boid at rest has to start in some direction.
    let ahead = boids.velocity + Vec2x4::splat(Vec2::new(1e-3, 0.0));
    let aside = ahead.perp() * (splat(1.5) * drift(boids.indices, *salt, *step));
    full_speed(scene, ahead + aside, boids)
}

/// The way that the field points where the boid is.
#[inline(always)]
fn flow(Situation { scene, goal, eddies, .. }: &Situation, boids: &Four) -> Vec2x4 {
    let current = eddies.at(boids.position * splat(1.0 / goal.scale));
    full_speed(scene, current, boids)
}

/// Along the line, and the more towards it the further the boid is about to stray.
#[inline(always)]
fn path(Situation { scene, goal, track, .. }: &Situation, boids: &Four) -> Vec2x4 {
    let Some(track) = track else { return boids.velocity };
    // It looks as far ahead as it needs to stop, so it brakes for a bend that it cannot take.
    let braking = clamp(goal.weight * clamp(scene.max_force, 0.0, scene.max_speed), 1e-3, 1e9);
    let seconds = boids.velocity.length_squared().sqrt() * splat(0.6 / braking);
    let future = boids.position + boids.velocity * seconds.fast_min(splat(10.0));
    let normal = track.nearest(future);
    let astray = (normal.point - future) * splat(1.0 / goal.radius);
    let wish = normal.direction + astray * (splat(2.0) * astray.length_squared().sqrt());
    full_speed(scene, wish & !normal.is_past_the_end, boids)
}

/// In a direction. A boid with none desires the velocity that it has, and so does not steer.
#[inline(always)]
fn full_speed(scene: &FlockScene, direction: Vec2x4, boids: &Four) -> Vec2x4 {
    let length = direction.length_squared().sqrt();
    let desired = direction * (splat(scene.max_speed) / length.fast_max(splat(1e-18)));
    desired + (boids.velocity & length.simd_eq(f32x4::ZERO))
}

/// The offsets that are shorter than `radius`. The others become zero.
#[inline(always)]
fn within(offset: Vec2x4, radius: f32) -> Vec2x4 {
    let is_near: f32x4 = offset.length_squared().simd_lt(splat(radius * radius));
    offset & is_near
}

pub(super) struct Goals {
    list: Vec<(Goal, Option<Box<Track>>)>,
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

    /// Adds every goal's steering to the force of each four.
    pub fn steer(&self, scene: &FlockScene, step: u32, fours: &mut [Four]) {
        for ((goal, track), place) in self.list.iter().zip(0u32..) {
            let (track, eddies) = (track.as_deref(), &self.eddies);
            let salt = self.seed.wrapping_mul(0x85eb_ca6b) ^ place << 24;
            BEHAVIOURS[goal.kind](&Situation { scene, goal, track, eddies, salt, step }, fours);
            add(
                fours,
                #[inline(always)]
                |it| steer_to(scene, it.desired, it.velocity) * splat(goal.weight),
            );
        }
    }
}
