//! The balls as the solver's contacts see them: bodies that take impulses.
//!
//! An impulse is passed as a *row*, `[x, y, spin, 0]`, which has the layout of a ball's motion.

use super::ball::Ball;
use super::hits::HitLog;
use crate::support::lanes::{f32x4, splat};

/// The balls during a pass.
pub(super) struct Bodies<'a> {
    /// The balls, followed by the dummy body that pads SIMD lanes. Unused lanes of a batch point at
    /// it, so no loop needs a special case for them.
    pub balls: &'a mut [Ball],
    /// Each ball's motion at the start of this substep.
    pub start_motions: &'a mut [f32x4],
    pub hit_log: &'a mut HitLog,
}

/// Negates the spin of a motion or a row. The first body of a contact touches it from the other
/// side, where the same spin moves the rim the opposite way.
#[inline(always)]
pub(super) fn flip_spin(motion: f32x4) -> f32x4 {
    motion ^ f32x4::from_array([0.0, 0.0, -0.0, 0.0])
}

impl Bodies<'_> {
    /// Applies an impulse to the second body of a contact.
    #[inline(always)]
    pub fn apply_to_second(&mut self, ball: u32, row: f32x4) {
        let ball = &mut self.balls[ball as usize];
        ball.motion += row * splat(ball.inverse_mass());
    }

    /// Applies the equal and opposite impulse to the first body of a contact.
    #[inline(always)]
    pub fn apply_to_first(&mut self, ball: u32, row: f32x4) {
        let ball = &mut self.balls[ball as usize];
        ball.motion -= flip_spin(row) * splat(ball.inverse_mass());
    }

    /// Applies the impulse of a bounce, which must act only once.
    ///
    /// The next substep's warm start repeats each ball's change since `start_motions`. Adding the
    /// bounce to those as well leaves it out of that change.
    #[inline(always)]
    pub fn apply_once(&mut self, ball: u32, row: f32x4) {
        self.apply_to_second(ball, row);
        let inverse_mass = self.balls[ball as usize].inverse_mass();
        self.start_motions[ball as usize] += row * splat(inverse_mass);
    }
}
