//! The work of the flock's next step, in units of one distance test. The weights come from the
//! benchmark's sweep of extreme scenes, and err on the high side.

use super::{Flock, wall_margin};
use crate::DT;
use crate::sample::Sample;
use crate::scene::Search;

impl Flock {
    /// What a boid takes besides its neighbours and the capsules near it.
    pub(super) fn work_a_boid(&self) -> u64 {
        let around = &self.surroundings;
        let things = around.obstacles.len() + around.boxes.len() + self.scene.predators;
        (40 + 4 * self.goals.len() + 2 * things + 60 * usize::from(!around.walls.is_empty())) as u64
    }

    pub fn workload(&self) -> f64 {
        let (scene, around, count) = (&self.scene, &self.surroundings, self.count() as f64);
        let sample = Sample::new(self.count(), &|slot| self.boids.position(slot));
        let tests = match scene.search {
            Search::AllPairs => count,
            Search::OwnCell => sample.company(&self.grid.layout, 0.0, false),
            Search::Grid => sample.company(&self.grid.layout, 1.0, scene.wrap),
        };
        let reach = wall_margin(scene, around.size).max(0.5 * scene.max_speed * DT);
        let capsules = sample.capsules_met(&around.walls, around.turn, around.size / 2.0, reach);
        count * (self.work_a_boid() as f64 + tests + 8.0 * capsules)
    }
}
