//! Draws small boids as darts: triangles that are made of a handful of dots.
//!
//! A dot lands between four pixels, and is shared among them by bilinear weights, all in one
//! register. So edges are smooth, a boid two pixels long glides instead of jumping, and crowds grow
//! darker by themselves.

use wide::bytemuck::cast;
use wide::u32x4;

use super::blend::{FULL_COVERAGE, blend};
use super::pose::boid_tints;
use super::strip::{BoidFootprint, Strip};
use super::{BOID_TINTS, Raster, View};
use crate::flock::BoidBatch;
use crate::support::bands::MAX_BANDS;
use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small, splat};
use crate::world::World;

/// The longest dart, in pixels.
const MAX_LENGTH: f32 = 48.0;
/// Half the width of a dart's tail, divided by the dart's length.
const TAIL_HALF_WIDTH: f32 = 0.26;
/// No dot is farther than this from the dart's centre, in lengths of the dart.
const BOUNDING_RADIUS: f32 = 0.6;
/// The rows of dots across a dart are at most this many pixels apart.
const MAX_ROW_SPACING: f32 = 1.25;
/// Dots that overlap do not add up to full coverage, so each is made this much more opaque.
const OPACITY_BOOST: f32 = 1.35;
/// Drawing a dot takes about as long as this many distance tests.
const WORK_PER_DOT: f32 = 10.0;

impl Raster {
    /// Draws every boid as a dart that is `length` pixels long, up to a limit of 48.
    pub fn paint_boids(
        &mut self,
        world: &World,
        view: View,
        length: f32,
        palette: &[u32; BOID_TINTS],
    ) {
        let length = length.min(MAX_LENGTH);
        // The dart is moved out for a while, because painting borrows the whole raster.
        let mut dart = std::mem::take(&mut self.dart);
        dart.lay_out(length);
        // In this view, whole coordinates are the centres of pixels.
        let view = View { offset: view.offset - 0.5, ..view };
        let footprint = BoidFootprint {
            reach: BOUNDING_RADIUS * length + 1.0,
            work: WORK_PER_DOT * dart.dots.len() as f32,
        };
        self.paint_flock(
            world,
            view,
            footprint,
            #[inline(always)]
            |strip, boids, centres| {
                // The four loads are written out because an array's `map` is not always inlined.
                let [a, b, c, d] = boid_tints(boids, world.config());
                let colors = [palette[a], palette[b], palette[c], palette[d]];
                dart.paint(strip, boids, centres, colors);
            },
        );
        self.dart = dart;
    }
}

/// The shape that every boid of a frame has.
#[derive(Default)]
pub(super) struct Dart {
    dots: Vec<Dot>,
}

struct Dot {
    /// How many pixels the dot is ahead of the dart's centre.
    forward: f32,
    /// How many pixels the dot is to the side of the dart's axis.
    sideways: f32,
    opacity: f32,
}

impl Dart {
    /// Fills a triangle with rows of dots that are about a pixel apart.
    fn lay_out(&mut self, length: f32) {
        self.dots.clear();
        let row_count = (length / MAX_ROW_SPACING).ceil();
        for row in 0..row_count as usize {
            let distance_from_tip = (row as f32 + 0.5) / row_count * length;
            let forward = length / 2.0 - distance_from_tip;
            let row_width = 2.0 * TAIL_HALF_WIDTH * distance_from_tip;
            let dot_count = row_width.ceil();
            // A dot's opacity is in proportion to the area of the triangle that it stands for.
            let opacity = (OPACITY_BOOST * length / row_count * row_width / dot_count).min(1.0);
            for dot in 0..dot_count as usize {
                let sideways = ((dot as f32 + 0.5) / dot_count - 0.5) * row_width;
                self.dots.push(Dot { forward, sideways, opacity });
            }
        }
    }

