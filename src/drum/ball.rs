//! One ball, packed so that the solver reads or writes half of it in one instruction.

use glam::Vec2;

use crate::support::lanes::f32x4;

/// A solid disc whose mass is its radius squared. Its position is relative to the drum's centre,
/// which keeps it precise in a large world.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ball {
    /// `[x, y, radius, 1 / mass]`
    pub(super) place: f32x4,
    /// `[vx, vy, spin, 0]`. Spin is the speed of the rim: angular velocity × radius.
    pub(super) motion: f32x4,
}

impl Ball {
    pub fn new(position: Vec2, velocity: Vec2, radius: f32) -> Self {
        Self {
            place: f32x4::from_array([position.x, position.y, radius, 1.0 / (radius * radius)]),
            motion: f32x4::from_array([velocity.x, velocity.y, 0.0, 0.0]),
        }
    }

    pub fn position(&self) -> Vec2 {
        Vec2::from_slice(self.place.as_array())
    }

    pub fn set_position(&mut self, position: Vec2) {
        position.write_to_slice(self.place.as_mut_array());
    }

    pub fn velocity(&self) -> Vec2 {
        Vec2::from_slice(self.motion.as_array())
    }

    pub fn set_velocity(&mut self, velocity: Vec2) {
        velocity.write_to_slice(self.motion.as_mut_array());
    }

    pub fn spin(&self) -> f32 {
        self.motion.as_array()[2]
    }

    pub fn set_spin(&mut self, spin: f32) {
        self.motion.as_mut_array()[2] = spin;
    }

    pub fn radius(&self) -> f32 {
        self.place.as_array()[2]
    }

    pub fn inverse_mass(&self) -> f32 {
        self.place.as_array()[3]
    }

    /// Kinetic energy, plus potential energy above `floor`. A disc's inertia is `m r² / 2`.
    pub fn energy(&self, gravity: f64, floor: f64) -> f64 {
        let moving = self.velocity().as_dvec2().length_squared() / 2.0;
        let spinning = f64::from(self.spin()).powi(2) / 4.0;
        let height = floor - f64::from(self.position().y);
        f64::from(self.radius()).powi(2) * (moving + spinning + gravity * height)
    }
}
