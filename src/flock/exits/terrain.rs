//! The grid of nodes on which the distances are worked out: which nodes are linked, and how much
//! a step costs at each.
//!
//! A wall cuts the links that cross it. So it blocks the way even if it is far thinner than the
//! spacing of the nodes.

use glam::Vec2;

use super::Plan;
use crate::support::grid::Layout;
use crate::support::lanes::{LANES, Vec2x4, round_small, splat};
use crate::support::rect::Rect;
use crate::walls::Layer;

/// The most nodes in a field. A larger world gets a coarser grid.
const MAX_NODES: f32 = 1e6;
/// Several fields are rebuilt together, and so each gets fewer nodes, though at least this many.
const MAX_NODES_AMONG_MANY: f32 = 4e4;
/// Nodes are one body radius apart. For boids that have no body, they are this many pixels apart.
const SPACING_WITHOUT_BODY: f32 = 8.0;
/// A small world still gets this many cells along its longer side.
const MIN_CELLS_PER_SIDE: f32 = 64.0;
/// If the grid of the whole world would be this many times too coarse, it covers only the scenery.
const MAX_COARSENING: f32 = 2.0;
/// That smaller grid reaches this many body radii beyond the scenery, to leave a way round it.
const SCENERY_MARGIN: f32 = 16.0;

/// A step costs more within this many body radii of a wall, which keeps a crowd off a door's posts.
const NEAR_WALL: f32 = 1.5;
/// The extra cost at the wall itself. It falls evenly to zero at [`NEAR_WALL`].
const COST_NEAR_WALL: f32 = 2.0;
/// Within this many body radii of a wall, a step has the highest cost.
const AT_WALL: f32 = 0.5;
pub(super) const MAX_COST: f32 = 12.0;

/// Where the nodes are. A *cell* is the square between four, and has the index of its top left one.
#[derive(Clone, Copy)]
pub(super) struct Nodes {
    /// The last column and the last row lie on its sides, so their cells may be narrower.
    pub area: Rect,
    pub spacing: f32,
    pub columns: usize,
    pub rows: usize,
}

impl Nodes {
    pub fn new(plan: &Plan) -> Self {
        let wanted = body_size(plan).min(plan.size.max_element() / MIN_CELLS_PER_SIDE);
        let max_nodes = (MAX_NODES / plan.exit_sets.len().pow(2) as f32).max(MAX_NODES_AMONG_MANY);
        let spacing_for = |size: Vec2| {
            // The second limit is for an area so narrow that its two rows are most of its nodes.
            let finest = (size.x * size.y / max_nodes).sqrt();
            wanted.max(finest).max(4.0 * size.max_element() / max_nodes)
        };
        let mut area = Rect { min: Vec2::ZERO, max: plan.size };
        if spacing_for(plan.size) > MAX_COARSENING * wanted {
            let Rect { min, max } = scenery_bounds(plan);
            let margin = SCENERY_MARGIN * wanted.max(spacing_for((max - min).min(plan.size)));
            area = Rect::from_corners(
                area.nearest_point(min - margin),
                area.nearest_point(max + margin),
            );
        }
        let size = area.max - area.min;
        let spacing = spacing_for(size);
        let count_along = |side: f32| 1 + ((side / spacing).ceil() as usize).max(1);
        Self { area, spacing, columns: count_along(size.x), rows: count_along(size.y) }
    }

    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    #[inline(never)]
    pub fn position(&self, node: usize) -> Vec2 {
        let coordinates = Vec2::new((node % self.columns) as f32, (node / self.columns) as f32);
        (self.area.min + self.spacing * coordinates).min(self.area.max)
    }

    /// The nodes of a cell: top left, top right, bottom left and bottom right.
    #[inline(always)]
    pub fn corners(&self, cell: usize) -> [usize; 4] {
        [cell, cell + 1, cell + self.columns, cell + self.columns + 1]
    }

    /// The nearest cell to each point, and where in it the point is, as shares of its sides.
    #[inline(always)]
    pub fn locate(&self, points: Vec2x4) -> ([u32; LANES], Vec2x4) {
        let columns = self.columns - 1;
        let rows = self.rows - 1;
        let size = self.spacing * Vec2::new(columns as f32, rows as f32);
        let cells = Layout { origin: self.area.min, size, columns, rows, slices: 1 };
        let corner = cells.locator().coordinates(points);
        let in_cells = (points - Vec2x4::splat(self.area.min)) * splat(1.0 / self.spacing);
        let indices = round_small(corner.y * splat(self.columns as f32) + corner.x);
        (indices.to_array(), in_cells - corner)
    }
}

fn body_size(plan: &Plan) -> f32 {
    if plan.body_radius > 0.0 { plan.body_radius } else { SPACING_WITHOUT_BODY }
}

/// The smallest rectangle that covers the scenery, the boxes and the exits.
fn scenery_bounds(plan: &Plan) -> Rect {
    let mut bounds = plan.exit_sets[0][0];
    for &rect in plan.exit_sets.iter().flatten().chain(&plan.boxes) {
        bounds = bounds.union(rect);
    }
    for segment in &plan.scenery {
        let Rect { min, max } = Rect::from_corners(segment.from, segment.to);
        bounds = bounds.union(Rect { min: min - segment.radius, max: max + segment.radius });
    }
    bounds
}

