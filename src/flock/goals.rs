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
use crate::scene::{Behavior, FlockConfig, GoalConfig};
use crate::support::clamp;
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// What a goal may know.
struct Situation<'a> {
    scene: &'a FlockConfig,
    weight: f32,
    /// A path's points, ready to be searched.
    track: Option<&'a Track>,
    eddies: &'a Eddies,
    /// Differs with the seed, and from goal to goal.
    salt: u32,
    step: u32,
}

/// At full speed towards the point.
#[inline(always)]
fn seek(Situation { scene, .. }: &Situation, boids: &Four, point: Vec2, radius: f32) -> Vec2x4 {
    let toward = Vec2x4::splat(point) - boids.position;
    full_speed(scene, within(toward, radius), boids)
}

/// At full speed away from it.
#[inline(always)]
fn flee(Situation { scene, .. }: &Situation, boids: &Four, point: Vec2, radius: f32) -> Vec2x4 {
    let away = boids.position - Vec2x4::splat(point);
    full_speed(scene, within(away, radius), boids)
}

/// Towards the point, at a speed that falls in proportion to the distance within the radius.
#[inline(always)]
fn arrive(Situation { scene, .. }: &Situation, boids: &Four, point: Vec2, radius: f32) -> Vec2x4 {
    let toward = Vec2x4::splat(point) - boids.position;
    toward.clamp_length(splat(radius)) * splat(scene.max_speed / radius)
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
fn flow(Situation { scene, eddies, .. }: &Situation, boids: &Four, scale: f32) -> Vec2x4 {
    let current = eddies.at(boids.position * splat(1.0 / scale));
    full_speed(scene, current, boids)
}

/// Along the line, and the more towards it the further the boid is about to stray.
#[inline(always)]
fn path(Situation { scene, weight, track, .. }: &Situation, boids: &Four, radius: f32) -> Vec2x4 {
    let Some(track) = track else { return boids.velocity };
    // It looks as far ahead as it needs to stop, so it brakes for a bend that it cannot take.
    let braking = clamp(weight * clamp(scene.max_force, 0.0, scene.max_speed), 1e-3, 1e9);
    let seconds = boids.velocity.length_squared().sqrt() * splat(0.6 / braking);
    let future = boids.position + boids.velocity * seconds.fast_min(splat(10.0));
    let normal = track.nearest(future);
    let astray = (normal.point - future) * splat(1.0 / radius);
    let wish = normal.direction + astray * (splat(2.0) * astray.length_squared().sqrt());
    full_speed(scene, wish & !normal.is_past_the_end, boids)
}

/// In a direction. A boid with none desires the velocity that it has, and so does not steer.
#[inline(always)]
fn full_speed(scene: &FlockConfig, direction: Vec2x4, boids: &Four) -> Vec2x4 {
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

#[derive(Clone)]
pub(super) struct Goals {
    list: Vec<(GoalConfig, Option<Box<Track>>)>,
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
    pub fn set(&mut self, goals: &[GoalConfig]) {
        let mut old = std::mem::take(&mut self.list).into_iter();
        for goal in goals {
            let kept = old.next().filter(|it| it.0 == *goal);
            self.list.push(kept.unwrap_or_else(|| (goal.clone(), track_of(goal))));
        }
    }

    /// Adds every goal's steering to the force of each four.
    pub fn steer(&self, scene: &FlockConfig, step: u32, fours: &mut [Four]) {
        for ((goal, track), place) in self.list.iter().zip(0u32..) {
            let (track, eddies) = (track.as_deref(), &self.eddies);
            let salt = self.seed.wrapping_mul(0x85eb_ca6b) ^ place << 24;
            let context = &Situation { scene, weight: goal.weight, track, eddies, salt, step };
            match goal.behavior {
                Behavior::Seek { point, radius } => {
                    desire(fours, |boids| seek(context, boids, point, radius))
                }
                Behavior::Flee { point, radius } => {
                    desire(fours, |boids| flee(context, boids, point, radius))
                }
                Behavior::Arrive { point, radius } => {
                    desire(fours, |boids| arrive(context, boids, point, radius))
                }
                Behavior::Wander => desire(fours, |boids| wander(context, boids)),
                Behavior::Flow { scale } => desire(fours, |boids| flow(context, boids, scale)),
                Behavior::Path { radius, .. } => {
                    desire(fours, |boids| path(context, boids, radius))
                }
            }
            add(
                fours,
                #[inline(always)]
                |it| steer_to(scene, it.desired, it.velocity) * splat(goal.weight),
            );
        }
    }
}

/// Gives each behaviour a short loop of its own, in which the processor works on several fours at
/// once.
#[inline(never)]
fn desire(fours: &mut [Four], behavior: impl Fn(&Four) -> Vec2x4) {
    for boids in fours {
        boids.desired = behavior(boids);
    }
}

fn track_of(goal: &GoalConfig) -> Option<Box<Track>> {
    let Behavior::Path { points, closed, .. } = &goal.behavior else { return None };
    Track::new(points, *closed)
}
