//! Reads the flock's state for counters, drawing and the article's figures. Nothing here changes
//! the motion.

use std::ops::Range;

use glam::Vec2;

use super::Flock;
use super::batch::Kinematics;
use super::perception::{FieldOfView, Perception};
use super::search::{CandidateVisitor, NeighborSearch};
use crate::support::grid::Layout;
use crate::support::lanes::{LANES, Vec2x4, f32x4, load};

/// Where a boid is drawn from its removal until its hole is closed: far outside every picture.
const OUT_OF_SIGHT: Vec2 = Vec2::splat(-1e12);

/// The boids within one boid's `neighborRadius` and field of view.
#[derive(Debug, Default)]
pub struct Neighbors {
    /// The neighbours that the scene's search finds.
    pub found: Vec<u32>,
    /// The neighbours that it misses. Only the `"own-cell"` search misses any.
    pub missed: Vec<u32>,
}

/// The present state of up to four boids, each in one lane.
pub(crate) struct BoidBatch<'a> {
    /// The index of each boid. If there are fewer than four, the other lanes hold meaningless
    /// values. A boid may have been [removed](Flock::is_removed), and is then out of sight.
    pub indices: &'a [u32],
    /// The groups of the whole flock, by index.
    pub groups: &'a [u8],
    pub position: Vec2x4,
    pub velocity: Vec2x4,
    /// The way that each boid faces, at any length. A walker has one even while it stands still.
    pub facing: Vec2x4,
    /// How many neighbours each boid saw in the last step.
    pub neighbors: f32x4,
}

/// Records the ranges of slots that a search finds.
#[derive(Default)]
struct CandidateList {
    ranges: Vec<Range<usize>>,
}

impl CandidateList {
    fn contains(&self, slot: usize) -> bool {
        self.ranges.iter().any(|range| range.contains(&slot))
    }
}

impl CandidateVisitor for CandidateList {
    fn visit(&mut self, slots: Range<usize>) {
        self.ranges.push(slots);
    }

    fn visit_across_seam(&mut self, slots: Range<usize>) {
        self.ranges.push(slots);
    }
}

impl Flock {
    /// Calls `visit(index, position, velocity)` for every boid, in the order of their slots.
    #[inline(always)]
    pub fn for_each_boid(&self, mut visit: impl FnMut(usize, Vec2, Vec2)) {
        for (&index, &[x, y, vx, vy]) in self.indices[..self.count].iter().zip(&self.boids.slots) {
            if !self.is_removed(index) {
                visit(index as usize, Vec2::new(x, y), Vec2::new(vx, vy));
            }
        }
    }

    /// The group of the boid that has each index, or that had it last.
    pub fn groups(&self) -> &[u8] {
        &self.groups
    }

    /// The four boids that start at `first_slot`, or as many as are left.
    #[inline(always)]
    pub fn batch_at(&self, first_slot: usize) -> BoidBatch<'_> {
        let Kinematics { mut position, velocity } = self.boids.load(first_slot);
        let indices = &self.indices[first_slot..self.count().min(first_slot + LANES)];
        let neighbors = load(&self.neighbor_counts, first_slot);
        if self.has_holes() {
            position = self.hide_removed(indices, position);
        }
        let facing = if self.walks() { self.headings_of(indices) } else { velocity };
        BoidBatch { indices, groups: &self.groups, position, velocity, facing, neighbors }
    }

    #[cold]
    fn hide_removed(&self, indices: &[u32], mut position: Vec2x4) -> Vec2x4 {
        for (lane, &index) in indices.iter().enumerate() {
            if self.is_removed(index) {
                position.set_lane(lane, OUT_OF_SIGHT);
            }
        }
        position
    }

    /// The position and the velocity of each predator.
    pub fn predators(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let predators = &self.predators.boids;
        (0..self.config.predators).map(|slot| (predators.position(slot), predators.velocity(slot)))
    }

    /// The number of distance tests in the last step.
    pub fn neighbor_tests(&self) -> u64 {
        self.search_counts.tests
    }

    /// The number of distance tests in the last step that found a neighbour.
    pub fn neighbors_found(&self) -> u64 {
        self.search_counts.neighbors
    }

    /// The cells that the boids are sorted into, without their division into slices.
    pub fn layout(&self) -> Layout {
        self.grid.layout.unsliced()
    }

    /// Finds a boid's neighbours by testing every other boid, and tells which of them the scene's
    /// own search finds. It needs `&mut self` only to sort into the scratch arrays.
    pub fn neighbors_of(&mut self, index: usize) -> Neighbors {
        let mut neighbors = Neighbors::default();
        if !self.present.is_filled(index) {
            return neighbors;
        }
        self.sort();
        let indices = &self.sorted_indices[..self.count];
        let slot = indices.iter().position(|&other| other as usize == index).expect("a boid");
        let position = self.sorted_boids.position(slot);
        let candidates = self.candidates_of(slot);
        let perception = Perception::new(&self.config, self.surroundings.size);
        let velocity = Vec2x4::splat(self.sorted_boids.velocity(slot));
        let field_of_view = FieldOfView::new(&perception, velocity);

        for (other_slot, &other_index) in indices.iter().enumerate() {
            let offset = Vec2x4::splat(self.sorted_boids.position(other_slot) - position);
            let offset = perception.shortest_offset(offset);
            let is_seen = perception.is_neighbor(offset) & field_of_view.contains(offset);
            if !is_seen.any() || self.is_removed(other_index) {
                continue;
            }
            if candidates.contains(other_slot) {
                neighbors.found.push(other_index);
            } else {
                neighbors.missed.push(other_index);
            }
        }
        neighbors
    }

    /// Runs the scene's search for a batch that holds only the sorted boid in `slot`.
    fn candidates_of(&self, slot: usize) -> CandidateList {
        let search = NeighborSearch::new(&self.config, &self.grid, &self.sorted_boids);
        let row = search.row_run(slot).row;
        let location = search.locate(row, slot..slot + 1, self.sorted_boids.load(slot).position);
        let mut candidates = CandidateList::default();
        search.visit_candidates_indirectly(&location, &mut candidates);
        candidates
    }
}
