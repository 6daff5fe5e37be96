//! Boids as small darts, each a handful of dots of ink.
//!
//! A dot lands between four pixels and tints each by its share, all in one register. So edges are
//! smooth, a boid two pixels long glides instead of jumping, and crowds grow darker by themselves.

use wide::bytemuck::cast;
use wide::u32x4;

use super::ink::{FULL, ink};
use super::pose::boid_tints;
use super::strip::Strip;
use super::{BOID_TINTS, Raster, View};
use crate::flock::FourBoids;
use crate::support::bands::MAX_BANDS;
use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small, splat};
use crate::world::World;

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
        let (first_row, last_row) = (splat(rows.start as f32), splat(rows.len() as f32 - 1.0));
        let (forward, _) = boids.velocity.normalize_and_length();
        let present = (1 << boids.indices.len()) - 1;

        for dot in &self.0 {
            let at = middle + forward * splat(dot.ahead) + forward.perp() * splat(dot.beside);
            let within = |at: f32x4, low, high| at.simd_ge(low) & at.simd_lt(high);
            let visible = within(at.x, f32x4::ZERO, right) & within(at.y, top, bottom);
            let visible = visible.to_bitmask() & present;
            let corner = Vec2x4 { x: at.x.floor(), y: at.y.floor() };
            let (part, whole) = (at - corner, splat(FULL * dot.opacity));
            let lower = whole * part.y;
            let (row, halves) = inside(corner.y - first_row, last_row, [whole - lower, lower]);
            let index = round_small(row) * u32x4::splat(width as u32) + round_small(corner.x);
            let shares = shares(halves, part.x);
            for lane in 0..LANES {
                if visible >> lane & 1 == 1 {
                    let pixels = &mut pixels[index.as_array()[lane] as usize..][..width + 2];
                    tint(pixels, |old| ink(old, colors[lane], shares[lane], may_be_clear));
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
        let cost = (0.6 * length + 1.0, 10.0 * shape.0.len() as f32);
        self.paint_flock(
            world,
            view,
            cost,
            #[inline(always)]
            |strip, boids, middle| {
                let [a, b, c, d] = boid_tints(boids, world.config());
                let colors = [palette[a], palette[b], palette[c], palette[d]];
                shape.paint(strip, boids, middle, colors);
            },
        );
        self.shape = shape;
    }
}

/// A dot on the edge of a strip has only its upper pixels there, or only its lower ones. It moves
/// a row in, with no share for the row that it does not touch. Gives each `row` and its two halves.
#[inline(always)]
fn inside(row: f32x4, last_row: f32x4, [upper, lower]: [f32x4; 2]) -> (f32x4, [f32x4; 2]) {
    if MAX_BANDS == 1 {
        return (row, [upper, lower]);
    }
    let (above, below) = (row.simd_lt(f32x4::ZERO), row.simd_ge(last_row));
    let halves = [above.select(lower, upper & !below), below.select(upper, lower & !above)];
    (row.fast_min(last_row - f32x4::ONE).fast_max(f32x4::ZERO), halves)
}

/// For each of four dots, the shares of its four pixels. It lies `across` from the left ones.
#[inline(always)]
fn shares([upper, lower]: [f32x4; 2], across: f32x4) -> [f32x4; LANES] {
    let (upper_right, lower_right) = (upper * across, lower * across);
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
