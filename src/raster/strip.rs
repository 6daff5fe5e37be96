//! The raster in bands of rows. Each draws the bodies that reach into it, in the same order, and
//! only its own part of them. So the picture is the same however it is cut.

use std::ops::Range;

use wide::u32x4;

use super::pose::{boid_positions, lag};
use super::{Raster, View};
use crate::flock::FourBoids;
use crate::support::bands::{self, MAX_BANDS, even_ranges, take_front};
use crate::support::lanes::{LANES, Vec2x4, splat, store};
use crate::support::y_index::YIndex;
use crate::world::World;

/// In thinner strips, too many bodies would reach into two and be worked out twice.
const LEAST_ROWS: usize = 24;

pub(super) struct Strip<'a> {
    pub rows: Range<usize>,
    /// The whole raster's.
    pub width: usize,
    pub height: usize,
    /// From the start of its first row.
    pub pixels: &'a mut [u32],
    /// Whether there is no backdrop.
    pub may_be_clear: bool,
}

impl Strip<'_> {
    /// Its rows among those from `top` to before `bottom`.
    #[inline(always)]
    pub fn rows_within(&self, top: f32, bottom: f32) -> Range<usize> {
        (top as usize).max(self.rows.start)..(bottom as usize).min(self.rows.end)
    }

    /// Changes four pixels. Those past the end of the row must be given back as they came.
    #[inline(always)]
    pub fn change(&mut self, row: usize, column: usize, change: impl FnOnce(u32x4) -> u32x4) {
        let rest = &mut self.pixels[(row - self.rows.start) * self.width + column..];
        let old = rest.first_chunk().copied().unwrap_or_else(|| padded(rest));
        store(rest, change(old.into()).to_array());
    }
}

#[cold]
fn padded(rest: &[u32]) -> [u32; LANES] {
    let mut four = [0; LANES];
    four[..rest.len()].copy_from_slice(rest);
    four
}

impl Raster {
    /// How many strips suit some `work`.
    #[inline(always)]
    pub(super) fn strips_for(&self, work: f32) -> usize {
        bands::count_for_rows(work as u64).min(self.height / LEAST_ROWS).max(1)
    }

    #[inline(always)]
    pub(super) fn paint_strips(&mut self, strips: usize, paint: impl Fn(&mut Strip) + Sync) {
        let (width, height, may_be_clear) = (self.width, self.height, self.backdrop.is_empty());
        let mut rest = &mut self.pixels[..];
        let strips = even_ranges(height, strips).map(|rows| Strip {
            pixels: take_front(&mut rest, rows.len() * width),
            rows,
            width,
            height,
            may_be_clear,
        });
        bands::for_each(strips, |mut strip| paint(&mut strip));
    }

    /// Calls `paint` with a strip, four boids that may come within `reach` pixels of it, and their
    /// places in pixels. A boid is about `work` distance tests to draw.
    #[inline(always)]
    pub(super) fn paint_flock(
        &mut self,
        world: &World,
        view: View,
        (reach, work): (f32, f32),
        paint: impl Fn(&mut Strip, &FourBoids, Vec2x4) + Sync,
    ) {
        let Some(flock) = &world.flock else { return };
        let (count, lag, offset) = (flock.count(), lag(world), Vec2x4::splat(view.offset));
        let strips = self.strips_for(work * count as f32);
        let spans = YIndex::new(count, strips, |first| {
            boid_positions(&flock.four(first), lag).y * splat(view.scale) + offset.y
        });
        self.paint_strips(strips, |strip| {
            let (top, bottom) = (strip.rows.start as f32 - reach, strip.rows.end as f32 + reach);
            for run in spans.slots_between(top, bottom) {
                for first in run.step_by(LANES) {
                    let boids = flock.four(first);
                    let at = boid_positions(&boids, lag) * splat(view.scale) + offset;
                    if MAX_BANDS == 1
                        || (at.y.simd_ge(splat(top)) & at.y.simd_le(splat(bottom))).any()
                    {
                        paint(strip, &boids, at);
                    }
                }
            }
        });
    }
}
