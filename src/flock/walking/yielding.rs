//! Giving way. Two streams that meet in a door would block it for ever, because neither has room to
//! step aside. So one stream has the right of way, and the other backs off.
//!
//! A walker that is held up by someone with the right of way waits a moment, and then turns round
//! for a few seconds. Its own queue is behind it, so it passes the urge to retreat on to its
//! neighbours, who pass it on in turn. The urge weakens with distance and with time.
//!
//! As in `model`, lengths are in body radii. A time is the distance of a walk at full speed.

use std::ops::Range;

use glam::Vec2;

use super::model::SIGHT;
use super::neighbors::{Crowd, Viewpoint};
use crate::flock::search::CandidateVisitor;
use crate::scene::{Behavior, Config, FlockConfig, MAX_GROUPS};
use crate::support::lanes::{Vec2x4, f32x4, splat};

/// A walker is held up if it goes at less than this share of its speed, and faces an oncoming
/// walker within this distance.
const HELD_UP_SPEED: f32 = 0.05;
const HELD_UP_DISTANCE: f32 = 3.5;
/// That walker counts as oncoming above this value, which is 1 if the two meet exactly head on.
const MIN_CONFRONTATION: f32 = 0.1;
/// How long a walker waits before it retreats. With less patience, streams would also retreat from
/// the brief jams in a corridor, which clear sooner by themselves.
const PATIENCE: f32 = 32.0;
/// How long it then retreats.
const RETREAT_TIME: f32 = 60.0;
/// How far back through the queue its urge to retreat is passed.
const RETREAT_REACH: f32 = 35.0;
/// The right of way changes sides after this time, so that an endless stream cannot keep a door.
const TURN_TIME: f64 = 400.0;

/// For each group, the number of its *stream*. Groups that head for the same places are one stream,
/// and queue together.
pub(in crate::flock) fn streams(config: &Config, flock: &FlockConfig) -> [u8; MAX_GROUPS] {
    let has_goal = |group: u8, behavior: &Behavior| {
        flock.goals.iter().any(|goal| goal.applies_to(group) && goal.behavior == *behavior)
    };
    let sinks = &config.world.sinks;
    let has_sink =
        |group: u8, area| sinks.iter().any(|sink| sink.takes_boid(group) && sink.area == area);
    let go_together = |a: u8, b: u8| {
        // Without goals, it is a program that steers the groups, and it may send them anywhere.
        !flock.goals.is_empty()
            && flock
                .goals
                .iter()
                .all(|goal| has_goal(a, &goal.behavior) == has_goal(b, &goal.behavior))
            && sinks.iter().all(|sink| has_sink(a, sink.area) == has_sink(b, sink.area))
    };
    let mut streams = [0; MAX_GROUPS];
    for (group, stream) in (0..flock.group_count()).zip(&mut streams) {
        *stream = (0..group).find(|&earlier| go_together(earlier, group)).unwrap_or(group);
    }
    streams
}

/// Which streams a walker gives way to.
#[derive(Clone, Copy)]
pub(super) struct RightOfWay {
    own_stream: i8,
    /// With 1 it gives way to the streams with lower numbers, and with -1 to the others.
    order: i8,
}

impl RightOfWay {
    /// The right of way for a walker of `own_stream`, at `time` after the start of the run.
    pub fn new(own_stream: u8, time: f64) -> Self {
        let is_first_turn = ((time / TURN_TIME) as u32).is_multiple_of(2);
        Self { own_stream: own_stream as i8, order: if is_first_turn { 1 } else { -1 } }
    }
}

/// What four walkers notice of their neighbours that may make them retreat.
pub(super) struct Signs<'a> {
    crowd: &'a Crowd<'a>,
    viewpoint: &'a Viewpoint,
    right_of_way: RightOfWay,
    /// A mask of those who face someone with the right of way.
    is_confronted: f32x4,
    /// The strongest urge that a neighbour of the same stream passes on.
    passed_urge: f32x4,
}

impl CandidateVisitor for Signs<'_> {
    fn visit(&mut self, slots: Range<usize>) {
        self.visit_across_seam(slots);
    }

    #[inline(never)]
    fn visit_across_seam(&mut self, slots: Range<usize>) {
        let Crowd { boids, states, perception, body_radius } = self.crowd;
        let Viewpoint { position, desired, .. } = *self.viewpoint;
        let RightOfWay { own_stream, order } = self.right_of_way;
        for (boid, other) in boids[slots.clone()].iter().zip(&states[slots]) {
            let precedence = (own_stream - other.stream as i8) * order;
            let passes_urge = precedence == 0 && other.urge > 0.0;
            if precedence <= 0 && !passes_urge {
                continue;
            }
            let offset =
                perception.shortest_offset(Vec2x4::splat(Vec2::from_slice(boid)) - position);
            let (towards, distance) = (offset * splat(1.0 / body_radius)).normalize_and_length();
            if passes_urge {
                let urge = splat(other.urge) - distance * splat(1.0 / RETREAT_REACH);
                self.passed_urge = self.passed_urge.fast_max(urge & distance.simd_lt(splat(SIGHT)));
            } else {
                let oncoming = (-Vec2x4::splat(other.heading).dot(desired)).fast_max(f32x4::ZERO);
                let confrontation = oncoming * towards.dot(desired);
                self.is_confronted |= distance.simd_lt(splat(HELD_UP_DISTANCE))
                    & confrontation.simd_gt(splat(MIN_CONFRONTATION));
            }
        }
    }
}

/// A mask of the walkers that are slow enough to be held up.
#[inline(always)]
pub(super) fn is_stalled(speed: f32x4) -> f32x4 {
    speed.simd_lt(splat(HELD_UP_SPEED))
}

impl<'a> Signs<'a> {
    #[inline(always)]
    pub fn new(crowd: &'a Crowd, viewpoint: &'a Viewpoint, right_of_way: RightOfWay) -> Self {
        Self {
            crowd,
            viewpoint,
            right_of_way,
            is_confronted: f32x4::ZERO,
            passed_urge: f32x4::ZERO,
        }
    }

    /// The walkers' [urges](super::State::urge) after a substep of length `time`, in which they
    /// walked at `speed`.
    #[inline(always)]
    pub fn next_urge(&self, urge: f32x4, speed: f32x4, time: f32) -> f32x4 {
        let is_held_up = self.is_confronted & is_stalled(speed);
        let wait = splat(time / PATIENCE);
        let waited = is_held_up.select(urge - wait, (urge + wait).fast_min(f32x4::ZERO));
        let waited = waited.simd_le(-f32x4::ONE).select(f32x4::ONE, waited);

        let faded = urge.fast_max(self.passed_urge) - splat(time / RETREAT_TIME);
        faded.simd_gt(f32x4::ZERO).select(faded, waited)
    }
}
