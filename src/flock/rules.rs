//! Reynolds' three rules, for four boids at a time.
//!
//! The four sit in the lanes, and each candidate is shown to all of them at once. Every lane keeps
//! its own sums, so nothing is ever added across lanes, and the steering is four wide too.

use std::ops::Range;

use glam::Vec2;
use wide::{bytemuck::cast, i32x4};

use super::boids::Boid;
use super::search::Candidates;
use crate::scene::FlockConfig;
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// Squared distances below this count as zero, which keeps their inverse finite.
const TOUCHING: f32 = 1e-20;

/// Maps squared distances to integers in the same order, except that those below [`TOUCHING`] wrap
/// round to the top. One comparison then tests "not zero, and within the radius".
#[inline(always)]
fn rank(squared_distance: f32x4) -> i32x4 {
    let bits: i32x4 = cast(squared_distance);
    bits + i32x4::splat(i32::MIN.wrapping_sub(TOUCHING.to_bits() as i32))
}

/// How far boids see.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    neighbor: i32x4,
    separation: i32x4,
    /// The world's size where it wraps, else infinite.
    period: Vec2x4,
}

impl Sight {
    pub fn new(scene: &FlockConfig, size: Vec2) -> Self {
        let within = |radius: f32| rank(splat((radius * radius).max(TOUCHING)));
        Self {
            neighbor: within(scene.neighbor_radius),
            separation: within(scene.separation_radius),
            period: Vec2x4::splat(if scene.wraps() { size } else { Vec2::INFINITY }),
        }
    }

    /// The offset itself, or the one across the seam if that is shorter.
    #[inline(always)]
    pub fn shortest(&self, offset: Vec2x4) -> Vec2x4 {
        let fold = |along: f32x4, period: f32x4| {
            along - (period.copysign(along) & (along + along).abs().simd_gt(period))
        };
        Vec2x4 { x: fold(offset.x, self.period.x), y: fold(offset.y, self.period.y) }
    }

    /// A mask of the offsets that lead to a neighbour.
    #[inline(always)]
    pub fn is_neighbor(&self, offset: Vec2x4) -> f32x4 {
        cast(rank(offset.length_squared()).simd_lt(self.neighbor))
    }

    #[inline(always)]
    fn is_too_close(&self, offset: Vec2x4) -> f32x4 {
        cast(rank(offset.length_squared()).simd_lt(self.separation))
    }
}

/// What four boids have seen.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    away: Vec2x4,
    heading: Vec2x4,
    toward: Vec2x4,
    pub neighbors: f32x4,
}

impl Sums {
    #[inline(always)]
    pub fn acceleration(&self, scene: &FlockConfig, velocity: Vec2x4) -> Vec2x4 {
        steer(scene, self.away, velocity, scene.separation)
            + steer(scene, self.heading, velocity, scene.alignment)
            + steer(scene, self.toward, velocity, scene.cohesion)
    }
}

/// Four boids that look at their candidates.
pub(super) struct Survey<'a> {
    pub boids: &'a [Boid],
    pub sight: &'a Sight,
    pub position: Vec2x4,
    pub sums: Sums,
    /// How many boids each of the four was tested against, itself included.
    pub candidates: usize,
}

impl Survey<'_> {
    #[inline(always)]
    fn look<const ACROSS_SEAM: bool>(&mut self, run: Range<usize>) {
        let (others, sums) = (&self.boids[run], &mut self.sums);
        self.candidates += others.len();
        for [x, y, vx, vy] in others {
            let mut offset = Vec2x4 { x: splat(*x), y: splat(*y) } - self.position;
            if ACROSS_SEAM {
                offset = self.sight.shortest(offset);
            }
            // Separation: the unit vector away, divided by the distance.
            let weight = (f32x4::ONE / offset.length_squared()) & self.sight.is_too_close(offset);
            sums.away = sums.away - offset * weight;

            // Alignment and cohesion.
            let seen = self.sight.is_neighbor(offset);
            let one_if_seen = f32x4::ONE & seen;
            sums.heading = sums.heading + Vec2x4 { x: splat(*vx), y: splat(*vy) } * one_if_seen;
            sums.toward = sums.toward + (offset & seen);
            sums.neighbors += one_if_seen;
        }
    }
}

impl Candidates for Survey<'_> {
    #[inline(always)]
    fn near(&mut self, run: Range<usize>) {
        self.look::<false>(run);
    }

    #[inline(always)]
    fn anywhere(&mut self, run: Range<usize>) {
        self.look::<true>(run);
    }
}

/// Steering is the desired velocity less the present one, up to what a boid can do.
#[inline(always)]
pub(super) fn steer_to(scene: &FlockConfig, desired: Vec2x4, velocity: Vec2x4) -> Vec2x4 {
    (desired - velocity).clamp_length(splat(scene.max_force))
}

/// Steers to full speed in the direction of `wish`. A zero `wish` does not steer.
#[inline(always)]
pub(super) fn steer(scene: &FlockConfig, wish: Vec2x4, velocity: Vec2x4, weight: f32) -> Vec2x4 {
    let length = wish.length_squared().sqrt();
    let desired = wish * (splat(scene.max_speed) / length.fast_max(splat(1e-18)));
    steer_to(scene, desired, velocity) * (splat(weight) & length.simd_gt(f32x4::ZERO))
}
