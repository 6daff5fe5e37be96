//! The lesson: three ways to find a boid's neighbours.
//!
//! | Search      | Looks at                            | Exact |
//! |-------------|-------------------------------------|-------|
//! | `all_pairs` | every boid                          | yes   |
//! | `own_cell`  | its own cell of a 10 × 10 lattice   | no    |
//! | `block`     | the 3 × 3 cells around it           | yes   |
//!
//! Boids are sorted by cell, so each search only has to name a few runs of slots. The two exact
//! ones name them in rising order. They therefore add up the same neighbours in the same order,
//! and agree to the last bit.

use std::ops::Range;

use glam::Vec2;

use super::boids::Boids;
use crate::scene::{FlockConfig, Search};
use crate::support::grid::{Grid, Layout, Locator};
use crate::support::lanes::{LANES, Vec2x4};

const LATTICE: usize = 10;

/// The cells that `scene`'s search sorts into.
pub(super) fn layout(scene: &FlockConfig, size: Vec2, max_cells: usize) -> Layout {
    if scene.search == Search::OwnCell {
        return Layout { origin: Vec2::ZERO, size, columns: LATTICE, rows: LATTICE, slices: 1 };
    }
    let sight = scene.neighbor_radius.max(scene.separation_radius);
    Layout::new(Vec2::ZERO, size, sight, max_cells).sliced(max_cells)
}

/// A visitor of the runs of slots in which neighbours may be.
pub(super) trait Candidates {
    /// No boid of this run is a neighbour across the seam of the world.
    fn near(&mut self, run: Range<usize>);
    /// Some may be.
    fn anywhere(&mut self, run: Range<usize>);
}

/// Up to four boids that share their candidates, and the cells that they are in.
#[derive(Default)]
pub(super) struct Group {
    pub slots: Range<usize>,
    row: usize,
    columns: Range<usize>,
}

pub(super) struct Finder<'a> {
    pub scene: &'a FlockConfig,
    pub grid: &'a Grid,
    pub sorted: &'a Boids,
    pub locator: Locator,
    count: usize,
}

impl<'a> Finder<'a> {
    pub fn new(scene: &'a FlockConfig, grid: &'a Grid, sorted: &'a Boids) -> Self {
        Self { scene, grid, sorted, locator: grid.layout.locator(), count: scene.boids }
    }

    /// A boid's row, and the slots of those that it can share its candidates with: the boids of that
    /// row, or of its cell if that is all they see.
    #[inline(never)]
    pub fn company(&self, slot: usize) -> (usize, Range<usize>) {
        let cell = self.locator.cells(self.sorted.four(slot).0)[0];
        let columns = match self.scene.search {
            Search::OwnCell => cell.column()..cell.column() + 1,
            _ => 0..self.grid.layout.columns,
        };
        (cell.row(), self.grid.slots(cell.row(), columns))
    }

    /// Where the group of a slot begins. Bands end there, so the groups do not depend on the bands.
    #[inline(always)]
    pub fn group_start(&self, slot: usize) -> usize {
        if slot == self.count { slot } else { slot - (slot - self.company(slot).1.start) % LANES }
    }

    /// Up to four boids of one row, as a group.
    #[inline(always)]
    pub fn group(&self, row: usize, slots: Range<usize>, positions: Vec2x4) -> Group {
        let cells = self.locator.cells(positions);
        let columns = cells[0].column()..cells[(slots.len() - 1) % LANES].column() + 1;
        Group { slots, row, columns }
    }

    /// Shows `candidates` every boid that a boid of the group may see.
    #[inline(always)]
    pub fn search(&self, Group { row, columns, .. }: &Group, candidates: &mut impl Candidates) {
        match self.scene.search {
            Search::AllPairs => self.all_pairs(candidates),
            Search::OwnCell => self.own_cell(*row, columns.clone(), candidates),
            Search::Grid => self.block(*row, columns.clone(), candidates),
        }
    }

    #[inline(always)]
    fn all_pairs(&self, candidates: &mut impl Candidates) {
        candidates.anywhere(0..self.count);
    }

    /// Cheap, but a neighbour just over the cell's border goes unseen.
    #[inline(always)]
    fn own_cell(&self, row: usize, column: Range<usize>, candidates: &mut impl Candidates) {
        candidates.near(self.grid.slots(row, column));
    }

    /// A cell is as wide as a boid can see, so one more cell each way holds all that it sees.
    /// Sideways, that is counted in a cell's `slices`.
    #[inline(always)]
    fn block(&self, row: usize, own: Range<usize>, candidates: &mut impl Candidates) {
        let Layout { columns, rows, slices, .. } = self.grid.layout;
        if row > 0 && row + 1 < rows && own.start >= slices && own.end + slices <= columns {
            // Written out, with all three looked up first, the step is 5% faster than with a loop.
            let columns = own.start - slices..own.end + slices;
            let above = self.grid.slots(row - 1, columns.clone());
            let beside = self.grid.slots(row, columns.clone());
            let below = self.grid.slots(row + 1, columns);
            candidates.near(above);
            candidates.near(beside);
            candidates.near(below);
            return;
        }
        let (rows, wrap) = (widen(row..row + 1, 1, rows, self.scene.wraps()), self.scene.wraps());
        let columns = widen(own, slices, columns, wrap);
        for some_rows in &rows {
            for row in some_rows.clone() {
                for some_columns in &columns {
                    candidates.anywhere(self.grid.slots(row, some_columns.clone()));
                }
            }
        }
    }
}

/// `cells` and `more` on either side, among `count`: two ranges in rising order that share none.
fn widen(cells: Range<usize>, more: usize, count: usize, wrap: bool) -> [Range<usize>; 2] {
    let inside = cells.start.saturating_sub(more)..(cells.end + more).min(count);
    if wrap && cells.start < more {
        [inside.clone(), (count + cells.start - more).max(inside.end)..count]
    } else if wrap && cells.end + more > count {
        [0..(cells.end + more - count).min(inside.start), inside]
    } else {
        [inside, 0..0]
    }
}
