//! The step proper, in bands of slots. Every boid reads `sorted`, the state before the step, and the
//! results go to `boids`.

use std::ops::Range;

use wide::u32x4;

use super::boids::{Boid, Four, from_lanes};
use super::goals::Goals;
use super::hawks::MAX_HAWKS;
use super::rules::{Sight, Sums, Survey};
use super::search::{Finder, Group};
use super::{Flock, Lure, Surroundings};
use crate::support::bands::{self, MAX_BANDS, even_ranges, take_front};
use crate::support::lanes::{LANES, Vec2x4, f32x4, round_small, splat, store};

/// The groups in a [`Batch`].
const BATCH: usize = 32;

/// What a step counted.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    /// Distance tests.
    pub tests: u64,
    /// Those that found a neighbour.
    pub neighbors: u64,
}

/// What is the same for every band.
struct Flight<'a> {
    finder: Finder<'a>,
    surroundings: &'a Surroundings,
    sight: Sight,
    goals: &'a Goals,
    step: u32,
    /// By index, or empty.
    forces: &'a [[f32; 2]],
    /// By slot.
    indices: &'a [u32],
    threats: &'a [Lure],
    lure: Option<Lure>,
}

impl Flock {
    /// Moves every boid and hawk.
    #[inline(always)]
    pub(super) fn steer(&mut self, step: u32, forces: &[[f32; 2]]) {
        let bands = bands::count_for(self.counts.tests + self.work_a_boid() * self.count() as u64);
        let Self { scene, surroundings, goals, hawks, indices, grid, sorted, .. } = self;
        let mut threats: [Lure; MAX_HAWKS + 1] =
            std::array::from_fn(|slot| hawks.threat(slot, scene, surroundings.size));
        let mut threat_count = scene.predators;
        if let Some(lure) = self.lure.filter(|it| it.strength < 0.0) {
            threats[threat_count] = lure;
            threat_count += 1;
        }
        let flight = Flight {
            finder: Finder::new(scene, grid, sorted),
            surroundings,
            sight: Sight::new(scene, surroundings.size),
            goals,
            step,
            forces,
            indices,
            threats: &threats[..threat_count],
            lure: self.lure.filter(|it| it.strength > 0.0),
        };

        let (mut boids, mut crowding) = (&mut self.boids.0[..], &mut self.crowding[..]);
        let (mut counts, mut next) = ([Counts::default(); MAX_BANDS], 0);
        let slots = even_ranges(indices.len(), bands).zip(&mut counts).map(|(even, counts)| {
            let slots = next..flight.finder.group_start(even.end);
            next = slots.end;
            (
                take_front(&mut boids, slots.len()),
                take_front(&mut crowding, slots.len()),
                slots,
                counts,
            )
        });
        bands::for_each(slots, |(boids, crowding, slots, counts)| {
            *counts = flight.fly(slots, boids, crowding);
        });
        hawks.step(&flight.finder, surroundings);
        self.counts.tests = counts.iter().map(|it| it.tests).sum();
        self.counts.neighbors = counts.iter().map(|it| it.neighbors).sum();
    }
}

/// Some groups on their way through a step. Each stage is a short loop over all of them, in which
/// the processor works on several at once. It fits the fastest cache.
#[derive(Default)]
struct Batch {
    length: usize,
    groups: [Group; BATCH],
    fours: [Four; BATCH],
    sums: [Sums; BATCH],
}

