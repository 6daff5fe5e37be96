//! The one way out of the drum: a hatch at its first vertex. A corner makes a funnel, so when the
//! hatch is at the bottom, even a lone ball rolls to it.

use glam::{DVec2, Vec2};

use super::chute::DrawnBall;
use super::{Machine, Phase};
use crate::balls::Ball;

/// The balls of one turn leave within this many steps, if they reach the hatch in time.
const POUR_STEPS: usize = 50;
const MAX_STEPS_BETWEEN_BALLS: usize = 12;
/// The hatch takes a ball whose centre is within this many ball radii of it.
const REACH_IN_RADII: f32 = 2.5;
/// Balls could arch over the hatch or keep rolling past it. So its reach grows by this many pixels
/// for every step that it waits, which does what a shake of a real drum would, and makes a jam
/// impossible.
const REACH_GROWTH: f32 = 2.0;

impl Machine {
    /// Lets out the next ball if one is due, or shuts the hatch after the last.
    pub(super) fn pour(&mut self) {
        let drawn_count = self.drawn.len();
        if drawn_count == self.requested_count {
            self.enter(Phase::Rolling);
            return;
        }
        let interval =
            (POUR_STEPS / self.requested_count.max(1)).clamp(1, MAX_STEPS_BETWEEN_BALLS) as u32;
        if drawn_count > 0 && self.steps_waited < interval {
            return;
        }
        // A short turn may not have had time to show every ball that it now needs.
        if self.shown_count() < self.requested_count - drawn_count {
            self.show_hidden_ball();
        }
        // The balls that have left made a hollow around the hatch, so it starts with a longer
        // reach.
        let growth_steps = self.steps_waited as usize + drawn_count / 2;
        let reach = REACH_IN_RADII * self.ball_radius + REACH_GROWTH * growth_steps as f32;
        if let Some(ball) = self.take_ball_nearest_hatch(reach) {
            // Wherever the ball was taken from, it comes out of the hatch.
            let y = ball.position().y.max(Self::RADIUS - 2.0 * ball.radius());
            let position = Vec2::new(0.0, y);
            let drawn = DrawnBall::new(position, ball.radius(), drawn_count, self.requested_count);
            self.drawn.push(drawn);
            self.steps_waited = 0;
        }
    }

    fn take_ball_nearest_hatch(&mut self, reach: f32) -> Option<Ball> {
        let hatch = (DVec2::from_angle(self.drum.angle()) * self.drum.radius()).as_vec2();
        let (nearest, _) = self
            .balls
            .iter()
            .map(|entry| (entry, entry.ball.position().distance(hatch)))
            .filter(|&(_, distance)| distance <= reach)
            .min_by(|(_, a), (_, b)| a.total_cmp(b))?;
        let ball = *nearest.ball;
        self.balls.remove(nearest.slot);
        Some(ball)
    }
}
