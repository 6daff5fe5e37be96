//! Work cut into bands, which threads share. Each band writes slices of its own, so neither
//! the number of bands nor who takes which can change a bit of the result.
//!
//! Without the feature `threads` there is always one band, and the same code runs on that.

use std::ops::Range;

use crate::support::lanes::{LANES, f32x4};

/// The most bands that a piece of work is cut into.
pub(crate) const MAX_BANDS: usize = if cfg!(feature = "threads") { 128 } else { 1 };
/// [`Spans`] are kept for this many blocks of slots.
const BLOCKS: usize = if MAX_BANDS == 1 { 1 } else { 1024 };

#[cfg(feature = "threads")]
pub(crate) use crate::support::threads::{count, each};

/// How many bands suit `work`, which is in the units of [`World::workload`](crate::World::workload).
#[cfg(not(feature = "threads"))]
#[inline(always)]
pub(crate) fn count(_work: u64) -> usize {
    1
}

/// The same for bands of rows. Bodies near an edge are looked at from both sides, so they are fewer.
#[inline(always)]
pub(crate) fn count_of_rows(work: u64) -> usize {
    count(work).div_ceil(3)
}

/// Works through every band.
#[cfg(not(feature = "threads"))]
#[inline(always)]
pub(crate) fn each<Band>(bands: impl Iterator<Item = Band>, work: impl Fn(Band)) {
    for band in bands {
        work(band);
    }
}

/// `0..length` in `bands` even parts.
#[inline(always)]
pub(crate) fn parts(length: usize, bands: usize) -> impl ExactSizeIterator<Item = Range<usize>> {
    let edge = move |band: usize| (length as u64 * band as u64 / bands as u64) as usize;
    (0..bands).map(move |band| edge(band)..edge(band + 1))
}

/// Takes the first `length` items off `rest`.
#[inline(always)]
pub(crate) fn cut<'a, Item>(rest: &mut &'a mut [Item], length: usize) -> &'a mut [Item] {
    rest.split_off_mut(..length).expect("the bands fit")
}

/// For each block of slots, the least and the greatest height in it. Boids lie nearly in the order
/// of their rows, so a band of rows finds its own in a few blocks and need not look at the others.
pub(crate) struct Spans {
    slots: usize,
    block: usize,
    spans: [[f32; 2]; BLOCKS],
}

impl Spans {
    /// `heights` gives those of the four slots from a multiple of four on.
    #[inline(always)]
    pub fn new(slots: usize, bands: usize, heights: impl Fn(usize) -> f32x4 + Sync) -> Self {
        let mut spans = [[f32::NEG_INFINITY, f32::INFINITY]; BLOCKS];
        if bands == 1 {
            return Self { slots, block: slots.max(1), spans };
        }
        let block = slots.div_ceil(BLOCKS).max(1).next_multiple_of(LANES);
        let mut rest = &mut spans[..];
        let bands = parts(BLOCKS, bands).map(|blocks| (cut(&mut rest, blocks.len()), blocks));
        each(bands, |(spans, blocks)| {
            for (span, at) in spans.iter_mut().zip(blocks) {
                let (mut low, mut high) = (f32x4::splat(f32::MAX), f32x4::splat(f32::MIN));
                for first in (at * block..slots.min((at + 1) * block)).step_by(LANES) {
                    let heights = heights(first);
                    (low, high) = (low.fast_min(heights), high.fast_max(heights));
                }
                let ([a, b, c, d], [e, f, g, h]) = (low.to_array(), high.to_array());
                *span = [a.min(b).min(c.min(d)), e.max(f).max(g.max(h))];
            }
        });
        Self { slots, block, spans }
    }

    /// In rising order, runs of slots that hold all whose height is from `low` to `high`.
    #[inline(always)]
    pub fn touching(&self, low: f32, high: f32) -> impl Iterator<Item = Range<usize>> {
        let spans = self.spans.iter().take(self.slots.div_ceil(self.block)).enumerate();
        let touching = spans.filter(move |(_, span)| span[0] <= high && span[1] >= low);
        touching.map(|(at, _)| at * self.block..self.slots.min((at + 1) * self.block))
    }
}
