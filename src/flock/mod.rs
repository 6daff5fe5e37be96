//! The flock: Reynolds' boids, which steer by separation, alignment and cohesion.
//!
//! A `step` first sorts the boids into a grid (`sorting`). Then it takes them through these
//! `stages`, in batches of four:
//!
//! 1. `search` lists the boids that may be neighbours, and `rules` sums up those that are.
//! 2. The three rules, the scene's `goals` and the `lure` each add a `steering` force.
//! 3. `movement` adds the forces from the `surroundings`, moves the boids, and puts back any that
//!    ended up where no boid may be.
//!
//! A boid's mass is 1, so a force is also an acceleration.
//!
//! A flock with groups or a field of view goes through the same stages, one group at a time
//! (`by_group`). Boids that have a body move by rules of their own (`walking`).
//!
//! A boid has two numbers. Its *index* never changes, and is how callers name it. Its *slot* is its
//! place in memory, which each sort may change. So what the public API calls an empty slot is an
//! unused index here (`population`).

mod arrival;
mod avoidance;
mod batch;
mod boids;
mod boxes;
mod by_group;
mod by_index;
mod containment;
mod departure;
mod exits;
mod flow_field;
mod goals;
mod inspect;
mod lure;
mod movement;
mod noise;
mod obstacles;
mod path;
mod path_following;
mod perception;
mod population;
pub(crate) mod predators;
mod regions;
mod relocation;
mod rules;
mod seams;
mod search;
mod sorting;
mod spawn;
mod stages;
mod starting_flocks;
mod steering;
mod step;
mod surroundings;
mod swirl;
mod walking;
mod wall_map;
mod walls;
mod workload;

use glam::Vec2;

use crate::scene::{FlockConfig, GoalConfig, MAX_GOALS};
use crate::support::grid::Grid;
use crate::support::lanes::LANES;
use crate::support::memory::{OutOfMemory, resize_exactly};
use crate::support::rect::Rect;
use crate::support::slot_set::SlotSet;
use boids::Boids;
use boxes::Boxes;
pub(crate) use boxes::MAX_BOXES;
pub(crate) use departure::BoidMove;
pub use exits::ExitField;
use goals::Goals;
pub(crate) use goals::PATH_BYTES_PER_BOID;
pub(crate) use inspect::BoidBatch;
pub use inspect::Neighbors;
pub use lure::Lure;
use path_following::{OFF_PATH, Progress};
use predators::{MAX_PREDATORS, Predators};
use relocation::Relocation;
use stages::SearchCounts;
pub(crate) use surroundings::Surroundings;
pub(crate) use walking::BYTES_PER_WALKER;
use walking::Walkers;

/// The grid has at most this many cells for each boid, plus [`EXTRA_CELLS`]. So a world that is far
/// larger than its flock gets larger cells, and not more of them.
const MAX_CELLS_PER_BOID: usize = 3;
const EXTRA_CELLS: usize = 1024;
/// The grid stays sized for the scene's starting number of boids until it is this many times too
/// large.
const MAX_GRID_OVERSIZE: usize = 4;

/// The boids and their predators, with all the memory that a step needs.
#[derive(Clone)]
pub(crate) struct Flock {
    config: FlockConfig,
    surroundings: Surroundings,
    /// The lure at the user's pointer.
    pub lure: Option<Lure>,
    goals: Goals,
    predators: Predators,
    walkers: Walkers,
    /// The boids stay in the order of the last sort. Few of them change cell in a step, so the next
    /// sort reads and writes memory almost in sequence, which is fast even when a million boids no
    /// longer fit the cache.
    boids: Boids,
    /// The number of slots in use. The others come after them, and hold nothing of meaning.
    count: usize,
    /// How many of those slots the last step moved. Boids that were added since then follow them.
    moved_count: usize,
    /// The index of the boid in each slot.
    indices: Vec<u32>,
    /// The indices that have a boid.
    present: SlotSet,
    /// The group of the boid that has each index, or that had it last.
    groups: Vec<u8>,
    /// Whether the boids are in the order of their indices, as they are until the first step. A
    /// boid that is added goes last all the same.
    is_in_index_order: bool,
    /// Whether two boids may have been given the same state since the last step.
    may_have_identical_boids: bool,
    /// For each slot, how many neighbours its boid saw in the last step.
    neighbor_counts: Vec<f32>,
    /// For each path, a list to which a step writes the progress of the boid in each slot. The path
    /// then swaps it for its own. The lists that belong to no path are empty.
    path_progress: [Vec<Progress>; MAX_GOALS],
    /// The totals of the last step, and those of its last substep alone.
    search_counts: SearchCounts,
    substep_counts: SearchCounts,

    // A sort writes its results to these five.
    grid: Grid,
    sorted_boids: Boids,
    sorted_indices: Vec<u32>,
    /// The group of the boid in each sorted slot. A plain flock does not fill it in.
    sorted_groups: Vec<u8>,
    /// For each sorted slot, the slot that its boid came from, followed by [`LANES`] spare items.
    /// Only paths need it, so it is empty if there is none.
    old_slots: Vec<u32>,
    /// Whether `sorted_indices` holds the slot of each index instead. It is unused between steps,
    /// so that lookup table needs no memory of its own.
    has_slot_lookup: bool,
}

