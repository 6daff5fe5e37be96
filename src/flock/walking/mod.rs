//! Walkers: boids that have a solid body, and move as people do on foot.
//!
//! Walkers are stored, sorted and searched as any boids are. But forces do not accelerate them.
//! In each substep (`stages`), a walker:
//!
//! 1. adds up its goals to a desired direction, which it reverses while it gives way (`yielding`),
//! 2. chooses a speed and a new heading from its `neighbors` (`model`), and
//! 3. moves as far as the `barriers` allow.
//!
//! A walker's velocity is only a record of how it moved in the last step.

mod barriers;
mod model;
mod neighbors;
mod room;
mod stages;
mod yielding;

use glam::{DVec2, Vec2};

use super::Flock;
use super::by_index::GOLDEN_ANGLE;
use crate::scene::{FULL_CIRCLE, FlockConfig, Search};
use crate::support::lanes::Vec2x4;
use crate::support::memory::resize_exactly;
use crate::support::{DT, clamp};
pub(super) use barriers::BARRIER_REACH;
pub(super) use stages::Substep;
pub(super) use yielding::streams;

/// The memory that a walker takes on top of a boid's.
pub(crate) const BYTES_PER_WALKER: usize = 3 * size_of::<State>();

/// In a substep, a walker goes at most this many body radii. With longer strides, it would overlap
/// others by more than a tenth of its radius.
const MAX_STRIDE: f32 = 0.125;
/// A walker that would need more substeps than this stays below its `max_speed`.
const MAX_SUBSTEPS: usize = 256;
/// A smaller body counts as this large, in pixels, so that rounding does not swallow its strides.
const MIN_BODY_RADIUS: f32 = 0.05;
/// `max_force` is the unit of a force on a walker, and so counts as at least this.
const MIN_FORCE_UNIT: f32 = 1e-3;

/// What a walker remembers, besides its position.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    /// The unit vector along which it faces.
    heading: Vec2,
    /// Above 0 it is retreating, and this falls from 1 as it does. Otherwise this falls from 0
    /// towards -1 while it is held up.
    urge: f32,
    /// The [stream](streams) that it is part of.
    stream: u8,
    /// Until it has a heading of its own, it faces the first thing that draws it at once.
    has_own_heading: bool,
}

/// The states of a flock's walkers. The lists are empty if its boids fly.
#[derive(Clone, Default)]
pub(super) struct Walkers {
    by_index: Vec<State>,
    /// A substep reads the first of these and writes the second. Both are by sorted slot.
    pub sorted: Vec<State>,
    pub next: Vec<State>,
    /// Whether any of `sorted` has an urge above 0.
    pub is_anyone_retreating: bool,
}

impl FlockConfig {
    /// The settings as the flock uses them. A walker sees as far as its size says, all round it,
    /// and must not miss a neighbour.
    #[inline(never)]
    pub(super) fn effective(&self) -> Self {
        let mut config = self.clone();
        if config.walks() {
            config.body_radius = config.body_radius.max(MIN_BODY_RADIUS);
            config.max_force = config.max_force.max(MIN_FORCE_UNIT);
            config.neighbor_radius = model::SIGHT * config.body_radius;
            config.separation_radius = config.neighbor_radius;
            config.field_of_view = FULL_CIRCLE as f32;
            if config.search == Search::OwnCell {
                config.search = Search::Grid;
            }
        }
        config
    }

    /// Into how many substeps a step is cut.
    pub(super) fn substep_count(&self) -> usize {
        if !self.walks() {
            return 1;
        }
        let strides = self.top_speed() * DT / (MAX_STRIDE * self.body_radius);
        clamp(strides.ceil() as usize, 1, MAX_SUBSTEPS)
    }
}

impl Flock {
    /// Sizes the walkers' lists. Boids that land or take off keep their headings.
    pub(super) fn configure_walkers(&mut self) {
        let were_flying = self.walkers.by_index.is_empty();
        if !were_flying && !self.walks() {
            self.take_off();
        }
        let length = if self.config.walks() { self.capacity() } else { 0 };
        let Walkers { by_index, sorted, next, .. } = &mut self.walkers;
        for states in [by_index, sorted, next] {
            resize_exactly(states, length, State::default());
        }
        if were_flying {
            for slot in 0..self.count {
                self.restart_walker(slot);
            }
        }
    }

    /// Gives the walkers full speed, since a flying boid that is at rest and alone would stay so.
    fn take_off(&mut self) {
        for slot in 0..self.count {
            let index = self.indices[slot] as usize;
            let speed = self.config.of_group(self.groups[index]).max_speed;
            let velocity = speed * self.walkers.by_index[index].heading;
            self.boids.set(slot, self.boids.position(slot), velocity);
        }
    }

    /// Makes the boid in `slot` face along its velocity and forget the rest, if it is a walker. One
    /// that is at rest gets some heading, which differs from its neighbours'.
    pub(super) fn restart_walker(&mut self, slot: usize) {
        let index = self.indices[slot];
        if let Some(state) = self.walkers.by_index.get_mut(index as usize) {
            let own_heading = self.boids.velocity(slot).try_normalize();
            let heading = own_heading.unwrap_or_else(|| scattered_direction(index));
            *state = State { heading, has_own_heading: own_heading.is_some(), ..State::default() };
        }
    }

    /// The heading of the walker with this index, and its urge to give way. It is `None` if the
    /// boids fly.
    pub fn walker_state(&self, index: usize) -> Option<(Vec2, f32)> {
        self.walkers.by_index.get(index).map(|state| (state.heading, state.urge))
    }

    /// The headings of up to four walkers.
    #[inline(never)]
    pub(super) fn headings_of(&self, indices: &[u32]) -> Vec2x4 {
        let mut headings = Vec2x4::ZERO;
        for (lane, &index) in indices.iter().enumerate() {
            headings.set_lane(lane, self.walkers.by_index[index as usize].heading);
        }
        headings
    }

    /// Copies the walkers' states into the order of the sort that was just made.
    #[inline(never)]
    pub(super) fn begin_substep(&mut self) {
        let Walkers { by_index, sorted, is_anyone_retreating, .. } = &mut self.walkers;
        *is_anyone_retreating = false;
        let walkers = self.indices[..self.count].iter().zip(&self.sorted_groups);
        for (state, (&index, &group)) in sorted.iter_mut().zip(walkers) {
            *state = by_index[index as usize];
            state.stream = self.surroundings.streams[usize::from(group)];
            *is_anyone_retreating |= state.urge > 0.0;
        }
    }

    #[inline(never)]
    pub(super) fn end_substep(&mut self) {
        let Walkers { by_index, next, .. } = &mut self.walkers;
        for (&index, state) in self.indices[..self.count].iter().zip(next) {
            by_index[index as usize] = *state;
        }
    }

    /// Writes where each walker began the step to `sorted_boids`, in which the sinks look for that.
    /// After several substeps it would otherwise hold the start of the last one.
    pub(super) fn restore_starts_of_step(&mut self) {
        for slot in 0..self.count {
            let start = self.boids.position(slot) - self.boids.velocity(slot) * DT;
            self.sorted_boids.set(slot, self.surroundings.wrapped(&self.config, start), Vec2::ZERO);
        }
    }
}

/// A unit vector that differs for every number.
fn scattered_direction(number: u32) -> Vec2 {
    DVec2::from_angle(GOLDEN_ANGLE * f64::from(number)).as_vec2()
}
