//! Reading a world: its bodies and its counters.

use glam::Vec2;

use super::{Departure, World};
use crate::balls::{Ball, BallEntry, Balls, Hit};
use crate::drum::Drum;
use crate::flock::Flock;

/// A world's counters. Each test is counted by the code that makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats {
    /// The number of steps since the start.
    pub step: u64,
    /// The drum's angle in radians, with whole turns included.
    pub angle: f64,
    /// The balls' kinetic energy, including spin, plus their potential energy above the drum's
    /// lowest point.
    pub energy: f64,
    /// The number of ball–wall tests in one pass over the balls.
    pub wall_tests: u64,
    /// The number of ball–ball tests in one pass over the balls.
    pub pair_tests: u64,
    /// The number of boid–boid distance tests in the last step.
    pub neighbor_tests: u64,
    /// How many of those tests found a neighbour. Each boid counts its own.
    pub neighbors: u64,
}

impl World {
    /// How many slots there are for balls.
    pub fn ball_count(&self) -> usize {
        self.balls.as_ref().map_or(0, |balls| balls.slots().slot_count())
    }

    /// How many slots there are for boids.
    pub fn boid_count(&self) -> usize {
        self.flock.as_ref().map_or(0, Flock::capacity)
    }

    /// How many slots there are for balls and boids together.
    pub fn body_count(&self) -> usize {
        self.ball_count() + self.boid_count()
    }

    /// How many balls are present.
    pub fn balls_present(&self) -> usize {
        self.balls.as_ref().map_or(0, |balls| balls.slots().filled_count())
    }

    /// How many boids are present.
    pub fn boids_present(&self) -> usize {
        self.flock.as_ref().map_or(0, |flock| flock.present().filled_count())
    }

    /// The group of each slot for a boid. An empty slot keeps the group of its last boid.
    pub fn groups(&self) -> &[u8] {
        self.flock.as_ref().map_or(&[], Flock::groups)
    }

    /// For each sink, how many bodies it has taken.
    pub fn sink_counts(&self) -> &[u64] {
        &self.sinks.counts
    }

    /// The bodies that entered a sink or left the world in the last step.
    pub fn departures(&self) -> &[Departure] {
        &self.sinks.departures
    }

    /// The impacts of the last step, with the hardest first. Only the hardest
    /// [`MAX_HITS`](crate::MAX_HITS) are kept.
    pub fn hits(&self) -> Vec<Hit> {
        let mut hits = self.balls.as_ref().map_or(Vec::new(), Balls::hits);
        for hit in &mut hits {
            hit.point += self.centre();
        }
        hits
    }

    /// The balls that are present. Their positions are relative to [`World::centre`].
    pub(crate) fn present_balls(&self) -> impl Iterator<Item = BallEntry<'_>> {
        self.balls.iter().flat_map(Balls::iter)
    }

    /// The ball with this index, unless the index is a boid's or its slot is empty.
    pub(super) fn ball(&self, body: usize) -> Option<&Ball> {
        self.balls.as_ref().filter(|_| body < self.ball_count())?.get(body)
    }

    pub(crate) fn centre(&self) -> Vec2 {
        self.config().world.centre()
    }

    /// The drum's angle, or zero without a drum.
    pub(crate) fn angle(&self) -> f64 {
        self.drum.as_ref().map_or(0.0, Drum::angle)
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// Where a picture should stand between the last two steps, from 0 to 1.
    pub(crate) fn blend(&self) -> f32 {
        self.clock.blend()
    }

    /// Calls `visit(index, position, velocity)` for every body that is present, in no particular order.
    #[inline(always)]
    pub fn for_each_body(&self, mut visit: impl FnMut(usize, Vec2, Vec2)) {
        let ball_count = self.ball_count();
        let centre = self.centre();
        for BallEntry { slot, ball, .. } in self.present_balls() {
            visit(slot, centre + ball.position(), ball.velocity());
        }
        if let Some(flock) = &self.flock {
            flock.for_each_boid(|boid, position, velocity| {
                visit(ball_count + boid, position, velocity);
            });
        }
    }

    /// Every body's position, by index. An empty slot has NaN.
    pub fn positions(&self) -> Vec<Vec2> {
        let mut positions = vec![Vec2::NAN; self.body_count()];
        self.for_each_body(|index, position, _| positions[index] = position);
        positions
    }

    /// Every body's velocity, by index. An empty slot has NaN.
    pub fn velocities(&self) -> Vec<Vec2> {
        let mut velocities = vec![Vec2::NAN; self.body_count()];
        self.for_each_body(|index, _, velocity| velocities[index] = velocity);
        velocities
    }

    /// Every ball's radius, by index. An empty slot has zero.
    pub fn radii(&self) -> impl Iterator<Item = f32> {
        (0..self.ball_count()).map(|slot| self.ball(slot).map_or(0.0, Ball::radius))
    }

    /// The counters.
    pub fn stats(&self) -> Stats {
        let balls = self.balls.as_ref();
        let drum = self.drum.as_ref();
        let flock = self.flock.as_ref();
        Stats {
            step: self.steps,
            angle: self.angle(),
            energy: balls.zip(drum).map_or(0.0, |(balls, drum)| balls.energy(drum.radius())),
            wall_tests: drum.map_or(0, Drum::wall_tests),
            pair_tests: balls.map_or(0, Balls::pair_tests),
            neighbor_tests: flock.map_or(0, Flock::neighbor_tests),
            neighbors: flock.map_or(0, Flock::neighbors_found),
        }
    }

    /// The body nearest to `point`, if it is within `reach`. It looks among the balls if
    /// `among_balls` is true, and otherwise among the boids. The distance to a ball is measured to
    /// its rim.
    pub fn nearest(&self, point: Vec2, reach: f32, among_balls: bool) -> Option<usize> {
        let mut nearest = None;
        let mut min_distance = reach;
        self.for_each_body(|index, position, _| {
            let ball = self.ball(index);
            let distance = position.distance(point) - ball.map_or(0.0, Ball::radius);
            if ball.is_some() == among_balls && distance <= min_distance {
                nearest = Some(index);
                min_distance = distance;
            }
        });
        nearest
    }
}