impl Flock {
    /// `starting_places` are those that `surroundings` found for `config`.
    pub fn new(
        config: &FlockConfig,
        surroundings: Surroundings,
        starting_places: &[Vec2],
        seed: u32,
    ) -> Self {
        let mut flock = Self {
            config: config.effective(),
            walkers: Walkers::default(),
            predators: Predators::new(surroundings.size),
            surroundings,
            lure: None,
            goals: Goals::new(seed),
            boids: Boids::default(),
            count: 0,
            moved_count: 0,
            indices: Vec::new(),
            present: SlotSet::new(0, 0),
            groups: Vec::new(),
            is_in_index_order: true,
            may_have_identical_boids: false,
            neighbor_counts: Vec::new(),
            path_progress: Default::default(),
            search_counts: SearchCounts::default(),
            substep_counts: SearchCounts::default(),
            grid: Grid::new(0),
            sorted_boids: Boids::default(),
            sorted_indices: Vec::new(),
            sorted_groups: Vec::new(),
            old_slots: Vec::new(),
            has_slot_lookup: false,
        };
        flock.set_capacity(config.slot_count());
        flock.deal_groups();
        flock.spawn_boids(seed, starting_places);
        flock.configure_walkers();
        flock.fit_grid();
        flock.configure_goals();
        flock.contain_boids();
        flock.respawn_blocked_boids(seed);
        flock
    }

    /// The number of slots in use. Between steps, some of them may hold a removed boid.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    /// The number of indices, and so the most boids that there can be.
    pub fn capacity(&self) -> usize {
        self.present.slot_count()
    }

    /// The number of boids at the start.
    pub fn starting_count(&self) -> usize {
        self.config.boids
    }

    /// The size of the world that the boids are in.
    pub fn world_size(&self) -> Vec2 {
        self.surroundings.size
    }

    /// The goals that the boids follow.
    pub fn goal_configs(&self) -> &[GoalConfig] {
        &self.config.goals
    }

    /// Replaces the boxes that the boids keep out of.
    pub fn set_boxes(&mut self, boxes: &[Rect]) -> Result<(), OutOfMemory> {
        if let Some(exits) = &mut self.surroundings.exits {
            *exits = exits.with_boxes(boxes)?;
        }
        self.surroundings.boxes = Boxes::new(boxes, self.surroundings.size);
        Ok(())
    }

    pub fn surroundings(&self) -> &Surroundings {
        &self.surroundings
    }

    /// The memory that it takes beyond that of so many plain boids, without that of its exits.
    pub fn extra_bytes(&self) -> usize {
        let walker_bytes = if self.walks() { BYTES_PER_WALKER * self.capacity() } else { 0 };
        let bytes_per_path = size_of::<path::Path>() + PATH_BYTES_PER_BOID * self.capacity();
        self.surroundings.byte_size() + walker_bytes + bytes_per_path * self.goals.path_count()
    }

    pub fn walks(&self) -> bool {
        self.config.walks()
    }

    /// Changes to settings that have the same starting number of boids. If the world's size
    /// changes, the flock is stretched with it, as far as the walls allow.
    pub fn configure(&mut self, config: &FlockConfig, surroundings: Surroundings) {
        self.close_holes();
        if config.slot_count() != self.capacity() {
            self.set_capacity(config.slot_count());
        }
        let boundaries_changed = !surroundings.has_same_boundaries(&self.surroundings)
            || config.wraps() != self.config.wraps();
        if boundaries_changed {
            let mut relocation = Relocation::new(config, &self.surroundings, &surroundings);
            relocation.move_boids(&mut self.boids, self.count);
            relocation.move_boids(&mut self.predators.boids, MAX_PREDATORS);
        }
        self.surroundings = surroundings;
        let old_config = std::mem::replace(&mut self.config, config.effective());
        self.configure_walkers();
        self.configure_groups(&old_config);
        self.configure_goals();
        self.fit_grid();
    }

    /// Divides the world into cells. A step takes time for each cell, so their number follows the
    /// boids that are present. It does so in large jumps, because other cells change the order of a
    /// boid's sums, and so the last bits of its motion.
    fn fit_grid(&mut self) {
        let starting_count = self.config.boids;
        let is_near_start =
            (starting_count / MAX_GRID_OVERSIZE..=starting_count).contains(&self.count);
        let boid_count =
            if is_near_start { starting_count } else { self.count.next_power_of_two() };
        let max_cells = (MAX_CELLS_PER_BOID * boid_count + EXTRA_CELLS).min(self.grid.max_cells());
        self.grid.layout = search::grid_layout(&self.config, self.surroundings.size, max_cells);
    }

    /// Deals the boids out again if the groups' shares have changed. An added boid whose group is
    /// gone joins the first.
    fn configure_groups(&mut self, old_config: &FlockConfig) {
        let group_count = self.config.group_count();
        if (0..group_count)
            .any(|group| self.config.indices_of(group) != old_config.indices_of(group))
        {
            self.deal_groups();
        }
        for group in self.groups.iter_mut().filter(|group| **group >= group_count) {
            *group = 0;
        }
    }

    fn deal_groups(&mut self) {
        for group in 0..self.config.group_count() {
            self.groups[self.config.indices_of(group)].fill(group);
        }
    }

    fn configure_goals(&mut self) {
        let count = self.capacity();
        self.goals.configure(&self.config.goals, count);
        let path_count = self.goals.path_count();
        for (path_number, by_slot) in self.path_progress.iter_mut().enumerate() {
            let length = if path_number < path_count { count } else { 0 };
            resize_exactly(by_slot, length, OFF_PATH);
        }
        let length = if path_count > 0 { count + LANES } else { 0 };
        resize_exactly(&mut self.old_slots, length, 0);
    }

    /// Moves every boid into the world, and out of the obstacles, the drum and its stand.
    fn contain_boids(&mut self) {
        for first_slot in (0..self.count()).step_by(LANES) {
            let contained = self.surroundings.contained(&self.config, self.boids.load(first_slot));
            self.boids.store(first_slot, contained);
        }
    }
}
