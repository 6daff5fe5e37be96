//! The distance from every node to the nearest exit, by Sethian's fast marching method.
//!
//! Like Dijkstra's algorithm, it settles the nodes in the order of their distance. But it works out
//! a node's distance from two neighbours at once, so a way may run at any angle to the grid.

use glam::Vec2;

use super::terrain::{DOWN, LEFT, MAX_COST, RIGHT, Terrain, UP};
use crate::support::lanes::{f32x4, load};
use crate::support::positive_part;
use crate::support::rect::Rect;

/// The nodes within this many spacings of an exit measure their distance to it directly. That takes
/// in the corners of a cell that holds a very small exit.
const START_REACH: f32 = 1.5;
/// A body's centre can get to a point that is this many body radii from every barrier. It is a
/// little below 1 to allow for rounding.
const MIN_CLEARANCE: f32 = 0.99;

/// The nodes wait in buckets, by distance. That orders them closely enough, and is faster than a
/// heap.
const BUCKETS_PER_SPACING: f32 = 8.0;
/// The buckets are used in a ring, which must be longer than the costliest step.
const BUCKET_COUNT: usize = 128;
const _: () = assert!(MAX_COST * BUCKETS_PER_SPACING < BUCKET_COUNT as f32);

pub(super) struct Field {
    pub distances: Vec<f32>,
    /// For each node, the unit vector along which the distance falls fastest. Next to an exit it is
    /// the offset to that exit instead, in spacings. Offsets interpolate exactly, so boids find
    /// even an exit that is smaller than a cell.
    directions: Vec<[f32; 2]>,
}

impl Field {
    pub fn new(terrain: &Terrain, exits: &[Rect]) -> Self {
        let count = terrain.nodes.count();
        let mut field =
            Self { distances: vec![f32::INFINITY; count], directions: vec![[0.0; 2]; count] };
        let mut queue = Queue::new(terrain.nodes.spacing);
        for exit in exits {
            field.start_at(exit, terrain, &mut queue);
        }

        let mut is_settled = vec![false; count];
        while let Some(node) = queue.pop() {
            if std::mem::replace(&mut is_settled[node], true) {
                continue;
            }
            if field.directions[node] == [0.0; 2] {
                field.directions[node] = field.steepest_descent(terrain, node).into();
            }
            for way in [LEFT, RIGHT, UP, DOWN] {
                let neighbor = terrain.neighbor(node, way);
                if is_settled[neighbor] {
                    continue;
                }
                let distance = field.distance_from_neighbors(terrain, neighbor);
                if distance < field.distances[neighbor] {
                    field.distances[neighbor] = distance;
                    queue.push(neighbor, distance);
                }
            }
        }
        field
    }

    /// Gives their distances to the nodes that are in or beside `exit`, and have a clear way to it.
    fn start_at(&mut self, exit: &Rect, terrain: &Terrain, queue: &mut Queue) {
        let Terrain { nodes, barriers, body_radius, .. } = terrain;
        let reach = START_REACH * nodes.spacing;
        let first = (exit.min - reach - nodes.area.min) / nodes.spacing;
        let last = (exit.max + reach - nodes.area.min) / nodes.spacing;
        for row in first.y as usize..nodes.rows.min(last.y as usize + 2) {
            for column in first.x as usize..nodes.columns.min(last.x as usize + 2) {
                let node = row * nodes.columns + column;
                let position = nodes.position(node);
                let target = exit.nearest_point(position);
                let distance = position.distance(target);
                let is_usable = distance < reach.min(self.distances[node])
                    && terrain.cost(node) < f32::INFINITY
                    && nodes.area.nearest_point(target) == target
                    && barriers.nearest(target, MIN_CLEARANCE * body_radius).is_none()
                    && !barriers.blocks(position, target);
                if is_usable {
                    self.distances[node] = distance;
                    self.directions[node] = ((target - position) / nodes.spacing).into();
                    queue.push(node, distance);
                }
            }
        }
    }

    /// The distances of the nodes to the left, to the right, above and below. Where a link is cut,
    /// the node's own distance stands in.
    #[inline(always)]
    fn distances_around(&self, terrain: &Terrain, node: usize) -> [f32; 4] {
        let along = |way| self.distances[terrain.neighbor(node, way)];
        [along(LEFT), along(RIGHT), along(UP), along(DOWN)]
    }

    /// Solves the eikonal equation at a node: the slope of the distance equals the cost.
    #[inline(always)]
    fn distance_from_neighbors(&self, terrain: &Terrain, node: usize) -> f32 {
        let [left, right, up, down] = self.distances_around(terrain, node);
        let across = if left < right { left } else { right };
        let along = if up < down { up } else { down };
        let step = terrain.cost(node) * terrain.nodes.spacing;
        let difference = across - along;
        if difference.abs() < step {
            0.5 * (across + along + (2.0 * step * step - difference * difference).sqrt())
        } else {
            step + if across < along { across } else { along }
        }
    }

    #[inline(always)]
    fn steepest_descent(&self, terrain: &Terrain, node: usize) -> Vec2 {
        let [left, right, up, down] = self.distances_around(terrain, node);
        let own = self.distances[node];
        let fall = |before: f32, after: f32| {
            if before < after { -positive_part(own - before) } else { positive_part(own - after) }
        };
        Vec2::new(fall(left, right), fall(up, down)).normalize_or_zero()
    }

    /// Whether there is a way from any corner of the cell.
    pub fn reaches(&self, terrain: &Terrain, cell: usize) -> bool {
        terrain.nodes.corners(cell).iter().any(|&node| self.distances[node] < f32::INFINITY)
    }

    /// The directions at the top two corners of the cell that holds `position`, and those at the
    /// bottom two, each as `[left x, left y, right x, right y]`.
    #[inline(always)]
    pub fn directions_around(&self, terrain: &Terrain, cell: usize, position: Vec2) -> [f32x4; 2] {
        let numbers = self.directions.as_flattened();
        let top = load(numbers, 2 * cell);
        let bottom = load(numbers, 2 * (cell + terrain.nodes.columns));
        if !terrain.is_cut(cell) {
            return [top, bottom];
        }
        let [a, b, c, d] = terrain.visible_corners(cell, position);
        [top * f32x4::from([a, a, b, b]), bottom * f32x4::from([c, c, d, d])]
    }
}

/// The nodes that wait to be settled, nearest first. A node may be in it several times.
struct Queue {
    buckets: Vec<Vec<u32>>,
    buckets_per_pixel: f32,
    /// The number of the bucket that is being emptied, counted from distance zero.
    current: usize,
    length: usize,
}

impl Queue {
    fn new(spacing: f32) -> Self {
        let mut buckets = Vec::new();
        buckets.resize_with(BUCKET_COUNT, Vec::new);
        Self { buckets, buckets_per_pixel: BUCKETS_PER_SPACING / spacing, current: 0, length: 0 }
    }

    fn push(&mut self, node: usize, distance: f32) {
        let bucket = self.current.max((distance * self.buckets_per_pixel) as usize);
        self.buckets[bucket % BUCKET_COUNT].push(node as u32);
        self.length += 1;
    }

    fn pop(&mut self) -> Option<usize> {
        self.length = self.length.checked_sub(1)?;
        loop {
            match self.buckets[self.current % BUCKET_COUNT].pop() {
                Some(node) => return Some(node as usize),
                None => self.current += 1,
            }
        }
    }
}
