//! Questions about the flock, for counters, drawing and the explainer. None changes its motion.

use std::ops::Range;

use glam::Vec2;

use super::Flock;
use super::rules::Sight;
use super::search::{Candidates, Finder};
use crate::support::grid::Layout;
use crate::support::lanes::{LANES, Vec2x4, f32x4, load};

/// The boids within one boid's `neighborRadius`.
#[derive(Debug, Default)]
pub struct Neighbors {
    /// Those that the scene's search finds.
    pub found: Vec<u32>,
    /// Those that it does not.
    pub missed: Vec<u32>,
}

/// Up to four boids as they are now.
pub(crate) struct FourBoids<'a> {
    /// As many as there are boids; further lanes hold nothing of meaning.
    pub indices: &'a [u32],
    pub position: Vec2x4,
    pub velocity: Vec2x4,
    pub neighbors: f32x4,
}

impl Candidates for Vec<Range<usize>> {
    fn near(&mut self, run: Range<usize>) {
        self.push(run);
    }

    fn anywhere(&mut self, run: Range<usize>) {
        self.push(run);
    }
}

impl Flock {
    /// Calls `visit(index, position, velocity)` for every boid, in the order of memory.
    #[inline(always)]
    pub fn for_each_boid(&self, mut visit: impl FnMut(usize, Vec2, Vec2)) {
        for (&index, &[x, y, vx, vy]) in self.indices.iter().zip(&self.boids.0) {
            visit(index as usize, Vec2::new(x, y), Vec2::new(vx, vy));
        }
    }

    /// Up to four boids, from a slot on.
    #[inline(always)]
    pub fn four(&self, first: usize) -> FourBoids<'_> {
        let (position, velocity) = self.boids.four(first);
        let indices = &self.indices[first..self.count().min(first + LANES)];
        FourBoids { indices, position, velocity, neighbors: load(&self.crowding, first) }
    }

    /// The position and the velocity of each predator.
    pub fn hawks(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let hawks = &self.hawks.0;
        (0..self.scene.predators).map(|slot| (hawks.position(slot), hawks.velocity(slot)))
    }

    pub fn neighbor_tests(&self) -> u64 {
        self.counts.tests
    }

    pub fn neighbor_count(&self) -> u64 {
        self.counts.neighbors
    }

    pub fn layout(&self) -> Layout {
        self.grid.layout.unsliced()
    }

    /// Runs the real search for one boid, and compares it with a look at every other.
    pub fn neighbors_of(&mut self, index: usize) -> Neighbors {
        self.sort();
        let Self { scene, grid, sorted, sorted_indices, .. } = &*self;
        let slot = sorted_indices.iter().position(|&it| it as usize == index).expect("a boid");
        let (finder, mut runs) = (Finder::new(scene, grid, sorted), Vec::new());
        let alone = finder.group(finder.company(slot).0, slot..slot + 1, sorted.four(slot).0);
        finder.search(&alone, &mut runs);

        let sight = Sight::new(scene, self.surroundings.size);
        let mut neighbors = Neighbors::default();
        for (other, &its_index) in sorted_indices.iter().enumerate() {
            let offset = Vec2x4::splat(sorted.position(other) - sorted.position(slot));
            if sight.is_neighbor(sight.shortest(offset)).any() {
                let seen = runs.iter().any(|run| run.contains(&other));
                if seen { &mut neighbors.found } else { &mut neighbors.missed }.push(its_index);
            }
        }
        neighbors
    }
}
