//! Everything but other boids: the world's edges, the drum, obstacles, boxes and threats.

use glam::Vec2;

use super::rules::steer;
use super::{Boxes, Lure};
use crate::lanes::{Vec2x4, f32x4, saturate, splat};
use crate::random::Random;
use crate::scene::{Disc, FlockScene};
use crate::{DT, clamp};

/// Boids start to turn this many seconds of flight before something in their way.
pub(super) const FORESIGHT: f32 = 0.5;

#[derive(Default)]
pub(crate) struct Surroundings {
    pub size: Vec2,
    pub drum: Option<Disc>,
    pub obstacles: Vec<Disc>,
    pub boxes: Boxes,
    /// 1 to swirl clockwise, as the drum turns, and -1 for the other way.
    pub handedness: f32,
}

impl Surroundings {
    /// Moves four boids through one step, given what else they want and the `threats` they flee.
    #[inline(always)]
    pub(super) fn fly(
        &self,
        scene: &FlockScene,
        threats: &[Lure],
        (position, velocity): (Vec2x4, Vec2x4),
        mut acceleration: Vec2x4,
    ) -> (Vec2x4, Vec2x4) {
        if let Some(drum) = &self.drum {
            acceleration = acceleration + avoid(scene, drum, position, velocity);
        }
        for obstacle in &self.obstacles {
            acceleration = acceleration + avoid(scene, obstacle, position, velocity);
        }
        for threat in threats {
            acceleration = acceleration + threat.scatter(scene, position);
        }
        if scene.swirl > 0.0 {
            acceleration = acceleration + steer(scene, self.orbit(position), velocity, scene.swirl);
        }
        if !scene.wrap {
            acceleration = acceleration + self.turn_back(scene, position);
        }
        if self.boxes.len() > 0 {
            return self.travel_among_boxes(scene, (position, velocity), acceleration);
        }
        self.travel(scene, (position, velocity), acceleration)
    }

    #[inline(never)]
    fn travel_among_boxes(
        &self,
        scene: &FlockScene,
        now: (Vec2x4, Vec2x4),
        acceleration: Vec2x4,
    ) -> (Vec2x4, Vec2x4) {
        let (acceleration, inside) = self.boxes.steer(scene, now, acceleration);
        let (position, velocity) =
            self.boxes.keep_out((now.0, inside), self.travel(scene, now, acceleration));
        // A boid that was sent back may have been placed where none may be.
        self.confine(scene, position, velocity)
    }

    #[inline(always)]
    fn travel(
        &self,
        scene: &FlockScene,
        (position, velocity): (Vec2x4, Vec2x4),
        acceleration: Vec2x4,
    ) -> (Vec2x4, Vec2x4) {
        let velocity = (velocity + acceleration * splat(DT)).clamp_length(splat(scene.max_speed));
        self.confine(scene, position + velocity * splat(DT), velocity)
    }

    /// Steering can fail; this cannot. The drum comes last, so no boid is ever left inside it.
    #[inline(always)]
    pub(super) fn confine(
        &self,
        scene: &FlockScene,
        mut position: Vec2x4,
        mut velocity: Vec2x4,
    ) -> (Vec2x4, Vec2x4) {
        for obstacle in &self.obstacles {
            eject(obstacle, &mut position, &mut velocity);
        }
        let size = Vec2x4::splat(self.size);
        let outside = |at: f32x4, size: f32x4| at.simd_lt(f32x4::ZERO) | at.simd_ge(size);
        if (outside(position.x, size.x) | outside(position.y, size.y)).any() {
            let border = if scene.wrap { wrap } else { rebound };
            (position.x, velocity.x) = border(position.x, velocity.x, size.x);
            (position.y, velocity.y) = border(position.y, velocity.y, size.y);
        }
        if let Some(drum) = &self.drum {
            eject(drum, &mut position, &mut velocity);
        }
        (position, velocity)
    }

    /// A random place outside the drum.
    pub(super) fn free_place(&self, random: &mut Random) -> Vec2 {
        loop {
            let point = Vec2::new(random.fraction(), random.fraction()) * self.size;
            if self.drum.is_none_or(|drum| point.distance(drum.centre) > drum.radius) {
                return point;
            }
        }
    }

