//! A uniform grid, filled by a counting sort. The balls and the flock both search with it.
//!
//! The sort gives each body a *slot*, its position in cell order. Cells are numbered row by row, so
//! the bodies of adjacent cells in a row have consecutive slots. "Everything in these three cells"
//! is then one range of slots, and no cell needs a list of its own.

use std::ops::Range;

use glam::Vec2;
use wide::{bytemuck::cast, u32x4};

use super::bands::take_front;
use super::lanes::{LANES, Vec2x4, f32x4, round_small};

/// A [`Cell`] has 16 bits for its row and 16 for its column.
const MAX_CELLS_PER_SIDE: usize = 0xffff;
/// The most columns into which [`Layout::sliced`] cuts a cell.
const MAX_SLICES: usize = 4;

/// A cell's row in the upper 16 bits, and its column in the lower 16.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Cell(u32);

impl Cell {
    #[inline(always)]
    pub fn row(self) -> usize {
        (self.0 >> 16) as usize
    }

    #[inline(always)]
    pub fn column(self) -> usize {
        (self.0 & 0xffff) as usize
    }
}

/// How a rectangle is divided into cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// The top left corner.
    pub origin: Vec2,
    /// The width and height of all cells together.
    pub size: Vec2,
    /// The number of cells in a row.
    pub columns: usize,
    /// The number of rows.
    pub rows: usize,
    /// How many columns together are as wide as a body's search radius.
    pub slices: usize,
}

impl Layout {
    /// Cells that are at least `reach` wide and high, so that bodies within `reach` of each other
    /// are in the same or in adjacent cells. They are larger where there would be over `max_cells`.
    pub(crate) fn new(origin: Vec2, size: Vec2, reach: f32, max_cells: usize) -> Self {
        // The slack covers the rounding error in finding a coordinate's cell.
        let slack = 1e-6 * size.max_element();
        let min_cell_size = (size.x * size.y / max_cells as f32).sqrt();
        let cell_size = (reach + slack).max(min_cell_size);
        let max_columns = max_cells.min(MAX_CELLS_PER_SIDE);
        let columns = ((size.x / cell_size) as usize).clamp(1, max_columns);
        let max_rows = (max_cells / columns).min(MAX_CELLS_PER_SIDE);
        let rows = ((size.y / cell_size) as usize).clamp(1, max_rows);
        Self { origin, size, columns, rows, slices: 1 }
    }

    /// Cuts each cell into up to four narrower columns. The range of slots that a body searches in
    /// a row then fits its reach more closely, and is still a single range.
    pub(crate) fn sliced(self, max_cells: usize) -> Self {
        let affordable = max_cells / (self.columns * self.rows);
        let slices = affordable.min(MAX_CELLS_PER_SIDE / self.columns).min(MAX_SLICES);
        Self { columns: self.columns * slices, slices, ..self }
    }

    /// The inverse of [`Layout::sliced`].
    pub(crate) fn unsliced(self) -> Self {
        Self { columns: self.columns / self.slices.max(1), slices: 1, ..self }
    }

    #[inline(always)]
    pub(crate) fn locator(&self) -> Locator {
        let cell_counts = Vec2::new(self.columns as f32, self.rows as f32);
        Locator {
            origin: Vec2x4::splat(self.origin),
            cells_per_pixel: Vec2x4::splat(cell_counts / self.size),
            last_cell: Vec2x4::splat(cell_counts - 1.0),
        }
    }
}

/// Finds the cells of four points at once. A point outside the grid belongs to the nearest cell.
#[derive(Clone, Copy)]
pub(crate) struct Locator {
    origin: Vec2x4,
    cells_per_pixel: Vec2x4,
    /// The last column and the last row.
    last_cell: Vec2x4,
}

impl Locator {
    /// The column of each point as x and its row as y. Both are whole numbers.
    #[inline(always)]
    pub fn coordinates(&self, points: Vec2x4) -> Vec2x4 {
        let clamp_and_floor = |value: f32x4, max| value.fast_max(f32x4::ZERO).fast_min(max).floor();
        let offset = points - self.origin;
        Vec2x4 {
            x: clamp_and_floor(offset.x * self.cells_per_pixel.x, self.last_cell.x),
            y: clamp_and_floor(offset.y * self.cells_per_pixel.y, self.last_cell.y),
        }
    }

    #[inline(always)]
    pub fn cells(&self, points: Vec2x4) -> [Cell; LANES] {
        let Vec2x4 { x: column, y: row } = self.coordinates(points);
        let row_bits: u32x4 = round_small(row) << 16;
        cast::<_, [u32; LANES]>(row_bits | round_small(column)).map(Cell)
    }