/// The four ways out of a node.
pub(super) const LEFT: usize = 0;
pub(super) const RIGHT: usize = 1;
pub(super) const UP: usize = 2;
pub(super) const DOWN: usize = 3;

/// Where one of those ways leads.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    Cut,
    ToNextNode,
    AcrossSeam,
}

#[derive(Clone, Copy)]
struct Node {
    /// How many times its length a step here counts. It is infinite inside a barrier.
    cost: f32,
    links: [Link; 4],
}

pub(super) struct Terrain {
    pub nodes: Nodes,
    pub barriers: Layer,
    pub body_radius: f32,
    states: Vec<Node>,
    /// For each cell, whether a barrier crosses one of its sides.
    cut_cells: Vec<bool>,
    /// For each way and each kind of [`Link`], what it adds to a node's index.
    strides: [[isize; 3]; 4],
}

impl Terrain {
    pub fn new(plan: &Plan, nodes: Nodes, barriers: Layer) -> Self {
        let Nodes { area, spacing, columns, rows } = nodes;
        let stride = |step: isize, count: usize| [0, step, step * (1 - count as isize)];
        let row_step = columns as isize;
        let strides = [
            stride(-1, columns),
            stride(1, columns),
            stride(-row_step, rows),
            stride(row_step, rows),
        ];
        let states = vec![Node { cost: 1.0, links: [Link::Cut; 4] }; nodes.count()];
        let cut_cells = vec![false; nodes.count()];
        let mut terrain =
            Self { nodes, barriers, body_radius: plan.body_radius, states, cut_cells, strides };

        let is_whole = (area.max - area.min).cmpeq(plan.size);
        let wraps = [0, 1].map(|axis| plan.wrapping_axes[axis] && is_whole.test(axis));
        let body_size = body_size(plan);
        let reach = spacing.max(NEAR_WALL * body_size);
        for node in 0..nodes.count() {
            let nearest =
                terrain.barriers.nearest(nodes.position(node), reach).map(|(_, distance)| distance);
            if let Some(distance) = nearest {
                terrain.states[node].cost = cost_at(distance / body_size);
            }
            // Each link is made from the later of its two nodes, when both have their costs.
            let places = [(node % columns, columns), (node / columns, rows)];
            for (axis, (place, count)) in places.into_iter().enumerate() {
                let [back, forth] = [[LEFT, RIGHT], [UP, DOWN]][axis];
                if place > 0 {
                    terrain.link(node, [back, forth], Link::ToNextNode, nearest.is_some());
                }
                if wraps[axis] && place == count - 1 {
                    terrain.link(node, [forth, back], Link::AcrossSeam, false);
                }
            }
        }
        for cell in 0..nodes.count() - columns - 1 {
            let top_left = terrain.states[cell].links;
            let bottom_right = terrain.states[cell + columns + 1].links;
            let sides = [top_left[RIGHT], top_left[DOWN], bottom_right[LEFT], bottom_right[UP]];
            terrain.cut_cells[cell] = sides.contains(&Link::Cut);
        }
        terrain
    }

    /// Links `node` and its neighbour both ways, unless a barrier is in the way.
    fn link(&mut self, node: usize, [there, back]: [usize; 2], link: Link, may_be_cut: bool) {
        let other = node.wrapping_add_signed(self.strides[there][link as usize]);
        let is_open = self.cost(node) + self.cost(other) < f32::INFINITY;
        let is_cut = may_be_cut
            && self.barriers.blocks(self.nodes.position(node), self.nodes.position(other));
        if is_open && !is_cut {
            self.states[node].links[there] = link;
            self.states[other].links[back] = link;
        }
    }

    #[inline(always)]
    pub fn cost(&self, node: usize) -> f32 {
        self.states[node].cost
    }

    /// The node to which a way leads. If that way is cut, it is `node` itself.
    #[inline(always)]
    pub fn neighbor(&self, node: usize, way: usize) -> usize {
        node.wrapping_add_signed(self.strides[way][self.states[node].links[way] as usize])
    }

    #[inline(always)]
    pub fn is_cut(&self, cell: usize) -> bool {
        self.cut_cells[cell]
    }

    /// For each of the cell's corners, 0 if a barrier hides it from `position`, and otherwise 1.
    #[inline(never)]
    pub fn visible_corners(&self, cell: usize, position: Vec2) -> [f32; 4] {
        let is_visible = |node| !self.barriers.blocks(position, self.nodes.position(node));
        self.nodes.corners(cell).map(|node| is_visible(node).into())
    }
}

/// The cost of a step at `distance` body radii from the nearest barrier.
fn cost_at(distance: f32) -> f32 {
    if distance <= 0.0 {
        f32::INFINITY
    } else if distance < AT_WALL {
        MAX_COST
    } else {
        1.0 + COST_NEAR_WALL * (1.0 - distance / NEAR_WALL).max(0.0)
    }
}
