//! What turns the drum: its motor, or a hand on the crank.

use std::f64::consts::TAU;

use crate::support::{DT, clamp};

/// 300 rpm, the motor's limit, in radians a second.
const MAX_TURNING: f64 = 5.0 * TAU;
/// The share of the distance to the hand that the drum makes up in a second.
const FOLLOW_RATE: f64 = 18.0;
/// The share of a push that is left after one step.
const COASTING: f64 = 0.975;

#[derive(Clone, Default)]
pub(crate) struct Crank {
    /// In radians, clockwise on screen. It counts whole turns too.
    pub angle: f64,
    /// The angle at which a hand holds the crank.
    hand: Option<f64>,
    /// How much faster than its motor the drum turns.
    push: f64,
}

impl Crank {
    /// Takes hold of the crank, if no hand has it yet, and moves the hand on by `radians`.
    pub fn turn(&mut self, radians: f64) {
        let hand = self.hand.unwrap_or(self.angle) + radians;
        self.hand = Some(clamp(hand, self.angle - TAU, self.angle + TAU));
    }

    pub fn release(&mut self) {
        self.hand = None;
    }

    /// The angular velocity for the next step.
    pub fn drive(&mut self, rpm: f64) -> f64 {
        let motor = rpm * TAU / 60.0;
        self.push = match self.hand {
            Some(hand) => (hand - self.angle) * FOLLOW_RATE - motor,
            None if self.push.abs() * f64::from(DT) < 1e-6 => 0.0,
            None => self.push * COASTING,
        };
        self.push = clamp(self.push, -MAX_TURNING - motor, MAX_TURNING - motor);
        motor + self.push
    }
}
