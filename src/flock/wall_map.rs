//! A coarse map of where a layer of walls is near. A boid anywhere else need not search the layer.

use glam::Vec2;

use crate::support::clamp;
use crate::support::grid::{Layout, Locator};
use crate::support::lanes::{LANES, Vec2x4};
use crate::walls::Layer;

const MAX_CELLS_PER_SIDE: usize = 128;

#[derive(Clone)]
pub(super) struct WallMap {
    locator: Locator,
    /// For each cell, row by row, whether a wall may be within the margin of a point in it.
    is_near_wall: Vec<bool>,
}

impl WallMap {
    /// Maps the square that reaches `extent` from the layer's origin, in the layer's own frame.
    pub fn new(layer: &Layer, margin: f32, extent: f32) -> Self {
        let side = 2.0 * extent;
        let max_cells = if layer.is_empty() { 1 } else { MAX_CELLS_PER_SIDE };
        let cells_per_side = clamp((2.0 * side / margin) as usize, 1, max_cells);
        let cell_size = side / cells_per_side as f32;
        let layout = Layout {
            origin: Vec2::splat(-extent),
            size: Vec2::splat(side),
            columns: cells_per_side,
            rows: cells_per_side,
            slices: 1,
        };
        let is_near_wall = |cell: usize| {
            let column = (cell % cells_per_side) as f32;
            let row = (cell / cells_per_side) as f32;
            let centre = layout.origin + cell_size * (Vec2::new(column, row) + 0.5);
            let mut rows = layer.candidates_by_row(centre, margin + 0.5 * cell_size);
            rows.any(|capsules| !capsules.is_empty())
        };
        let cells = 0..cells_per_side * cells_per_side;
        Self { locator: layout.locator(), is_near_wall: cells.map(is_near_wall).collect() }
    }

    /// For each of four points in the layer's frame, whether a wall may be within the margin.
    #[inline(always)]
    pub fn is_near_wall(&self, points: Vec2x4) -> [bool; LANES] {
        let [a, b, c, d] = self.locator.cell_indices(points);
        let at = |cell: u32| self.is_near_wall[cell as usize];
        [at(a), at(b), at(c), at(d)]
    }

    pub fn byte_size(&self) -> usize {
        self.is_near_wall.len()
    }
}
