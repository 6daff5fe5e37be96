//! The flock: boids that keep apart, line up and stay together.
//!
//! A step sorts the boids by cell, finds each one's neighbours (`search`), sums what the three
//! `rules` want, adds what its `goals` and its `surroundings` want, and moves it.

mod boids;
mod boxes;
mod goals;
mod hawks;
mod inspect;
mod lure;
mod noise;
mod placing;
mod rules;
mod search;
mod surroundings;
mod track;
mod walls;
mod wishes;

use crate::grid::{Cell, Grid};
use crate::lanes::{LANES, store};
use crate::random::{Random, Stream};
use crate::scene::{FlockScene, Goal};
use crate::walls::Turn;
use boids::{Boids, Snapshot};
pub(crate) use boxes::{Boxes, MAX_BOXES, Rect};
use goals::Goals;
use hawks::{Hawks, MAX_HAWKS};
pub(crate) use inspect::FourBoids;
pub use inspect::Neighbors;
pub use lure::Lure;
use rules::{Sight, Survey};
use search::Finder;
pub(crate) use surroundings::Surroundings;
pub(crate) use walls::wall_margin;
use wishes::{Stretch, Wishes};

/// Boids stay in the order of the last sort. Few change cell in a step, so the next sort reads and
/// writes memory almost in sequence, even when a million boids no longer fit the cache.
pub(crate) struct Flock {
    scene: FlockScene,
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
    /// The distance tests of the last step.
    tests: u64,
    /// Those tests, over the number that an evenly spread flock would have needed.
    clumping: f64,

    // Scratch for one step.
    grid: Grid,
    cells: Vec<Cell>,
    sorted: Snapshot,
    sorted_indices: Vec<u32>,
    /// Whether `sorted_indices` is lent out between steps, to hold the slot of each index.
    knows_slots: bool,
}

impl Flock {
    pub fn new(scene: &FlockScene, surroundings: Surroundings, seed: u32) -> Self {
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
            scene: *scene,
            hawks: Hawks::new(surroundings.size),
            surroundings,
            lure: None,
            goals: Goals::new(seed),
            boids,
            indices: (0..count as u32).collect(),
            in_index_order: true,
            was_placed: false,
            crowding: vec![0.0; count + LANES],
            tests: 0,
            clumping: 1.0,
            grid,
            cells: vec![Cell::default(); count + LANES],
            sorted: Snapshot::new(count),
            sorted_indices: vec![0; count],
            knows_slots: false,
        };
        flock.settle();
        flock.start_outside_boxes(seed);
        flock
    }

    pub fn count(&self) -> usize {
        self.indices.len()
    }

    pub fn set_goals(&mut self, goals: &[Goal]) {
        self.goals.set(goals);
    }

    /// Takes over settings that have the same number of boids. They stretch with the world.
    pub fn configure(&mut self, scene: &FlockScene, surroundings: Surroundings) {
        let old = std::mem::replace(&mut self.surroundings, surroundings);
        let Surroundings { size, drum, stand, ref obstacles, .. } = self.surroundings;
        let changed = (old.size, old.drum, old.stand, &old.obstacles, self.scene.wrap)
            != (size, drum, stand, obstacles, scene.wrap);
        self.scene = *scene;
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
            let (position, velocity) = (self.boids.positions(first), self.boids.velocities(first));
            let (position, velocity) =
                self.surroundings.confine_seldom(&self.scene, position, velocity);
            self.boids.set_four(first, position, velocity);
        }
    }

    /// Copies the boids into `sorted`, in cell order.
    #[inline(never)]
    fn sort(&mut self) {
        self.knows_slots = false;
        let Self { boids, indices, grid, cells, sorted, sorted_indices, .. } = self;
        let count = indices.len();
        for (group, cells) in cells.as_chunks_mut().0.iter_mut().enumerate() {
            *cells = grid.layout.cells_of(boids.positions(group * LANES));
        }
        let (x, y) = (&boids.x[..count], &boids.y[..count]);
        let (vx, vy, rows) = (&boids.vx[..count], &boids.vy[..count], &mut sorted.0[..count]);
        let (indices, to_indices) = (&indices[..count], &mut sorted_indices[..count]);
        grid.sort(&cells[..count], |from, to| {
            rows[to] = [x[from], y[from], vx[from], vy[from]];
            to_indices[to] = indices[from];
        });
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

        let Self { scene, surroundings, goals, hawks, boids, indices, .. } = self;
        let (crowding, grid, sorted) = (&mut self.crowding, &self.grid, &self.sorted);
        let size = surroundings.size;
        let mut threats: [Lure; MAX_HAWKS + 1] =
            std::array::from_fn(|slot| hawks.threat(slot, scene, size));
        let mut threat_count = scene.predators;
        if let Some(lure) = self.lure.filter(|it| it.strength < 0.0) {
            threats[threat_count] = lure;
            threat_count += 1;
        }
        let lure = self.lure.filter(|it| it.strength > 0.0);
        let stretch = Stretch::new();
        let mut wishes = Wishes { scene, goals, step, forces, sorted, indices, stretch };
        let has_wishes = wishes.any();

        // Every boid reads `sorted`, the state before the step, and the results go to `boids`.
        // A group of fewer than four also writes past its end, where the next group then writes.
        let finder = Finder { scene, grid, sorted, count: indices.len() };
        let sight = Sight::new(scene, size);
        let mut tests = 0;
        finder.for_each_group(|row, group| {
            let first = group.start;
            let mut survey = Survey::new(sorted, &sight, sorted.four(first).0);
            finder.search(row, &group, &mut survey);
            tests += group.len() as u64 * (survey.candidates as u64 - 1);
            store(crowding, first, survey.neighbors);

            let now = sorted.four(first);
            let mut wanted = survey.acceleration(scene, now.1);
            if has_wishes {
                wanted = wanted + wishes.of(first);
            }
            if let Some(lure) = &lure {
                wanted =
                    wanted + lure.gather(scene, surroundings.handedness, now, survey.neighbors);
            }
            let (position, velocity) =
                surroundings.fly(scene, &threats[..threat_count], now, wanted);
            boids.set_four(first, position, velocity);
        });
        hawks.step(&finder, surroundings);

        self.tests = tests;
        self.clumping = (tests as f64 / self.tests_if_even().max(1.0)).max(1.0);
    }
}
