//! Lets a band of rows find its own bodies without looking at all of them.

use std::ops::Range;

use super::bands::{self, MAX_BANDS, even_ranges, take_front};
use super::lanes::{LANES, f32x4};

/// The slots are divided into at most this many blocks.
const MAX_BLOCKS: usize = if MAX_BANDS == 1 { 1 } else { 1024 };

#[derive(Clone, Copy)]
struct Bounds {
    min: f32,
    max: f32,
}

/// The range of y coordinates in each block of consecutive slots.
///
/// Boids are stored nearly in the order of their rows, so few blocks overlap any one band of rows.
pub(crate) struct YIndex {
    slot_count: usize,
    slots_per_block: usize,
    blocks: [Bounds; MAX_BLOCKS],
}

impl YIndex {
    /// `y_of_batch(slot)` returns the y coordinates of the four slots that start at `slot`, which
    /// is a multiple of four. A single band needs every slot, so then nothing is measured.
    #[inline(always)]
    pub fn new(
        slot_count: usize,
        band_count: usize,
        y_of_batch: impl Fn(usize) -> f32x4 + Sync,
    ) -> Self {
        let mut blocks = [Bounds { min: f32::NEG_INFINITY, max: f32::INFINITY }; MAX_BLOCKS];
        if band_count == 1 {
            return Self { slot_count, slots_per_block: slot_count.max(1), blocks };
        }
        let slots_per_block = slot_count.div_ceil(MAX_BLOCKS).max(1).next_multiple_of(LANES);
        let mut remaining_blocks = &mut blocks[..];
        let bands = even_ranges(MAX_BLOCKS, band_count).map(|block_numbers| {
            (take_front(&mut remaining_blocks, block_numbers.len()), block_numbers)
        });
        bands::for_each(bands, |(band, block_numbers)| {
            for (bounds, block) in band.iter_mut().zip(block_numbers) {
                *bounds = measure(slots_of(block, slots_per_block, slot_count), &y_of_batch);
            }
        });
        Self { slot_count, slots_per_block, blocks }
    }

    /// Ranges of slots, in rising order, that include every slot whose y is from `min` to `max`.
    #[inline(always)]
    pub fn slots_between(&self, min: f32, max: f32) -> impl Iterator<Item = Range<usize>> {
        let blocks_in_use = self.slot_count.div_ceil(self.slots_per_block);
        self.blocks
            .iter()
            .take(blocks_in_use)
            .enumerate()
            .filter(move |(_, bounds)| bounds.min <= max && bounds.max >= min)
            .map(|(block, _)| slots_of(block, self.slots_per_block, self.slot_count))
    }
}

#[inline(always)]
fn slots_of(block: usize, slots_per_block: usize, slot_count: usize) -> Range<usize> {
    block * slots_per_block..slot_count.min((block + 1) * slots_per_block)
}

#[inline(always)]
fn measure(slots: Range<usize>, y_of_batch: impl Fn(usize) -> f32x4) -> Bounds {
    let mut min = f32x4::splat(f32::MAX);
    let mut max = f32x4::splat(f32::MIN);
    for slot in slots.step_by(LANES) {
        let y = y_of_batch(slot);
        min = min.fast_min(y);
        max = max.fast_max(y);
    }
    Bounds {
        min: min.to_array().into_iter().fold(f32::MAX, f32::min),
        max: max.to_array().into_iter().fold(f32::MIN, f32::max),
    }
}
