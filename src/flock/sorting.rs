//! A counting sort of the boids by cell, in bands of rows that threads can share.
//!
//! First each band counts the boids that are in its rows. The totals say where each band's slots
//! begin. Then each band copies its boids into its slots.

use std::ops::Range;

use super::Flock;
use super::batch::Kinematics;
use super::boids::{Boid, Boids};
use crate::support::bands::{self, MAX_BANDS, even_ranges, take_front};
use crate::support::grid::{GridBand, Locator};
use crate::support::lanes::LANES;
use crate::support::y_index::YIndex;

/// The work of sorting one boid, in units of one distance test.
const WORK_PER_BOID: u64 = 12;

/// The boids before the sort. Every band reads them.
struct Source<'a> {
    boids: &'a Boids,
    indices: &'a [u32],
    locator: Locator,
    /// It measures y in rows of the grid.
    y_index: &'a YIndex,
}

/// The sorted slots that belong to one band.
struct Target<'a> {
    /// The slot at which the slices begin.
    first_slot: usize,
    boids: &'a mut [Boid],
    indices: &'a mut [u32],
    /// It is empty if the flock does not record old slots.
    old_slots: &'a mut [u32],
}

impl Flock {
    /// Fills `grid`, and copies the boids and their indices into `sorted_boids` and
    /// `sorted_indices` in cell order. The boids of one cell keep their order. It also fills
    /// `old_slots`, unless that is empty, and `sorted_groups`, unless the flock is plain.
    #[inline(never)]
    pub(super) fn sort(&mut self) {
        self.has_slot_lookup = false;
        let boid_count = self.count();
        let row_count = self.grid.layout.rows;
        let band_count = bands::count_for_rows(WORK_PER_BOID * boid_count as u64).min(row_count);
        let row_ranges = || even_ranges(row_count, band_count);

        let boids = &self.boids;
        let locator = self.grid.layout.locator();
        let rows_of_batch = |first_slot| locator.coordinates(boids.load(first_slot).position).y;
        let y_index = YIndex::new(boid_count, band_count, rows_of_batch);
        let source = Source { boids, indices: &self.indices, locator, y_index: &y_index };

        let mut totals = [0; MAX_BANDS];
        let grid_bands = self.grid.split_into_bands(row_ranges());
        bands::for_each(grid_bands.zip(&mut totals), |(mut band, total)| {
            band.clear();
            for slots in source.slots_near(&band) {
                *total += source.count_boids(slots, &mut band);
            }
        });

        let mut remaining_boids = &mut self.sorted_boids.slots[..];
        let mut remaining_indices = &mut self.sorted_indices[..];
        let mut remaining_old_slots = &mut self.old_slots[..];
        let mut next_slot = 0;
        let targets = totals.into_iter().map(|total| {
            let first_slot = next_slot;
            next_slot += total;
            let old_slot_count = total.min(remaining_old_slots.len());
            Target {
                first_slot,
                boids: take_front(&mut remaining_boids, total),
                indices: take_front(&mut remaining_indices, total),
                old_slots: take_front(&mut remaining_old_slots, old_slot_count),
            }
        });
        let grid_bands = self.grid.split_into_bands(row_ranges());
        bands::for_each(grid_bands.zip(targets), |(mut band, mut target)| {
            band.prefix_sum(target.first_slot);
            for slots in source.slots_near(&band) {
                if target.old_slots.is_empty() {
                    source.copy_boids::<false>(slots, &mut band, &mut target);
                } else {
                    source.copy_boids::<true>(slots, &mut band, &mut target);
                }
            }
        });

        // The unused lanes of the last batch must not depend on the boids that were there before.
        self.sorted_boids.slots[boid_count..][..LANES].fill([0.0; 4]);
        if !self.config.is_plain() {
            let indices = &self.sorted_indices[..boid_count];
            for (group, &index) in self.sorted_groups.iter_mut().zip(indices) {
                *group = self.groups[index as usize];
            }
        }
    }
}

impl Source<'_> {
    /// Ranges of slots that hold all the boids in the band's rows, and perhaps some others.
    #[inline(always)]
    fn slots_near(&self, band: &GridBand) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let first_row = band.rows.start as f32;
        let last_row = band.rows.end as f32 - 1.0;
        self.y_index.slots_between(first_row, last_row)
    }

    /// Counts each boid of `slots` in its cell, if that is in `band`. Returns how many were.
    #[inline(never)]
    fn count_boids(&self, slots: Range<usize>, band: &mut GridBand) -> usize {
        let boids = &self.boids.slots[slots.start..];
        let mut band = band.reborrow();
        let mut total = 0;
        for_each_cell(self.locator, boids, slots.len(), |_, cell| {
            total += usize::from(band.count(cell));
        });
        total
    }

    /// Copies each boid of `slots` to the next free slot of its cell, if that is in `band`. It is
    /// compiled twice, so that a flock with no path pays nothing for the old slots.
    #[inline(never)]
    fn copy_boids<const RECORDS_OLD_SLOTS: bool>(
        &self,
        slots: Range<usize>,
        band: &mut GridBand,
        target: &mut Target,
    ) {
        // Local copies of the slices can stay in registers.
        let boids = &self.boids.slots[slots.start..];
        let indices = &self.indices[slots.clone()];
        let mut band = band.reborrow();
        let first_slot = target.first_slot;
        let target_boids = &mut *target.boids;
        // When both targets are known to have the same length, one bounds check serves both.
        let target_indices = &mut target.indices[..target_boids.len()];
        let old_slots = &mut *target.old_slots;
        for_each_cell(
            self.locator,
            boids,
            indices.len(),
            #[inline(always)]
            |source_offset, cell| {
                if let Some(slot) = band.next_slot(cell) {
                    let boid = boids[source_offset];
                    let index = indices[source_offset];
                    target_boids[slot - first_slot] = boid;
                    target_indices[slot - first_slot] = index;
                    if RECORDS_OLD_SLOTS {
                        old_slots[slot - first_slot] = (slots.start + source_offset) as u32;
                    }
                }
            },
        );
    }
}

/// Calls `visit(offset, cell)` for each of the first `count` boids, with its offset in `boids` and
/// the index of its cell. The cells are found four at a time, so `boids` must end in spare slots.
#[inline(always)]
fn for_each_cell(
    locator: Locator,
    boids: &[Boid],
    count: usize,
    mut visit: impl FnMut(usize, usize),
) {
    let batches = &boids.as_chunks().0[..count / LANES + 1];
    let (partial_batch, full_batches) = batches.split_last().expect("spare slots");
    for (batch_number, batch) in full_batches.iter().enumerate() {
        // The loop over the lanes is unrolled, so that the four cells can stay in a register.
        let [a, b, c, d] = locator.cell_indices(Kinematics::from_boids(batch).position);
        let offset = batch_number * LANES;
        visit(offset, a as usize);
        visit(offset + 1, b as usize);
        visit(offset + 2, c as usize);
        visit(offset + 3, d as usize);
    }
    let cells = locator.cell_indices(Kinematics::from_boids(partial_batch).position);
    for (offset, cell) in (full_batches.len() * LANES..count).zip(cells) {
        visit(offset, cell as usize);
    }
}
