//! A batch of four contacts between a ball and a [`Surface`]. The ball is each contact's first
//! body.

use glam::Vec2;

use super::bodies::{Bodies, flip_spin};
use super::hits::{Bounce, Partner};
use super::response::{Contact, Impulse, Material, WarmStart};
use super::surface::{Side, Surface};
use crate::support::lanes::{LANES, Vec2x4, f32x4, set_lanes, splat};

/// Added to the separation of a contact that must have no effect.
const FAR_AWAY: f32 = 1e6;

#[derive(Clone, Copy, Default)]
pub(super) struct SurfaceContacts {
    pub balls: [u32; LANES],
    pub surface_ids: [u32; LANES],

    // The members of each surface's capsule.
    direction: Vec2x4,
    start: Vec2x4,
    length: f32x4,
    radius: f32x4,
    joints: [Vec2x4; 2],

    /// 1 if balls stay inside the capsule, and -1 if they stay outside.
    side_sign: f32x4,
    angular_velocity: f32x4,
    impulse_scale: f32x4,
    /// The direction in which `accumulated` last acted. Surfaces turn and curve, so the normal is
    /// computed again in every substep.
    pub normal: Vec2x4,
    pub accumulated: Impulse,
}

impl SurfaceContacts {
    /// A batch whose lanes all point at the dummy body.
    pub fn empty(dummy: u32) -> Self {
        Self { balls: [dummy; LANES], ..Self::default() }
    }

    pub fn set_lane(&mut self, lane: usize, ball: u32, surface: &Surface) {
        let capsule = &surface.capsule;
        self.balls[lane] = ball;
        self.surface_ids[lane] = surface.id.0;
        self.direction.set_lane(lane, capsule.direction);
        self.start.set_lane(lane, capsule.start);
        self.length.as_mut_array()[lane] = capsule.length;
        self.radius.as_mut_array()[lane] = capsule.radius;
        self.joints[0].set_lane(lane, capsule.joints[0]);
        self.joints[1].set_lane(lane, capsule.joints[1]);
        self.side_sign.as_mut_array()[lane] = match surface.balls_stay {
            Side::Inside => 1.0,
            Side::Outside => -1.0,
        };
        self.angular_velocity.as_mut_array()[lane] = surface.angular_velocity;
        self.impulse_scale.as_mut_array()[lane] = surface.impulse_scale;
    }

    /// Applies the warm start.
    pub fn prepare(&mut self, bodies: &mut Bodies, warm_start: WarmStart) {
        let contact = self.measure_out_of_line(bodies, Vec2::X);
        self.normal = contact.normal;
        self.accumulated = self.accumulated.carried_over(warm_start, contact.effective_mass);
        for (ball, row) in self.balls.into_iter().zip(self.accumulated.to_rows(self.normal)) {
            bodies.apply_to_first(ball, row);
        }
    }

    /// The present state of the contacts. `rotation` is the cosine and sine of the angle through
    /// which the turning surfaces have moved since the pass began.
    #[inline(always)]
    fn measure(&self, bodies: &Bodies, rotation: Vec2) -> Contact {
        let mut geometries = [f32x4::ZERO; LANES];
        let mut motions = [f32x4::ZERO; LANES];
        for lane in 0..LANES {
            let ball = &bodies.balls[self.balls[lane] as usize];
            geometries[lane] = ball.geometry;
            motions[lane] = ball.motion;
        }
        let [x, y, ball_radius, _] = f32x4::transpose(geometries);
        let [vx, vy, spin, _] = f32x4::transpose(motions);
        let position = Vec2x4 { x, y };

        // Rotate the capsules that turn, and express the ball's centre in each one's local frame.
        let is_turning = self.angular_velocity.simd_ne(f32x4::ZERO);
        let rotation_change = Vec2x4::splat(rotation - Vec2::X) & is_turning;
        let direction = self.direction + self.direction.rotate(rotation_change);
        let local =
            Vec2x4 { x: position.dot(direction), y: position.dot(direction.perp()) } - self.start;

        // The tiny offset gives a direction to a centre that lies exactly on the segment.
        let past_ends = local.x - local.x.fast_max(f32x4::ZERO).fast_min(self.length);
        let from_segment = Vec2x4 { x: past_ends, y: local.y + splat(1e-9) };
        let (outward, distance) = from_segment.normalize_and_length();
        let normal = direction.rotate(outward) * self.side_sign;

        // Past an end where another capsule goes on and is nearer, only that one counts.
        let [start_joint, end_joint] = self.joints;
        let is_covered = |is_past_end: f32x4, joint: Vec2x4| {
            is_past_end & from_segment.dot(joint).simd_gt(f32x4::ZERO)
        };
        let is_ignored = is_covered(past_ends.simd_lt(f32x4::ZERO), start_joint)
            | is_covered(past_ends.simd_gt(f32x4::ZERO), end_joint);
        let ignored = is_ignored & splat(FAR_AWAY);

        let contact_point = position + normal * ball_radius;
        let surface_velocity = contact_point.perp() * self.angular_velocity;
        Contact {
            normal,
            separation: (self.radius - distance) * self.side_sign - ball_radius + ignored,
            velocity: surface_velocity - Vec2x4 { x: vx, y: vy },
            spin,
            effective_mass: ball_radius * ball_radius,
        }
    }

