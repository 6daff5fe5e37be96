//! Boids as small darts, each a handful of dots of ink.
//!
//! A dot lands between four pixels and tints each by its share, all in one register. So edges are
//! smooth, a boid two pixels long glides instead of jumping, and crowds grow darker by themselves.

use wide::bytemuck::cast;
use wide::{i32x4, u32x4};

use super::ink::{FULL, ink};
use super::pose::boid_tints;
use super::strip::Strip;
use super::{BOID_TINTS, Raster, View};
use crate::World;
use crate::bands::MAX_BANDS;
use crate::flock::FourBoids;
use crate::lanes::{LANES, Vec2x4, f32x4, round_small, splat};

/// Half the width of a dart's tail, over its length.
const FLARE: f32 = 0.26;
/// Dots that overlap do not add up to full cover, so each carries this much more ink.
const INK: f32 = 1.35;
const MAX_LENGTH: f32 = 48.0;

/// A dot of a dart, in pixels ahead of and beside its middle.
struct Dot {
    ahead: f32,
    beside: f32,
    opacity: f32,
}

#[derive(Default)]
pub(super) struct Shape(Vec<Dot>);

impl Shape {
    /// Fills a triangle with dots about a pixel apart.
    fn lay_out(&mut self, length: f32) {
        self.0.clear();
        let rows = (length / 1.25).ceil();
        for row in 0..rows as usize {
            let from_tip = (row as f32 + 0.5) / rows * length;
            let width = 2.0 * FLARE * from_tip;
            let dots = width.ceil();
            let opacity = (INK * length / rows * width / dots).min(1.0);
            for dot in 0..dots as usize {
                let beside = ((dot as f32 + 0.5) / dots - 0.5) * width;
                self.0.push(Dot { ahead: length / 2.0 - from_tip, beside, opacity });
            }
        }
    }

    #[inline(always)]
    fn paint(&self, strip: &mut Strip, boids: &FourBoids, middle: Vec2x4, colors: [u32; LANES]) {
        let Strip { ref rows, width, height, may_be_clear, .. } = *strip;
        let pixels = &mut *strip.pixels;
        let top = splat(rows.start.saturating_sub(1) as f32);
        let (right, bottom) =
            (splat(width as f32 - 1.0), splat((rows.end as f32).min(height as f32 - 1.0)));
        let (forward, _) = boids.velocity.normalize_and_length();
        let present = (1 << boids.indices.len()) - 1;

        for dot in &self.0 {
            let at = middle + forward * splat(dot.ahead) + forward.perp() * splat(dot.beside);
            let within = |at: f32x4, low, high| at.simd_ge(low) & at.simd_lt(high);
            let visible = within(at.x, f32x4::ZERO, right) & within(at.y, top, bottom);
            let visible = visible.to_bitmask() & present;
            let corner = Vec2x4 { x: at.x.floor(), y: at.y.floor() };
            let row = round_small(corner.y) - u32x4::splat(rows.start as u32);
            let index: i32x4 = cast(row * u32x4::splat(width as u32) + round_small(corner.x));
            let shares = shares(at - corner, dot.opacity);
            for lane in 0..LANES {
                if visible >> lane & 1 == 1 {
                    let first = index.as_array()[lane] as usize;
                    let (color, shares) = (colors[lane], shares[lane]);
                    let ink = move |old| ink(old, color, shares, may_be_clear);
                    match pixels.get_mut(first..).and_then(|rest| rest.get_mut(..width + 2)) {
                        Some(pixels) => tint(pixels, ink),
                        None if MAX_BANDS > 1 => tint_half(pixels, first, width, ink),
                        None => {}
                    }
                }
            }
        }
    }
}

impl Raster {
    /// Draws every boid, `length` pixels long, over the backdrop.
    pub fn paint_boids(
        &mut self,
        world: &World,
        view: View,
        length: f32,
        palette: &[u32; BOID_TINTS],
    ) {
        let (mut shape, length) = (std::mem::take(&mut self.shape), length.min(MAX_LENGTH));
        shape.lay_out(length);
        // From here on, whole coordinates are the centres of pixels.
        let view = View { offset: view.offset - 0.5, ..view };
        let cost = (0.6 * length + 2.0, 10.0 * shape.0.len() as f32);
        self.paint_flock(
            world,
            view,
            cost,
            #[inline(always)]
            |strip, boids, middle| {
                let [a, b, c, d] = boid_tints(boids, world.scene());
                let colors = [palette[a], palette[b], palette[c], palette[d]];
                shape.paint(strip, boids, middle, colors);
            },
        );
        self.shape = shape;
    }
}

/// For each of four dots, the shares of its four pixels. `part` is how far the dot lies from the
/// top left one.
#[inline(always)]
fn shares(part: Vec2x4, opacity: f32) -> [f32x4; LANES] {
    let whole = splat(FULL * opacity);
    let lower = whole * part.y;
    let upper = whole - lower;
    let (upper_right, lower_right) = (upper * part.x, lower * part.x);
    f32x4::transpose([upper - upper_right, upper_right, lower - lower_right, lower_right])
}

/// Inks the first two and the last two of `pixels`.
#[inline(always)]
fn tint(pixels: &mut [u32], ink: impl Fn(u32x4) -> u32x4) {
    let below = pixels.len() - 2;
    let old: [u64; 2] = [cast([pixels[0], pixels[1]]), cast([pixels[below], pixels[below + 1]])];
    let [upper, lower]: [[u32; 2]; 2] = cast(ink(cast(old)));
    pixels[..2].copy_from_slice(&upper);
    pixels[below..].copy_from_slice(&lower);
}

/// For a dot on the edge of a strip, which has only its upper two pixels or only its lower two.
#[inline(never)]
fn tint_half(pixels: &mut [u32], first: usize, width: usize, ink: impl Fn(u32x4) -> u32x4) {
    let half = usize::from(first >= pixels.len());
    let two = &mut pixels[first.wrapping_add(half * width)..][..2];
    let new: [[u32; 2]; 2] = cast(ink([two[0], two[1], two[0], two[1]].into()));
    two.copy_from_slice(&new[half]);
}
