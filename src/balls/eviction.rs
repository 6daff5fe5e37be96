//! Frees the balls that are trapped in a wall or an obstacle which was put on top of them.
//!
//! A contact pushes a ball out by the shortest way. That fails where the way ends in the container
//! or in another wall, and such a ball is moved to the nearest free place instead.

use std::f64::consts::TAU;

use glam::{DVec2, Vec2};

use super::ball::Ball;
use super::{Balls, Container};
use crate::walls::{Turn, inverse_rotate};

/// An eviction begins only if a ball overlaps a wall by this share of its radius. A hard impact or
/// a heavy pile presses no ball so deep.
const OVERLAP_TO_BEGIN: f32 = 0.25;
/// After that, a ball counts as inside a wall if it overlaps it by this share.
const OVERLAP_TO_GO_ON: f32 = 0.1;
/// The search for a free place tries this many directions on each of this many circles, whose radii
/// grow by this factor. It starts at half the ball's radius, and ends at about 500 radii.
const DIRECTIONS: usize = 16;
const CIRCLES: usize = 32;
const CIRCLE_GROWTH: f32 = 1.25;
/// These bound the time that a step takes, even if thousands of balls are trapped. The second is
/// for the searches that look at every other ball, and is divided by their number.
const MAX_SEARCHES_PER_STEP: usize = 32;
const MAX_BALLS_SEARCHED_PER_STEP: usize = 2000;
/// For this many rounds, the other balls are expected to make way. After that, a ball that is still
/// inside is probably in a pocket that is full, so it moves to a place where there is no ball.
const ROUNDS_IGNORING_OTHER_BALLS: u32 = 45;
/// Balls that were moved on top of each other take a while to press one back inside. So the check
/// goes on for this many rounds after the last ball was on its way out.
const FOLLOW_UP_ROUNDS: u32 = 30;
/// Balls that are still trapped after this many rounds have nowhere to go.
const MAX_ROUNDS: u32 = 180;

/// The progress of a check of all balls, which is repeated in rounds while balls are on their way
/// out. A round takes one step, unless many balls are trapped.
#[derive(Clone, Copy, Default)]
pub(super) struct Eviction {
    round: u32,
    next_ball: usize,
    /// The check ends after this round, unless it finds another ball inside a wall.
    last_round: u32,
}

impl Balls {
    /// Goes on with the eviction, if one is under way.
    #[inline(never)]
    pub(super) fn evict_trapped_balls(&mut self, container: &impl Container) {
        let Some(mut eviction) = self.eviction.take() else { return };
        if container.walls().is_empty() {
            return;
        }
        let min_overlap = if eviction.round == 0 { OVERLAP_TO_BEGIN } else { OVERLAP_TO_GO_ON };
        let ignores_other_balls = eviction.round < ROUNDS_IGNORING_OTHER_BALLS;
        let mut searches_left = MAX_SEARCHES_PER_STEP;
        if !ignores_other_balls {
            searches_left = searches_left.min(1 + MAX_BALLS_SEARCHED_PER_STEP / (1 + self.len()));
        }
        while eviction.next_ball < self.len() && searches_left > 0 {
            let index = eviction.next_ball;
            eviction.next_ball += 1;
            let ball = self.bodies[index];
            let Some(exit) = shortest_way_out(container, ball, min_overlap) else { continue };
            if ignores_other_balls && is_free(container, ball, exit) {
                eviction.last_round = eviction.round + FOLLOW_UP_ROUNDS;
                continue;
            }
            searches_left -= 1;
            let balls_to_avoid = if ignores_other_balls { &[] } else { self.as_slice() };
            if let Some(position) = nearest_free_place(container, ball, balls_to_avoid) {
                self.bodies[index] = Ball::new(position, Vec2::ZERO, ball.radius());
                eviction.last_round = eviction.round + FOLLOW_UP_ROUNDS;
            }
        }
        if eviction.next_ball < self.len() {
            self.eviction = Some(eviction);
        } else if eviction.round < eviction.last_round.min(MAX_ROUNDS) {
            self.eviction = Some(Eviction { round: eviction.round + 1, next_ball: 0, ..eviction });
        }
    }
}

/// If `ball` overlaps a wall by more than `min_overlap` of its radius, the place to which its
/// contact is pushing it.
fn shortest_way_out(container: &impl Container, ball: Ball, min_overlap: f32) -> Option<Vec2> {
    let reach = (1.0 - min_overlap) * ball.radius();
    container.walls().layers_at(container.rotation()).find_map(|(layer, rotation)| {
        let local_position = inverse_rotate(rotation, ball.position());
        let (capsule, distance) = layer.nearest(local_position, reach)?;
        let normal = rotation.rotate(capsule.outward_normal(local_position));
        Some(ball.position() + normal * (ball.radius() - distance))
    })
}

/// Whether `ball` would have room at `position`, and can get there without crossing a wall other
/// than those that it is in. Other balls do not count.
fn is_free(container: &impl Container, ball: Ball, position: Vec2) -> bool {
    let rotation = container.rotation();
    let moved = Ball::new(position, Vec2::ZERO, 0.99 * ball.radius());
    let is_reachable = || {
        container.walls().layers_at(rotation).all(|(layer, rotation)| {
            let [from, to] = [ball.position(), position].map(|it| inverse_rotate(rotation, it));
            !layer.blocks_way_out(from, to)
        })
    };
    container.has_room(position, moved.radius())
        && is_reachable()
        && !container.has_crossed_shell(Turn::at(rotation, 0.0), ball.position(), &moved)
}

fn nearest_free_place(container: &impl Container, ball: Ball, others: &[Ball]) -> Option<Vec2> {
    let is_vacant =
        |position: Vec2| !others.iter().any(|other| other.overlaps(position, ball.radius()));
    let turn = DVec2::from_angle(TAU / DIRECTIONS as f64).as_vec2();
    let mut offset = 0.5 * ball.radius() * Vec2::NEG_Y;
    for _ in 0..CIRCLES {
        for _ in 0..DIRECTIONS {
            let position = ball.position() + offset;
            let is_in_range =
                container.is_open() || position.length() < container.bounding_radius();
            if is_in_range && is_free(container, ball, position) && is_vacant(position) {
                return Some(position);
            }
            offset = turn.rotate(offset);
        }
        offset *= CIRCLE_GROWTH;
    }
    None
}
