//! Building blocks that know nothing about scenes, balls or boids.

pub(crate) mod bands;
pub(crate) mod checksum;
#[cfg(feature = "threads")]
mod clock;
pub(crate) mod grid;
#[cfg(all(target_arch = "wasm32", feature = "fast-growth", not(feature = "allocator")))]
pub(crate) mod growing_allocator;
pub(crate) mod lanes;
pub(crate) mod memory;
#[cfg(all(target_arch = "wasm32", feature = "threads"))]
pub(crate) mod parallel_time;
pub(crate) mod random;
pub(crate) mod rect;
pub(crate) mod reserved_vec;
pub(crate) mod sample;
pub(crate) mod slot_set;
#[cfg(any(feature = "threads", test))]
mod thread_tuner;
#[cfg(feature = "threads")]
mod threads;
#[cfg(all(target_arch = "wasm32", feature = "threads"))]
#[cfg_attr(feature = "no-simulation", expect(dead_code, reason = "only the bindings start it"))]
pub(crate) mod worker_pool;
pub(crate) mod y_index;

/// The length of one step, in seconds.
pub const DT: f32 = 1.0 / 60.0;

/// Limits `value` to the range from `min` to `max`.
///
/// The floats' own `clamp` panics when `min > max`, and its message would pull the standard
/// library's float formatter into every embed. Here `max` wins in that case.
#[inline(always)]
pub(crate) fn clamp<Number: PartialOrd>(value: Number, min: Number, max: Number) -> Number {
    let value = if value < min { min } else { value };
    if value > max { max } else { value }
}

/// Returns `value`, or zero if it is negative or NaN.
///
/// `value.max(0.0)` may return either zero for −0, and Rust's releases differ in which. That sign
/// can end up in a velocity, and so in the hash.
#[inline(always)]
pub(crate) fn positive_part<Number: PartialOrd + Default>(value: Number) -> Number {
    let zero = Number::default();
    if value >= zero { value } else { zero }
}
