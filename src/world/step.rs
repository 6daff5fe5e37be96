//! Moving a world forward in time.

use super::arguments::check_step_count;
use super::{MAX_STEPS_A_TICK, World};
use crate::balls::Container;
use crate::scene::Error;
use crate::walls::Turn;

impl World {
    /// Runs exactly one step of 1/60 s, whatever the time. It allocates nothing.
    pub fn step(&mut self) {
        self.advance();
        self.clock.show_latest_step();
    }

    /// Runs exactly `n` steps. It returns an error unless `n` is a whole number from 0 to 10⁹.
    pub fn step_times(&mut self, n: f64) -> Result<(), Error> {
        for _ in 0..check_step_count(n)? {
            self.step();
        }
        Ok(())
    }

    /// Follows real time: runs the whole steps that are due after `elapsed_ms`, and returns their
    /// number. Call it once for each frame.
    ///
    /// The remaining fraction of a step carries over to the next call. Steps beyond `limit`, or
    /// beyond [`MAX_STEPS_A_TICK`], are dropped.
    pub fn tick(&mut self, elapsed_ms: f64, limit: u32) -> u32 {
        let due = self.steps_due(elapsed_ms, limit);
        for _ in 0..due {
            self.advance();
        }
        due
    }

    /// The first half of [`World::tick`]: adds the time, and returns how many steps are due without
    /// running them. Call [`World::advance`] that many times.
    pub fn steps_due(&mut self, elapsed_ms: f64, limit: u32) -> u32 {
        self.clock.advance(elapsed_ms, limit.min(MAX_STEPS_A_TICK))
    }

    /// The second half of [`World::tick`]: runs one of the steps that are due.
    ///
    /// The motion is the same as that of [`World::step`]. The difference is in pictures from
    /// [`raster`](crate::raster), which afterwards interpolate between the last two steps.
    pub fn advance(&mut self) {
        let ball_count = self.ball_count();
        self.forces.sanitize(ball_count);
        let (ball_forces, boid_forces) = self.forces.split(ball_count);

        let mut drum_turn = Turn::NONE;
        if let (Some(balls), Some(drum)) = (&mut self.balls, &mut self.drum) {
            let start_angle = drum.angle();
            balls.step(drum, ball_forces);
            drum_turn = Turn::in_one_step(start_angle, drum.angle());
        }
        if let Some(flock) = &mut self.flock {
            flock.step(self.steps as u32, drum_turn, boid_forces);
        }

        // Sources come first, so that no slot is emptied and filled again within one step.
        self.run_sources();
        self.remove_departed_bodies();

        self.forces.clear();
        self.steps += 1;
        self.clock.interpolate();
    }

    /// An acceleration for each body, in px/s², which the next step adds and then sets to zero. A
    /// number that is not finite counts as zero.
    pub fn forces(&mut self) -> &mut [[f32; 2]] {
        self.forces.for_writing()
    }

    /// An estimate of the next step's work, in units of one distance test, which takes about a
    /// nanosecond. A page asks before stepping, so that it can refuse a step that would freeze it.
    pub fn workload(&self) -> f64 {
        let mut work = self.workload_of_sources();
        let mut angular_velocity = 0.0;
        if let (Some(balls), Some(drum)) = (&self.balls, &self.drum) {
            let (ball_forces, _) = self.forces.split(self.ball_count());
            work += balls.workload(drum, ball_forces);
            angular_velocity = drum.next_angular_velocity() as f32;
        }
        if let Some(flock) = &self.flock {
            work += flock.workload(angular_velocity, self.config().world.sinks.len());
        }
        work
    }
}
