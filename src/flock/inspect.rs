//! Questions about the flock, for counters, drawing and the explainer. None changes its motion.

use std::ops::Range;

use glam::Vec2;

use super::rules::Sight;
use super::search::{Candidates, Finder};
use super::{Flock, Surroundings};
use crate::grid::Layout;
use crate::lanes::{LANES, Vec2x4, f32x4, load};
use crate::scene::Search;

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
    /// Every boid's index, position and velocity, in the order of memory.
    #[inline(always)]
    pub fn boids(&self) -> impl Iterator<Item = (usize, Vec2, Vec2)> {
        let slots = self.indices.iter().enumerate();
        slots.map(|(slot, &index)| {
            (index as usize, self.boids.position(slot), self.boids.velocity(slot))
        })
    }

    /// The same, four at a time.
    #[inline(always)]
    pub fn fours(&self) -> impl Iterator<Item = FourBoids<'_>> {
        self.indices.chunks(LANES).zip((0..).step_by(LANES)).map(|(indices, first)| FourBoids {
            indices,
            position: self.boids.positions(first),
            velocity: self.boids.velocities(first),
            neighbors: load(&self.crowding, first),
        })
    }

    /// The position and the velocity of each predator.
    pub fn hawks(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let hawks = &self.hawks.0;
        (0..self.scene.predators).map(|slot| (hawks.position(slot), hawks.velocity(slot)))
    }

    pub fn neighbor_tests(&self) -> u64 {
        self.tests
    }

    pub fn neighbor_count(&self) -> u64 {
        self.crowding[..self.count()].iter().map(|&seen| seen as u64).sum()
    }

    pub fn layout(&self) -> Layout {
        self.grid.layout.joined()
    }

    /// The distance tests that a step would take if the boids were spread evenly.
    pub(super) fn tests_if_even(&self) -> f64 {
        let Layout { columns, rows, .. } = self.layout();
        let share = match self.scene.search {
            Search::AllPairs => 1.0,
            Search::OwnCell => 1.0 / (columns * rows) as f64,
            Search::Grid => (3.0 / columns as f64).min(1.0) * (3.0 / rows as f64).min(1.0),
        };
        share * (self.count() as f64).powi(2)
    }

    /// The work of the next step, estimated in units of one distance test.
    pub fn workload(&self) -> f64 {
        let count = self.count() as f64;
        let each = 25 + 3 * self.goals.len() + self.surroundings.boxes.len();
        let Surroundings { obstacles, walls, .. } = &self.surroundings;
        let among_walls = if walls.is_empty() { 0.0 } else { 40.0 + 40.0 * walls.crowding() };
        let each = (each + obstacles.len() / 2) as f64 + among_walls;
        (self.clumping * self.tests_if_even()).min(count * count) + each * count
    }

    /// Runs the real search for one boid, and compares it with a look at every other.
    pub fn neighbors_of(&mut self, index: usize) -> Neighbors {
        self.sort();
        let Self { scene, grid, sorted, sorted_indices, .. } = &*self;
        let slot = sorted_indices.iter().position(|&it| it as usize == index).expect("a boid");
        let row = grid.layout.cells_of(sorted.four(slot).0)[0].row();
        let mut runs = Vec::new();
        Finder { scene, grid, sorted, count: self.count() }.search(
            row,
            &(slot..slot + 1),
            &mut runs,
        );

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
