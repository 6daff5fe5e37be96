//! SIMD: four numbers at a time. In the browser, each operation on an `f32x4` is one instruction.
//!
//! Four bodies or contacts that are handled together are a *batch*, and each of them has one
//! *lane*. Lanes cannot branch. Instead, a comparison gives a *mask*, which is all ones in the
//! lanes where it holds, and `mask & value` is the value in those lanes and zero in the others.

use std::ops::{Add, BitAnd, Mul, Sub};

use glam::Vec2;
pub(crate) use wide::f32x4;
use wide::u32x4;

/// How many bodies or contacts are handled at once.
pub(crate) const LANES: usize = 4;

#[inline(always)]
pub(crate) fn splat(value: f32) -> f32x4 {
    f32x4::splat(value)
}

/// The four values that start at `index`. Arrays that are read this way end in [`LANES`] spare
/// values.
#[inline(always)]
pub(crate) fn load(values: &[f32], index: usize) -> f32x4 {
    f32x4::from_array(values[index..index + LANES].try_into().expect("four values"))
}

/// Writes four items at the start of `target`, or as many as it has room for.
#[inline(always)]
pub(crate) fn store<Item: Copy>(target: &mut [Item], batch: [Item; LANES]) {
    match target.first_chunk_mut() {
        Some(first_four) => *first_four = batch,
        None => {
            // Slicing needs the items in memory. With a copy, only this rare case puts them there.
            let copy = batch;
            target.copy_from_slice(&copy[..target.len()]);
        }
    }
}

/// Rounds numbers from 0 to 2²³ to integers. Adding 2²³ leaves just that in the low bits, which is
/// much cheaper than wasm's saturating conversion.
#[inline(always)]
pub(crate) fn round_small(numbers: f32x4) -> u32x4 {
    (numbers + splat(8_388_608.0)).to_bits() & u32x4::splat(0x7f_ffff)
}

/// Clamps each number to the range from 0 to 1.
#[inline(always)]
pub(crate) fn saturate(numbers: f32x4) -> f32x4 {
    numbers.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
}

/// Four vectors: their x in one register and their y in another.
#[derive(Clone, Copy, Default)]
pub(crate) struct Vec2x4 {
    pub x: f32x4,
    pub y: f32x4,
}

impl Vec2x4 {
    pub const ZERO: Self = Self { x: f32x4::ZERO, y: f32x4::ZERO };

    #[inline(always)]
    pub fn splat(vector: Vec2) -> Self {
        Self { x: splat(vector.x), y: splat(vector.y) }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn length_squared(self) -> f32x4 {
        self.dot(self)
    }

    /// Rotated by a quarter turn, clockwise on screen.
    #[inline(always)]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// Complex multiplication: `other`, rotated by this vector's angle and scaled by its length.
    #[inline(always)]
    pub fn rotate(self, other: Self) -> Self {
        self * other.x + self.perp() * other.y
    }

    /// The direction and the length. A zero vector has a zero direction.
    #[inline(always)]
    pub fn normalize_and_length(self) -> (Self, f32x4) {
        let length = self.length_squared().sqrt();
        (self * (f32x4::ONE / length.fast_max(splat(1e-18))), length)
    }

    /// Shortened to `limit` where it is longer.
    #[inline(always)]
    pub fn clamp_length(self, limit: f32x4) -> Self {
        let length = self.length_squared().sqrt();
        self * (limit / length.fast_max(limit.fast_max(splat(1e-18))))
    }

    pub fn lane(self, lane: usize) -> Vec2 {
        Vec2::new(self.x.as_array()[lane], self.y.as_array()[lane])
    }

    pub fn set_lane(&mut self, lane: usize, vector: Vec2) {
        self.x.as_mut_array()[lane] = vector.x;
        self.y.as_mut_array()[lane] = vector.y;
    }
}

impl Add for Vec2x4 {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vec2x4 {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Vec2x4 {
    type Output = Self;
    #[inline(always)]
    fn mul(self, scale: f32x4) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}

impl BitAnd<f32x4> for Vec2x4 {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, mask: f32x4) -> Self {
        Self { x: self.x & mask, y: self.y & mask }
    }
}

/// The numbers of the lanes in which `mask` is set, in rising order.
#[inline(always)]
pub(crate) fn set_lanes(mask: f32x4) -> impl Iterator<Item = usize> {
    let mut remaining = mask.to_bitmask();
    std::iter::from_fn(move || {
        let lane = (remaining != 0).then_some(remaining.trailing_zeros() as usize % LANES)?;
        // This clears the lowest bit that is set.
        remaining &= remaining - 1;
        Some(lane)
    })
}
