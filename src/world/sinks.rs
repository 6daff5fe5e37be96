//! Removes the bodies that enter a sink or leave the world.

use glam::Vec2;

use super::World;
use crate::balls::{BallEntry, Container};
use crate::flock::BoidMove;
use crate::scene::{Config, Sink};
use crate::support::rect::Rect;
use crate::support::reserved_vec::ReservedVec;

/// A body that left in the last step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Departure {
    /// The index that it had.
    pub body: usize,
    /// The index of the sink that took it, or `None` if it left the world.
    pub sink: Option<usize>,
    /// Where it was last. If it passed right through a sink, this is the nearest point of the sink.
    pub position: Vec2,
    /// Its radius, which is zero for a boid without a body.
    pub radius: f32,
}

/// The scene's sinks, and what they have taken.
#[derive(Clone)]
pub(super) struct Sinks {
    sinks: Vec<Sink>,
    /// How many bodies each sink has taken.
    pub counts: Vec<u64>,
    pub departures: ReservedVec<Departure>,
}

impl Sinks {
    pub fn new() -> Self {
        Self { sinks: Vec::new(), counts: Vec::new(), departures: ReservedVec::with_capacity(0) }
    }

    /// Sets every count back to zero.
    pub fn restart(&mut self) {
        self.counts.fill(0);
    }

    /// The most bodies that can leave a scene in one step.
    pub fn max_departures(config: &Config, ball_slots: usize, boid_slots: usize) -> usize {
        let sinks = &config.world.sinks;
        let is_open = config.drum.as_ref().is_some_and(|drum| drum.is_open());
        let balls = if is_open || sinks.iter().any(Sink::takes_balls) { ball_slots } else { 0 };
        let boids = if sinks.iter().any(Sink::takes_boids) { boid_slots } else { 0 };
        balls + boids
    }

    /// Takes over a new list of sinks. A sink keeps its count if it is unchanged, or if it is moved
    /// or resized in a list that keeps its length.
    pub fn configure(&mut self, sinks: &[Sink], max_departures: usize) {
        let count_of = |(index, sink): (usize, &Sink)| {
            let is_in_place = self.sinks.get(index) == Some(sink);
            let elsewhere = self.sinks.iter().position(|old| old == sink);
            let is_edited = self.sinks.len() == sinks.len() && !sinks.contains(&self.sinks[index]);
            let old_index = if is_in_place || is_edited { Some(index) } else { elsewhere };
            old_index.map_or(0, |old_index| self.counts[old_index])
        };
        self.counts = sinks.iter().enumerate().map(count_of).collect();
        self.sinks = sinks.to_vec();
        self.departures.reserve_total(max_departures);
    }

    /// The first sink that a body touches on a straight move, among those that `takes` it.
    #[inline(always)]
    fn first_on_way(&self, takes: impl Fn(&Sink) -> bool, from: Vec2, to: Vec2) -> Option<usize> {
        let mut first = None;
        let mut first_share = f32::INFINITY;
        for (index, sink) in self.sinks.iter().enumerate().filter(|(_, sink)| takes(sink)) {
            if let Some(share) = sink.area.first_touch(from, to)
                && share < first_share
            {
                first = Some(index);
                first_share = share;
            }
        }
        first
    }

    fn record(&mut self, mut departure: Departure) {
        if let Some(sink) = departure.sink {
            self.counts[sink] += 1;
            departure.position = self.sinks[sink].area.nearest_point(departure.position);
        }
        self.departures.push(departure);
    }
}

impl World {
    /// Ends a step. The bodies that sources have just added stay at least until the next one.
    pub(super) fn remove_departed_bodies(&mut self) {
        self.sinks.departures.clear();
        self.remove_departed_balls();
        self.remove_departed_boids();
    }

    fn remove_departed_boids(&mut self) {
        let ball_count = self.ball_count();
        let config = &self.config;
        let (Some(flock), Some(flock_config)) = (&mut self.flock, &config.flock) else { return };
        if !config.world.sinks.iter().any(Sink::takes_boids) {
            return;
        }
        let radius = flock_config.body_radius;
        let sinks = &mut self.sinks;
        flock.remove_moved_boids(
            &config.world.sinks,
            &mut |BoidMove { index, group, from, to }| {
                let sink = sinks.first_on_way(|sink| sink.takes_boid(group), from, to);
                if sink.is_some() {
                    sinks.record(Departure {
                        body: ball_count + index,
                        sink,
                        position: to,
                        radius,
                    });
                }
                sink.is_some()
            },
        );
    }

    #[inline(never)]
    fn remove_departed_balls(&mut self) {
        let config = &self.config;
        let (Some(balls), Some(drum)) = (&mut self.balls, &self.drum) else { return };
        if !drum.is_open() && config.world.sinks.is_empty() {
            return;
        }
        let centre = config.world.centre();
        let has_gravity = config.drum.as_ref().is_some_and(|drum| drum.gravity > 0.0);
        let world = Rect { min: Vec2::ZERO, max: config.world.size() };
        let sinks = &mut self.sinks;
        balls.remove_moved_balls(&mut |BallEntry { slot, ball, display }| {
            let position = centre + ball.position();
            let radius = ball.radius();
            let is_outside =
                world.nearest_point(position).distance_squared(position) > radius * radius;
            let will_fall_back = has_gravity && position.y < 0.0;
            let is_lost =
                is_outside && !will_fall_back && drum.is_open() && !drum.holds(ball.position());
            let sink =
                sinks.first_on_way(Sink::takes_balls, centre + display.previous_position, position);
            let departs = is_lost || sink.is_some();
            if departs {
                sinks.record(Departure { body: slot, sink, position, radius });
            }
            departs
        });
    }
}
