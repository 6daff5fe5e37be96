//! Three ways to find the *candidates*: the boids that may be a boid's neighbours.
//!
//! | Search           | Candidates                                  | Finds every neighbour |
//! |------------------|---------------------------------------------|-----------------------|
//! | `all_pairs`      | every boid                                  | yes                   |
//! | `own_cell`       | the boids in its own cell of a 10 × 10 grid | no                    |
//! | `adjacent_cells` | the boids in the 3 × 3 cells around it      | yes                   |
//!
//! Boids are sorted by cell, so a search only has to list a few ranges of slots. The two exact
//! searches list them in rising order. So they add up the same neighbours in the same order, and
//! the motion is the same bit for bit.

use std::ops::Range;

use glam::Vec2;

use super::boids::Boids;
use crate::scene::{FlockConfig, Search};
use crate::support::grid::{Cell, Grid, Layout, Locator};
use crate::support::lanes::{LANES, Vec2x4};

/// The number of columns, and of rows, in the grid of the `own_cell` search.
const OWN_CELL_GRID_SIDE: usize = 10;

/// The cells that the configured search needs the boids to be sorted into.
pub(super) fn grid_layout(config: &FlockConfig, size: Vec2, max_cells: usize) -> Layout {
    if config.search == Search::OwnCell {
        let side = OWN_CELL_GRID_SIDE;
        return Layout { origin: Vec2::ZERO, size, columns: side, rows: side, slices: 1 };
    }
    let reach = config.neighbor_radius.max(config.separation_radius);
    Layout::new(Vec2::ZERO, size, reach, max_cells).sliced(max_cells)
}

/// Receives the ranges of slots that a search finds.
pub(super) trait CandidateVisitor {
    /// Takes candidates that need not be looked for across the seam of a wrapping world.
    fn visit(&mut self, slots: Range<usize>);
    /// Takes candidates that may be nearest across the seam.
    fn visit_across_seam(&mut self, slots: Range<usize>);
}

/// Consecutive slots whose boids may share a batch, and so be tested against the same candidates.
///
/// It is a whole row of the grid, or a single cell if boids see only their own cell. It is cut into
/// batches from its start, so its last batch may have fewer than four boids.
pub(super) struct RowRun {
    pub row: usize,
    pub slots: Range<usize>,
}

/// The slots of a batch's one to four boids, and the cells that they are in.
#[derive(Default)]
pub(super) struct BatchLocation {
    pub slots: Range<usize>,
    row: usize,
    columns: Range<usize>,
}

/// Searches among boids that were just sorted into `grid`.
pub(super) struct NeighborSearch<'a> {
    config: &'a FlockConfig,
    grid: &'a Grid,
    pub sorted_boids: &'a Boids,
    locator: Locator,
    pub boid_count: usize,
}

impl<'a> NeighborSearch<'a> {
    pub fn new(config: &'a FlockConfig, grid: &'a Grid, sorted_boids: &'a Boids) -> Self {
        let locator = grid.layout.locator();
        Self { config, grid, sorted_boids, locator, boid_count: grid.body_count() }
    }

    /// The run that contains `slot`.
    #[inline(never)]
    pub fn row_run(&self, slot: usize) -> RowRun {
        let cell = self.locator.cells(self.sorted_boids.load(slot).position)[0];
        let columns = match self.config.search {
            Search::OwnCell => cell.column()..cell.column() + 1,
            Search::Grid | Search::AllPairs => 0..self.grid.layout.columns,
        };
        RowRun { row: cell.row(), slots: self.grid.slots(cell.row(), columns) }
    }

    /// The first slot of the run that contains `slot`. The end of the flock is returned unchanged.
    #[inline(always)]
    pub fn run_start(&self, slot: usize) -> usize {
        if slot == self.boid_count { slot } else { self.row_run(slot).slots.start }
    }

    /// The same for the batch that contains `slot`.
    #[inline(always)]
    pub fn batch_start(&self, slot: usize) -> usize {
        let lane = (slot - self.run_start(slot)) % LANES;
        slot - lane
    }

    /// Locates a batch of one to four boids, which must all be in `row`.
    #[inline(always)]
    pub fn locate(&self, row: usize, slots: Range<usize>, position: Vec2x4) -> BatchLocation {
        let cells = self.locator.cells(position);
        // The remainder changes nothing, but lets the compiler leave out the bounds check.
        let last_lane = (slots.len() - 1) % LANES;
        let columns = cells[0].column()..cells[last_lane].column() + 1;
        BatchLocation { slots, row, columns }
    }

