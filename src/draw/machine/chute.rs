//! Animates a ball from the hatch to the tray. Positions are relative to the drum's centre, with y
//! pointing down.

use glam::Vec2;

use super::GRAVITY;
use crate::support::DT;

/// The upper end of the surface on which balls roll, and its lip.
pub const CHUTE: [Vec2; 2] = [Vec2::new(-36.0, 288.0), Vec2::new(140.0, 326.0)];
/// The two ends of the tray's floor.
pub const TRAY: [Vec2; 2] = [Vec2::new(100.0, 392.0), Vec2::new(360.0, 392.0)];

/// Balls are shown larger once they are out, as if they came towards the audience.
const MAX_RADIUS: f32 = 25.0;
const MIN_RADIUS: f32 = 12.0;
const RESTITUTION: f32 = 0.35;
/// A slower landing neither bounces nor makes a sound.
const SOFT_LANDING_SPEED: f32 = 120.0;
/// The chute throws a ball forward at this speed, so that nobody has to wait for it.
const LAUNCH_SPEED: f32 = 260.0;
/// A ball eases towards its final place and size, at this share of the remaining difference a
/// second.
const EASING_RATE: f32 = 6.0;
/// This is long enough for the chute, the drop and the last bounce.
const STEPS_TO_REST: u32 = 62;
/// The tray shows this many rows of balls. Further rows are hidden behind them.
const VISIBLE_ROWS: usize = 3;
/// The distance between two rows of closely packed balls, in radii, which is √3.
const ROW_HEIGHT: f32 = 1.73;

/// A ball that has left the drum.
#[derive(Clone, Copy, Debug)]
pub struct DrawnBall {
    pub previous_position: Vec2,
    pub position: Vec2,
    pub radius: f32,
    /// The speed at which it struck the chute or the tray, if it bounced in the last step.
    pub impact_speed: Option<f32>,
    velocity: Vec2,
    final_position: Vec2,
    final_radius: f32,
    is_on_chute: bool,
    age_in_steps: u32,
}

impl DrawnBall {
    /// The ball with this `index` among the `count` balls that leave in this turn.
    pub fn new(position: Vec2, radius: f32, index: usize, count: usize) -> Self {
        let final_radius = (half_tray_width() / count as f32).clamp(MIN_RADIUS, MAX_RADIUS);
        Self {
            previous_position: position,
            position,
            radius,
            impact_speed: None,
            velocity: Vec2::new(0.0, SOFT_LANDING_SPEED),
            final_position: place_in_tray(index, count, final_radius),
            final_radius,
            is_on_chute: true,
            age_in_steps: 0,
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.age_in_steps >= STEPS_TO_REST
    }

    pub fn step(&mut self) {
        self.impact_speed = None;
        self.age_in_steps = self.age_in_steps.saturating_add(1);
        self.previous_position = self.position;
        self.radius += (self.final_radius - self.radius) * EASING_RATE * DT;
        self.velocity.y += GRAVITY * DT;

        let [top, lip] = CHUTE;
        self.is_on_chute &= self.position.x < lip.x;
        let lowest_y = if self.is_on_chute {
            top.y + chute_slope() * (self.position.x - top.x) - self.radius
        } else {
            let easing_speed = (self.final_position.x - self.position.x) * EASING_RATE;
            self.velocity.x = easing_speed.min(self.velocity.x.max(LAUNCH_SPEED));
            self.final_position.y
        };
        self.position += self.velocity * DT;
        if self.position.y >= lowest_y {
            self.position.y = lowest_y;
            self.land();
        }
    }

    /// Bounces off the surface below, or rolls along it.
    fn land(&mut self) {
        let mut rolling_vy = 0.0;
        if self.is_on_chute {
            self.velocity.x = self.velocity.x.max(LAUNCH_SPEED) + GRAVITY * chute_slope() * DT;
            rolling_vy = self.velocity.x * chute_slope();
        }
        let landing_speed = self.velocity.y - rolling_vy;
        let bounces = landing_speed > SOFT_LANDING_SPEED;
        let rebound_speed = if bounces { RESTITUTION * landing_speed } else { 0.0 };
        self.velocity.y = rolling_vy - rebound_speed;
        self.impact_speed = bounces.then_some(landing_speed);
    }
}

fn chute_slope() -> f32 {
    let [top, lip] = CHUTE;
    (lip.y - top.y) / (lip.x - top.x)
}

fn half_tray_width() -> f32 {
    let [left, right] = TRAY;
    (right.x - left.x) / 2.0
}

/// Where a ball comes to rest. The first ball of a row goes furthest, and each row lies in the
/// hollows of the one below.
fn place_in_tray(index: usize, count: usize, radius: f32) -> Vec2 {
    let [left, right] = TRAY;
    // The small addition keeps a row that fits exactly from losing a ball to rounding.
    let per_row = ((half_tray_width() / radius + 1e-3) as usize).min(count);
    let row = index / per_row % VISIBLE_ROWS;
    let column = index % per_row;
    let radii_from_middle = (per_row - 1) as f32 - 2.0 * column as f32 - (row % 2) as f32;
    let x = (left.x + right.x) / 2.0 + radii_from_middle * radius;
    Vec2::new(x, left.y - radius * (1.0 + ROW_HEIGHT * row as f32))
}
