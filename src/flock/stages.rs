//! The stages that take one band of boids through a step.
//!
//! The band is worked through in *chunks* of up to 128 boids, and each stage is a short loop over
//! the batches of a chunk. In a short loop the processor overlaps the work of several batches,
//! which it could not do if each batch went through all the stages alone. The stages are never
//! inlined, so that each has all the registers to itself.

use std::ops::Range;

use wide::u32x4;

use super::batch::Batch;
use super::boids::Boid;
use super::goals::{Followers, Goals};
use super::path_following::Progress;
use super::perception::Perception;
use super::rules::{NeighborAccumulator, NeighborSums};
use super::search::{BatchLocation, NeighborSearch, RowRun};
use super::walking::{State, Substep};
use super::{Lure, Surroundings};
use crate::scene::{FlockConfig, MAX_GOALS};
use crate::support::bands;
use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small, splat, store};

/// With this many batches, a chunk fits the processor's fastest cache.
pub(super) const BATCHES_PER_CHUNK: usize = 32;

/// What the neighbour search did in a step.
#[derive(Clone, Copy, Default)]
pub(super) struct SearchCounts {
    /// The number of distance tests.
    pub tests: u64,
    /// The number of tests that found a neighbour.
    pub neighbors: u64,
}

/// What every band reads during a step.
pub(super) struct StepContext<'a> {
    /// The settings of the group that is being stepped.
    pub config: &'a FlockConfig,
    pub group: u8,
    pub search: &'a NeighborSearch<'a>,
    pub surroundings: &'a Surroundings,
    pub perception: Perception,
    pub goals: &'a Goals,
    /// The number of the step.
    pub step: u32,
    /// The caller's force on each boid, by index, or an empty slice.
    pub external_forces: &'a [[f32; 2]],
    /// The index of the boid in each slot.
    pub indices: &'a [u32],
    /// The group of the boid in each slot, unless the flock is plain.
    pub groups: &'a [u8],
    /// For each slot, where its boid was before the sort. It is empty if there is no path.
    pub old_slots: &'a [u32],
    /// The lures that boids flee from.
    pub threats: &'a [Lure],
    pub attracting_lure: Option<Lure>,
    /// It is `None` unless the boids are walkers.
    pub substep: Option<&'a Substep<'a>>,
}

/// A range of slots, and the slices to which the results for those slots are written.
pub(super) struct Band<'a> {
    pub slots: Range<usize>,
    pub boids: &'a mut [Boid],
    pub neighbor_counts: &'a mut [f32],
    /// One slice for each of the scene's paths. The rest are empty.
    pub path_progress: [&'a mut [Progress]; MAX_GOALS],
    /// It is empty unless the boids are walkers.
    pub walker_states: &'a mut [State],
}

/// The batches that are going through the stages together. Each array has one item for each batch.
#[derive(Default)]
pub(super) struct Chunk {
    pub batch_count: usize,
    pub locations: [BatchLocation; BATCHES_PER_CHUNK],
    pub batches: [Batch; BATCHES_PER_CHUNK],
    pub sums: [NeighborSums; BATCHES_PER_CHUNK],
}

