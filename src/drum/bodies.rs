//! The balls as the solver's contacts see and push them.
//!
//! Lanes that a batch does not need point at a stand-in ball without inverse mass, kept after the
//! last real one, so no loop has a special case for them.

use super::ball::Ball;
use crate::support::lanes::{f32x4, splat};

/// The balls during a pass.
pub(super) struct Bodies<'a> {
    pub balls: &'a mut [Ball],
    /// Each ball's motion at the start of this substep.
    pub before: &'a mut [f32x4],
}

/// How the impulses of the last pass carry over.
#[derive(Clone, Copy)]
pub(super) struct Resume {
    /// The new substep over the old.
    pub stretch: f32,
    /// The largest change of speed that one may stand for.
    pub most: f32,
}

/// The first ball meets the contact from the other side, where its spin counts the other way.
#[inline(always)]
pub(super) fn mirrored(motion: f32x4) -> f32x4 {
    motion ^ f32x4::from_array([0.0, 0.0, -0.0, 0.0])
}

impl Bodies<'_> {
    #[inline(always)]
    pub fn push(&mut self, ball: u32, row: f32x4) {
        let ball = &mut self.balls[ball as usize];
        ball.motion += row * splat(ball.inverse_mass());
    }

    #[inline(always)]
    pub fn push_back(&mut self, ball: u32, row: f32x4) {
        let ball = &mut self.balls[ball as usize];
        ball.motion -= mirrored(row) * splat(ball.inverse_mass());
    }

    /// A bounce acts once, so it is hidden from the warm start, which repeats all other changes.
    #[inline(always)]
    pub fn strike(&mut self, ball: u32, row: f32x4) {
        self.push(ball, row);
        self.before[ball as usize] += row * splat(self.balls[ball as usize].inverse_mass());
    }
}
