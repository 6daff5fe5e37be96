//! One-dimensional value noise, which makes boids wander. It is computed from a hash and keeps no
//! state, so it needs no memory for each boid.

use wide::{bytemuck::cast, i32x4, u32x4};

use crate::support::lanes::{f32x4, splat};

/// The noise has a random value at a *knot* every 2⁶ steps, which is about once a second.
const KNOT_SPACING_BITS: u32 = 6;
const STEPS_PER_KNOT: f32 = (1 << KNOT_SPACING_BITS) as f32;
/// 2³² divided by the golden ratio. Its multiples spread evenly over all 32-bit numbers.
const GOLDEN_MULTIPLIER: u32 = 0x9e37_79b9;
/// A multiplier from MurmurHash3 that mixes bits well.
pub(super) const HASH_MULTIPLIER: u32 = 0x85eb_ca6b;
/// Scales the range of an `i32` to the range from -1 to 1.
const I32_TO_UNIT: f32 = 1.0 / (1u32 << 31) as f32;

/// For each of four boids, a number from -1 to 1 that changes smoothly from step to step.
#[inline(always)]
pub(super) fn smooth_noise(indices: u32x4, seed: u32, step: u32) -> f32x4 {
    // All boids read one long curve. Each starts at a place of its own, far from the others.
    let start = (indices + u32x4::splat(seed)) * u32x4::splat(GOLDEN_MULTIPLIER);
    let time = start + u32x4::splat(step);

    let knot: u32x4 = time >> KNOT_SPACING_BITS;
    let from = signed_to_float(hash(knot));
    let to = signed_to_float(hash(knot + u32x4::splat(1)));
    let steps_past_knot = signed_to_float(time - (knot << KNOT_SPACING_BITS));
    let fraction = steps_past_knot * splat(1.0 / STEPS_PER_KNOT);
    // The two knots are blended with the smoothstep function, t²(3 − 2t).
    let change = (to - from) * fraction * fraction * (splat(3.0) - fraction - fraction);
    (from + change) * splat(I32_TO_UNIT)
}

/// Reads the bits as signed integers, and converts those to floats.
#[inline(always)]
fn signed_to_float(bits: u32x4) -> f32x4 {
    cast::<_, i32x4>(bits).round_float()
}

/// A cheap integer hash. Its two multiplications carry every input bit into the upper bits, which
/// are the ones that matter to the noise.
#[inline(always)]
fn hash(bits: u32x4) -> u32x4 {
    let multiplied = bits * u32x4::splat(GOLDEN_MULTIPLIER);
    let folded: u32x4 = multiplied ^ (multiplied >> 15);
    folded * u32x4::splat(HASH_MULTIPLIER)
}
