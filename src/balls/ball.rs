//! One ball, packed so that the solver reads or writes half of it in one SIMD instruction.

use glam::Vec2;

use crate::support::lanes::f32x4;

/// A solid disc whose mass is its radius squared.
///
/// Its position is relative to the world's centre, where the drum is. That keeps it precise in a
/// large world. The default ball has an inverse mass of zero, so no impulse moves it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ball {
    /// `[x, y, radius, 1 / mass]`
    pub(super) geometry: f32x4,
    /// `[vx, vy, spin, 0]`. Spin is the speed of the rim: the angular velocity times the radius.
    pub(super) motion: f32x4,
}

impl Ball {
    pub fn new(position: Vec2, velocity: Vec2, radius: f32) -> Self {
        let inverse_mass = 1.0 / (radius * radius);
        Self {
            geometry: f32x4::from_array([position.x, position.y, radius, inverse_mass]),
            motion: f32x4::from_array([velocity.x, velocity.y, 0.0, 0.0]),
        }
    }

    pub fn position(&self) -> Vec2 {
        Vec2::from_slice(self.geometry.as_array())
    }

    pub fn set_position(&mut self, position: Vec2) {
        position.write_to_slice(self.geometry.as_mut_array());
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
        self.geometry.as_array()[2]
    }

    pub fn inverse_mass(&self) -> f32 {
        self.geometry.as_array()[3]
    }

    /// Whether it overlaps a disc.
    #[inline(always)]
    pub fn overlaps(&self, centre: Vec2, radius: f32) -> bool {
        self.position().distance_squared(centre) < (self.radius() + radius).powi(2)
    }

    /// The kinetic energy, plus the potential energy above `floor_y`.
    pub fn energy(&self, gravity: f64, floor_y: f64) -> f64 {
        let mass = f64::from(self.radius()).powi(2);
        let translation = self.velocity().as_dvec2().length_squared() / 2.0;
        // A disc's moment of inertia is m r² / 2.
        let rotation = f64::from(self.spin()).powi(2) / 4.0;
        let height = floor_y - f64::from(self.position().y);
        mass * (translation + rotation + gravity * height)
    }
}

/// What a picture needs of a ball, besides its present state.
#[derive(Clone, Copy, Default)]
pub(crate) struct DisplayState {
    /// Where the ball was one step ago. A picture interpolates from there.
    pub previous_position: Vec2,
    /// How far the ball has rotated, from 0 to 2π.
    pub angle: f32,
    /// An index into the ball colours. Without one, the ball's slot decides its colour.
    pub color: Option<u8>,
}
