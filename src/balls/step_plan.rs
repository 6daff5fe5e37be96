//! Chooses how many passes and substeps a step gets.
//!
//! The plan depends only on the scene and its motion, never on the device, so a run is the same
//! everywhere. The form of each estimate comes from the physics. The coefficients in this file were
//! fitted, so that the drums of the benchmark and of `tests/core/piles.rs` stay within the limits
//! on overlap that `docs/performance.md` states.

use glam::Vec2;

use super::ball::Ball;
use super::solver::{BAUMGARTE, Forces, SOFTNESS};
use super::{Balls, Container};
use crate::scene::DrumConfig;
use crate::support::{DT, clamp, positive_part};

const MAX_PASSES: usize = 8;
/// The limits on the substeps of a whole step.
const MIN_SUBSTEPS: usize = 8;
const MAX_SUBSTEPS: usize = 96;
/// The overlap to aim for at the bottom of a pile, as a share of a radius.
const TARGET_OVERLAP: f32 = 0.028;
/// Substeps for the impacts that a pile takes, on top of those for its weight.
const SUBSTEPS_FOR_IMPACTS: f32 = 2.0;
/// Balls of unequal size get up to this many times the substeps.
const MAX_SIZE_RATIO_FACTOR: f32 = 6.0;
/// The fastest ball may cover this share of a radius in a substep.
const MAX_RADII_PER_SUBSTEP: f32 = 0.45;
/// The fastest ball may cover this many radii between two searches for pairs. The search looks
/// ahead along the velocities, so only a contact that an impact causes can come as a surprise.
const MAX_RADII_PER_PASS: f32 = 4.0;
/// With up to about this many balls, a long look ahead costs too little to matter.
const FEW_BALLS: f32 = 100.0;
/// A ball that is struck may run into its neighbour after their contact has had its turn. Pushing
/// that overlap out adds energy. Up to this restitution, the impact has lost more than that.
const MAX_INELASTIC_RESTITUTION: f32 = 0.8;
/// Each round of impacts takes a blow about two balls further. The number of rounds is this budget
/// divided by the number of balls, within the limits that follow.
const IMPACT_ROUND_BUDGET: f32 = 20_000.0;
const MIN_IMPACT_ROUNDS: usize = 3;
const MAX_IMPACT_ROUNDS: usize = 128;
/// A ball that a moving wall crushes would go on bouncing for any number of rounds.
const MAX_IMPACT_ROUNDS_IF_CRUSHING: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct StepPlan {
    /// The number of searches for contacts in the step.
    pub passes: usize,
    /// The number of solver substeps after each search.
    pub substeps: usize,
    /// The most rounds of bounces with which a substep begins. Only very elastic balls need any.
    pub max_impact_rounds: usize,
    /// Balls this close count as a contact even if they are not closing, in case they are pushed.
    pub margin: f32,
    /// How far the fastest ball moves in one pass.
    pub travel: f32,
    /// The most that a pair's relative motion adds to the distance at which it is found.
    pub max_sweep: f32,
    /// The highest speed at which overlapping balls are pushed apart.
    pub max_push_speed: f32,
    /// The mean size of the balls' acceleration, from gravity and the caller's forces together.
    pub gravity: f32,
}

