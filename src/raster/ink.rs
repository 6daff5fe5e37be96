//! Laying a boid's colour over four pixels at once.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4, u32x4};

use crate::support::lanes::{f32x4, round_small, splat};

/// The share that covers a pixel whole.
pub(super) const FULL: f32 = 32_767.0;

/// Moves each pixel towards an opaque `color` by its share of [`FULL`].
///
/// Pixels are not premultiplied. So one that `may_be_clear` weighs its old colour by how much of it
/// there was, or an edge would take on the black of an empty pixel.
#[inline(always)]
pub(super) fn ink(old: u32x4, color: u32, shares: f32x4, may_be_clear: bool) -> u32x4 {
    if !may_be_clear {
        return mix(old, color, shares);
    }
    let old_alpha: u32x4 = old >> 24;
    let under = cast::<_, i32x4>(old_alpha).round_float();
    let alpha = under + (splat(255.0) - under) * shares * splat(1.0 / FULL);
    let of_color = (shares * splat(255.0) / alpha.fast_max(splat(1e-3))).fast_min(splat(FULL));
    (mix(old, color, of_color) & u32x4::splat(0xff_ffff)) | round_small(alpha) << 24
}

#[inline(always)]
fn mix(old: u32x4, color: u32, shares: f32x4) -> u32x4 {
    let shares = round_small(shares);
    let shares: i16x8 = cast::<u32x4, _>(shares | shares << 16);
    // Red and blue, then green and alpha, each in 16 bits.
    let two = |old: u32x4, color: u32x4| -> u32x4 {
        let mask = u32x4::splat(0x00ff_00ff);
        let (old, color): (i16x8, i16x8) = (cast(old & mask), cast(color & mask));
        cast(old + (color - old).mul_scale_round(shares))
    };
    let color = u32x4::splat(color);
    two(old, color) | two(old >> 8, color >> 8) << 8
}
