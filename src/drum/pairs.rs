//! Which balls may touch during the next pass: found with a grid, or by trying all pairs.

use std::ops::Range;

use glam::Vec2;
use wide::u32x4;

use super::ball::Ball;
use super::effort::Effort;
use crate::scene::DrumConfig;
use crate::support::grid::{Cell, Grid, Layout};
use crate::support::lanes::{LANES, Vec2x4, f32x4, load, splat};

/// A dense pile has three or four pairs a ball. Only balls placed on top of each other exceed
/// this; their further pairs wait until the first have parted.
pub(super) fn max_pairs(balls: usize) -> usize {
    10 * balls + 64
}

/// For each mask of four lanes, the lanes that are set, moved to the front.
const SET_LANES: [[u32; LANES]; 16] = {
    let mut table = [[0; LANES]; 16];
    let mut entry = 0;
    while entry < 16 * LANES {
        let (mask, lane) = (entry / LANES, entry % LANES);
        table[mask][(mask & ((1 << lane) - 1)).count_ones() as usize] = lane as u32;
        entry += 1;
    }
    table
};

/// The balls in cell order, as they will be halfway through the pass.
struct Sorted {
    x: Vec<f32>,
    y: Vec<f32>,
    /// The distance covered in half a pass.
    dx: Vec<f32>,
    dy: Vec<f32>,
    /// Radius plus half of the margin.
    extent: Vec<f32>,
}

pub(super) struct PairSearch {
    pub grid: Grid,
    cells: Vec<Cell>,
    sorted: Sorted,
    /// For each slot, its ball and that ball's cell.
    slots: Vec<(u32, Cell)>,
    /// A pair in each, one in either half: slots during the search, and balls after it.
    found: Vec<u32>,
    count: usize,
    /// The tests of the last search.
    pub tests: u64,
}

impl PairSearch {
    pub fn new(balls: usize) -> Self {
        let padded = || vec![0.0; balls + LANES];
        Self {
            grid: Grid::new(4 * balls + 256),
            cells: vec![Cell::default(); balls + LANES],
            sorted: Sorted {
                x: padded(),
                y: padded(),
                dx: padded(),
                dy: padded(),
                extent: padded(),
            },
            slots: vec![Default::default(); balls],
            found: vec![0; max_pairs(balls) + LANES],
            count: 0,
            tests: 0,
        }
    }

    /// The pairs of the last search, as indices of balls.
    pub fn pairs(&self) -> impl Iterator<Item = [u32; 2]> {
        self.found[..self.count].iter().map(|both| [both >> 16, both & 0xffff])
    }

    /// The cells that a search sorts into.
    pub fn layout(&self, scene: &DrumConfig, effort: &Effort, swell: f32) -> Layout {
        let (corner, max_cells) = (Vec2::splat(scene.radius as f32), self.grid.max_cells());
        let reach = 2.0 * (swell * scene.ball_radius[1]) + effort.margin + effort.max_sweep;
        Layout::new(-corner, 2.0 * corner, reach, max_cells).sliced(max_cells)
    }

    /// Both searches take the slots in rising order, so they list the same pairs in the same order.
    #[inline(never)]
    pub fn search(&mut self, balls: &[Ball], scene: &DrumConfig, effort: &Effort, swell: f32) {
        let max_sweep = effort.max_sweep;
        self.grid.layout = self.layout(scene, effort, swell);
        self.sort(balls, effort, swell);

        let Layout { columns, rows, slices, .. } = self.grid.layout;
        let (mut count, mut tests) = (0, 0);
        for (slot, &(_, cell)) in self.slots[..balls.len()].iter().enumerate() {
            let runs = if scene.broad_phase == crate::scene::BroadPhase::AllPairs {
                [slot + 1..balls.len(), 0..0]
            } else {
                // Half of the 3 × 3 block is enough: the balls in the other half find this one.
                let (row, column) = (cell.row(), cell.column());
                let around = column.saturating_sub(slices)..(column + slices + 1).min(columns);
                let ahead = slot + 1..self.grid.slots(row, around.clone()).end;
                [ahead, if row + 1 < rows { self.grid.slots(row + 1, around) } else { 0..0 }]
            };
            for others in &runs {
                tests += others.len() as u64;
                count = self.sorted.meet(slot, others.clone(), max_sweep, &mut self.found, count);
            }
        }
        for both in &mut self.found[..count] {
            *both = self.slots[(*both >> 16) as usize].0 << 16
                | self.slots[(*both & 0xffff) as usize].0;
        }
        (self.count, self.tests) = (count, tests);
    }

    #[inline(never)]
    fn sort(&mut self, balls: &[Ball], effort: &Effort, swell: f32) {
        let (half_pass, locator) = (effort.pass() / 2.0, self.grid.layout.locator());
        let halfway = |ball: &Ball| ball.place + ball.motion * splat(half_pass);
        for (four, cells) in balls.chunks(LANES).zip(self.cells.as_chunks_mut().0) {
            let rows = std::array::from_fn(|lane| halfway(four.get(lane).unwrap_or(&four[0])));
            let [x, y, ..] = f32x4::transpose(rows);
            *cells = locator.cells(Vec2x4 { x, y });
        }
        let Self { grid, cells, sorted, slots, .. } = self;
        grid.sort(&cells[..balls.len()], |index, slot| {
            let ball = &balls[index];
            [sorted.x[slot], sorted.y[slot], _, _] = halfway(ball).to_array();
            (sorted.dx[slot], sorted.dy[slot]) = (ball.velocity() * half_pass).into();
            sorted.extent[slot] = swell * ball.radius() + effort.margin / 2.0;
            slots[slot] = (index as u32, cells[index]);
        });
    }
}

impl Sorted {
    /// Tests one ball against `others`, four at a time. Appends the near ones to `found[..count]`
    /// and returns the new count.
    #[inline(always)]
    fn meet(
        &self,
        slot: usize,
        others: Range<usize>,
        max_sweep: f32,
        found: &mut [u32],
        mut count: usize,
    ) -> usize {
        let position = Vec2x4::splat(Vec2::new(self.x[slot], self.y[slot]));
        let motion = Vec2x4::splat(Vec2::new(self.dx[slot], self.dy[slot]));
        let extent = splat(self.extent[slot]);
        let mut at = others.start;
        while at < others.end {
            // Balls that move together need no extra room, however fast they go.
            let relative = Vec2x4 { x: load(&self.dx, at), y: load(&self.dy, at) } - motion;
            let sweep = relative.length_squared().sqrt().fast_min(splat(max_sweep));
            let reach = extent + load(&self.extent, at) + sweep;
            let offset = Vec2x4 { x: load(&self.x, at), y: load(&self.y, at) } - position;
            let in_range = (1 << (others.end - at).min(LANES)) - 1;
            let near = offset.length_squared().simd_lt(reach * reach).to_bitmask() & in_range;

            // Always write four entries, and keep only as many as were near: no branch to miss.
            let first = u32x4::splat((slot << 16 | at) as u32);
            let entries = first + u32x4::from_array(SET_LANES[near as usize & 15]);
            found[count..count + LANES].copy_from_slice(entries.as_array());
            count = (count + near.count_ones() as usize).min(found.len() - LANES);
            at += LANES;
        }
        count
    }
}
