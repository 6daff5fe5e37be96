//! Alpha blending of one colour over four pixels at once.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4, u32x4};

use super::{ALPHA_SHIFT, RGB_MASK};
use crate::support::lanes::{f32x4, round_small, splat};

/// The coverage of a pixel that is wholly covered. Blending uses Q15 fixed-point numbers, and this
/// is the largest of them.
pub(super) const FULL_COVERAGE: f32 = 32_767.0;

/// Blends an opaque `color` over four pixels, each by its `coverage`, from 0 to [`FULL_COVERAGE`].
///
/// Over opaque pixels this is a plain interpolation. Pixels that `may_be_transparent` need the
/// whole "source over" formula, because they are not premultiplied: the old colour must be weighted
/// by its alpha, or an edge would take on the black of an empty pixel.
#[inline(always)]
pub(super) fn blend(old: u32x4, color: u32, coverage: f32x4, may_be_transparent: bool) -> u32x4 {
    if !may_be_transparent {
        return lerp_channels(old, color, coverage);
    }
    let old_alpha: u32x4 = old >> ALPHA_SHIFT;
    let old_alpha = cast::<_, i32x4>(old_alpha).round_float();
    let alpha = old_alpha + (splat(255.0) - old_alpha) * coverage * splat(1.0 / FULL_COVERAGE);
    // The lower limit avoids dividing by zero in a pixel that stays empty.
    let color_weight = coverage * splat(255.0) / alpha.fast_max(splat(1e-3));
    let color_weight = color_weight.fast_min(splat(FULL_COVERAGE));
    let rgb = lerp_channels(old, color, color_weight) & u32x4::splat(RGB_MASK);
    rgb | (round_small(alpha) << ALPHA_SHIFT)
}

/// Moves all four channels of each pixel towards `color` by its weight, from 0 to
/// [`FULL_COVERAGE`].
#[inline(always)]
fn lerp_channels(old: u32x4, color: u32, weights: f32x4) -> u32x4 {
    // A channel needs 16 bits for the multiplication, so a pixel's lane has room for two channels
    // at a time. Both halves of the lane get the pixel's weight.
    let weights = round_small(weights);
    let weights: i16x8 = cast::<u32x4, _>(weights | (weights << 16));
    let lerp_even_bytes = |from: u32x4, to: u32x4| -> u32x4 {
        let even_bytes = u32x4::splat(0x00ff_00ff);
        let from: i16x8 = cast(from & even_bytes);
        let to: i16x8 = cast(to & even_bytes);
        cast(from + (to - from).mul_scale_round(weights))
    };
    let color = u32x4::splat(color);
    let red_and_blue = lerp_even_bytes(old, color);
    let green_and_alpha = lerp_even_bytes(old >> 8, color >> 8);
    red_and_blue | (green_and_alpha << 8)
}
