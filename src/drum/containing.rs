//! The guarantees. Whatever the solver did, no ball is left in the drum's wall or its axle, and none
//! has gone through a paddle or a wall.

use glam::Vec2;

use super::Drum;
use super::ball::Ball;
use super::wall::{self, Tried, Wall};
use crate::walls::Turn;

/// Pushes off an outline's nearest edge before a ball counts as wedged.
const PUSHES: u32 = 4;

impl Drum {
    /// Leaves every ball inside the wall and outside the axle.
    #[inline(never)]
    pub(super) fn contain(&mut self) {
        let (pivot, turning) = (self.pivot(), self.turning as f32);
        let mut tried = Tried::default();
        for ball in &mut self.balls[..self.traces.len()] {
            keep_inside(ball, &self.wall, turning, self.scene.wall_restitution, &mut tried);
            let clear = pivot + ball.radius();
            if pivot > 0.0 && ball.position().length_squared() < clear * clear {
                ball.set_position(ball.position().normalize_or(Vec2::NEG_Y) * clear);
            }
        }
        self.wall_tests = tried.count;
    }

    /// Where the wall would leave a ball.
    #[inline(never)]
    pub(super) fn brought_inside(&self, mut ball: Ball, tried: &mut Tried) -> Vec2 {
        keep_inside(&mut ball, &self.wall, 0.0, 0.0, tried);
        ball.position()
    }

    /// Puts back the balls that the last pass took through a capsule. A place that was inside the
    /// drum still is, once it has turned with it; one beside a still wall may not be.
    #[inline(never)]
    pub(super) fn keep_sides(&mut self, turn: Turn) {
        if self.walls.is_empty() {
            return;
        }
        let mut any = false;
        for (ball, &start) in self.balls[..self.traces.len()].iter_mut().zip(&self.starts) {
            let mut body = (ball.position(), ball.velocity());
            if self.walls.stop(turn, start, &mut body, self.scene.wall_restitution) {
                ball.set_position(body.0);
                // A ball that is held like this, pass after pass, must not store up speed.
                ball.set_velocity(0.5 * body.1);
                any = true;
            }
        }
        if any {
            self.contain();
        }
    }
}

#[inline(always)]
fn keep_inside(ball: &mut Ball, wall: &Wall, turning: f32, restitution: f32, tried: &mut Tried) {
    let nearest = wall.nearest(ball.position().as_dvec2(), ball.radius().into(), tried);
    if nearest[0].is_some() {
        wall::respond(ball, nearest, turning, restitution);
        if wall.outline.is_some() {
            tried.in_wedges += unwedge(ball, wall, turning);
        }
    }
}

/// Leaving one edge of an outline may lead into another. Where that goes on, the ball is wedged.
/// It stops, and moves towards the centre by ever longer strides: the inscribed circle has room.
/// Gives the wall tests that this took.
#[inline(never)]
fn unwedge(ball: &mut Ball, wall: &Wall, turning: f32) -> u64 {
    let mut tried = Tried::default();
    let (radius, mut at) = (f64::from(ball.radius()), ball.position().as_dvec2());
    let mut stride = 0.0f64;
    for attempt in 0..64 {
        let rounding = 1e-7 * at.abs().max_element();
        let [Some(touch), _] = wall.nearest(at, radius - rounding, &mut tried) else {
            break;
        };
        let depth = radius - touch.distance;
        if attempt < PUSHES {
            at -= touch.normal * depth;
        } else {
            let out = at.length_squared().sqrt();
            stride = depth.max(2.0 * stride);
            at *= (out - stride).max(wall.inner_radius - radius) / out;
        }
    }
    ball.set_position(at.as_vec2());
    if stride > 0.0 {
        ball.set_velocity(turning * at.as_vec2().perp());
    }
    tried.count
}
