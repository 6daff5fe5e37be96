//! The `exit` goal: the shortest way to a sink, round walls and obstacles.
//!
//! No boid searches for a route. Instead a *distance field* holds, for each node of a grid, how far
//! it is to the nearest exit, and a boid goes the way in which that distance falls fastest. All the
//! groups that have the same exits share one field, so a step costs the same in a maze as in a
//! hall.
//!
//! `plan` collects what the fields depend on, `terrain` lays the grid over the walls, and `field`
//! works out the distances.

mod field;
mod plan;
mod terrain;

use std::sync::Arc;

use glam::Vec2;

use crate::support::lanes::{LANES, Vec2x4, f32x4, set_lanes, splat};
use crate::support::memory::{self, OutOfMemory};
use crate::support::rect::Rect;
use field::Field;
pub(super) use plan::Plan;
use terrain::{Nodes, Terrain};

/// For each node, the terrain with what the marching needs while it runs, and one field.
const TERRAIN_BYTES_PER_NODE: usize = 20;
const FIELD_BYTES_PER_NODE: usize = 12;
/// An exit is small if its sides are shorter than this many body radii. A walker is next to it
/// within the same distance.
const SMALL_EXIT: f32 = 3.0;

/// The distance to a group's nearest exit, from each node of a square grid.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ExitField<'a> {
    /// The position of the first node.
    pub origin: Vec2,
    /// The distance from a node to the next.
    pub spacing: f32,
    /// The number of nodes in a row.
    pub columns: usize,
    /// The number of rows.
    pub rows: usize,
    /// In pixels, row by row, and infinite where there is no way. A stretch that runs close to a
    /// wall counts for more than its length.
    pub distances: &'a [f32],
}

/// The distance fields of a flock. They never change, so all the copies of a world share them.
pub(super) struct Exits {
    plan: Plan,
    terrain: Terrain,
    /// One for each of the plan's sets of exits.
    fields: Vec<Field>,
}

impl Exits {
    /// Builds the fields of `plan`, unless `old` was built from the same plan.
    pub fn new(plan: Plan, old: Option<&Arc<Self>>) -> Result<Arc<Self>, OutOfMemory> {
        if let Some(old) = old.filter(|old| old.plan == plan) {
            return Ok(old.clone());
        }
        let nodes = Nodes::new(&plan);
        let bytes_per_node = TERRAIN_BYTES_PER_NODE + FIELD_BYTES_PER_NODE * plan.exit_sets.len();
        let barriers = plan.barriers(nodes.spacing)?;
        memory::require(bytes_per_node * nodes.count())?;
        let terrain = Terrain::new(&plan, nodes, barriers);
        let mut fields = Vec::new();
        for exits in &plan.exit_sets {
            fields.push(Field::new(&terrain, exits));
        }
        Ok(Arc::new(Self { plan, terrain, fields }))
    }

    /// The same exits, among other boxes to avoid.
    pub fn with_boxes(self: &Arc<Self>, boxes: &[Rect]) -> Result<Arc<Self>, OutOfMemory> {
        Self::new(Plan { boxes: boxes.to_vec(), ..self.plan.clone() }, Some(self))
    }

    /// The field of `group`, if it has an `exit` goal and a sink.
    pub fn field_of(&self, group: usize) -> Option<ExitField<'_>> {
        let field = &self.fields[(*self.plan.exit_set_of_group.get(group)?)?];
        let Nodes { area, spacing, columns, rows } = self.terrain.nodes;
        Some(ExitField { origin: area.min, spacing, columns, rows, distances: &field.distances })
    }

    /// A mask of the walkers of `group` who are next to an exit that is hardly larger than a body.
    #[inline(never)]
    pub fn is_near_small_exit(&self, group: usize, positions: Vec2x4) -> f32x4 {
        let mut mask = f32x4::ZERO;
        let Some(set) = self.plan.exit_set_of_group[group] else { return mask };
        let size = SMALL_EXIT * self.plan.body_radius;
        for exit in &self.plan.exit_sets[set] {
            if (exit.max - exit.min).max_element() < size {
                mask |= exit.offset_to(positions).length_squared().simd_lt(splat(size * size));
            }
        }
        mask
    }

    /// The way to the nearest exit for four boids of `group`, at any length. It is zero where there
    /// is no way.
    #[inline(never)]
    pub fn directions(&self, group: usize, positions: Vec2x4) -> Vec2x4 {
        let Some(set) = self.plan.exit_set_of_group[group] else { return Vec2x4::ZERO };
        let Self { terrain, fields, .. } = self;
        let (cells, fractions) = terrain.nodes.locate(positions);

        // This is bilinear interpolation: first down each cell's two sides, and then across.
        let mut sides = [f32x4::ZERO; LANES];
        for (lane, sides) in sides.iter_mut().enumerate() {
            let [top, bottom] =
                fields[set].directions_around(terrain, cells[lane] as usize, positions.lane(lane));
            *sides = top + (bottom - top) * splat(fractions.y.as_array()[lane]);
        }
        let [left_x, left_y, right_x, right_y] = f32x4::transpose(sides);
        let left = Vec2x4 { x: left_x, y: left_y };
        let right = Vec2x4 { x: right_x, y: right_y };
        let mut directions = left + (right - left) * fractions.x;

        // No wall lies beyond the grid, so a boid there can head straight for an exit.
        let offset_to_grid = terrain.nodes.area.offset_to(positions);
        for lane in set_lanes(offset_to_grid.length_squared().simd_gt(f32x4::ZERO)) {
            let has_way = fields[set].reaches(terrain, cells[lane] as usize);
            let offset = offset_to_nearest(&self.plan.exit_sets[set], positions.lane(lane));
            directions.set_lane(lane, if has_way { offset } else { Vec2::ZERO });
        }
        directions
    }

    pub fn byte_size(&self) -> usize {
        let bytes_per_node = TERRAIN_BYTES_PER_NODE + FIELD_BYTES_PER_NODE * self.fields.len();
        bytes_per_node * self.terrain.nodes.count()
            + self.terrain.barriers.byte_size()
            + size_of_val(&self.plan.scenery[..])
    }
}

fn offset_to_nearest(exits: &[Rect], position: Vec2) -> Vec2 {
    let mut nearest = Vec2::INFINITY;
    for exit in exits {
        let offset = exit.nearest_point(position) - position;
        if offset.length_squared() < nearest.length_squared() {
            nearest = offset;
        }
    }
    nearest
}
