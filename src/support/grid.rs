//! A counting sort of bodies into cells, row by row. The drum and the flock both search with it.
//!
//! After the sort, the bodies of neighbouring cells in a row are neighbours in memory too, so
//! "everything in these three cells" is one range of slots and needs no list of its own.

use std::ops::Range;

use glam::Vec2;
use wide::{bytemuck::cast, u32x4};

use crate::support::bands::cut;
use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small};

/// A cell's place in 32 bits: its row in the upper half and its column in the lower.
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

/// How a rectangle is cut into cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// The top left corner.
    pub origin: Vec2,
    /// The width and height of all cells together.
    pub size: Vec2,
    /// Cells in a row.
    pub columns: usize,
    /// Rows of cells.
    pub rows: usize,
    /// How many columns together are as wide as a body's reach.
    pub slices: usize,
}

impl Layout {
    /// Cells at least `reach` wide and high, so that bodies within `reach` of each other are in
    /// the same or in adjacent cells. They are larger where there would be over `max_cells`.
    pub(crate) fn new(origin: Vec2, size: Vec2, reach: f32, max_cells: usize) -> Self {
        // The slack covers the rounding of a coordinate into its cell.
        let cell = reach + 1e-6 * size.max_element();
        let cell = cell.max((size.x * size.y / max_cells as f32).sqrt());
        let columns = ((size.x / cell) as usize).clamp(1, max_cells.min(0xffff));
        let rows = ((size.y / cell) as usize).clamp(1, (max_cells / columns).min(0xffff));
        Self { origin, size, columns, rows, slices: 1 }
    }

    /// Cuts each cell into up to four upright slices. A run of slots can then begin and end closer
    /// to what a body really reaches, and is still one run.
    pub(crate) fn sliced(self, max_cells: usize) -> Self {
        let slices = (max_cells / (self.columns * self.rows)).min(0xffff / self.columns).min(4);
        Self { columns: self.columns * slices, slices, ..self }
    }

    /// The cells, each with its slices joined again.
    pub(crate) fn joined(self) -> Self {
        Self { columns: self.columns / self.slices.max(1), slices: 1, ..self }
    }

    #[inline(always)]
    pub(crate) fn locator(&self) -> Locator {
        let cells = Vec2::new(self.columns as f32, self.rows as f32);
        let [origin, density, last] = [self.origin, cells / self.size, cells - 1.0];
        let splat = Vec2x4::splat;
        Locator { origin: splat(origin), density: splat(density), last: splat(last) }
    }
}

/// Finds the cells of four points. One outside the rectangle counts as in the nearest cell.
#[derive(Clone, Copy)]
pub(crate) struct Locator {
    origin: Vec2x4,
    /// Cells to a pixel.
    density: Vec2x4,
    last: Vec2x4,
}

impl Locator {
    /// Their columns and rows, as whole numbers.
    #[inline(always)]
    pub fn places(&self, points: Vec2x4) -> Vec2x4 {
        let whole = |at: f32x4, last| at.fast_max(f32x4::ZERO).fast_min(last).floor();
        let Vec2x4 { x, y } = points - self.origin;
        Vec2x4 {
            x: whole(x * self.density.x, self.last.x),
            y: whole(y * self.density.y, self.last.y),
        }
    }

    #[inline(always)]
    pub fn cells(&self, points: Vec2x4) -> [Cell; LANES] {
        let Vec2x4 { x, y } = self.places(points);
        let row: u32x4 = round_small(y) << 16;
        cast::<_, [u32; LANES]>(row | round_small(x)).map(Cell)
    }

    /// Their places among all cells, row by row. No grid has 2²³ cells.
    #[inline(always)]
    pub fn numbers(&self, points: Vec2x4) -> [u32; LANES] {
        let Vec2x4 { x, y } = self.places(points);
        round_small(y * (self.last.x + f32x4::ONE) + x).to_array()
    }
}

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

    /// Hands out the cells in bands of rows, which follow each other from the first row on.
    #[inline(always)]
    pub fn cut(
        &mut self,
        bands: impl ExactSizeIterator<Item = Range<usize>>,
    ) -> impl ExactSizeIterator<Item = Rows<'_>> {
        let (columns, mut rest) = (self.layout.columns, &mut self.starts[1..]);
        bands.map(move |range| Rows {
            first: range.start * columns,
            ends: cut(&mut rest, range.len() * columns),
            range,
        })
    }

    /// Sorts bodies, given the cell of each, by calling `place(body, slot)` once a body.
    #[inline(always)]
    pub fn sort(&mut self, cells: &[Cell], mut place: impl FnMut(usize, usize)) {
        let Layout { columns, rows, .. } = self.layout;
        let number = |cell: &Cell| cell.row() * columns + cell.column();
        let mut all = Rows { range: 0..rows, first: 0, ends: &mut self.starts[1..=columns * rows] };
        all.clear();
        for cell in cells {
            all.count(number(cell));
        }
        all.open(0);
        for (body, cell) in cells.iter().enumerate() {
            place(body, all.next_slot(number(cell)).expect("a cell"));
        }
    }

    /// The slots of the bodies in some consecutive cells of one row.
    #[inline(always)]
    pub fn slots(&self, row: usize, columns: Range<usize>) -> Range<usize> {
        let first = row * self.layout.columns;
        self.starts[first + columns.start] as usize..self.starts[first + columns.end] as usize
    }
}

/// Some rows of a grid, during a sort: `clear`, `count` every body, `open`, and then ask for the
/// `next_slot` of every body. Bodies of one cell keep their order.
pub(crate) struct Rows<'a> {
    pub range: Range<usize>,
    /// The number of its first cell.
    first: usize,
    /// For each cell its count, then its first slot, and when that is filled its end.
    ends: &'a mut [u32],
}

impl Rows<'_> {
    /// A copy for a hot loop, which can keep it in registers.
    #[inline(always)]
    pub fn borrow(&mut self) -> Rows<'_> {
        Rows { range: self.range.clone(), first: self.first, ends: self.ends }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.ends.fill(0);
    }

    /// Says whether the cell is in these rows.
    #[inline(always)]
    pub fn count(&mut self, cell: usize) -> bool {
        self.next_slot(cell).is_some()
    }

    #[inline(never)]
    pub fn open(&mut self, first_slot: usize) {
        let (fours, rest) = self.ends.as_chunks_mut::<LANES>();
        let mut next = first_slot as u32;
        for four in fours {
            let [a, b, c, d] = *four;
            *four = [next, next + a, next + (a + b), next + (a + b) + c];
            next += (a + b) + (c + d);
        }
        for cell in rest {
            next += std::mem::replace(cell, next);
        }
    }

    /// `None` for a cell of other rows.
    #[inline(always)]
    pub fn next_slot(&mut self, cell: usize) -> Option<usize> {
        let next = self.ends.get_mut(cell.wrapping_sub(self.first))?;
        Some(std::mem::replace(next, *next + 1) as usize)
    }
}
