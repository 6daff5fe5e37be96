//! Adds bodies at the scene's sources.

use super::World;
use crate::balls::{Ball, Container};
use crate::flock::Flock;
use crate::scene::{Source, Species};
use crate::support::slot_set::SlotSet;

const STEPS_PER_SECOND: f64 = 60.0;
/// Sixty steps of 1/60 of a body must make one body, however they round.
const ROUNDING_TOLERANCE: f64 = 1e-9;
/// A source waits for the next step after this many random places had no room.
const MAX_TRIES: usize = 16;
/// A source that is smaller than this many pixels may put two boids on exactly the same point.
const POINT_SOURCE_SIZE: f32 = 1.0;

impl World {
    /// Adds the bodies that are due in this step.
    #[inline(never)]
    pub(super) fn run_sources(&mut self) {
        for index in 0..self.source_progress.len() {
            let source = self.config().world.sources[index];
            let per_step = source.rate / STEPS_PER_SECOND;
            let mut due = self.source_progress[index] + per_step;
            while due + ROUNDING_TOLERANCE >= 1.0 {
                if self.emit(&source) {
                    due -= 1.0;
                } else {
                    // The source tries again in the next step, and does not catch up.
                    due = (1.0 - per_step).max(0.0);
                    break;
                }
            }
            self.source_progress[index] = due;
        }
    }

    /// The most distance tests that the sources of balls and walkers are likely to make in a step.
    pub(super) fn workload_of_sources(&self) -> f64 {
        let balls = self.balls.as_ref().map(|balls| balls.slots());
        let walkers = self.flock.as_ref().filter(|flock| flock.walks()).map(Flock::present);
        self.workload_of_adding(Species::Ball, balls)
            + self.workload_of_adding(Species::Boid, walkers)
    }

    /// Each place that is tried for a solid body is tested against all the others of its kind.
    fn workload_of_adding(&self, species: Species, slots: Option<&SlotSet>) -> f64 {
        let Some(slots) = slots.filter(|slots| !slots.is_full()) else { return 0.0 };
        let mut due = 0.0;
        let mut tries_without_room = 0.0;
        for source in &self.config().world.sources {
            if self.species_of(source) == species {
                due += source.rate / STEPS_PER_SECOND;
                tries_without_room += MAX_TRIES as f64;
            }
        }
        let present = slots.filled_count() as f64;
        let added = due.min(slots.slot_count() as f64 - present);
        // A try that finds no room stops half way, on average.
        (2.0 * added + 0.5 * tries_without_room) * (present + added)
    }

    fn species_of(&self, source: &Source) -> Species {
        source.bodies.unwrap_or(if self.drum.is_some() { Species::Ball } else { Species::Boid })
    }

    /// Adds one body if there is a slot and room for it, and returns whether there was.
    fn emit(&mut self, source: &Source) -> bool {
        match self.species_of(source) {
            Species::Ball => self.emit_ball(source),
            Species::Boid => self.emit_boid(source),
        }
    }

    fn emit_boid(&mut self, source: &Source) -> bool {
        let Some(flock) = self.flock.as_mut().filter(|flock| !flock.present().is_full()) else {
            return false;
        };
        if (source.area.max - source.area.min).max_element() < POINT_SOURCE_SIZE {
            flock.expect_identical_boids();
        }
        for _ in 0..MAX_TRIES {
            let position = self.arrivals.point_in(source.area);
            if flock.has_room(position) {
                return flock.add(position, source.velocity, source.group).is_some();
            }
        }
        false
    }

    fn emit_ball(&mut self, source: &Source) -> bool {
        if !self.accepts_ball() {
            return false;
        }
        let centre = self.centre();
        let radius = self.random_ball_radius();
        let (Some(balls), Some(drum)) = (&mut self.balls, &self.drum) else { return false };
        for attempt in 0..MAX_TRIES {
            let mut position = self.arrivals.point_in(source.area) - centre;
            // The box may lie outside a closed drum. Its later tries are then moved inside, with a
            // little to spare so that rounding does not leave them touching the shell.
            if attempt >= MAX_TRIES / 2 {
                let larger_ball = Ball::new(position, source.velocity, 1.01 * radius);
                (position, _) = drum.nearest_position_inside(larger_ball);
            }
            if drum.has_room(position, radius) && !balls.any_overlaps(position, radius) {
                return balls.add(Ball::new(position, source.velocity, radius), None).is_some();
            }
        }
        false
    }
}
