//! A path, laid out so that finding the nearest point costs the same for 256 corners as for two.
//!
//! A lattice lies over it, and each cell knows the segment that is nearest to its middle.

use glam::Vec2;

use crate::grid::Layout;
use crate::lanes::{LANES, Vec2x4, f32x4, splat};
use crate::scene::Goal;

const MAX_CELLS: usize = 128 * 128;

#[derive(Clone, Copy)]
struct Segment {
    /// Its start, and then its direction.
    line: [f32; 4],
    length: f32,
}

#[derive(Default)]
pub(super) struct Track {
    segments: Vec<Segment>,
    /// The place of an open path's last segment.
    last: Option<u8>,
    lattice: Layout,
    nearest: Vec<u8>,
}

/// Where the perpendicular from a point meets the path.
pub(super) struct Normal {
    pub point: Vec2x4,
    /// The way that the path leads there.
    pub direction: Vec2x4,
    /// A mask.
    pub is_past_the_end: f32x4,
}

/// The point of each segment that is nearest to `to`, and a mask of where that is its far end.
#[inline(always)]
fn project([x, y, dx, dy]: [f32x4; 4], length: f32x4, to: Vec2x4) -> Normal {
    let (start, direction) = (Vec2x4 { x, y }, Vec2x4 { x: dx, y: dy });
    let along = (to - start).dot(direction);
    let point = start + direction * along.fast_max(f32x4::ZERO).fast_min(length);
    Normal { point, direction, is_past_the_end: along.simd_gt(length) }
}

impl Track {
    /// Empty for a goal that is no path.
    pub fn new(goal: &Goal) -> Self {
        let mut corners = goal.points.clone();
        corners.dedup();
        let Some(&first) = corners.first() else { return Self::default() };
        // Two points make no loop, and one is a segment of no length.
        let closed = goal.closed && corners.len() > 2;
        if corners.len() == 1 || (closed && corners.last() != Some(&first)) {
            corners.push(first);
        }
        let segment = |ends: &[Vec2]| {
            let (direction, length) = (ends[1] - ends[0]).normalize_and_length();
            Segment { line: [ends[0].x, ends[0].y, direction.x, direction.y], length }
        };
        let segments: Vec<_> = corners.windows(2).map(segment).collect();

        let (low, high) = corners.iter().fold((first, first), |(a, b), &it| (a.min(it), b.max(it)));
        let margin = 1.0 + 0.1 * (high - low).max_element();
        let lattice = Layout::new(low - margin, high - low + 2.0 * margin, 0.0, MAX_CELLS);
        let last = (!closed).then_some((segments.len() - 1) as u8);
        let mut track = Self { segments, last, lattice, nearest: Vec::new() };
        for row in 0..lattice.rows {
            for column in (0..lattice.columns).step_by(LANES) {
                let four = track.search(row, column);
                track.nearest.extend(four.iter().take(lattice.columns - column));
            }
        }
        track
    }

    /// Tries every segment, for four cells in a row.
    fn search(&self, row: usize, column: usize) -> [u8; LANES] {
        let Layout { origin, size, columns, rows, .. } = self.lattice;
        let cell = size / Vec2::new(columns as f32, rows as f32);
        let mut middles =
            Vec2x4::splat(origin + cell * (Vec2::new(column as f32, row as f32) + 0.5));
        middles.x += splat(cell.x) * f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        let (mut best, mut least) = (f32x4::ZERO, splat(f32::INFINITY));
        for (index, Segment { line, length }) in self.segments.iter().enumerate() {
            let normal = project(line.map(splat), splat(*length), middles);
            // Outside a corner two segments are as near. The one that leads on must win.
            let distance = (normal.point - middles).length_squared();
            let distance = distance + ((distance * splat(1e-3)) & normal.is_past_the_end);
            best = distance.simd_lt(least).select(splat(index as f32), best);
            least = least.fast_min(distance);
        }
        best.to_array().map(|index| index as u8)
    }

    #[inline(always)]
    pub fn nearest(&self, to: Vec2x4) -> Normal {
        let cells = self.lattice.cells_of(to);
        let places = cells.map(|it| self.nearest[it.row() * self.lattice.columns + it.column()]);
        let segments = places.map(|place| &self.segments[usize::from(place)]);
        let lines = f32x4::transpose(segments.map(|it| f32x4::from_array(it.line)));
        let normal = project(lines, f32x4::from_array(segments.map(|it| it.length)), to);
        let last = splat(self.last.map_or(-1.0, f32::from));
        let is_last = f32x4::from_array(places.map(f32::from)).simd_eq(last);
        Normal { is_past_the_end: normal.is_past_the_end & is_last, ..normal }
    }
}
