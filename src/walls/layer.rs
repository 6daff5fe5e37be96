//! Capsules that move as one, in a uniform grid that finds those near a point.

use glam::Vec2;

use super::capsule::Capsule;
use crate::support::memory::OutOfMemory;

/// The most cells along the longer side of a grid.
const MAX_CELLS_PER_SIDE: f32 = 96.0;
/// While a grid is built, capsules are first tested against this many cells of a row at once.
const CELLS_PER_GROUP: u16 = 8;
/// Slightly more than √2, the ratio of a square's diagonal to its side.
const DIAGONAL: f32 = 1.42;

#[derive(Clone, Default)]
pub(crate) struct Layer {
    capsules: Vec<Capsule>,
    /// The grid's top left corner.
    origin: Vec2,
    cells_per_pixel: f32,
    /// The numbers of columns and rows.
    cell_counts: Vec2,
    /// Cell `c` holds `members[starts[c]..starts[c + 1]]`, so adjacent cells of a row are one
    /// slice.
    starts: Vec<u32>,
    /// Indices into `capsules`.
    members: Vec<u16>,
}

impl Layer {
    /// Sorts capsules into cells whose size suits searches with a radius of about `reach`.
    pub fn new(capsules: Vec<Capsule>, reach: f32) -> Result<Self, OutOfMemory> {
        if capsules.is_empty() {
            return Ok(Self::default());
        }
        let (min, max) = bounding_box(&capsules);
        let cell_size = reach.max((max - min).max_element() / MAX_CELLS_PER_SIDE);
        let cell_counts = (max - min) / cell_size + 1.0;
        let columns = cell_counts.x as u16;
        let rows = cell_counts.y as u16;

        // Whether a capsule is within `radius` of `centre`, both of which are measured in cells.
        let is_near = |index: u16, centre: Vec2, radius: f32| {
            let capsule = &capsules[usize::from(index)];
            capsule.signed_distance(min + cell_size * centre) < radius * cell_size
        };
        let mut starts = vec![0];
        let mut members = Vec::new();
        let mut near_group = Vec::new();
        for row in 0..rows {
            let y = f32::from(row) + 0.5;
            for column in 0..columns {
                let x = f32::from(column);
                if column % CELLS_PER_GROUP == 0 {
                    // This circle covers the circles of all eight cells.
                    let centre = Vec2::new(x + 4.0, y);
                    let indices = 0..capsules.len() as u16;
                    let nearby = indices.filter(|&index| is_near(index, centre, DIAGONAL * 3.0));
                    near_group.clear();
                    near_group.extend(nearby);
                }
                // Thousands of thick capsules may each be in thousands of cells.
                members.try_reserve(near_group.len()).map_err(|_| OutOfMemory)?;
                // A capsule can touch a cell only within half a diagonal of the cell's centre.
                let centre = Vec2::new(x + 0.5, y);
                let candidates = near_group.iter().copied();
                members.extend(candidates.filter(|&index| is_near(index, centre, DIAGONAL * 0.5)));
                starts.push(members.len() as u32);
            }
        }
        Ok(Self {
            capsules,
            origin: min,
            cells_per_pixel: 1.0 / cell_size,
            cell_counts: Vec2::new(columns.into(), rows.into()),
            starts,
            members,
        })
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.capsules.is_empty()
    }

    /// For each row of the cells within `reach` of `point`, the indices of the capsules in those
    /// cells. A capsule that is in several cells is listed several times.
    #[inline(always)]
    pub(super) fn candidates_by_row(
        &self,
        point: Vec2,
        reach: f32,
    ) -> impl DoubleEndedIterator<Item = &[u16]> {
        let centre = (point - self.origin) * self.cells_per_pixel;
        let half_side = reach * self.cells_per_pixel;
        let min = (centre - half_side).max(Vec2::ZERO);
        let max = (centre + half_side + 1.0).min(self.cell_counts);
        let overlaps_grid = min.x < max.x && min.y < max.y;
        let rows = if overlaps_grid { min.y as usize..max.y as usize } else { 0..0 };
        let left = min.x as usize;
        let right = max.x as usize;
        let columns = self.cell_counts.x as usize;
        rows.map(
            #[inline(always)]
            move |row| {
                let start = self.starts[row * columns + left] as usize;
                let end = self.starts[row * columns + right] as usize;
                &self.members[start..end]
            },
        )
    }

    /// Calls `visit(index, capsule)` for every capsule within `reach` of `point`, and for some that
    /// are further away. One capsule may be visited several times.
    #[inline(always)]
    pub fn for_each_candidate(
        &self,
        point: Vec2,
        reach: f32,
        mut visit: impl FnMut(u16, &Capsule),
    ) {
        for row in self.candidates_by_row(point, reach) {
            for &index in row {
                visit(index, &self.capsules[usize::from(index)]);
            }
        }
    }

    /// The nearest capsule within `reach` of `point`, and the signed distance from it.
    #[inline(never)]
    pub fn nearest(&self, point: Vec2, reach: f32) -> Option<(&Capsule, f32)> {
        let mut nearest_index = usize::MAX;
        let mut min_distance = reach;
        self.for_each_candidate(point, reach, |index, capsule| {
            let distance = capsule.signed_distance(point);
            if distance < min_distance {
                nearest_index = index.into();
                min_distance = distance;
            }
        });
        Some((self.capsules.get(nearest_index)?, min_distance))
    }

    /// If a capsule [blocks](Capsule::blocks) the move, its outward normal at `from`. If several
    /// do, it takes the last one in the grid's order.
    #[inline(always)]
    pub(super) fn blocking_normal(&self, from: Vec2, to: Vec2) -> Option<Vec2> {
        let midpoint = 0.5 * (from + to);
        let reach = 0.5 * (to - from).abs().max_element();
        for row in self.candidates_by_row(midpoint, reach).rev() {
            for &index in row.iter().rev() {
                let capsule = &self.capsules[usize::from(index)];
                if capsule.blocks(from, to) {
                    return Some(capsule.outward_normal(from));
                }
            }
        }
        None
    }
}

/// The top left and bottom right corners of a box around the capsules, with a pixel to spare.
fn bounding_box(capsules: &[Capsule]) -> (Vec2, Vec2) {
    let mut min = Vec2::MAX;
    let mut max = Vec2::MIN;
    for capsule in capsules {
        let start = capsule.point_at(0.0);
        let end = capsule.point_at(capsule.length);
        let margin = capsule.radius + 1.0;
        min = min.min(start.min(end) - margin);
        max = max.max(start.max(end) + margin);
    }
    (min, max)
}
