//! The accelerations that the caller adds to the next step.

use glam::Vec2;

use super::hash::{bits_of, mix};

/// In one step this gives a ball its top speed. More could carry it through its neighbours.
const MAX_BALL_ACCELERATION: f32 = 360_000.0;
/// This is more than any rule needs, and its square is still finite.
const MAX_BOID_ACCELERATION: f32 = 1e9;

#[derive(Clone, Default)]
pub(super) struct Forces {
    /// One for each body. They are allocated with the scene, because allocating them on first use
    /// could grow the wasm memory and so detach the views that JavaScript holds.
    accelerations: Vec<[f32; 2]>,
    /// Until the caller has asked for them they are all zero, and a step skips them.
    is_in_use: bool,
    /// The sum of the accelerations' [`digest`]s, if nothing but steering has written to them.
    steering_digest: u64,
}

impl Forces {
    /// Sets `body_count` accelerations to zero.
    pub fn reset(&mut self, body_count: usize) {
        self.steering_digest = 0;
        if body_count == self.accelerations.len() {
            self.accelerations.fill([0.0; 2]);
        } else {
            // The old buffer is freed first, so that its memory can be used again.
            self.accelerations = Vec::new();
            self.accelerations = vec![[0.0; 2]; body_count];
        }
    }

    pub fn len(&self) -> usize {
        self.accelerations.len()
    }

    pub fn for_writing(&mut self) -> &mut [[f32; 2]] {
        self.is_in_use = true;
        &mut self.accelerations
    }

    pub fn add_steering(&mut self, body: usize, force: Vec2) {
        let old = self.accelerations[body];
        let new = (Vec2::from(old) + force).into();
        self.for_writing()[body] = new;
        self.steering_digest =
            self.steering_digest.wrapping_sub(digest(body, old)).wrapping_add(digest(body, new));
    }

    /// Whether they hold anything that [`Forces::add_steering`] did not put there.
    #[inline(never)]
    pub fn were_written_directly(&self) -> bool {
        if !self.is_in_use {
            return false;
        }
        let mut sum = 0_u64;
        for (body, &acceleration) in self.accelerations.iter().enumerate() {
            sum = sum.wrapping_add(digest(body, acceleration));
        }
        sum != self.steering_digest
    }

    /// The balls' accelerations and the boids'. Both are empty while forces are not in use.
    pub fn split(&self, ball_count: usize) -> (&[[f32; 2]], &[[f32; 2]]) {
        if self.is_in_use { self.accelerations.split_at(ball_count) } else { (&[], &[]) }
    }

    /// Replaces numbers that are not finite with zero, and scales down accelerations that are too
    /// large.
    pub fn sanitize(&mut self, ball_count: usize) {
        if self.is_in_use {
            let (ball_forces, boid_forces) = self.accelerations.split_at_mut(ball_count);
            sanitize(ball_forces, MAX_BALL_ACCELERATION);
            sanitize(boid_forces, MAX_BOID_ACCELERATION);
        }
    }

    /// Sets every acceleration back to zero.
    pub fn clear(&mut self) {
        self.steering_digest = 0;
        if self.is_in_use {
            self.accelerations.fill([0.0; 2]);
        }
    }
}

fn sanitize(accelerations: &mut [[f32; 2]], max: f32) {
    for acceleration in accelerations {
        let finite = Vec2::from(acceleration.map(|part| if part.is_finite() { part } else { 0.0 }));
        let scale = max / finite.abs().max_element().max(max);
        *acceleration = (finite * scale).into();
    }
}

/// This is zero for an acceleration of zero, so that clearing the accelerations clears their sum.
fn digest(body: usize, acceleration: [f32; 2]) -> u64 {
    if acceleration == [0.0; 2] { 0 } else { mix(mix(body as u64) ^ bits_of(acceleration.into())) }
}
