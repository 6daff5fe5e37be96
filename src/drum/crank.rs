//! What turns the drum: its motor, or a hand on the crank.

use std::f64::consts::TAU;

use crate::support::{DT, clamp};

/// The limit of `drum.rpm`, which is 300, in radians a second.
const MAX_ANGULAR_VELOCITY: f64 = 5.0 * TAU;
/// The drum turns towards the hand at this angular velocity for each radian between them.
const FOLLOW_RATE: f64 = 18.0;
/// The share of the extra speed that is left after one step of coasting.
const COASTING_FACTOR: f64 = 0.975;
/// Coasting ends when it turns the drum by less than this many radians in a step.
const MIN_COASTING_ANGLE: f64 = 1e-6;

#[derive(Clone)]
pub(crate) struct Crank {
    /// In radians, clockwise on screen, with whole turns included.
    pub angle: f64,
    pub motor_rpm: f64,
    /// The angle at which a hand holds the crank, if one does.
    hand_angle: Option<f64>,
    /// How much faster than its motor the drum turns, in radians a second.
    extra_speed: f64,
}

impl Crank {
    /// A crank that only its motor turns.
    pub fn new(angle: f64, motor_rpm: f64) -> Self {
        Self { angle, motor_rpm, hand_angle: None, extra_speed: 0.0 }
    }

    /// Takes hold of the crank, if no hand has it yet, and moves the hand on by `radians`. The hand
    /// stays within one turn of the drum. Returns whether that is a change.
    pub fn turn(&mut self, radians: f64) -> bool {
        let unlimited = self.hand_angle.unwrap_or(self.angle) + radians;
        let hand_angle = clamp(unlimited, self.angle - TAU, self.angle + TAU);
        self.hand_angle.replace(hand_angle) != Some(hand_angle)
    }

    pub fn hand_angle(&self) -> Option<f64> {
        self.hand_angle
    }

    /// Lets go of the crank, and returns whether it was held. The drum coasts back to its motor's
    /// speed.
    pub fn release(&mut self) -> bool {
        self.hand_angle.take().is_some()
    }

    /// Updates the speed for the next step, and returns that step's angular velocity.
    pub(super) fn step(&mut self) -> f64 {
        let motor_speed = self.motor_rpm * TAU / 60.0;
        let extra_speed = match self.hand_angle {
            Some(hand_angle) => (hand_angle - self.angle) * FOLLOW_RATE - motor_speed,
            None if self.extra_speed.abs() * f64::from(DT) < MIN_COASTING_ANGLE => 0.0,
            None => self.extra_speed * COASTING_FACTOR,
        };
        let min = -MAX_ANGULAR_VELOCITY - motor_speed;
        let max = MAX_ANGULAR_VELOCITY - motor_speed;
        self.extra_speed = clamp(extra_speed, min, max);
        motor_speed + self.extra_speed
    }
}