    /// The direction round the world's middle, bent inwards for boids that are far out.
    #[inline(always)]
    fn orbit(&self, position: Vec2x4) -> Vec2x4 {
        let ring = self.drum.map_or(0.3 * self.size.min_element(), |drum| 1.7 * drum.radius);
        let (outward, distance) =
            (position - Vec2x4::splat(self.size / 2.0)).normalize_and_length();
        let too_far = (distance * splat(1.0 / ring) - f32x4::ONE).fast_min(splat(2.0));
        outward.perp() * splat(self.handedness) - outward * too_far
    }

    /// A push away from the edges that grows over the last stretch before them.
    #[inline(always)]
    fn turn_back(&self, scene: &FlockScene, position: Vec2x4) -> Vec2x4 {
        let push = |at: f32x4, size: f32| {
            let margin = clamp(FORESIGHT * scene.max_speed, 1e-3, 0.25 * size);
            let nearest_free = at.fast_max(splat(margin)).fast_min(splat(size - margin));
            (nearest_free - at) * splat(2.0 * urgency(scene) / margin)
        };
        Vec2x4 { x: push(position.x, self.size.x), y: push(position.y, self.size.y) }
    }
}

/// An acceleration that outweighs the three rules.
pub(super) fn urgency(scene: &FlockScene) -> f32 {
    3.0 * scene.max_force.max(scene.max_speed)
}

#[inline(always)]
fn avoid(scene: &FlockScene, disc: &Disc, position: Vec2x4, velocity: Vec2x4) -> Vec2x4 {
    let margin = clamp(FORESIGHT * scene.max_speed, 1.0, 2.0 * disc.radius);
    let offset = position - Vec2x4::splat(disc.centre);
    if offset.length_squared().simd_ge(splat((disc.radius + margin).powi(2))).all() {
        return Vec2x4::ZERO;
    }
    let (outward, distance) = offset.normalize_and_length();
    let nearness = saturate((splat(disc.radius + margin) - distance) * splat(1.0 / margin));
    swerve(scene, outward, nearness, margin, velocity)
}

/// Turns boids that head for a surface to the nearer side, and pushes off those that graze it.
/// `nearness` rises from 0 to 1 over the last `margin` before it.
#[inline(always)]
pub(super) fn swerve(
    scene: &FlockScene,
    outward: Vec2x4,
    nearness: f32x4,
    margin: f32,
    velocity: Vec2x4,
) -> Vec2x4 {
    // A push square to the velocity turns a boid without slowing it.
    let (forward, _) = velocity.normalize_and_length();
    let head_on = (-forward.dot(outward)).fast_max(f32x4::ZERO);
    let turning = head_on * nearness.sqrt() * splat((4.0 * scene.max_speed / margin).min(0.5 / DT));
    let turn = velocity.perp() * turning.copysign(forward.perp().dot(outward));
    turn + outward * (nearness * nearness * nearness * splat(urgency(scene)))
}

#[inline(always)]
fn eject(disc: &Disc, position: &mut Vec2x4, velocity: &mut Vec2x4) {
    // A little further than the radius, so that rounding leaves the boid outside.
    let clear = splat(1.001 * disc.radius + 1e-6 * disc.centre.max_element());
    let mut offset = *position - Vec2x4::splat(disc.centre);
    let inside = offset.length_squared().simd_lt(clear * clear);
    if inside.any() {
        offset.x += f32x4::ONE & offset.length_squared().simd_lt(splat(1e-12));
        let (outward, _) = offset.normalize_and_length();
        let surface = Vec2x4::splat(disc.centre) + outward * clear;
        *position = (surface & inside) + (*position & !inside);
        *velocity = *velocity - outward * (velocity.dot(outward).fast_min(f32x4::ZERO) & inside);
    }
}

/// Brings coordinates into `0..size`, however many worlds away they are.
pub(super) fn wrap(at: f32x4, speed: f32x4, size: f32x4) -> (f32x4, f32x4) {
    let wrapped = at - (at / size).floor() * size;
    (wrapped & wrapped.simd_ge(f32x4::ZERO) & wrapped.simd_lt(size), speed)
}

fn rebound(at: f32x4, speed: f32x4, size: f32x4) -> (f32x4, f32x4) {
    let inside = at.fast_max(f32x4::ZERO).fast_min(size);
    (inside, inside.simd_eq(at).select(speed, speed.copysign(inside - at)))
}
