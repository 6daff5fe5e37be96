//! The broad phase: finds the pairs of balls that may touch during the next pass, either with a
//! uniform grid or by testing all pairs.
//!
//! In this file, a *slot* is a ball's place in the grid's order.

use std::ops::Range;

use glam::Vec2;
use wide::u32x4;

use super::ball::Ball;
use super::step_plan::StepPlan;
use crate::scene::{BroadPhase, DrumConfig};
use crate::support::grid::{Cell, Grid, Layout};
use crate::support::lanes::{LANES, Vec2x4, f32x4, load, splat};
use crate::support::rect::Rect;

/// The most pairs that one search reports.
///
/// A dense pile has three or four pairs for each ball. Only balls that were placed on top of each
/// other exceed this limit, and their further pairs wait until the first ones have moved apart.
pub(super) fn max_pairs(ball_count: usize) -> usize {
    10 * ball_count + 64
}

/// The most cells in the grid. Balls that are spread thinly get larger cells, and not more of them.
fn max_cells(ball_count: usize) -> usize {
    4 * ball_count + 256
}

/// Packs two indices into one number, so that SIMD can write four pairs at once. No scene has more
/// than 2¹⁶ balls.
#[inline(always)]
fn pack(first: u32, second: u32) -> u32 {
    first << 16 | second
}

#[inline(always)]
fn unpack(pair: u32) -> [u32; 2] {
    [pair >> 16, pair & 0xffff]
}

/// For each 4-bit mask, the numbers of the lanes whose bit is set, moved to the front. For example,
/// the entry for `0b1010` starts with 1 and 3.
const SET_LANES: [[u32; LANES]; 16] = {
    let mut table = [[0; LANES]; 16];
    let mut mask = 0;
    while mask < 16 {
        let mut length = 0;
        let mut lane = 0;
        while lane < LANES {
            if mask >> lane & 1 == 1 {
                table[mask][length] = lane as u32;
                length += 1;
            }
            lane += 1;
        }
        mask += 1;
    }
    table
};

#[derive(Clone)]
pub(super) struct PairSearch {
    pub grid: Grid,
    /// The cell of each ball, by index.
    cells: Vec<Cell>,
    sorted: SortedBalls,
    /// For each slot, the index of its ball and that ball's cell.
    slots: Vec<(u32, Cell)>,
    /// The [packed](pack) pairs. They hold slots during a search, and indices of balls after it.
    packed_pairs: Vec<u32>,
    pair_count: usize,
    /// The number of distance tests in the last search.
    pub tests: u64,
}

impl PairSearch {
    pub fn new(ball_count: usize) -> Self {
        Self {
            grid: Grid::new(max_cells(ball_count)),
            cells: vec![Cell::default(); ball_count + LANES],
            sorted: SortedBalls::new(ball_count),
            slots: vec![Default::default(); ball_count],
            packed_pairs: vec![0; max_pairs(ball_count) + LANES],
            pair_count: 0,
            tests: 0,
        }
    }

    /// The pairs of the last search, as indices of balls.
    pub fn pairs(&self) -> impl Iterator<Item = [u32; 2]> {
        self.packed_pairs[..self.pair_count].iter().map(|&pair| unpack(pair))
    }

    /// The cells for a search among `ball_count` balls. It is fastest if they are within `area`.
    pub fn layout_for(
        config: &DrumConfig,
        ball_count: usize,
        area: Rect,
        plan: &StepPlan,
        radius_scale: f32,
    ) -> Layout {
        let max_cells = max_cells(ball_count);
        let largest_radius = radius_scale * config.ball_radius[1];
        let reach = 2.0 * largest_radius + plan.margin + plan.max_sweep;
        Layout::new(area.min, area.max - area.min, reach, max_cells).sliced(max_cells)
    }

    /// Sorts the balls into the cells of `layout`, by where they will be halfway through the pass.
    #[inline(never)]
    pub fn sort(&mut self, balls: &[Ball], layout: Layout, plan: &StepPlan, radius_scale: f32) {
        self.grid.layout = layout;
        let locator = layout.locator();
        let half_pass = plan.pass_seconds() / 2.0;
        let halfway = |ball: &Ball| ball.geometry + ball.motion * splat(half_pass);
        for (batch, cells) in balls.chunks(LANES).zip(self.cells.as_chunks_mut().0) {
            let rows = std::array::from_fn(|lane| halfway(batch.get(lane).unwrap_or(&batch[0])));
            let [x, y, ..] = f32x4::transpose(rows);
            *cells = locator.cells(Vec2x4 { x, y });
        }
        let Self { grid, cells, sorted, slots, .. } = self;
        grid.sort(&cells[..balls.len()], |index, slot| {
            let ball = &balls[index];
            let [x, y, ..] = halfway(ball).to_array();
            let displacement = ball.velocity() * half_pass;
            sorted.x[slot] = x;
            sorted.y[slot] = y;
            sorted.dx[slot] = displacement.x;
            sorted.dy[slot] = displacement.y;
            sorted.padded_radius[slot] = radius_scale * ball.radius() + plan.margin / 2.0;
            slots[slot] = (index as u32, cells[index]);
        });
    }

