//! Steps a band of a flock that has groups or a field of view, or whose boids walk.
//!
//! The band is worked through once for each group. Each chunk is gathered from that group's boids
//! alone, goes through the usual stages with that group's settings and goals, and is scattered back
//! to its slots. So no stage has to handle a batch whose boids differ in their settings, and a
//! plain flock pays nothing for groups.

use std::ops::Range;

use super::batch::Kinematics;
use super::path_following::{OFF_PATH, Progress};
use super::perception::FieldOfView;
use super::rules::{NeighborAccumulator, SelectiveAccumulator};
use super::search::RowRun;
use super::stages::{BATCHES_PER_CHUNK, Band, Chunk, SearchCounts, StepContext};
use crate::scene::MAX_GOALS;
use crate::support::bands;
use crate::support::lanes::LANES;

const LANES_PER_CHUNK: usize = BATCHES_PER_CHUNK * LANES;

/// What is known of the boids of a gathered chunk, with an item for each lane of each batch. To the
/// stages, a boid's place in these arrays is its slot.
struct Gathered {
    /// The slot that each boid really has.
    slots: [usize; LANES_PER_CHUNK],
    indices: [u32; LANES_PER_CHUNK],
    old_slots: [u32; LANES_PER_CHUNK],
    /// The new progress along each path. A path that the group does not follow writes nothing.
    path_progress: [[Progress; LANES_PER_CHUNK]; MAX_GOALS],
}

impl StepContext<'_> {
    /// Like [`StepContext::step_band`]. The band must consist of whole runs.
    #[inline(never)]
    pub fn step_band_by_group(&self, mut band: Band) -> SearchCounts {
        let mut chunk = Chunk::default();
        let mut counts = SearchCounts::default();
        for group in 0..self.config.group_count() {
            let config = &self.config.of_group(group);
            let mut gathered = Gathered {
                slots: [0; LANES_PER_CHUNK],
                indices: [0; LANES_PER_CHUNK],
                old_slots: [0; LANES_PER_CHUNK],
                path_progress: [[OFF_PATH; LANES_PER_CHUNK]; MAX_GOALS],
            };
            let mut next_slot = band.slots.start;
            while next_slot < band.slots.end {
                bands::heartbeat();
                let remaining = next_slot..band.slots.end;
                next_slot = self.gather_chunk(&mut chunk, &mut gathered, group, remaining);

                let Gathered { slots, indices, old_slots, path_progress } = &mut gathered;
                let context = StepContext { config, group, indices, old_slots, ..*self };
                let mut path_progress = path_progress.each_mut().map(|path| &mut path[..]);
                if let Some(substep) = self.substep {
                    counts.tests += context.walk_chunk(
                        substep,
                        &mut chunk,
                        slots,
                        &mut path_progress,
                        &mut band,
                    );
                } else {
                    counts.tests += context.sum_visible_neighbors(&mut chunk);
                    context.steer_and_move(&mut chunk, &mut path_progress, 0);
                }
                counts.neighbors += scatter_chunk(&chunk, &gathered, &mut band);
            }
        }
        counts
    }

    /// Fills the chunk with the boids of `group` from the start of `slots`. Returns the first slot
    /// that is left.
    #[inline(never)]
    fn gather_chunk(
        &self,
        chunk: &mut Chunk,
        gathered: &mut Gathered,
        group: u8,
        slots: Range<usize>,
    ) -> usize {
        let mut next_slot = slots.start;
        // This empty run makes the loop look up the first real one.
        let mut run = RowRun { row: 0, slots: next_slot..next_slot };
        chunk.batch_count = 0;
        while next_slot < slots.end && chunk.batch_count < BATCHES_PER_CHUNK {
            if next_slot == run.slots.end {
                run = self.search.row_run(next_slot);
            }
            let first_lane = chunk.batch_count * LANES;
            let lane_slots = &mut gathered.slots[first_lane..][..LANES];
            let mut boid_count = 0;
            while next_slot < run.slots.end && boid_count < LANES {
                lane_slots[boid_count] = next_slot;
                boid_count += usize::from(self.groups[next_slot] == group);
                next_slot += 1;
            }
            if boid_count == 0 {
                continue;
            }

            let mut boids = [[0.0; 4]; LANES];
            for (lane, boid) in boids.iter_mut().enumerate() {
                // Unused lanes repeat the last boid.
                let slot = lane_slots[lane.min(boid_count - 1)];
                *boid = self.search.sorted_boids.slots[slot];
                gathered.indices[first_lane + lane] = self.indices[slot];
                gathered.old_slots[first_lane + lane] = *self.old_slots.get(slot).unwrap_or(&0);
            }
            let batch = &mut chunk.batches[chunk.batch_count];
            batch.set_kinematics(Kinematics::from_boids(&boids));
            chunk.locations[chunk.batch_count] =
                self.search.locate(run.row, first_lane..first_lane + boid_count, batch.position);
            chunk.batch_count += 1;
        }
        next_slot
    }

    /// Fills in each batch's sums over the neighbours that its boids see. Returns the number of
    /// distance tests.
    #[inline(never)]
    fn sum_visible_neighbors(&self, chunk: &mut Chunk) -> u64 {
        let sorted_boids = &self.search.sorted_boids.slots[..];
        let mut tests = 0;
        for batch_number in chunk.batch_numbers() {
            let location = &chunk.locations[batch_number];
            let batch = &chunk.batches[batch_number];
            let mut accumulator = SelectiveAccumulator {
                totals: NeighborAccumulator::new(sorted_boids, &self.perception, batch.position),
                field_of_view: FieldOfView::new(&self.perception, batch.velocity),
                groups: self.groups,
                own_group: self.group,
            };
            self.search.visit_candidates_indirectly(location, &mut accumulator);
            chunk.sums[batch_number] = accumulator.totals.sums;
            tests += accumulator.totals.test_count(location.slots.len());
        }
        tests
    }
}

/// Writes a gathered chunk's results to its band. Returns the total number of neighbours.
#[inline(never)]
fn scatter_chunk(chunk: &Chunk, gathered: &Gathered, band: &mut Band) -> u64 {
    let mut neighbors = 0;
    for batch_number in chunk.batch_numbers() {
        let boids = chunk.batches[batch_number].kinematics().to_boids();
        let neighbor_counts = chunk.sums[batch_number].count.to_array();
        for place in chunk.locations[batch_number].slots.clone() {
            let lane = place % LANES;
            let offset = gathered.slots[place] - band.slots.start;
            band.boids[offset] = boids[lane];
            band.neighbor_counts[offset] = neighbor_counts[lane];
            neighbors += neighbor_counts[lane] as u64;

            let paths = band.path_progress.iter_mut().take_while(|path| !path.is_empty());
            for (path, progress) in paths.zip(&gathered.path_progress) {
                path[offset] = progress[place];
            }
        }
    }
    neighbors
}
