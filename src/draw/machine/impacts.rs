//! The impacts from which the page makes the drum's rattle.

use super::Machine;
use super::chute::DrawnBall;
use crate::balls::Hit;

/// One bounce of a ball, inside the drum or on its way to the tray.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The speed at which the two were closing.
    pub speed: f32,
    /// The ball's radius.
    pub radius: f32,
    /// How far to the right of the axle it happened.
    pub x: f32,
    /// Whether the ball struck another ball.
    pub is_between_balls: bool,
}

impl Machine {
    /// The impacts in each step of the last [`Machine::tick`]. Those of the balls that have left
    /// come first, because the audience watches them. The others follow, with the hardest first.
    pub fn impacts(&self) -> impl Iterator<Item = &[Impact]> {
        self.impacts_by_step.iter().map(Vec::as_slice)
    }

    pub(super) fn impacts_of_last_step(&self) -> Vec<Impact> {
        let outside = self.drawn.iter().filter_map(|ball: &DrawnBall| {
            Some(Impact {
                speed: ball.impact_speed?,
                radius: ball.radius,
                x: ball.position.x,
                is_between_balls: false,
            })
        });
        let inside = self.balls.hits().into_iter().map(|hit: Hit| Impact {
            speed: hit.speed,
            radius: self.ball_radius,
            x: hit.point.x,
            is_between_balls: hit.other.is_some(),
        });
        outside.chain(inside).collect()
    }
}
