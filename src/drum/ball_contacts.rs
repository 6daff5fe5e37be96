//! Four contacts between balls, side by side.

use glam::Vec2;

use super::bodies::{Bodies, Resume, mirrored};
use super::response::{Contact, Impulse, Material};
use crate::support::lanes::{LANES, Vec2x4, f32x4, splat};

/// A pair keeps one normal through a pass, which spares the hottest loop a square root. The gap
/// along an old normal is never more than the true one, so no impact is missed.
#[derive(Clone, Copy, Default)]
pub(super) struct BallContacts {
    pub first: [u32; LANES],
    pub second: [u32; LANES],
    normal: Vec2x4,
    /// The distance between the centres at which the two touch.
    span: f32x4,
    mass: f32x4,
    pub held: Impulse,
}

impl BallContacts {
    pub fn blank(stand_in: u32) -> Self {
        Self { first: [stand_in; LANES], second: [stand_in; LANES], ..Self::default() }
    }

    /// Works out the constants, and applies the remembered impulses for the first substep.
    #[inline(always)]
    pub fn prepare(&mut self, bodies: &mut Bodies, swell: f32, Resume { stretch, most }: Resume) {
        let (mut offsets, mut sums) = ([f32x4::ZERO; LANES], [f32x4::ZERO; LANES]);
        for lane in 0..LANES {
            let a = bodies.balls[self.first[lane] as usize].place;
            let b = bodies.balls[self.second[lane] as usize].place;
            (offsets[lane], sums[lane]) = (b - a, b + a);
        }
        let [x, y, ..] = f32x4::transpose(offsets);
        let [_, _, radii, inverse_masses] = f32x4::transpose(sums);
        // Two balls in the very same place still need a direction to part in.
        let coincide = Vec2x4 { x, y }.length_squared().simd_lt(splat(1e-30));
        let offset = Vec2x4 { x, y } + (Vec2x4::splat(Vec2::new(0.8, 0.6)) & coincide);
        self.normal = offset.normalize_and_length().0;
        self.span = radii * splat(swell);
        self.mass = (f32x4::ONE / inverse_masses) & inverse_masses.simd_gt(f32x4::ZERO);
        self.held = self.held.resumed(stretch, self.mass * splat(most));
        apply(bodies, self.first, self.second, self.held.rows(self.normal));
    }

    /// The contacts as they are now, and the offsets between the centres.
    #[inline(always)]
    fn measure(&self, bodies: &Bodies) -> (Contact, Vec2x4) {
        let (mut offsets, mut motions) = ([f32x4::ZERO; LANES], [f32x4::ZERO; LANES]);
        for lane in 0..LANES {
            let a = &bodies.balls[self.first[lane] as usize];
            let b = &bodies.balls[self.second[lane] as usize];
            (offsets[lane], motions[lane]) = (b.place - a.place, b.motion - mirrored(a.motion));
        }
        let [x, y, ..] = f32x4::transpose(offsets);
        let [vx, vy, spin, _] = f32x4::transpose(motions);
        let (offset, velocity) = (Vec2x4 { x, y }, Vec2x4 { x: vx, y: vy });
        let Self { normal, span, mass, .. } = *self;
        (Contact { normal, gap: offset.dot(normal) - span, velocity, spin, mass }, offset)
    }

    #[inline(always)]
    pub fn solve(&mut self, bodies: &mut Bodies, material: &Material) {
        let (first, second) = (self.first, self.second);
        let (mut contact, offset) = self.measure(bodies);
        let suspect = material.meeting(&contact, &self.held);
        if suspect.any() {
            // These meet according to the old normal, but some only pass each other.
            self.normal = (offset.normalize_and_length().0 & suspect) + (self.normal & !suspect);
            let gap = offset.dot(self.normal) - self.span;
            self.bounce(bodies, material, &Contact { normal: self.normal, gap, ..contact }, offset);
            (contact, _) = self.measure(bodies);
        }
        apply(bodies, first, second, material.hold(&contact, &mut self.held).rows(contact.normal));
    }

    #[inline(always)]
    fn bounce(&self, bodies: &mut Bodies, material: &Material, contact: &Contact, offset: Vec2x4) {
        let meeting = material.meeting(contact, &self.held);
        let mut motions = [f32x4::ZERO; LANES];
        for (lane, motion) in motions.iter_mut().enumerate() {
            let (a, b) = (self.first[lane] as usize, self.second[lane] as usize);
            *motion = bodies.before[b] - mirrored(bodies.before[a]);
        }
        let [vx, vy, spin, _] = f32x4::transpose(motions);
        let velocity = Vec2x4 { x: vx, y: vy };

        // A glancing blow needs the normal of the moment at which the two meet.
        let wait = (contact.gap / -contact.velocity.dot(contact.normal)).fast_max(f32x4::ZERO);
        let (normal, _) = (offset + contact.velocity * (wait & meeting)).normalize_and_length();
        let impulse = material.bounce(&Contact { normal, velocity, spin, ..*contact }, meeting);
        let (rows, mut lanes) = (impulse.rows(normal), meeting.to_bitmask());
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize % LANES;
            bodies.strike(self.first[lane], -mirrored(rows[lane]));
            bodies.strike(self.second[lane], rows[lane]);
            lanes &= lanes - 1;
        }
    }
}

#[inline(always)]
fn apply(bodies: &mut Bodies, first: [u32; LANES], second: [u32; LANES], rows: [f32x4; LANES]) {
    for lane in 0..LANES {
        bodies.push_back(first[lane], rows[lane]);
        bodies.push(second[lane], rows[lane]);
    }
}