impl StepContext<'_> {
    /// Steers and moves the boids of one band of a plain flock.
    #[inline(never)]
    pub fn step_band(&self, band: Band) -> SearchCounts {
        let Band { slots, boids, neighbor_counts, mut path_progress, .. } = band;
        let mut chunk = Chunk::default();
        let mut counts = SearchCounts::default();
        let mut next_slot = slots.start;
        while next_slot < slots.end {
            bands::heartbeat();
            let offset = next_slot - slots.start;
            next_slot = self.load_chunk(&mut chunk, next_slot..slots.end);
            counts.tests += self.sum_neighbors(&mut chunk);
            self.steer_and_move(&mut chunk, &mut path_progress, offset);
            counts.neighbors += chunk.store(slots.start, boids, neighbor_counts);
        }
        counts
    }

    /// The stages that follow the neighbour search. The chunk begins at `offset` in its band.
    #[inline(always)]
    pub fn steer_and_move(
        &self,
        chunk: &mut Chunk,
        path_progress: &mut [&mut [Progress]],
        offset: usize,
    ) {
        self.accumulate_steering(chunk, path_progress, offset);
        let batches = &mut chunk.batches[..chunk.batch_count];
        self.surroundings.move_batches(self.config, self.threats, batches);
    }

    /// Fills the chunk with batches from the start of `slots`. Returns the first slot that is left.
    #[inline(never)]
    fn load_chunk(&self, chunk: &mut Chunk, slots: Range<usize>) -> usize {
        let mut next_slot = slots.start;
        // This empty run makes the loop look up the first real one.
        let mut run = RowRun { row: 0, slots: next_slot..next_slot };
        chunk.batch_count = 0;
        while next_slot < slots.end && chunk.batch_count < BATCHES_PER_CHUNK {
            if next_slot == run.slots.end {
                run = self.search.row_run(next_slot);
            }
            // If the run ends within the batch, the remaining lanes hold the boids that follow it.
            // Their results are not used.
            let batch_slots = next_slot..run.slots.end.min(next_slot + LANES);
            let batch = &mut chunk.batches[chunk.batch_count];
            batch.set_kinematics(self.search.sorted_boids.load(next_slot));
            next_slot = batch_slots.end;
            chunk.locations[chunk.batch_count] =
                self.search.locate(run.row, batch_slots, batch.position);
            chunk.batch_count += 1;
        }
        next_slot
    }

    /// Fills in each batch's [`NeighborSums`]. Returns the number of distance tests.
    #[inline(never)]
    fn sum_neighbors(&self, chunk: &mut Chunk) -> u64 {
        let sorted_boids = &self.search.sorted_boids.slots[..];
        let mut tests = 0;
        for batch_number in chunk.batch_numbers() {
            let location = &chunk.locations[batch_number];
            let position = chunk.batches[batch_number].position;
            let mut accumulator =
                NeighborAccumulator::new(sorted_boids, &self.perception, position);
            self.search.visit_candidates(location, &mut accumulator);
            chunk.sums[batch_number] = accumulator.sums;
            tests += accumulator.test_count(location.slots.len());
        }
        tests
    }

    /// Sets each batch's force to the sum of the external force, the goals, the three rules and an
    /// attracting lure. The chunk begins at `offset` in its band.
    #[inline(never)]
    fn accumulate_steering(
        &self,
        chunk: &mut Chunk,
        path_progress: &mut [&mut [Progress]],
        offset: usize,
    ) {
        let config = self.config;

        // A plain flock has no use for the indices, and saves the time of fetching them.
        let has_goals_or_forces = !self.goals.is_empty() || !self.external_forces.is_empty();
        if has_goals_or_forces {
            self.apply_goals_and_forces(chunk, path_progress, offset);
        }

        let batches = &mut chunk.batches[..chunk.batch_count];
        if let Some(exits) = &self.surroundings.exits {
            self.surroundings.open_edges_towards_exits(config, exits, self.group, batches);
        }
        for (batch, sums) in batches.iter_mut().zip(&chunk.sums) {
            let rules_force = sums.steering_force(config, batch.velocity);
            batch.force = if has_goals_or_forces { rules_force + batch.force } else { rules_force };
        }

        if let Some(lure) = &self.attracting_lure {
            for (batch, sums) in batches.iter_mut().zip(&chunk.sums) {
                let swirl_sign = self.surroundings.swirl_sign;
                batch.apply_force(lure.attraction(
                    config,
                    swirl_sign,
                    batch.kinematics(),
                    sums.count,
                ));
            }
        }
    }

    /// Sets each batch's force to the sum of the external force and the goals.
    #[inline(never)]
    pub fn apply_goals_and_forces(
        &self,
        chunk: &mut Chunk,
        path_progress: &mut [&mut [Progress]],
        offset: usize,
    ) {
        let batches = &mut chunk.batches[..chunk.batch_count];
        let first_slot = chunk.locations[0].slots.start;
        for (batch, location) in batches.iter_mut().zip(&chunk.locations) {
            batch.offset = location.slots.start - first_slot;
            self.load_indices_and_forces(batch, &location.slots);
        }
        let followers = Followers {
            config: self.config,
            group: self.group,
            flock_size: self.search.boid_count,
            old_slots: self.old_slots.get(first_slot..).unwrap_or_default(),
            step: self.step,
            exits: self.surroundings.exits.as_deref(),
        };
        self.goals.apply_forces(followers, batches, path_progress, offset);
    }

    /// Fills in the batch's indices, and starts its force at the external one, or at zero.
    #[inline(always)]
    fn load_indices_and_forces(&self, batch: &mut Batch, slots: &Range<usize>) {
        // Unused lanes hold the boids that follow. After the last boid of all, they hold index 0.
        let following = &self.indices[slots.start..];
        let indices = match following.first_chunk() {
            Some(&indices) => indices,
            None => std::array::from_fn(|lane| following.get(lane).copied().unwrap_or(0)),
        };
        batch.indices = indices.into();
        batch.boid_count = slots.len();
        batch.force = Vec2x4::ZERO;
        if !self.external_forces.is_empty() {
            let [a, b, c, d] = indices.map(|index| self.external_forces[index as usize]);
            batch.force.x = [a[0], b[0], c[0], d[0]].into();
            batch.force.y = [a[1], b[1], c[1], d[1]].into();
        }
    }
}

impl Chunk {
    /// The part of the arrays that is in use.
    #[inline(always)]
    pub fn batch_numbers(&self) -> Range<usize> {
        // The limit changes nothing, but lets the compiler leave out the bounds checks.
        0..BATCHES_PER_CHUNK.min(self.batch_count)
    }

    /// Writes the results to a band's slices, which begin at `first_slot`. Returns the total number
    /// of neighbours.
    ///
    /// Writing all four lanes is faster than writing only those in use. So a batch of fewer than
    /// four boids writes past its end, though never past its band, and the next batch overwrites
    /// that.
    #[inline(never)]
    fn store(&self, first_slot: usize, boids: &mut [Boid], neighbor_counts: &mut [f32]) -> u64 {
        let lane_numbers = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
        let mut total_by_lane = u32x4::ZERO;
        for batch_number in self.batch_numbers() {
            let slots = &self.locations[batch_number].slots;
            let offset = slots.start - first_slot;
            store(&mut boids[offset..], self.batches[batch_number].kinematics().to_boids());
            let counts = self.sums[batch_number].count;
            store(&mut neighbor_counts[offset..], counts.to_array());

            let is_in_use = splat(slots.len() as f32).simd_gt(lane_numbers);
            total_by_lane += round_small(counts & is_in_use);
        }
        total_by_lane.to_array().iter().sum::<u32>().into()
    }
}
