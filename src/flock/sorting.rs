//! The sort by cell, in bands of rows. A band first counts the boids that are in its rows. That
//! tells each band where its slots begin, and it then fills them.

use super::Flock;
use super::boids::{Boid, into_lanes};
use crate::support::bands::{self, MAX_BANDS, even_ranges, take_front};
use crate::support::grid::{GridBand, Locator};
use crate::support::lanes::LANES;
use crate::support::y_index::YIndex;

/// What sorting one boid takes, in distance tests.
const WORK: u64 = 12;

impl Flock {
    /// Copies the boids into `sorted`, in cell order. Those of one cell keep their order.
    #[inline(never)]
    pub(super) fn sort(&mut self) {
        self.knows_slots = false;
        let Self { boids, indices, grid, sorted, sorted_indices, .. } = self;
        let (count, layout) = (indices.len(), grid.layout);
        let locator = layout.locator();
        let bands = bands::count_for_rows(WORK * count as u64).min(layout.rows);
        let spans = YIndex::new(count, bands, |first| locator.coordinates(boids.four(first).0).y);
        let runs = |rows: &GridBand| {
            spans.slots_between(rows.rows.start as f32, rows.rows.end as f32 - 1.0)
        };

        let mut totals = [0; MAX_BANDS];
        bands::for_each(
            grid.split_into_bands(even_ranges(layout.rows, bands)).zip(&mut totals),
            |(mut rows, total)| {
                rows.clear();
                for run in runs(&rows) {
                    *total += count_run(&mut rows, &locator, &boids.0[run.start..], run.len());
                }
            },
        );

        let (mut to, mut to_indices, mut next) = (&mut sorted.0[..], &mut sorted_indices[..], 0);
        let slots = grid.split_into_bands(even_ranges(layout.rows, bands)).zip(totals).map(
            |(rows, total)| {
                next += total;
                (rows, next - total, take_front(&mut to, total), take_front(&mut to_indices, total))
            },
        );
        bands::for_each(slots, |(mut rows, first, to, to_indices)| {
            rows.prefix_sum(first);
            for run in runs(&rows) {
                let from = (&boids.0[run.start..], &indices[run]);
                fill_run(&mut rows, &locator, from, first, (to, to_indices));
            }
        });
    }
}

/// Calls `visit(slot, cell)` for the first `count` of `boids`.
#[inline(always)]
fn with_cells(cells: Locator, boids: &[Boid], count: usize, mut visit: impl FnMut(usize, usize)) {
    let fours = &boids.as_chunks().0[..count / LANES + 1];
    let (last, whole) = fours.split_last().expect("spare slots");
    for (group, four) in whole.iter().enumerate() {
        let [a, b, c, d] = cells.cell_indices(into_lanes(four).0);
        visit(group * LANES, a as usize);
        visit(group * LANES + 1, b as usize);
        visit(group * LANES + 2, c as usize);
        visit(group * LANES + 3, d as usize);
    }
    for (slot, cell) in (whole.len() * LANES..count).zip(cells.cell_indices(into_lanes(last).0)) {
        visit(slot, cell as usize);
    }
}

#[inline(never)]
fn count_run(rows: &mut GridBand, locator: &Locator, boids: &[Boid], count: usize) -> usize {
    let (mut rows, mut total) = (rows.reborrow(), 0);
    with_cells(*locator, boids, count, |_, cell| total += usize::from(rows.count(cell)));
    total
}

/// `first` is the slot at which `to` begins.
#[inline(never)]
fn fill_run(
    rows: &mut GridBand,
    locator: &Locator,
    (boids, indices): (&[Boid], &[u32]),
    first: usize,
    (to, to_indices): (&mut [Boid], &mut [u32]),
) {
    let (mut rows, to_indices) = (rows.reborrow(), &mut to_indices[..to.len()]);
    with_cells(
        *locator,
        boids,
        indices.len(),
        #[inline(always)]
        |from, cell| {
            if let Some(slot) = rows.next_slot(cell) {
                (to[slot - first], to_indices[slot - first]) = (boids[from], indices[from]);
            }
        },
    );
}
