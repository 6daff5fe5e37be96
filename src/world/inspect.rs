//! Reading a world: its bodies, counters and hash, and what the overlays show.

use glam::Vec2;

use super::World;
use crate::drum::{Ball, ContactLine, Drum};
use crate::flock::Flock;
use crate::support::grid::Layout;

/// Counters, each counted by the code that does the work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats {
    /// Steps since the start.
    pub step: u64,
    /// The drum's angle in radians, whole turns included.
    pub angle: f64,
    /// The balls' kinetic energy, spin included, plus their potential above the drum's lowest point.
    pub energy: f64,
    /// Ball–wall tests in one pass over the balls.
    pub wall_tests: u64,
    /// Ball–ball tests in one pass over the balls.
    pub pair_tests: u64,
    /// Boid–boid distance tests in the last step.
    pub neighbor_tests: u64,
    /// How many of those found a neighbour. Each boid counts its own.
    pub neighbors: u64,
}

impl World {
    /// How many balls there are.
    pub fn ball_count(&self) -> usize {
        self.balls().len()
    }

    /// How many boids there are.
    pub fn boid_count(&self) -> usize {
        self.flock.as_ref().map_or(0, Flock::count)
    }

    /// How many balls and boids there are together.
    pub fn body_count(&self) -> usize {
        self.ball_count() + self.boid_count()
    }

    pub(crate) fn balls(&self) -> &[Ball] {
        self.drum.as_ref().map_or(&[], Drum::balls)
    }

    pub(crate) fn centre(&self) -> Vec2 {
        self.config().world.centre()
    }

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

    /// Calls `visit(index, position, velocity)` for every body, in no particular order.
    #[inline(always)]
    pub fn for_each_body(&self, mut visit: impl FnMut(usize, Vec2, Vec2)) {
        let (balls, centre) = (self.balls(), self.centre());
        for (index, ball) in balls.iter().enumerate() {
            visit(index, centre + ball.position(), ball.velocity());
        }
        if let Some(flock) = &self.flock {
            flock.for_each_boid(|index, at, velocity| visit(balls.len() + index, at, velocity));
        }
    }

    /// Every body's position, by index.
    pub fn positions(&self) -> Vec<Vec2> {
        let mut all = vec![Vec2::ZERO; self.body_count()];
        self.for_each_body(|index, position, _| all[index] = position);
        all
    }

    /// Every body's velocity, by index.
    pub fn velocities(&self) -> Vec<Vec2> {
        let mut all = vec![Vec2::ZERO; self.body_count()];
        self.for_each_body(|index, _, velocity| all[index] = velocity);
        all
    }

    /// Every ball's radius, by index.
    pub fn radii(&self) -> impl Iterator<Item = f32> {
        self.balls().iter().map(Ball::radius)
    }

    /// The counters.
    pub fn stats(&self) -> Stats {
        let (drum, flock) = (self.drum.as_ref(), self.flock.as_ref());
        Stats {
            step: self.steps,
            angle: self.angle(),
            energy: drum.map_or(0.0, Drum::energy),
            wall_tests: drum.map_or(0, Drum::wall_tests),
            pair_tests: drum.map_or(0, Drum::pair_tests),
            neighbor_tests: flock.map_or(0, Flock::neighbor_tests),
            neighbors: flock.map_or(0, Flock::neighbor_count),
        }
    }

    /// A digest of the step, the drum's angle and every body's state. Not cryptographic.
    pub fn hash(&self) -> u64 {
        let bits = |it: Vec2| u64::from(it.x.to_bits()) << 32 | u64::from(it.y.to_bits());
        // A sum of each body's digest does not depend on the order in which they are stored.
        let mut sum = mix(mix(self.steps) ^ self.angle().to_bits());
        let mut add = |index: usize, first: Vec2, second: Vec2| {
            sum = sum.wrapping_add(mix(mix(mix(index as u64) ^ bits(first)) ^ bits(second)));
        };
        self.for_each_body(&mut add);
        for (index, ball) in self.balls().iter().enumerate() {
            add(index, Vec2::new(ball.spin(), ball.radius()), Vec2::INFINITY);
        }
        for (position, velocity) in self.flock.iter().flat_map(Flock::hawks) {
            add(0, velocity, position);
        }
        sum
    }

    /// The work of the next step, estimated in units of one distance test, which takes about a
    /// nanosecond. A page asks before stepping, so that it can refuse a step that would freeze it.
    pub fn workload(&self) -> f64 {
        let (drum, forces) = (self.drum.as_ref(), self.forces.first(self.ball_count()));
        let turning = drum.map_or(0.0, Drum::next_turning);
        drum.map_or(0.0, |drum| drum.workload(forces))
            + self.flock.as_ref().map_or(0.0, |flock| flock.workload(turning))
    }

    /// Among the balls, or else the boids, the one nearest to `point`, if it is within `reach`.
    pub fn nearest(&self, point: Vec2, reach: f32, among_balls: bool) -> Option<usize> {
        let (mut best, mut least) = (None, reach);
        self.for_each_body(|index, position, _| {
            let ball = self.balls().get(index);
            let distance = position.distance(point) - ball.map_or(0.0, Ball::radius);
            if ball.is_some() == among_balls && distance <= least {
                (best, least) = (Some(index), distance);
            }
        });
        best
    }

    /// The cells into which the balls were last sorted, and those of the boids.
    pub fn grids(&self) -> [Option<Layout>; 2] {
        let to_world = |it: Layout| Layout { origin: it.origin + self.centre(), ..it };
        [self.drum.as_ref().map(Drum::layout).map(to_world), self.flock.as_ref().map(Flock::layout)]
    }

    /// Visits the contacts that carried a load at the end of the last step.
    pub fn for_each_contact(&self, mut visit: impl FnMut(ContactLine)) {
        let (Some(drum), centre) = (&self.drum, self.centre()) else { return };
        drum.for_each_contact(|it| {
            visit(ContactLine { from: it.from + centre, to: it.to + centre, ..it })
        });
    }
}

/// SplitMix64's output function: every bit of the input reaches every bit of the result.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
