//! A batch of four contacts between balls.

use glam::Vec2;

use super::bodies::{Bodies, flip_spin};
use super::hits::{Bounce, Partner};
use super::response::{Contact, Impulse, Material, WarmStart};
use crate::support::lanes::{LANES, Vec2x4, f32x4, set_lanes, splat};

/// The direction in which two balls part if their centres coincide.
const FALLBACK_NORMAL: Vec2 = Vec2::new(0.8, 0.6);

#[derive(Clone, Copy, Default)]
pub(super) struct BallContacts {
    /// The indices of each contact's two balls.
    pub first: [u32; LANES],
    pub second: [u32; LANES],
    /// A pair keeps one normal through a pass, which saves a square root in the hottest loop. The
    /// separation along an old normal is never more than the true one, so no impact is missed.
    normal: Vec2x4,
    /// The distance between the centres at which the two balls touch.
    radius_sum: f32x4,
    effective_mass: f32x4,
    pub accumulated: Impulse,
}

impl BallContacts {
    /// A batch whose lanes all point at the dummy body.
    pub fn empty(dummy: u32) -> Self {
        Self { first: [dummy; LANES], second: [dummy; LANES], ..Self::default() }
    }

    /// Computes what stays constant through the pass, and applies the warm start.
    #[inline(always)]
    pub fn prepare(&mut self, bodies: &mut Bodies, radius_scale: f32, warm_start: WarmStart) {
        let mut differences = [f32x4::ZERO; LANES];
        let mut sums = [f32x4::ZERO; LANES];
        for lane in 0..LANES {
            let first = bodies.balls[self.first[lane] as usize].geometry;
            let second = bodies.balls[self.second[lane] as usize].geometry;
            differences[lane] = second - first;
            sums[lane] = second + first;
        }
        let [x, y, ..] = f32x4::transpose(differences);
        let [_, _, radius_sum, inverse_mass_sum] = f32x4::transpose(sums);

        let offset = Vec2x4 { x, y };
        let coincide = offset.length_squared().simd_lt(splat(1e-30));
        let offset = offset + (Vec2x4::splat(FALLBACK_NORMAL) & coincide);
        (self.normal, _) = offset.normalize_and_length();
        self.radius_sum = radius_sum * splat(radius_scale);
        let is_in_use = inverse_mass_sum.simd_gt(f32x4::ZERO);
        self.effective_mass = (f32x4::ONE / inverse_mass_sum) & is_in_use;

        self.accumulated = self.accumulated.carried_over(warm_start, self.effective_mass);
        apply(bodies, self.first, self.second, self.accumulated.to_rows(self.normal));
    }

    /// The present state of the contacts, and the offsets from the first centres to the second.
    #[inline(always)]
    fn measure(&self, bodies: &Bodies) -> (Contact, Vec2x4) {
        let mut offsets = [f32x4::ZERO; LANES];
        let mut motions = [f32x4::ZERO; LANES];
        for lane in 0..LANES {
            let first = &bodies.balls[self.first[lane] as usize];
            let second = &bodies.balls[self.second[lane] as usize];
            offsets[lane] = second.geometry - first.geometry;
            motions[lane] = second.motion - flip_spin(first.motion);
        }
        let [x, y, ..] = f32x4::transpose(offsets);
        let [vx, vy, spin, _] = f32x4::transpose(motions);
        let offset = Vec2x4 { x, y };
        let contact = Contact {
            normal: self.normal,
            separation: offset.dot(self.normal) - self.radius_sum,
            velocity: Vec2x4 { x: vx, y: vy },
            spin,
            effective_mass: self.effective_mass,
        };
        (contact, offset)
    }

    /// Solves the four contacts once.
    #[inline(always)]
    pub fn solve(&mut self, bodies: &mut Bodies, material: &Material) {
        // With copies, the compiler can see that the indices were already checked in `measure`.
        let Self { first, second, .. } = *self;
        let (mut contact, _) = self.measure(bodies);
        if material.impact_mask(&contact, &self.accumulated).any() {
            self.resolve_impacts(bodies, material);
            (contact, _) = self.measure(bodies);
        }
        let change = material.solve(&contact, &mut self.accumulated);
        apply(bodies, first, second, change.to_rows(contact.normal));
    }

    /// Makes the balls bounce in the lanes that have an impact, and returns whether any did.
    #[inline(never)]
    pub fn resolve_impacts(&mut self, bodies: &mut Bodies, material: &Material) -> bool {
        let (mut contact, offset) = self.measure(bodies);
        let may_collide = material.impact_mask(&contact, &self.accumulated);
        if !may_collide.any() {
            return false;
        }
        // Judged by an old normal, balls that only pass each other can seem to collide.
        let (true_normal, _) = offset.normalize_and_length();
        self.normal = (true_normal & may_collide) + (self.normal & !may_collide);
        contact.normal = self.normal;
        contact.separation = offset.dot(self.normal) - self.radius_sum;
        self.bounce(bodies, material, &contact, offset)
    }

    /// Applies the restitution impulses, and returns whether there were any.
    #[inline(always)]
    fn bounce(
        &self,
        bodies: &mut Bodies,
        material: &Material,
        contact: &Contact,
        offset: Vec2x4,
    ) -> bool {
        let impact_mask = material.impact_mask(contact, &self.accumulated);
        let mut motions = [f32x4::ZERO; LANES];
        for (lane, motion) in motions.iter_mut().enumerate() {
            let first = bodies.start_motions[self.first[lane] as usize];
            let second = bodies.start_motions[self.second[lane] as usize];
            *motion = second - flip_spin(first);
        }
        let [vx, vy, spin, _] = f32x4::transpose(motions);

        // A glancing blow needs the normal at the moment when the two balls touch.
        let time_of_impact = (contact.separation / contact.closing_speed()).fast_max(f32x4::ZERO);
        let offset_at_impact = offset + contact.velocity * (time_of_impact & impact_mask);
        let (normal, _) = offset_at_impact.normalize_and_length();

        let before = Contact { normal, velocity: Vec2x4 { x: vx, y: vy }, spin, ..*contact };
        let impulse = material.bounce(&before, impact_mask);
        let rows = impulse.to_rows(normal);
        let speed = before.closing_speed() & impulse.push_mask();
        for lane in set_lanes(speed.simd_gt(splat(bodies.hit_log.min_speed))) {
            let first = &bodies.balls[self.first[lane] as usize];
            let centre = first.position() + first.velocity() * time_of_impact.as_array()[lane];
            bodies.hit_log.push(Bounce {
                ball: self.first[lane],
                partner: Partner::Ball(self.second[lane]),
                point: centre + normal.lane(lane) * first.radius(),
                speed: speed.as_array()[lane],
            });
        }
        for lane in set_lanes(impact_mask) {
            bodies.apply_once(self.first[lane], -flip_spin(rows[lane]));
            bodies.apply_once(self.second[lane], rows[lane]);
        }
        impulse.push_mask().any()
    }
}

#[inline(always)]
fn apply(bodies: &mut Bodies, first: [u32; LANES], second: [u32; LANES], rows: [f32x4; LANES]) {
    for lane in 0..LANES {
        bodies.apply_to_first(first[lane], rows[lane]);
        bodies.apply_to_second(second[lane], rows[lane]);
    }
}
