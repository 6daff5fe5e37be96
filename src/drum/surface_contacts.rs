//! Four contacts between a ball and something immovable, side by side.

use glam::Vec2;

use super::ball::Ball;
use super::bodies::{Bodies, Resume, mirrored};
use super::response::{Contact, Impulse, Material};
use super::surfaces::Surface;
use crate::support::lanes::{LANES, Vec2x4, f32x4, splat};

#[derive(Clone, Copy, Default)]
pub(super) struct SurfaceContacts {
    pub balls: [u32; LANES],
    pub names: [u32; LANES],
    /// These six are a [`Capsule`](crate::walls::Capsule)'s.
    direction: Vec2x4,
    start: Vec2x4,
    length: f32x4,
    radius: f32x4,
    joint: Vec2x4,
    /// How far along it the next one takes over.
    end: f32x4,
    curve: f32x4,
    turning: f32x4,
    firmness: f32x4,
    /// The direction in which `held` last acted. Surfaces turn and curve, so it is always fresh.
    pub normal: Vec2x4,
    pub held: Impulse,
}

impl SurfaceContacts {
    pub fn blank(stand_in: u32) -> Self {
        Self { balls: [stand_in; LANES], ..Self::default() }
    }

    pub fn set_lane(&mut self, lane: usize, ball: u32, surface: &Surface) {
        (self.balls[lane], self.names[lane]) = (ball, surface.name);
        let capsule = &surface.capsule;
        self.direction.set_lane(lane, capsule.direction);
        self.start.set_lane(lane, capsule.start);
        self.length.as_mut_array()[lane] = capsule.length;
        self.radius.as_mut_array()[lane] = capsule.radius;
        self.joint.set_lane(lane, capsule.joint);
        self.end.as_mut_array()[lane] = if capsule.leads_on { capsule.length } else { f32::MAX };
        self.curve.as_mut_array()[lane] = surface.curve;
        self.turning.as_mut_array()[lane] = surface.turning;
        self.firmness.as_mut_array()[lane] = surface.firmness;
    }

    /// Applies the remembered impulses for the first substep.
    pub fn prepare(&mut self, bodies: &mut Bodies, Resume { stretch, most }: Resume) {
        let Contact { normal, mass, .. } = self.measure_seldom(bodies, Vec2::X);
        (self.held, self.normal) = (self.held.resumed(stretch, mass * splat(most)), normal);
        for (ball, row) in self.balls.into_iter().zip(self.held.rows(self.normal)) {
            bodies.push_back(ball, row);
        }
    }

    /// `turned` is the cosine and sine of the drum's turn since the contacts were found.
    #[inline(always)]
    fn measure(&self, bodies: &Bodies, turned: Vec2) -> Contact {
        let (mut places, mut motions) = ([f32x4::ZERO; LANES], [f32x4::ZERO; LANES]);
        for lane in 0..LANES {
            Ball { place: places[lane], motion: motions[lane] } =
                bodies.balls[self.balls[lane] as usize];
        }
        let [x, y, radius, _] = f32x4::transpose(places);
        let [vx, vy, spin, _] = f32x4::transpose(motions);
        let position = Vec2x4 { x, y };

        let turn = Vec2x4::splat(turned - Vec2::X) & self.turning.simd_ne(f32x4::ZERO);
        let direction = self.direction + self.direction.rotate(turn);
        let own =
            Vec2x4 { x: position.dot(direction), y: position.dot(direction.perp()) } - self.start;
        // A centre that lies on the segment still needs a direction to leave in.
        let beyond = own.x - own.x.fast_max(f32x4::ZERO).fast_min(self.length);
        let (outward, distance) =
            Vec2x4 { x: beyond, y: own.y + splat(1e-9) }.normalize_and_length();
        let normal = direction.rotate(outward) * self.curve;
        // Where a neighbour in the chain is nearer, only that one counts. Otherwise a ball that
        // rolls along a wall would trip over the end of each capsule.
        let is_before = own.x.simd_lt(f32x4::ZERO) & own.dot(self.joint).simd_lt(f32x4::ZERO);
        let elsewhere = (is_before | own.x.simd_gt(self.end)) & splat(1e6);
        let gap = (self.radius - distance) * self.curve - radius + elsewhere;
        let surface_velocity = (position + normal * radius).perp() * self.turning;
        let velocity = surface_velocity - Vec2x4 { x: vx, y: vy };
        Contact { normal, gap, velocity, spin, mass: radius * radius }
    }

    /// One copy, for all but the usual visit.
    #[inline(never)]
    fn measure_seldom(&self, bodies: &Bodies, turned: Vec2) -> Contact {
        self.measure(bodies, turned)
    }

    /// `fall` is what gravity adds to a velocity in one substep.
    #[inline(always)]
    pub fn solve(&mut self, bodies: &mut Bodies, material: &Material, turned: Vec2, fall: f32) {
        let mut contact = self.measure(bodies, turned);
        let meeting = material.meeting(&contact, &self.held);
        if meeting.any() {
            self.bounce(bodies, material, &contact, fall, meeting);
            contact = self.measure_seldom(bodies, turned);
        }
        let old = self.held.rows(self.normal);
        // Only this much of the old impulse acted along the new normal.
        self.held = self.held.scaled(self.normal.dot(contact.normal));
        material.hold(&contact, &mut self.held);
        (self.held, self.normal) = (self.held.scaled(self.firmness), contact.normal);
        let new = self.held.rows(self.normal);
        for lane in 0..LANES {
            bodies.push_back(self.balls[lane], new[lane] - old[lane]);
        }
    }

    fn bounce(
        &self,
        bodies: &mut Bodies,
        material: &Material,
        contact: &Contact,
        fall: f32,
        meeting: f32x4,
    ) {
        let change = |ball: u32| bodies.balls[ball as usize].motion - bodies.before[ball as usize];
        let [vx, vy, spin, _] = f32x4::transpose(self.balls.map(change));
        // The ball is where it is halfway through gravity's pull of this substep. Reflecting more
        // of that pull would add energy with every bounce, and reflecting less would lose some.
        let velocity = contact.velocity + Vec2x4 { x: vx, y: vy - splat(fall / 2.0) };
        let before = Contact { velocity, spin: contact.spin - spin, ..*contact };
        let impulse = material.bounce(&before, meeting);
        for (&ball, &row) in self.balls.iter().zip(&impulse.rows(contact.normal)) {
            bodies.strike(ball, -mirrored(row));
        }
    }
}