impl Flight<'_> {
    /// The kernel. `boids` and `crowding` are those of `slots`.
    #[inline(never)]
    fn fly(&self, slots: Range<usize>, boids: &mut [Boid], crowding: &mut [f32]) -> Counts {
        let (mut batch, mut next, mut counts) = (Batch::default(), slots.start, Counts::default());
        while next < slots.end {
            next = self.gather(&mut batch, next..slots.end);
            counts.tests += self.survey(&mut batch);
            self.wish(&mut batch);
            self.surroundings.fly(
                self.finder.scene,
                self.threats,
                &mut batch.fours[..batch.length],
            );
            counts.neighbors += batch.store(slots.start, boids, crowding);
        }
        counts
    }

    /// Takes groups from the start of `slots`, and gives the first slot that is left.
    #[inline(never)]
    fn gather(&self, batch: &mut Batch, slots: Range<usize>) -> usize {
        let (mut start, mut row, mut end) = (slots.start, 0, slots.start);
        batch.length = 0;
        while start < slots.end && batch.length < BATCH {
            if start == end {
                (row, Range { end, .. }) = self.finder.company(start);
            }
            let (four, group) = (&mut batch.fours[batch.length], start..end.min(start + LANES));
            (four.position, four.velocity) = self.finder.sorted.four(start);
            start = group.end;
            batch.groups[batch.length] = self.finder.group(row, group, four.position);
            batch.length += 1;
        }
        start
    }

    #[inline(never)]
    fn survey(&self, Batch { length, groups, fours, sums }: &mut Batch) -> u64 {
        let (boids, sight, mut tests) = (&self.finder.sorted.0[..], &self.sight, 0);
        for at in 0..BATCH.min(*length) {
            let position = fours[at].position;
            let mut survey =
                Survey { boids, sight, position, sums: Sums::default(), candidates: 0 };
            self.finder.search(&groups[at], &mut survey);
            sums[at] = survey.sums;
            tests += groups[at].slots.len() as u64 * (survey.candidates as u64 - 1);
        }
        tests
    }

    /// Sums what the caller's forces, the goals, the three rules and a lure want.
    #[inline(never)]
    fn wish(&self, Batch { length, groups, fours, sums }: &mut Batch) {
        let (scene, fours) = (self.finder.scene, &mut fours[..*length]);
        let has_wishes = self.goals.len() > 0 || !self.forces.is_empty();
        if has_wishes {
            for (four, Group { slots, .. }) in fours.iter_mut().zip(groups) {
                let index = |lane: usize| self.indices[(slots.start + lane).min(slots.end - 1)];
                let indices = [index(0), index(1), index(2), index(3)];
                (four.indices, four.force) = (indices.into(), Vec2x4::ZERO);
                if !self.forces.is_empty() {
                    let [a, b, c, d] = indices.map(|index| self.forces[index as usize]);
                    four.force.x = [a[0], b[0], c[0], d[0]].into();
                    four.force.y = [a[1], b[1], c[1], d[1]].into();
                }
            }
            self.goals.steer(scene, self.step, fours);
        }
        for (four, sums) in fours.iter_mut().zip(&*sums) {
            let by_rules = sums.acceleration(scene, four.velocity);
            four.force = if has_wishes { by_rules + four.force } else { by_rules };
        }
        let Some(lure) = &self.lure else { return };
        for (four, sums) in fours.iter_mut().zip(sums) {
            let (now, way) = ((four.position, four.velocity), self.surroundings.handedness);
            four.force = four.force + lure.gather(scene, way, now, sums.neighbors);
        }
    }
}

impl Batch {
    /// `boids` and `crowding` begin at the slot `first`. A group of fewer than four also writes past
    /// its end, where the next group then writes, but never past its band. Gives the sum of the neighbours.
    #[inline(never)]
    fn store(&self, first: usize, boids: &mut [Boid], crowding: &mut [f32]) -> u64 {
        let mut seen = u32x4::ZERO;
        for at in 0..BATCH.min(self.length) {
            let (four, place) = (&self.fours[at], self.groups[at].slots.start - first);
            store(&mut boids[place..], from_lanes((four.position, four.velocity)));
            let neighbors = self.sums[at].neighbors;
            store(&mut crowding[place..], neighbors.to_array());
            let is_present = splat(self.groups[at].slots.len() as f32)
                .simd_gt(f32x4::from_array([0.0, 1.0, 2.0, 3.0]));
            seen += round_small(neighbors & is_present);
        }
        seen.to_array().iter().sum::<u32>().into()
    }
}
