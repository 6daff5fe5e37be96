//! A uniform grid that lists the capsules which touch each of its cells.
//!
//! The grid covers only the parts of the capsules that can be searched for. So a wall that reaches
//! far beyond the bodies does not make the cells larger.

use glam::Vec2;

use super::capsule::Capsule;
use crate::support::clamp;
use crate::support::memory::{self, OutOfMemory};

/// The most cells along the longer side of a grid.
const MAX_CELLS_PER_SIDE: f32 = 512.0;
/// Thousands of thick capsules may each touch thousands of cells. The cells are then made larger,
/// until the lists hold about this many items in all.
const MAX_MEMBERS: f32 = 1e6;
/// A list of up to this size fits into the headroom that [`memory::require`] always leaves.
const MAX_UNCHECKED_BYTES: usize = 1 << 15;
/// Slightly more than half the diagonal of a square whose side is 1.
const HALF_DIAGONAL: f32 = 0.71;

#[derive(Clone, Default)]
pub(super) struct CapsuleGrid {
    cells: Cells,
    /// Cell `c` holds `members[starts[c]..starts[c + 1]]`, so adjacent cells of a row are one
    /// slice.
    starts: Vec<u32>,
    /// Indices of capsules.
    members: Vec<u16>,
}

impl CapsuleGrid {
    /// Makes cells that suit searches with a radius of about `reach`, within `extent` of the
    /// origin.
    pub fn new(capsules: &[Capsule], reach: f32, extent: f32) -> Result<Self, OutOfMemory> {
        let cells = Cells::around(capsules, reach, extent);
        let cell_count = (cells.counts.x * cells.counts.y) as usize;

        // This is a counting sort. Each cell's counter first holds its size, then its end, and
        // finally its start.
        let mut starts = zeros::<u32>(cell_count + 1)?;
        for capsule in capsules {
            cells.for_each_touching(capsule, &mut |cell| starts[cell] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut members = zeros(total as usize)?;
        for (index, capsule) in capsules.iter().enumerate().rev() {
            cells.for_each_touching(capsule, &mut |cell| {
                starts[cell] -= 1;
                members[starts[cell] as usize] = index as u16;
            });
        }
        Ok(Self { cells, starts, members })
    }

    /// For each row of the cells within `reach` of `point`, the members of those cells.
    #[inline(always)]
    pub fn members_by_row(
        &self,
        point: Vec2,
        reach: f32,
    ) -> impl DoubleEndedIterator<Item = &[u16]> {
        let Cells { origin, per_pixel, counts } = self.cells;
        let centre = (point - origin) * per_pixel;
        let half_side = reach * per_pixel;
        let min = (centre - half_side).max(Vec2::ZERO);
        let max = (centre + half_side + 1.0).min(counts);
        let overlaps_grid = min.x < max.x && min.y < max.y;
        let rows = if overlaps_grid { min.y as usize..max.y as usize } else { 0..0 };
        let left = min.x as usize;
        let right = max.x as usize;
        let columns = counts.x as usize;
        rows.map(
            #[inline(always)]
            move |row| {
                let start = self.starts[row * columns + left] as usize;
                let end = self.starts[row * columns + right] as usize;
                &self.members[start..end]
            },
        )
    }

    pub fn byte_size(&self) -> usize {
        size_of_val(&self.starts[..]) + size_of_val(&self.members[..])
    }
}

/// Where the cells of a grid lie.
#[derive(Clone, Copy, Default)]
struct Cells {
    /// The top left corner.
    origin: Vec2,
    /// The inverse of a cell's size.
    per_pixel: f32,
    /// The numbers of columns and rows.
    counts: Vec2,
}

impl Cells {
    fn around(capsules: &[Capsule], reach: f32, extent: f32) -> Self {
        let mut min = Vec2::MAX;
        let mut max = Vec2::MIN;
        for capsule in capsules {
            let [start, end] = capsule.ends().map(|end| end.point);
            let margin = capsule.radius + 1.0;
            min = min.min(start.min(end) - margin);
            max = max.max(start.max(end) + margin);
        }
        let origin = min.max(Vec2::splat(-extent));
        let size = max.min(Vec2::splat(extent)) - origin;

        let mut cell_size = reach.max(size.max_element() / MAX_CELLS_PER_SIDE);
        while estimate_members(capsules, size, cell_size) > MAX_MEMBERS {
            cell_size *= 1.5;
        }
        Self { origin, per_pixel: 1.0 / cell_size, counts: (size / cell_size + 1.0).floor() }
    }

    /// Calls `visit` with the index of every cell that `capsule` touches, and of a few more.
    fn for_each_touching(&self, capsule: &Capsule, visit: &mut dyn FnMut(usize)) {
        // Everything here is measured in cells.
        let [start, end] = capsule.ends().map(|end| (end.point - self.origin) * self.per_pixel);
        let radius = capsule.radius * self.per_pixel;
        // A capsule can touch a cell only within this distance of the cell's centre.
        let reach = radius + HALF_DIAGONAL;
        let scaled = Capsule::between(start, end, reach);
        let indices_within_reach = |a: f32, b: f32, count: f32| {
            let first = clamp(a.min(b) - reach + 0.5, 0.0, count);
            let past_last = clamp(a.max(b) + reach + 0.5, 0.0, count);
            first as usize..past_last as usize
        };

        for row in indices_within_reach(start.y, end.y, self.counts.y) {
            let y = row as f32 + 0.5;
            let [left, right] = x_range_between(start, end, y - reach, y + reach);
            for column in indices_within_reach(left, right, self.counts.x) {
                if scaled.signed_distance(Vec2::new(column as f32 + 0.5, y)) < 0.0 {
                    visit(row * self.counts.x as usize + column);
                }
            }
        }
    }
}

/// The x at each end of the part of a segment that lies between two values of y.
fn x_range_between(start: Vec2, end: Vec2, top: f32, bottom: f32) -> [f32; 2] {
    if start.y == end.y {
        return [start.x, end.x];
    }
    [top, bottom].map(|y| {
        let share = clamp((y - start.y) / (end.y - start.y), 0.0, 1.0);
        start.x + (end.x - start.x) * share
    })
}

/// About how many cells the capsules touch, added up over the capsules, in a grid of this `size`.
fn estimate_members(capsules: &[Capsule], size: Vec2, cell_size: f32) -> f32 {
    let diagonal = size.length() / cell_size + 1.0;
    let members_of = |capsule: &Capsule| {
        let across = 2.0 * (capsule.radius / cell_size + HALF_DIAGONAL);
        let along = capsule.length / cell_size + across;
        along.min(diagonal) * across.min(diagonal)
    };
    capsules.iter().map(members_of).sum()
}

/// A large list must also leave room for the small allocations that follow it.
fn zeros<Item: Clone + Default>(length: usize) -> Result<Vec<Item>, OutOfMemory> {
    let bytes = length * size_of::<Item>();
    if bytes > MAX_UNCHECKED_BYTES {
        memory::require(bytes)?;
    }
    let mut items = Vec::new();
    items.try_reserve_exact(length).map_err(|_| OutOfMemory)?;
    items.resize(length, Item::default());
    Ok(items)
}
