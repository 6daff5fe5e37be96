//! A ball's way from the hatch to the tray. Lengths are from the drum's centre, with y down.

use glam::Vec2;

use super::GRAVITY;
use crate::support::DT;

/// The upper end of the surface on which balls roll, and its lip.
pub const CHUTE: [Vec2; 2] = [Vec2::new(-36.0, 288.0), Vec2::new(140.0, 326.0)];
/// The two ends of the tray's floor.
pub const TRAY: [Vec2; 2] = [Vec2::new(100.0, 392.0), Vec2::new(360.0, 392.0)];

/// Balls are shown larger once they are out, as they come towards the audience.
const LARGEST_RADIUS: f32 = 25.0;
const SMALLEST_RADIUS: f32 = 12.0;
const BOUNCE: f32 = 0.35;
/// A slower landing neither bounces nor makes a sound.
const SOFT_LANDING: f32 = 120.0;
/// The chute throws a ball forward at this speed, so that nobody waits for it.
const LAUNCH_SPEED: f32 = 260.0;
/// The share of the distance to its place in the tray that a ball covers in a second.
const TRAY_RATE: f32 = 6.0;
/// Enough for the chute, the drop and the last bounce.
const STEPS_TO_REST: u32 = 62;

/// A ball that has left the drum.
#[derive(Clone, Copy, Debug)]
pub struct Roller {
    pub previous: Vec2,
    pub position: Vec2,
    pub radius: f32,
    velocity: Vec2,
    /// Where it comes to rest, and at what size.
    place: Vec2,
    full_radius: f32,
    is_on_chute: bool,
    age: u32,
}

impl Roller {
    /// Ball `number`, from 0, of the `count` that leave in this turn.
    pub fn new(position: Vec2, radius: f32, number: usize, count: usize) -> Self {
        let width = TRAY[1].x - TRAY[0].x;
        let full_radius = (width / 2.0 / count as f32).clamp(SMALLEST_RADIUS, LARGEST_RADIUS);
        // The first go furthest. Rows pile up like oranges; a fourth hides behind the first.
        let across = ((width / 2.0 / full_radius + 1e-3) as usize).min(count);
        let (row, column) = (number / across % 3, number % across);
        let from_middle = (across - 1) as f32 - 2.0 * column as f32 - (row % 2) as f32;
        let x = (TRAY[0].x + TRAY[1].x) / 2.0 + from_middle * full_radius;
        let place = Vec2::new(x, TRAY[0].y - full_radius * (1.0 + 1.73 * row as f32));
        let (previous, velocity) = (position, Vec2::new(0.0, SOFT_LANDING));
        Self { previous, position, radius, velocity, place, full_radius, is_on_chute: true, age: 0 }
    }

    pub fn is_at_rest(&self) -> bool {
        self.age >= STEPS_TO_REST
    }

    /// Runs one step, and says whether the ball knocked on wood.
    pub fn step(&mut self) -> bool {
        self.age = self.age.saturating_add(1);
        self.previous = self.position;
        self.radius += (self.full_radius - self.radius) * TRAY_RATE * DT;
        self.velocity.y += GRAVITY * DT;

        let [top, lip] = CHUTE;
        let slope = (lip.y - top.y) / (lip.x - top.x);
        self.is_on_chute &= self.position.x < lip.x;
        let is_on_chute = self.is_on_chute;
        let floor = if is_on_chute {
            top.y + slope * (self.position.x - top.x) - self.radius
        } else {
            let easing = (self.place.x - self.position.x) * TRAY_RATE;
            self.velocity.x = easing.min(self.velocity.x.max(LAUNCH_SPEED));
            self.place.y
        };
        self.position += self.velocity * DT;
        if self.position.y < floor {
            return false;
        }

        self.position.y = floor;
        if is_on_chute {
            self.velocity.x = self.velocity.x.max(LAUNCH_SPEED) + GRAVITY * slope * DT;
        }
        let rolling = if is_on_chute { self.velocity.x * slope } else { 0.0 };
        let landing = self.velocity.y - rolling;
        let knocks = landing > SOFT_LANDING;
        self.velocity.y = rolling - if knocks { BOUNCE * landing } else { 0.0 };
        knocks
    }
}
