//! The flock: boids that keep apart, line up and stay together.
//!
//! A step sorts the boids by cell (`sorting`). Then `steering` finds each one's neighbours (`search`),
//! sums what the three `rules` want, adds what its `goals` and its `surroundings` want, and moves it.

mod boids;
mod boxes;
mod goals;
pub(crate) mod hawks;
mod inspect;
mod lure;
mod noise;
mod placing;
mod rules;
mod search;
mod sorting;
mod steering;
mod surroundings;
mod track;
mod walls;
mod workload;

use crate::scene::FlockConfig;
use crate::support::grid::Grid;
use crate::support::lanes::LANES;
use crate::support::random::{Random, Stream};
use crate::walls::Turn;
use boids::Boids;
use boxes::Boxes;
pub(crate) use boxes::{MAX_BOXES, Rect};
use goals::Goals;
use hawks::Hawks;
pub(crate) use inspect::FourBoids;
pub use inspect::Neighbors;
pub use lure::Lure;
use steering::Counts;
pub(crate) use surroundings::Surroundings;
use walls::wall_margin;

/// Boids stay in the order of the last sort. Few change cell in a step, so the next sort reads and
/// writes memory almost in sequence, even when a million boids no longer fit the cache.
#[derive(Clone)]
pub(crate) struct Flock {
    scene: FlockConfig,
    surroundings: Surroundings,
    pub lure: Option<Lure>,
    goals: Goals,
    hawks: Hawks,
    boids: Boids,
    /// The index of the boid in each slot.
    indices: Vec<u32>,
    /// Whether each boid is in the slot of its index, as it is until the first step.
    in_index_order: bool,
    /// Whether one was placed since the last step.
    was_placed: bool,
    /// For each slot, the neighbours that its boid saw in the last step.
    crowding: Vec<f32>,
    counts: Counts,

    // Scratch for one step.
    grid: Grid,
    sorted: Boids,
    sorted_indices: Vec<u32>,
    /// Whether `sorted_indices` is lent out between steps, to hold the slot of each index.
    knows_slots: bool,
}

impl Flock {
    pub fn new(scene: &FlockConfig, surroundings: Surroundings, seed: u32) -> Self {
        let count = scene.boids;
        let mut random = Random::new(seed, Stream::Boids);
        let mut boids = Boids::new(count);
        for slot in 0..count {
            let position = surroundings.free_place(&mut random);
            boids.set(slot, position, scene.max_speed * random.direction());
        }
        // A world far larger than its flock gets larger cells, not more.
        let mut grid = Grid::new(3 * count + 1024);
        grid.layout = search::layout(scene, surroundings.size, grid.max_cells());
        let mut flock = Self {
            scene: scene.clone(),
            hawks: Hawks::new(surroundings.size),
            surroundings,
            lure: None,
            goals: Goals::new(seed),
            boids,
            indices: (0..count as u32).collect(),
            in_index_order: true,
            was_placed: false,
            crowding: vec![0.0; count + LANES],
            counts: Counts::default(),
            grid,
            sorted: Boids::new(count),
            sorted_indices: vec![0; count],
            knows_slots: false,
        };
        flock.goals.set(&scene.goals);
        flock.settle();
        flock.start_outside_boxes(seed);
        flock
    }

    pub fn count(&self) -> usize {
        self.indices.len()
    }

    pub fn set_boxes(&mut self, boxes: &[Rect]) {
        self.surroundings.boxes = Boxes::new(boxes, self.surroundings.size);
    }

    /// Takes over settings that have the same number of boids. They stretch with the world.
    pub fn configure(&mut self, scene: &FlockConfig, surroundings: Surroundings) {
        let old = std::mem::replace(&mut self.surroundings, surroundings);
        let Surroundings { size, drum, stand, ref obstacles, .. } = self.surroundings;
        let changed = (old.size, old.drum, old.stand, &old.obstacles, self.scene.wraps())
            != (size, drum, stand, obstacles, scene.wraps());
        self.scene = scene.clone();
        self.goals.set(&scene.goals);
        self.grid.layout = search::layout(scene, size, self.grid.max_cells());
        if changed {
            let growth = self.surroundings.sky() / old.sky();
            self.boids.stretch(growth);
            self.hawks.0.stretch(growth);
            self.settle();
        }
    }

    /// Moves boids out of the drum and the obstacles, and into the world.
    fn settle(&mut self) {
        for first in (0..self.count()).step_by(LANES) {
            let (position, velocity) = self.boids.four(first);
            let confined = self.surroundings.confined(&self.scene, position, velocity);
            self.boids.set_four(first, confined);
        }
    }

    /// `turn` is the drum's in this step. `forces` has one for each boid, or is empty.
    #[inline(never)]
    pub fn step(&mut self, step: u32, turn: Turn, forces: &[[f32; 2]]) {
        self.surroundings.turn = turn;
        self.sort();
        std::mem::swap(&mut self.indices, &mut self.sorted_indices);
        self.in_index_order = false;
        if std::mem::take(&mut self.was_placed) {
            self.part_twins();
        }
        self.steer(step, forces);
    }
}
