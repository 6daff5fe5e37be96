//! Boids as small darts, each a handful of dots of ink.
//!
//! A dot lands between four pixels and tints each by its share, all in one register. So edges are
//! smooth, a boid two pixels long glides instead of jumping, and crowds grow darker by themselves.

use wide::bytemuck::cast;
use wide::u32x4;

use super::ink::{FULL, ink};
use super::pose::{boid_positions, boid_tints, lag};
use super::{BOID_TINTS, Raster, View};
use crate::World;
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
        let Some(flock) = &world.flock else { return };
        self.shape.lay_out(length.min(MAX_LENGTH));
        let (lag, width, may_be_clear) = (lag(world), self.width, self.backdrop.is_empty());
        let last = Vec2x4 { x: splat(width as f32 - 1.0), y: splat(self.height as f32 - 1.0) };
        // From here on, whole coordinates are the centres of pixels.
        let offset = Vec2x4::splat(view.offset - 0.5);
        let pixels = &mut self.pixels[..];

        for boids in flock.fours() {
            let middle = boid_positions(&boids, lag) * splat(view.scale) + offset;
            let (forward, _) = boids.velocity.normalize_and_length();
            let colors = boid_tints(&boids, world.scene()).map(|tint| palette[tint]);
            let present = (1 << boids.indices.len()) - 1;

            for dot in &self.shape.0 {
                let at = middle + forward * splat(dot.ahead) + forward.perp() * splat(dot.beside);
                let within = |at: f32x4, last| at.simd_ge(f32x4::ZERO) & at.simd_lt(last);
                let visible = (within(at.x, last.x) & within(at.y, last.y)).to_bitmask() & present;
                let corner = Vec2x4 { x: at.x.floor(), y: at.y.floor() };
                let index =
                    round_small(corner.y) * u32x4::splat(width as u32) + round_small(corner.x);
                let shares = shares(at - corner, dot.opacity);
                for lane in 0..LANES {
                    if visible >> lane & 1 == 1 {
                        let first = index.as_array()[lane] as usize;
                        let pixels = &mut pixels[first..first + width + 2];
                        tint(pixels, colors[lane], shares[lane], may_be_clear);
                    }
                }
            }
        }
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

/// Moves the first two and the last two of `pixels` towards `color`.
#[inline(always)]
fn tint(pixels: &mut [u32], color: u32, shares: f32x4, may_be_clear: bool) {
    let below = pixels.len() - 2;
    let old: [u64; 2] = [cast([pixels[0], pixels[1]]), cast([pixels[below], pixels[below + 1]])];
    let new = ink(cast(old), color, shares, may_be_clear);
    let [upper, lower]: [[u32; 2]; 2] = cast(new);
    pixels[..2].copy_from_slice(&upper);
    pixels[below..].copy_from_slice(&lower);
}
