//! Predicts the work of the balls' next step, in units of one distance test.
//!
//! The weights were fitted to the benchmark's sweep of extreme scenes, and err on the high side.

use super::pairs::PairSearch;
use super::step::MAX_GRAB_SPEED;
use super::step_plan::StepPlan;
use super::{Balls, Container};
use crate::scene::BroadPhase;
use crate::support::DT;
use crate::support::sample::{self, Sample, SearchArea};
use crate::walls::Turn;

/// A capsule near a ball costs as much as this many tests against the container.
const TESTS_PER_CAPSULE: usize = 3;
const WORK_PER_WALL_TEST: f64 = 12.0;
/// The work of putting one contact into a batch, and of solving it once.
const WORK_TO_PREPARE_CONTACT: f64 = 20.0;
const WORK_TO_SOLVE_CONTACT: f64 = 5.0;
/// The work of checking one contact in a round of impacts.
const WORK_TO_CHECK_IMPACT: f64 = 3.0;
/// Few substeps need more rounds than this, unless walls crush the balls.
const USUAL_IMPACT_ROUNDS: usize = 4;
const IMPACT_ROUNDS_AMONG_WALLS: usize = 24;

impl Balls {
    /// `forces` are those that the step would get.
    pub fn workload(&self, container: &impl Container, forces: &[[f32; 2]]) -> f64 {
        let angular_velocity = container.next_angular_velocity() as f32;
        let min_top_speed = if self.grab.is_some() { MAX_GRAB_SPEED } else { 0.0 };
        let plan = StepPlan::new(self, container, forces, angular_velocity, min_top_speed);
        let rotation = container.rotation();
        let turn = Turn::at(rotation, angular_velocity);

        let sample_ball = |index: usize| {
            let ball = self.bodies[index];
            // The step first moves a ball inside if it was placed outside.
            let (position, container_tests) = container.nearest_position_inside(ball);
            let reach = plan.reach_of(&ball);
            let capsules =
                container.walls().count_candidates(turn, plan.pass_seconds(), position, reach);
            Sample { position, wall_work: TESTS_PER_CAPSULE * capsules + container_tests as usize }
        };
        let radius_scale = self.radius_scale_after(DT);
        let covered = self.search_area(container);
        let layout = PairSearch::layout_for(&self.config, self.len(), covered, &plan, radius_scale);
        let area = SearchArea { layout: &layout, cell_radius: 1.0, wraps: false };
        let estimate = sample::estimate(self.len(), &area, &sample_ball);

        let ball_count = self.slots().filled_count();
        let pair_tests = match self.config.broad_phase {
            BroadPhase::AllPairs => ball_count as f64,
            BroadPhase::Grid => estimate.candidates,
        };
        // A ball has a few contacts in any case, and more in a crowd or among walls, up to the
        // limits on pairs and surfaces.
        let contacts =
            3.0 + (estimate.candidates / 8.0).min(10.0) + (estimate.wall_work / 8.0).min(4.0);
        let has_walls = !container.walls().is_empty();
        let expected_rounds =
            if has_walls { IMPACT_ROUNDS_AMONG_WALLS } else { USUAL_IMPACT_ROUNDS };
        let rounds = plan.max_impact_rounds.min(expected_rounds) as f64;
        let per_substep = WORK_TO_SOLVE_CONTACT + WORK_TO_CHECK_IMPACT * rounds;
        let per_contact = WORK_TO_PREPARE_CONTACT + per_substep * plan.substeps as f64;
        let per_ball =
            pair_tests + WORK_PER_WALL_TEST * estimate.wall_work + contacts * per_contact;
        (plan.passes * ball_count) as f64 * per_ball
    }
}
