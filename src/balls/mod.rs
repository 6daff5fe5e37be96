//! The balls, and the physics that moves them.
//!
//! A step has one or more *passes*. Each pass finds the pairs of balls that may touch (`pairs`) and
//! the surfaces near each ball (`surface`), and then the `solver` moves the balls through several
//! substeps. `step_plan` chooses how many passes and substeps there are, and `step` runs them.
//!
//! The solver works on four contacts at a time. `reference` is the same method for one contact at
//! a time, in the textbook's form, and is the easier one to read first.
//!
//! `slots` adds and removes balls, and `hits` logs their impacts.
//!
//! This module knows nothing about the drum's shape. It gets its surfaces from a [`Container`].

mod ball;
mod ball_contacts;
mod bodies;
mod coloring;
mod container;
mod eviction;
mod hits;
mod impulse_cache;
mod inspect;
mod pairs;
mod pile;
#[cfg(test)]
mod reference;
mod response;
mod scratch;
mod slots;
mod solver;
mod step;
mod step_plan;
mod surface;
mod surface_contacts;
mod wedge;
mod workload;

use glam::Vec2;

use crate::scene::DrumConfig;
use crate::support::reserved_vec::ReservedVec;
pub(crate) use ball::{Ball, DisplayState};
pub(crate) use container::Container;
use eviction::Eviction;
pub use hits::{Hit, MAX_HITS};
pub use inspect::ContactLine;
use pairs::PairSearch;
use pile::Pile;
pub(crate) use slots::BallEntry;
use slots::Slots;
use solver::Solver;
use surface::NearSurface;
pub(crate) use surface::{Side, Surface, SurfaceId, SurfaceQuery};

/// Balls that start too close together reach their full size within this many seconds.
const GROWTH_SECONDS: f32 = 1.0;
/// Balls that start at nearly their full size still gain this share of it in that time.
const MIN_GROWTH: f32 = 0.05;

/// A ball that the user is dragging.
#[derive(Clone, Copy, PartialEq)]
struct Grab {
    slot: usize,
    target: Vec2,
}

/// The set of balls, with all the memory that a step needs.
#[derive(Clone)]
pub(crate) struct Balls {
    config: DrumConfig,
    /// The balls, followed by the dummy body that pads SIMD lanes.
    bodies: ReservedVec<Ball>,
    display_states: ReservedVec<DisplayState>,
    slots: Slots,
    /// The share of its radius with which a ball collides with other balls.
    ///
    /// Balls that start on top of each other would all touch each other. So they collide as if they
    /// were smaller, and grow to their full size, which pushes them apart with a few contacts each.
    radius_scale: f32,
    /// What `radius_scale` gains in a second. Faster growth would throw the balls about.
    growth_rate: f32,
    grab: Option<Grab>,
    /// How many balls were placed since the last step.
    placed_count: usize,
    /// Whether a ball was put somewhere since the last step, perhaps outside the container.
    needs_containing: bool,
    /// This is set after a change of the walls or a placed ball, which may have trapped a ball.
    eviction: Option<Eviction>,

    search: PairSearch,
    surfaces: ReservedVec<NearSurface>,
    /// Where each ball was at the start of the pass.
    pass_start_positions: Vec<Vec2>,
    pile: Pile,
    solver: Solver,
}

impl Balls {
    /// `radius_scale` is the share of their radii at which `balls` do not overlap each other.
    pub fn new(config: &DrumConfig, balls: &[Ball], radius_scale: f32) -> Self {
        let mut bodies = ReservedVec::with_capacity(config.slot_count() + 1);
        bodies.extend_from_slice(balls);
        bodies.push(Ball::default());
        let mut display_states = ReservedVec::with_capacity(config.slot_count());
        display_states.resize(balls.len(), DisplayState::default());
        let mut new = Self {
            config: config.clone(),
            bodies,
            display_states,
            slots: Slots::new(balls.len()),
            radius_scale,
            growth_rate: (1.0 - radius_scale).max(MIN_GROWTH) / GROWTH_SECONDS,
            grab: None,
            placed_count: 0,
            needs_containing: false,
            eviction: None,
            search: PairSearch::new(0),
            surfaces: ReservedVec::with_capacity(0),
            pass_start_positions: Vec::new(),
            pile: Pile::new(0, None),
            solver: Solver::new(0),
        };
        new.resize(config.slot_count());
        new
    }

    /// The number of indices. Between steps, it still counts the balls that were just removed.
    fn len(&self) -> usize {
        self.display_states.len()
    }

    fn as_slice(&self) -> &[Ball] {
        &self.bodies[..self.len()]
    }

    /// The balls, for a container that changes its shape around them.
    pub fn as_mut_slice(&mut self) -> &mut [Ball] {
        let count = self.len();
        &mut self.bodies[..count]
    }

    /// Whether `config` asks for the same number and sizes of balls, so that these can stay.
    pub fn can_stay_under(&self, config: &DrumConfig) -> bool {
        self.config.balls == config.balls && self.config.ball_radius == config.ball_radius
    }

    /// Takes over settings for which [`Balls::can_stay_under`] holds. The walls may have changed
    /// with them.
    pub fn configure(&mut self, config: &DrumConfig) {
        if self.config.broad_phase != config.broad_phase {
            self.search.tests = 0;
        }
        if self.config.spare != config.spare {
            self.resize(config.slot_count());
        }
        self.config = config.clone();
        self.eviction = Some(Eviction::default());
    }

    /// Moves the balls inside a new or reshaped container at once, without showing it as motion.
    pub fn move_inside(&mut self, container: &mut impl Container) {
        self.contain(container);
        self.save_previous_positions();
    }

    /// Sets a ball's position and velocity. It loses its spin.
    pub fn place(&mut self, slot: usize, position: Vec2, velocity: Vec2) {
        let Some(index) = self.slots.index_of(slot) else { return };
        self.bodies[index] = Ball::new(position, velocity, self.bodies[index].radius());
        self.display_states[index].previous_position = position;
        // The impulses of the last pass no longer match where the balls are.
        self.solver.clear_contacts();
        self.placed_count += 1;
        self.expect_trapped_ball();
        if self.placed_count >= self.slots().filled_count() {
            // The caller has laid out every ball, so no heap is left to push apart.
            self.radius_scale = 1.0;
        }
    }

    /// Makes the next step free any ball that was put into the container's surfaces or a wall.
    pub fn expect_trapped_ball(&mut self) {
        self.needs_containing = true;
        self.eviction = Some(Eviction::default());
    }

    /// Pulls a ball towards `target` in every step, until [`Balls::release`]. Returns whether that
    /// is a change.
    pub fn grab(&mut self, slot: usize, target: Vec2) -> bool {
        let grab = Some(Grab { slot, target });
        let is_change = self.slots().is_filled(slot) && self.grab != grab;
        if is_change {
            self.grab = grab;
        }
        is_change
    }

    /// The point towards which a ball is pulled, if one is.
    pub fn grab_target(&self) -> Option<Vec2> {
        self.grab.map(|grab| grab.target)
    }

    /// Lets go of the grabbed ball, which keeps its velocity. Returns whether there was one.
    pub fn release(&mut self) -> bool {
        self.grab.take().is_some()
    }
}
