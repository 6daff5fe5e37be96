//! Reads the flock's state for counters, drawing and the article's figures. Nothing here changes
//! the motion.

use std::ops::Range;

use glam::Vec2;

use super::Flock;
use super::batch::Kinematics;
use super::perception::Perception;
use super::search::{CandidateVisitor, NeighborSearch};
use crate::support::grid::Layout;
use crate::support::lanes::{LANES, Vec2x4, f32x4, load};

/// The boids within one boid's `neighborRadius`.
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
    /// values.
    pub indices: &'a [u32],
    pub position: Vec2x4,
    pub velocity: Vec2x4,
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
        for (&index, &[x, y, vx, vy]) in self.indices.iter().zip(&self.boids.slots) {
            visit(index as usize, Vec2::new(x, y), Vec2::new(vx, vy));
        }
    }

    /// The four boids that start at `first_slot`, or as many as are left.
    #[inline(always)]
    pub fn batch_at(&self, first_slot: usize) -> BoidBatch<'_> {
        let Kinematics { position, velocity } = self.boids.load(first_slot);
        let indices = &self.indices[first_slot..self.count().min(first_slot + LANES)];
        let neighbors = load(&self.neighbor_counts, first_slot);
        BoidBatch { indices, position, velocity, neighbors }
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
        self.sort();
        let slot =
            self.sorted_indices.iter().position(|&other| other as usize == index).expect("a boid");
        let position = self.sorted_boids.position(slot);
        let candidates = self.candidates_of(slot);
        let perception = Perception::new(&self.config, self.surroundings.size);

        let mut neighbors = Neighbors::default();
        for (other_slot, &other_index) in self.sorted_indices.iter().enumerate() {
            let offset = Vec2x4::splat(self.sorted_boids.position(other_slot) - position);
            if !perception.is_neighbor(perception.shortest_offset(offset)).any() {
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
        search.visit_candidates(&location, &mut candidates);
        candidates
    }
}
