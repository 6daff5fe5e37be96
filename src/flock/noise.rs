//! Smooth randomness from a seed. It keeps no state, so it costs no memory a boid.

use glam::{DVec2, Vec2};
use wide::{bytemuck::cast, i32x4, u32x4};

use crate::support::lanes::{Vec2x4, f32x4, splat};
use crate::support::random::{Random, Stream};

/// A boid's drift heads for a new value every 2⁶ steps, which is about a second.
const DRIFT_BITS: u32 = 6;

/// For each of four boids, a number from -1 to 1 that changes smoothly from step to step.
#[inline(always)]
pub(super) fn drift(indices: u32x4, salt: u32, step: u32) -> f32x4 {
    // All read one long curve, each from a place of its own. The golden ratio keeps those far apart.
    let time = (indices + u32x4::splat(salt)) * u32x4::splat(0x9e37_79b9) + u32x4::splat(step);
    let knot: u32x4 = time >> DRIFT_BITS;
    let (from, to) = (signed(scramble(knot)), signed(scramble(knot + u32x4::splat(1))));
    let part = signed(time - (knot << DRIFT_BITS)) * splat(1.0 / (1 << DRIFT_BITS) as f32);
    (from + (to - from) * part * part * (splat(3.0) - part - part)) * splat(0.5f32.powi(31))
}

#[inline(always)]
fn signed(bits: u32x4) -> f32x4 {
    cast::<_, i32x4>(bits).round_float()
}

/// Two multiplications carry every bit into the upper ones.
#[inline(always)]
fn scramble(bits: u32x4) -> u32x4 {
    let bits = bits * u32x4::splat(0x9e37_79b9);
    let folded: u32x4 = bits ^ (bits >> 15);
    folded * u32x4::splat(0x85eb_ca6b)
}

/// Three waves that cross. Each flows along its own crests, so the sum has eddies but no drains, in
/// which a flock would pile up.
#[derive(Clone)]
pub(super) struct Eddies([(Vec2, f32); 3]);

impl Eddies {
    pub fn new(seed: u32) -> Self {
        let mut random = Random::new(seed, Stream::FlowField);
        let first = random.direction();
        Self([0.0, 1.0, 2.0].map(|wave| {
            let turn = DVec2::from_angle((2.1 * wave + 0.4 * random.fraction()).into()).as_vec2();
            // An eddy is half a wave across.
            (first.rotate(turn) * (0.38 + 0.2 * random.fraction()), random.fraction())
        }))
    }

    /// The current at points that are given in eddies.
    #[inline(always)]
    pub fn at(&self, points: Vec2x4) -> Vec2x4 {
        let [a, b, c] = &self.0;
        wave(a, points) + wave(b, points) + wave(c, points)
    }
}

#[inline(always)]
fn wave(&(across, start): &(Vec2, f32), points: Vec2x4) -> Vec2x4 {
    let phase = points.dot(Vec2x4::splat(across)) + splat(start);
    // Two parabolas stand in for a sine.
    let part = phase - phase.floor() - splat(0.5);
    Vec2x4::splat(across.perp()) * (part * (splat(0.5) - part.abs()))
}