    /// The index of each point's cell, counted row by row. This is exact in `f32`, because no grid
    /// has 2²³ cells.
    #[inline(always)]
    pub fn cell_indices(&self, points: Vec2x4) -> [u32; LANES] {
        let Vec2x4 { x: column, y: row } = self.coordinates(points);
        let columns = self.last_cell.x + f32x4::ONE;
        round_small(row * columns + column).to_array()
    }
}

#[derive(Clone)]
pub(crate) struct Grid {
    pub layout: Layout,
    /// Cell `c` holds the slots `starts[c]..starts[c + 1]`.
    starts: Vec<u32>,
}

impl Grid {
    pub fn new(max_cells: usize) -> Self {
        Self { layout: Layout::default(), starts: vec![0; max_cells + 1] }
    }

    pub fn max_cells(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many bodies the last sort placed.
    pub fn body_count(&self) -> usize {
        self.starts[self.layout.columns * self.layout.rows] as usize
    }

    /// Splits the grid into bands that can be sorted in parallel. The ranges of rows must follow
    /// each other, starting at row 0.
    #[inline(always)]
    pub fn split_into_bands(
        &mut self,
        row_ranges: impl ExactSizeIterator<Item = Range<usize>>,
    ) -> impl ExactSizeIterator<Item = GridBand<'_>> {
        let columns = self.layout.columns;
        let mut remaining_starts = &mut self.starts[1..];
        row_ranges.map(move |rows| GridBand {
            first_cell: rows.start * columns,
            cursors: take_front(&mut remaining_starts, rows.len() * columns),
            rows,
        })
    }

    /// Sorts bodies, given the cell of each, and calls `place(body, slot)` once for each body.
    #[inline(always)]
    pub fn sort(&mut self, cells: &[Cell], mut place: impl FnMut(usize, usize)) {
        let Layout { columns, rows, .. } = self.layout;
        let index_of = |cell: &Cell| cell.row() * columns + cell.column();
        let cursors = &mut self.starts[1..=columns * rows];
        let mut band = GridBand { rows: 0..rows, first_cell: 0, cursors };
        band.clear();
        for cell in cells {
            band.count(index_of(cell));
        }
        band.prefix_sum(0);
        for (body, cell) in cells.iter().enumerate() {
            place(body, band.next_slot(index_of(cell)).expect("the band covers the whole grid"));
        }
    }

    /// The slots of the bodies in some consecutive cells of one row.
    #[inline(always)]
    pub fn slots(&self, row: usize, columns: Range<usize>) -> Range<usize> {
        let row_start = row * self.layout.columns;
        let start = self.starts[row_start + columns.start] as usize;
        let end = self.starts[row_start + columns.end] as usize;
        start..end
    }
}

/// Some rows of a grid during a counting sort.
///
/// Call `clear`, then `count` for every body, then `prefix_sum`, and then `next_slot` for every
/// body. The sort is stable: the bodies of one cell keep their order.
pub(crate) struct GridBand<'a> {
    pub rows: Range<usize>,
    /// The index of its first cell in the whole grid.
    first_cell: usize,
    /// For each cell, first its count and then its next free slot. Once the cell is filled, that is
    /// where the next cell starts.
    cursors: &'a mut [u32],
}

impl GridBand<'_> {
    /// A copy for a hot loop, which can then keep its members in registers.
    #[inline(always)]
    pub fn reborrow(&mut self) -> GridBand<'_> {
        GridBand { rows: self.rows.clone(), first_cell: self.first_cell, cursors: self.cursors }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.cursors.fill(0);
    }

    /// Counts a body if its cell is in this band, and returns whether it is.
    #[inline(always)]
    pub fn count(&mut self, cell: usize) -> bool {
        self.next_slot(cell).is_some()
    }

    /// Replaces each cell's count with its first slot. The band's slots begin at `first_slot`.
    #[inline(never)]
    pub fn prefix_sum(&mut self, first_slot: usize) {
        let (batches, remainder) = self.cursors.as_chunks_mut::<LANES>();
        let mut next = first_slot as u32;
        // Taking four cells at a time shortens the chain of additions that wait for each other.
        for batch in batches {
            let [a, b, c, d] = *batch;
            *batch = [next, next + a, next + (a + b), next + (a + b) + c];
            next += (a + b) + (c + d);
        }
        for cursor in remainder {
            let count = *cursor;
            *cursor = next;
            next += count;
        }
    }

    /// Takes the next free slot of a cell. Returns `None` if the cell is not in this band.
    #[inline(always)]
    pub fn next_slot(&mut self, cell: usize) -> Option<usize> {
        let cursor = self.cursors.get_mut(cell.wrapping_sub(self.first_cell))?;
        let slot = *cursor;
        *cursor += 1;
        Some(slot as usize)
    }
}