    /// Draws a batch of boids, one dot of all four at a time.
    ///
    /// Each dot covers a *block* of 2 × 2 pixels. Its position and coverage are computed with a
    /// lane for each boid, and then each block is blended with a lane for each pixel.
    #[inline(always)]
    fn paint(&self, strip: &mut Strip, boids: &BoidBatch, centres: Vec2x4, colors: [u32; LANES]) {
        let Strip { ref rows, width, raster_height, may_be_transparent, .. } = *strip;
        let pixels = &mut *strip.pixels;
        // A dot is drawn if its block lies wholly in the raster, and has a row in this strip.
        let right = splat(width as f32 - 1.0);
        let top = splat(rows.start.saturating_sub(1) as f32);
        let bottom = splat((rows.end as f32).min(raster_height as f32 - 1.0));
        let first_row = splat(rows.start as f32);
        let last_row_in_strip = splat(rows.len() as f32 - 1.0);
        let (heading, _) = boids.facing.normalize_and_length();
        // This has one bit for each lane that holds a boid. The last batch may have fewer than
        // four.
        let occupied_lanes = (1 << boids.indices.len()) - 1;

        for dot in &self.dots {
            let position =
                centres + heading * splat(dot.forward) + heading.perp() * splat(dot.sideways);
            let visible_mask =
                in_range(position.x, f32x4::ZERO, right) & in_range(position.y, top, bottom);
            let visible_lanes = visible_mask.to_bitmask() & occupied_lanes;

            let top_left = Vec2x4 { x: position.x.floor(), y: position.y.floor() };
            let fraction = position - top_left;
            let total_coverage = splat(FULL_COVERAGE * dot.opacity);
            let lower_coverage = total_coverage * fraction.y;
            let blocks = Blocks {
                upper_row: top_left.y - first_row,
                upper_coverage: total_coverage - lower_coverage,
                lower_coverage,
            };
            let blocks = blocks.clip_to_strip(last_row_in_strip);
            let block_starts = round_small(blocks.upper_row) * u32x4::splat(width as u32)
                + round_small(top_left.x);
            let coverages = blocks.pixel_coverages(fraction.x);

            for lane in 0..LANES {
                if (visible_lanes >> lane) & 1 == 1 {
                    // One slice from the block's first pixel to its last saves bounds checks.
                    let span = &mut pixels[block_starts.as_array()[lane] as usize..][..width + 2];
                    update_block(span, |old| {
                        blend(old, colors[lane], coverages[lane], may_be_transparent)
                    });
                }
            }
        }
    }
}

/// The blocks of 2 × 2 pixels under four dots, with a lane for each dot.
#[derive(Clone, Copy)]
struct Blocks {
    /// The upper of the block's two rows, counted from the top of the strip.
    upper_row: f32x4,
    /// The coverage that the two upper pixels share.
    upper_coverage: f32x4,
    /// The coverage that the two lower pixels share.
    lower_coverage: f32x4,
}

impl Blocks {
    /// Moves a block that has only one of its rows in the strip inwards by a row, so that it can be
    /// blended like any other. The row that was in the strip keeps its coverage, and the row that
    /// the dot does not touch gets none.
    #[inline(always)]
    fn clip_to_strip(self, last_row: f32x4) -> Self {
        // A build without threads has only one strip, which every visible block lies in.
        if MAX_BANDS == 1 {
            return self;
        }
        let Self { upper_row, upper_coverage, lower_coverage } = self;
        let above_mask = upper_row.simd_lt(f32x4::ZERO);
        let below_mask = upper_row.simd_ge(last_row);
        Self {
            upper_row: upper_row.fast_min(last_row - f32x4::ONE).fast_max(f32x4::ZERO),
            upper_coverage: above_mask.select(lower_coverage, upper_coverage & !below_mask),
            lower_coverage: below_mask.select(upper_coverage, lower_coverage & !above_mask),
        }
    }

    /// Returns a register for each dot, with the coverage of its upper left, upper right, lower
    /// left and lower right pixel. `x_fraction` is how far each dot is from its left pixels, from 0
    /// to 1.
    #[inline(always)]
    fn pixel_coverages(self, x_fraction: f32x4) -> [f32x4; LANES] {
        let upper_right = self.upper_coverage * x_fraction;
        let lower_right = self.lower_coverage * x_fraction;
        let upper_left = self.upper_coverage - upper_right;
        let lower_left = self.lower_coverage - lower_right;
        f32x4::transpose([upper_left, upper_right, lower_left, lower_right])
    }
}

/// The mask of the lanes in which `start <= value < end`.
#[inline(always)]
fn in_range(value: f32x4, start: f32x4, end: f32x4) -> f32x4 {
    value.simd_ge(start) & value.simd_lt(end)
}

/// Replaces the first two and the last two pixels of `span` with what `update` makes of them.
#[inline(always)]
fn update_block(span: &mut [u32], update: impl Fn(u32x4) -> u32x4) {
    let lower_start = span.len() - 2;
    // Reading each pair of pixels as one 64-bit number takes two loads instead of four.
    let old_upper: u64 = cast([span[0], span[1]]);
    let old_lower: u64 = cast([span[lower_start], span[lower_start + 1]]);
    let [upper, lower]: [[u32; 2]; 2] = cast(update(cast([old_upper, old_lower])));
    span[..2].copy_from_slice(&upper);
    span[lower_start..].copy_from_slice(&lower);
}