impl StepPlan {
    /// Plans the next step, in which the container turns at `angular_velocity`. The plan allows for
    /// a ball as fast as `min_top_speed`, even if there is none yet.
    pub fn new(
        balls: &Balls,
        container: &impl Container,
        forces: &[[f32; 2]],
        angular_velocity: f32,
        min_top_speed: f32,
    ) -> Self {
        let count = balls.len().max(1) as f32;
        let container_radius = container.bounding_radius();
        let [smallest, largest] = balls.config.ball_radius;
        let radius = typical_radius(&balls.config);
        // A small ball between two large ones is a spring of its own mass that bears their weight.
        let size_ratio_factor =
            clamp(0.8 * (largest / smallest) - 0.35, 1.0, MAX_SIZE_RATIO_FACTOR);

        let forces = Forces { by_slot: forces, slots_by_index: &balls.slots.by_index };
        let acceleration = Accelerations::measure(balls.config.gravity, forces, count);
        let speed = Speeds::measure(balls.as_slice(), min_top_speed, count);
        let top_speed = speed.max + acceleration.max * DT;
        let top_speed_with_rim = top_speed.max(angular_velocity.abs() * container_radius);

        // A contact is a spring with a stiffness of `stiffness` × mass / h², where h is the
        // substep. Under a pile of `depth` balls that each accelerate at `load`, it is compressed
        // by depth × load × h² / stiffness.
        let stiffness = BAUMGARTE / SOFTNESS;
        let depth_in_drum = || pile_depth(count, radius, balls.config.radius as f32);
        let depth = balls.pile.depth.unwrap_or_else(depth_in_drum);
        let centrifugal = 0.5 * angular_velocity * angular_velocity * container_radius;
        let load = acceleration.mean + centrifugal;
        let for_static_load = DT * (depth * load / (stiffness * TARGET_OVERLAP * radius)).sqrt();
        let for_weight = size_ratio_factor * (SUBSTEPS_FOR_IMPACTS + for_static_load);

        // A plain shell slides past the balls, but a paddle or a turning wall comes at them.
        let has_turning_walls = !container.walls().turning.is_empty();
        let closing_speed = if has_turning_walls { top_speed_with_rim } else { top_speed };
        let for_speed = size_ratio_factor * DT * closing_speed / (MAX_RADII_PER_SUBSTEP * radius);
        let substeps =
            (for_weight.max(for_speed).ceil() as usize).clamp(MIN_SUBSTEPS, MAX_SUBSTEPS);

        // A large ball can knock a small one further than the search foresaw.
        let max_travel = MAX_RADII_PER_PASS * radius / (size_ratio_factor - 0.5).max(1.0);
        let passes = ((DT * top_speed_with_rim / max_travel).ceil() as usize).clamp(1, MAX_PASSES);
        let pass_seconds = DT / passes as f32;
        let travel = top_speed * pass_seconds;

        // Elastic balls change direction all the time. A contact that the search misses becomes an
        // overlap, and they would keep the energy that pushing it out gives them.
        let is_elastic = balls.config.restitution > MAX_INELASTIC_RESTITUTION;
        let unforeseen_share = if is_elastic { 0.6 } else { 0.12 };
        let can_crush = angular_velocity * container_radius != 0.0 && !container.walls().is_empty();
        let max_rounds = if can_crush { MAX_IMPACT_ROUNDS_IF_CRUSHING } else { MAX_IMPACT_ROUNDS };
        let impact_rounds = (IMPACT_ROUND_BUDGET / count) as usize;
        let impact_rounds = impact_rounds.clamp(MIN_IMPACT_ROUNDS, max_rounds);

        let few_balls_factor = (FEW_BALLS / count).min(1.0);
        let margin_for_motion =
            unforeseen_share * speed.root_mean_square * pass_seconds + few_balls_factor * travel;
        Self {
            passes,
            substeps: substeps.div_ceil(passes),
            max_impact_rounds: if is_elastic { impact_rounds } else { 0 },
            margin: 0.1 * radius + margin_for_motion.min(2.0 * radius),
            travel,
            max_sweep: travel.min((1.0 + 7.0 * few_balls_factor) * radius),
            // This is many times the speed that is needed to bear the pile's weight. With more,
            // deep overlaps would explode.
            max_push_speed: 30.0 + 5.0 * depth * load * DT / substeps as f32,
            gravity: acceleration.mean,
        }
    }

    pub fn pass_seconds(&self) -> f32 {
        DT / self.passes as f32
    }

    pub fn substep_seconds(&self) -> f32 {
        self.pass_seconds() / self.substeps as f32
    }

    /// The distance from a ball's centre within which it may touch a surface during one pass.
    #[inline(always)]
    pub fn reach_of(&self, ball: &Ball) -> f32 {
        ball.radius() + self.margin + self.travel
    }
}

/// The small balls are the ones that get squashed, so they count for more.
pub(super) fn typical_radius(config: &DrumConfig) -> f32 {
    let [smallest, largest] = config.ball_radius;
    (2.0 * smallest + largest) / 3.0
}

/// Estimates how many balls lie on top of each other in a drum.
fn pile_depth(count: f32, ball_radius: f32, container_radius: f32) -> f32 {
    let at_full_width = 1.4 * count * ball_radius / container_radius;
    // A pile that fills under a third of the drum is narrower than the drum, and tumbles
    // throughout.
    let when_narrow = 1.25 * count.sqrt() - 0.75 * at_full_width;
    at_full_width.max(when_narrow).min(count.sqrt()).max(1.0)
}

struct Speeds {
    max: f32,
    root_mean_square: f32,
}

impl Speeds {
    fn measure(balls: &[Ball], min_top_speed: f32, count: f32) -> Self {
        let mut max_squared = min_top_speed * min_top_speed;
        let mut sum_of_squares = 0.0;
        for ball in balls {
            let squared = ball.velocity().length_squared();
            // `f32::max` also handles NaN, which makes it slower in wasm.
            max_squared = if squared > max_squared { squared } else { max_squared };
            sum_of_squares += squared;
        }
        Self { max: max_squared.sqrt(), root_mean_square: (sum_of_squares / count).sqrt() }
    }
}

/// The sizes of the balls' accelerations, from gravity and the caller's forces together.
struct Accelerations {
    max: f32,
    mean: f32,
}

impl Accelerations {
    fn measure(gravity: f32, forces: Forces, count: f32) -> Self {
        let mut max = gravity;
        let mut sum_beyond_gravity = 0.0;
        for [x, y] in forces.by_index() {
            let size = Vec2::new(x, y + gravity).length();
            max = max.max(size);
            sum_beyond_gravity += size - gravity;
        }
        Self { max, mean: positive_part(gravity + sum_beyond_gravity / count) }
    }
}