    /// [`Self::measure`] as a real call, so that its rarer uses do not each get a copy of its code.
    #[inline(never)]
    fn measure_out_of_line(&self, bodies: &Bodies, rotation: Vec2) -> Contact {
        self.measure(bodies, rotation)
    }

    /// Solves the four contacts once. `gravity_gain` is the speed that gravity adds in one substep.
    #[inline(always)]
    pub fn solve(
        &mut self,
        bodies: &mut Bodies,
        material: &Material,
        rotation: Vec2,
        gravity_gain: f32,
    ) {
        let mut contact = self.measure(bodies, rotation);
        if material.impact_mask(&contact, &self.accumulated).any() {
            self.resolve_impacts(bodies, material, rotation, gravity_gain);
            contact = self.measure_out_of_line(bodies, rotation);
        }
        let old_rows = self.accumulated.to_rows(self.normal);
        // Only this share of the old impulse acted along the new normal.
        self.accumulated = self.accumulated.scaled(self.normal.dot(contact.normal));
        material.solve(&contact, &mut self.accumulated);
        self.accumulated = self.accumulated.scaled(self.impulse_scale);
        self.normal = contact.normal;
        let new_rows = self.accumulated.to_rows(self.normal);
        for lane in 0..LANES {
            bodies.apply_to_first(self.balls[lane], new_rows[lane] - old_rows[lane]);
        }
    }

    /// Makes the balls bounce in the lanes that have an impact, and returns whether any did.
    #[inline(never)]
    pub fn resolve_impacts(
        &self,
        bodies: &mut Bodies,
        material: &Material,
        rotation: Vec2,
        gravity_gain: f32,
    ) -> bool {
        let contact = self.measure_out_of_line(bodies, rotation);
        let impact_mask = material.impact_mask(&contact, &self.accumulated);
        if !impact_mask.any() {
            return false;
        }
        let change_in_substep =
            |ball: u32| bodies.balls[ball as usize].motion - bodies.start_motions[ball as usize];
        let [vx, vy, spin, _] = f32x4::transpose(self.balls.map(change_in_substep));
        // The ball's position belongs to the moment halfway through this substep's gain from
        // gravity. Reflecting more of that gain would add energy with every bounce, and less would
        // lose some.
        let velocity = contact.velocity + Vec2x4 { x: vx, y: vy - splat(gravity_gain / 2.0) };
        let before = Contact { velocity, spin: contact.spin - spin, ..contact };
        let impulse = material.bounce(&before, impact_mask);
        let speed = before.closing_speed() & impulse.push_mask();
        for lane in set_lanes(speed.simd_gt(splat(bodies.hit_log.min_speed))) {
            let ball = &bodies.balls[self.balls[lane] as usize];
            let distance = ball.radius() + contact.separation.as_array()[lane];
            bodies.hit_log.push(Bounce {
                ball: self.balls[lane],
                partner: Partner::Surface(self.surface_ids[lane]),
                point: ball.position() + contact.normal.lane(lane) * distance,
                speed: speed.as_array()[lane],
            });
        }
        let rows = impulse.to_rows(contact.normal);
        for (&ball, &row) in self.balls.iter().zip(&rows) {
            bodies.apply_once(ball, -flip_spin(row));
        }
        impulse.push_mask().any()
    }
}
