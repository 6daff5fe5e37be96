//! One step of the flock.
//!
//! Every boid reads the state before the step from `sorted_boids`, and its new state goes to
//! `boids`. So the boids can be moved in any order, in bands of slots that threads share.

use super::perception::Perception;
use super::predators::MAX_PREDATORS;
use super::search::NeighborSearch;
use super::stages::{Band, SearchCounts, StepContext};
use super::walking::Substep;
use super::{Flock, Lure};
use crate::support::bands::{self, MAX_BANDS, Task, even_ranges, take_front};
use crate::walls::Turn;

/// Boids flee from each predator, and from the user's lure if it repels.
const MAX_THREATS: usize = MAX_PREDATORS + 1;

impl Flock {
    /// Runs the step with the number `step`, during which the drum makes `drum_turn`. `forces` has
    /// an acceleration for each boid, by index, or is empty.
    #[inline(never)]
    pub fn step(&mut self, step: u32, drum_turn: Turn, forces: &[[f32; 2]]) {
        self.surroundings.drum_turn = drum_turn;
        self.close_holes();
        self.moved_count = self.count;
        let substep_count = self.config.substep_count();
        let mut totals = SearchCounts::default();
        for substep in 0..substep_count {
            self.run_substep(step, substep, forces);
            totals.tests += self.substep_counts.tests;
            totals.neighbors += self.substep_counts.neighbors;
        }
        self.search_counts = totals;

        let prey = NeighborSearch::new(&self.config, &self.grid, &self.sorted_boids);
        self.predators.step(&self.config, &prey, &self.surroundings);
        if substep_count > 1 {
            self.restore_starts_of_step();
        }
    }

    /// Sorts the boids and moves them. Only walkers need more than one substep in a step.
    #[inline(always)]
    fn run_substep(&mut self, step: u32, substep: usize, forces: &[[f32; 2]]) {
        bands::share(Task::StepFlock, self.expected_work(), || {
            bands::repeat_if_interrupted(|| self.sort());
            std::mem::swap(&mut self.indices, &mut self.sorted_indices);
            self.is_in_index_order = false;
            if self.may_have_identical_boids {
                self.may_have_identical_boids = false;
                self.separate_identical_boids();
            }
            self.begin_substep();
            bands::repeat_if_interrupted(|| self.move_boids(step, substep, forces));
        });
        self.end_substep();
        self.goals.swap_progress(&mut self.path_progress);
    }

    /// The work of a substep in distance tests, if its search is like that of the last one.
    #[inline(always)]
    fn expected_work(&self) -> u64 {
        self.substep_counts.tests + self.base_work_per_boid() * self.count() as u64
    }

    #[inline(always)]
    fn move_boids(&mut self, step: u32, substep: usize, forces: &[[f32; 2]]) {
        let boid_count = self.count();
        let band_count = bands::count_for(self.expected_work());
        let (threats, threat_count) = self.threats();
        let substep = Substep {
            number: substep,
            count: self.config.substep_count(),
            states: &self.walkers.sorted,
            is_anyone_retreating: self.walkers.is_anyone_retreating,
            lure: self.lure,
            top_speed: self.config.top_speed(),
        };
        let context = StepContext {
            config: &self.config,
            group: 0,
            search: &NeighborSearch::new(&self.config, &self.grid, &self.sorted_boids),
            surroundings: &self.surroundings,
            perception: Perception::new(&self.config, self.surroundings.size),
            goals: &self.goals,
            step,
            external_forces: forces,
            indices: &self.indices[..boid_count],
            groups: &self.sorted_groups,
            old_slots: &self.old_slots,
            threats: &threats[..threat_count],
            attracting_lure: self.lure.filter(|lure| lure.strength > 0.0),
            substep: self.config.walks().then_some(&substep),
        };

        let mut remaining_boids = &mut self.boids.slots[..];
        let mut remaining_counts = &mut self.neighbor_counts[..];
        let mut remaining_progress = self.path_progress.each_mut().map(Vec::as_mut_slice);
        let mut remaining_states = &mut self.walkers.next[..];
        let is_plain = self.config.is_plain();
        let mut next_slot = 0;
        let bands = even_ranges(boid_count, band_count).map(|even_range| {
            // A band ends where a batch starts, so the batches do not depend on the number of
            // bands.
            let end = if is_plain {
                context.search.batch_start(even_range.end)
            } else {
                context.search.run_start(even_range.end)
            };
            let slots = next_slot..end;
            next_slot = slots.end;
            let state_count = slots.len().min(remaining_states.len());
            Band {
                walker_states: take_front(&mut remaining_states, state_count),
                boids: take_front(&mut remaining_boids, slots.len()),
                neighbor_counts: take_front(&mut remaining_counts, slots.len()),
                path_progress: remaining_progress.each_mut().map(|remaining| {
                    // A slice that belongs to no path is empty.
                    take_front(remaining, slots.len().min(remaining.len()))
                }),
                slots,
            }
        });
        let mut band_counts = [SearchCounts::default(); MAX_BANDS];
        bands::for_each(bands.zip(&mut band_counts), |(band, counts)| {
            *counts =
                if is_plain { context.step_band(band) } else { context.step_band_by_group(band) };
        });
        self.substep_counts = SearchCounts {
            tests: band_counts.iter().map(|counts| counts.tests).sum(),
            neighbors: band_counts.iter().map(|counts| counts.neighbors).sum(),
        };
    }

    /// The lures that boids flee from: an array, because a step must not allocate, and the number
    /// of its items that are in use.
    #[inline(always)]
    fn threats(&self) -> ([Lure; MAX_THREATS], usize) {
        // The last item starts as one of the predators' spare slots, which is never counted.
        let mut threats = std::array::from_fn(|slot| {
            self.predators.threat(slot, &self.config, self.surroundings.size)
        });
        let mut count = self.config.predators;
        if let Some(lure) = self.lure.filter(|lure| lure.strength < 0.0) {
            threats[count] = lure;
            count += 1;
        }
        (threats, count)
    }
}