    /// Gives `visitor` the candidates of all the boids of a batch.
    #[inline(always)]
    pub fn visit_candidates(
        &self,
        batch: &BatchLocation,
        visitor: &mut (impl CandidateVisitor + ?Sized),
    ) {
        match self.config.search {
            Search::AllPairs => self.all_pairs(visitor),
            Search::OwnCell => self.own_cell(batch, visitor),
            Search::Grid => self.adjacent_cells(batch, visitor),
        }
    }

    /// The same through dynamic calls. It is a little slower, but all its callers share one copy.
    #[inline(never)]
    pub fn visit_candidates_indirectly(
        &self,
        batch: &BatchLocation,
        visitor: &mut dyn CandidateVisitor,
    ) {
        self.visit_candidates(batch, visitor);
    }

    #[inline(always)]
    fn all_pairs(&self, visitor: &mut (impl CandidateVisitor + ?Sized)) {
        visitor.visit_across_seam(0..self.boid_count);
    }

    /// This search is cheap, but it misses a neighbour that is just over the cell's border.
    #[inline(always)]
    fn own_cell(&self, batch: &BatchLocation, visitor: &mut (impl CandidateVisitor + ?Sized)) {
        visitor.visit(self.grid.slots(batch.row, batch.columns.clone()));
    }

    /// A cell is at least as large as the distance that a boid sees, so one more cell in each
    /// direction holds all its neighbours. Sideways, one cell is `slices` columns.
    #[inline(always)]
    fn adjacent_cells(
        &self,
        batch: &BatchLocation,
        visitor: &mut (impl CandidateVisitor + ?Sized),
    ) {
        let Layout { columns: column_count, rows: row_count, slices, .. } = self.grid.layout;
        let row = batch.row;
        let columns = batch.columns.clone();

        let is_away_from_edges = row > 0
            && row + 1 < row_count
            && columns.start >= slices
            && columns.end + slices <= column_count;
        if is_away_from_edges {
            // Looking up all three rows before visiting any makes the step 5% faster than a loop.
            let nearby_columns = columns.start - slices..columns.end + slices;
            let above = self.grid.slots(row - 1, nearby_columns.clone());
            let beside = self.grid.slots(row, nearby_columns.clone());
            let below = self.grid.slots(row + 1, nearby_columns);
            visitor.visit(above);
            visitor.visit(beside);
            visitor.visit(below);
            return;
        }

        let wraps = self.config.wraps();
        let row_ranges = widen(row..row + 1, 1, row_count, wraps);
        let column_ranges = widen(columns, slices, column_count, wraps);
        for rows in &row_ranges {
            for row in rows.clone() {
                for columns in &column_ranges {
                    visitor.visit_across_seam(self.grid.slots(row, columns.clone()));
                }
            }
        }
    }

    /// The sum of the offsets from `centre` to the boids within `radius` of it. The radius may span
    /// any number of cells, but does not reach across the seam.
    pub fn sum_offsets_within(&self, centre: Vec2, radius: f32) -> Vec2 {
        let top_left = self.cell_at(centre - radius);
        let bottom_right = self.cell_at(centre + radius);
        let mut sum = Vec2::ZERO;
        for row in top_left.row()..=bottom_right.row() {
            for slot in self.grid.slots(row, top_left.column()..bottom_right.column() + 1) {
                let offset = self.sorted_boids.position(slot) - centre;
                if offset.length_squared() < radius * radius {
                    sum += offset;
                }
            }
        }
        sum
    }

    fn cell_at(&self, point: Vec2) -> Cell {
        self.locator.cells(Vec2x4::splat(point))[0]
    }
}

/// Extends a range of rows or columns by `margin` on both sides, within `0..count`.
///
/// If the world wraps, the part that sticks out comes back in at the other end. So the result is
/// two ranges, one of which may be empty. They are in rising order, and do not overlap.
fn widen(range: Range<usize>, margin: usize, count: usize, wraps: bool) -> [Range<usize>; 2] {
    let inside = range.start.saturating_sub(margin)..(range.end + margin).min(count);
    if wraps && range.start < margin {
        let wrapped_start = (count + range.start - margin).max(inside.end);
        [inside, wrapped_start..count]
    } else if wraps && range.end + margin > count {
        let wrapped_end = (range.end + margin - count).min(inside.start);
        [0..wrapped_end, inside]
    } else {
        [inside, 0..0]
    }
}
