//! The work of the flock's next step, in units of one distance test. The weights come from the
//! benchmark's sweep of extreme scenes, and err on the high side.

use super::{Flock, wall_margin};
use crate::scene::Search;
use crate::support::DT;
use crate::support::lanes::Vec2x4;
use crate::support::sample::{Sample, SearchArea, estimate};
use crate::walls::Turn;

impl Flock {
    /// What a boid takes besides its neighbours and the capsules near it.
    pub(super) fn work_a_boid(&self) -> u64 {
        let around = &self.surroundings;
        let things = around.obstacles.len() + around.boxes.len() + self.scene.predators;
        (40 + 4 * self.goals.len() + 2 * things + 60 * usize::from(!around.walls.is_empty())) as u64
    }

    /// `turning` is the drum's in that step.
    pub fn workload(&self, turning: f32) -> f64 {
        let (scene, around, layout) = (&self.scene, &self.surroundings, &self.grid.layout);
        let turn = Turn { start: around.turn.end, angular_velocity: turning, ..around.turn };
        let look = |slot| {
            let at = self.boids.position(slot);
            if around.walls.is_empty() {
                return Sample { position: at, wall_work: 0 };
            }
            // An obstacle may throw it a long way, and all walls on that way are tried.
            let to = around.confined(scene, Vec2x4::splat(at), Vec2x4::ZERO).0.lane(0);
            let way = to.distance(at) + scene.max_speed * DT;
            let reach = wall_margin(scene, around.size) + 0.5 * way;
            Sample {
                position: at,
                wall_work: around.walls.count_candidates(
                    turn,
                    0.5 * DT,
                    at - around.size / 2.0,
                    reach,
                ),
            }
        };
        let cells = f32::from(scene.search == Search::Grid);
        let sample = estimate(
            self.count(),
            &SearchArea { layout, cell_radius: cells, wraps: scene.wraps() },
            &look,
        );

        // A test takes longer where it may reach across the seam.
        let count = self.count() as f64;
        let tests = match scene.search {
            Search::AllPairs => 2.0 * count,
            _ => {
                sample.candidates
                    * (1.0
                        + f64::from(cells) / layout.rows.min(layout.columns / layout.slices) as f64)
            }
        };
        let unsorted = if self.in_index_order { 40 } else { 0 };
        count * ((self.work_a_boid() + unsorted) as f64 + tests + 24.0 * sample.wall_work)
    }
}
