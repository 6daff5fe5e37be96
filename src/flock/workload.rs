//! Predicts the work of the flock's next step, in units of one distance test.
//!
//! The weights were fitted to the benchmark's sweep of extreme scenes, and err on the high side.

use glam::Vec2;

use super::Flock;
use super::walking::BARRIER_REACH;
use super::walls::wall_margin;
use crate::scene::Search;
use crate::support::DT;
use crate::support::sample::{self, Sample, SearchArea};
use crate::walls::Turn;

// Each of these weights is work for one boid.

/// Sorting, steering and moving it.
const WORK_TO_MOVE: usize = 40;
const WORK_PER_GOAL: usize = 4;
/// A box or a predator, wherever it is.
const WORK_PER_BOX: usize = 2;
/// Looking up the obstacles, even if none is near.
const WORK_TO_SEARCH_OBSTACLES: usize = 8;
const WORK_PER_NEARBY_OBSTACLE: usize = 8;
/// Searching the walls' grids, even if no capsule is near.
const WORK_TO_SEARCH_WALLS: usize = 60;
const WORK_PER_NEARBY_CAPSULE: usize = 24;
/// In a flock that is not plain, each group's pass looks at it.
const WORK_PER_GROUP: usize = 16;
/// Testing its move against a sink.
const WORK_PER_SINK: usize = 2;
/// The extra work of a sort that starts from index order, and so jumps about in memory.
const WORK_IF_UNSORTED: u64 = 40;
/// A distance test that may reach across the seam, as all those of the all-pairs search do.
const WORK_PER_TEST_ACROSS_SEAM: f64 = 2.0;
/// A distance test that also checks the field of view and the group takes this many times as long.
const SELECTIVE_TEST_FACTOR: f64 = 2.0;
/// What a walker's substep takes beyond a boid's step.
const WORK_TO_WALK: usize = 110;
/// A walker's test of a candidate takes this many times as long as a plain distance test.
const WALKER_TEST_FACTOR: f64 = 6.0;
/// A batch's walkers share their candidates, and are further apart the more groups there are. So
/// each group makes the tests take longer by this share.
const WALKER_TEST_SHARE_PER_GROUP: f64 = 0.3;
/// A walker that is near a box searches all of them, one at a time.
const WALKER_WORK_PER_BOX: usize = 6;

impl Flock {
    /// The work for one boid in one substep, apart from its distance tests and the scenery near it.
    pub(super) fn base_work_per_boid(&self) -> u64 {
        let surroundings = &self.surroundings;
        let goal_work = WORK_PER_GOAL * self.goals.len();
        let box_work = WORK_PER_BOX * (surroundings.boxes.len() + self.config.predators);
        let obstacle_work =
            if surroundings.obstacles.is_empty() { 0 } else { WORK_TO_SEARCH_OBSTACLES };
        let wall_searches = if surroundings.walls.is_empty() { 0 } else { self.pieces_per_move() };
        let wall_work = WORK_TO_SEARCH_WALLS * wall_searches;
        let passes = if self.config.is_plain() { 0 } else { self.config.group_count() };
        let group_work = WORK_PER_GROUP * usize::from(passes);
        let walker_work = WORK_TO_WALK + WALKER_WORK_PER_BOX * surroundings.boxes.len();
        let move_work = WORK_TO_MOVE + if self.walks() { walker_work } else { 0 };
        (move_work + goal_work + box_work + obstacle_work + wall_work + group_work) as u64
    }

    /// Into about how many pieces the seams cut a move at full speed.
    fn pieces_per_move(&self) -> usize {
        let worlds = self.config.top_speed() * DT / self.surroundings.size;
        1 + if self.config.wraps() && !self.walks() { worlds.element_sum() as usize } else { 0 }
    }

    /// The work of the next step, in which the drum turns at `angular_velocity` radians a second,
    /// and after which the boids are tested against `sink_count` sinks.
    pub fn workload(&self, angular_velocity: f32, sink_count: usize) -> f64 {
        let rotation = self.surroundings.drum_turn.end;
        let drum_turn = Turn::at(rotation, angular_velocity);
        let sample_boid = |slot: usize| {
            let position = self.boids.position(slot);
            let capsules = self.count_nearby_capsules(position, drum_turn);
            let obstacles = self.surroundings.obstacles.count_near(position);
            let capsule_work =
                (WORK_PER_NEARBY_CAPSULE * capsules).saturating_mul(self.pieces_per_move());
            let wall_work = capsule_work.saturating_add(WORK_PER_NEARBY_OBSTACLE * obstacles);
            Sample { position, wall_work }
        };
        let area = SearchArea {
            layout: &self.grid.layout,
            cell_radius: if self.config.search == Search::Grid { 1.0 } else { 0.0 },
            wraps: self.config.wraps(),
        };
        let estimate = sample::estimate(self.count(), &area, &sample_boid);

        let sort_work = if self.is_in_index_order { WORK_IF_UNSORTED } else { 0 };
        let base_work = (self.base_work_per_boid() + sort_work) as f64;
        let search_work = self.test_factor() * self.search_work_per_boid(estimate.candidates);
        let sink_work = (WORK_PER_SINK * sink_count * self.pieces_per_move()) as f64;
        let per_substep = base_work + search_work + estimate.wall_work;
        self.count() as f64 * (self.config.substep_count() as f64 * per_substep + sink_work)
    }

    /// How many times as long as a plain distance test the test of one candidate takes.
    fn test_factor(&self) -> f64 {
        if self.walks() {
            let group_count = f64::from(self.config.group_count());
            WALKER_TEST_FACTOR * (1.0 + WALKER_TEST_SHARE_PER_GROUP * group_count)
        } else if self.config.is_plain() {
            1.0
        } else {
            SELECTIVE_TEST_FACTOR
        }
    }

    /// The work of one boid's distance tests, if the cells that it searches hold `candidates`
    /// boids.
    fn search_work_per_boid(&self, candidates: f64) -> f64 {
        match self.config.search {
            Search::AllPairs => WORK_PER_TEST_ACROSS_SEAM * self.count() as f64,
            Search::OwnCell => candidates,
            Search::Grid => {
                // Tests take longer in the cells at the edges, where they may reach across the
                // seam. The fewer cells a grid has along a side, the larger the share of those.
                let layout = self.grid.layout.unsliced();
                let cells_per_side = layout.rows.min(layout.columns);
                candidates * (1.0 + 1.0 / cells_per_side as f64)
            }
        }
    }

    /// How many capsules the next step may test for a boid at `position`.
    fn count_nearby_capsules(&self, position: Vec2, drum_turn: Turn) -> usize {
        let surroundings = &self.surroundings;
        if surroundings.walls.is_empty() {
            return 0;
        }
        let from_centre = position - surroundings.centre();
        if self.walks() {
            let reach = BARRIER_REACH * self.config.body_radius;
            return surroundings.walls.count_candidates(drum_turn, 0.0, from_centre, reach);
        }
        // An obstacle may push the boid a long way, and all the walls along that way are tested.
        let pushed_to = surroundings.contained_point(&self.config, position);
        let travel = pushed_to.distance(position) + self.config.top_speed() * DT;
        let reach = wall_margin(&self.config, surroundings.size) + 0.5 * travel;
        surroundings.walls.count_candidates(drum_turn, 0.5 * DT, from_centre, reach)
    }
}