    /// Finds the pairs among the `ball_count` balls that were just [sorted](Self::sort).
    ///
    /// Both methods test the slots in rising order. So they list the same pairs in the same order,
    /// and the motion is the same bit for bit.
    #[inline(never)]
    pub fn find_pairs(&mut self, ball_count: usize, method: BroadPhase, max_sweep: f32) {
        let mut pair_count = 0;
        let mut tests = 0;
        let pairs = &mut self.packed_pairs[..max_pairs(ball_count) + LANES];
        for (slot, &(_, cell)) in self.slots[..ball_count].iter().enumerate() {
            let candidates = match method {
                BroadPhase::AllPairs => [slot + 1..ball_count, 0..0],
                BroadPhase::Grid => later_slots_nearby(&self.grid, slot, cell),
            };
            for others in &candidates {
                tests += others.len() as u64;
                pair_count = self.sorted.test(slot, others.clone(), max_sweep, pairs, pair_count);
            }
        }
        for pair in &mut self.packed_pairs[..pair_count] {
            let [first_slot, second_slot] = unpack(*pair);
            let (first, _) = self.slots[first_slot as usize];
            let (second, _) = self.slots[second_slot as usize];
            *pair = pack(first, second);
        }
        self.pair_count = pair_count;
        self.tests = tests;
    }
}

/// The slots after `slot` in the 3 × 3 cells around it: one range in its own row, and one in the
/// next. That is half of the block. The balls in the other half find this ball themselves.
#[inline(always)]
fn later_slots_nearby(grid: &Grid, slot: usize, cell: Cell) -> [Range<usize>; 2] {
    let Layout { columns, rows, slices, .. } = grid.layout;
    let row = cell.row();
    let column = cell.column();
    let nearby_columns = column.saturating_sub(slices)..(column + slices + 1).min(columns);
    let in_own_row = slot + 1..grid.slots(row, nearby_columns.clone()).end;
    let in_next_row = if row + 1 < rows { grid.slots(row + 1, nearby_columns) } else { 0..0 };
    [in_own_row, in_next_row]
}

/// The balls in cell order, as a structure of arrays. Each array ends in [`LANES`] spare values, so
/// that four values can be loaded from any slot.
#[derive(Clone)]
struct SortedBalls {
    /// The position halfway through the pass.
    x: Vec<f32>,
    y: Vec<f32>,
    /// The displacement in half a pass.
    dx: Vec<f32>,
    dy: Vec<f32>,
    /// The radius plus half of the margin.
    padded_radius: Vec<f32>,
}

impl SortedBalls {
    fn new(ball_count: usize) -> Self {
        let zeros = || vec![0.0; ball_count + LANES];
        Self { x: zeros(), y: zeros(), dx: zeros(), dy: zeros(), padded_radius: zeros() }
    }

    /// Tests the ball in `slot` against the slots of `others`, four at a time. Appends the pairs
    /// that may touch to `pairs[..pair_count]`, and returns the new count.
    #[inline(always)]
    fn test(
        &self,
        slot: usize,
        others: Range<usize>,
        max_sweep: f32,
        pairs: &mut [u32],
        mut pair_count: usize,
    ) -> usize {
        let position = Vec2x4::splat(Vec2::new(self.x[slot], self.y[slot]));
        let displacement = Vec2x4::splat(Vec2::new(self.dx[slot], self.dy[slot]));
        let radius = splat(self.padded_radius[slot]);
        let mut other = others.start;
        while other < others.end {
            let offset = Vec2x4 { x: load(&self.x, other), y: load(&self.y, other) } - position;
            let squared_distance = offset.length_squared();
            let distance = squared_distance.sqrt();
            // Only relative motion along the line between the centres widens the test. So balls
            // that move together, or slide past each other, add no pairs. Each side of the
            // comparison is multiplied by the distance, which saves a division.
            let other_displacement = Vec2x4 { x: load(&self.dx, other), y: load(&self.dy, other) };
            let approach = (other_displacement - displacement).dot(offset).abs();
            let sweep = approach.fast_min(splat(max_sweep) * distance);
            let reach = (radius + load(&self.padded_radius, other)) * distance + sweep;
            let lanes_in_range = (1 << (others.end - other).min(LANES)) - 1;
            let near_lanes = squared_distance.simd_le(reach).to_bitmask() & lanes_in_range;

            // Four pairs are always written, with the near ones first, and only those are counted.
            // That leaves no branch to mispredict.
            let first_pair = u32x4::splat(pack(slot as u32, other as u32));
            let new_pairs = first_pair + u32x4::from_array(SET_LANES[near_lanes as usize & 15]);
            pairs[pair_count..pair_count + LANES].copy_from_slice(new_pairs.as_array());
            pair_count = (pair_count + near_lanes.count_ones() as usize).min(pairs.len() - LANES);
            other += LANES;
        }
        pair_count
    }
}
