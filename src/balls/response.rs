//! The impulses of four contacts in one substep: a bounce if there is an impact, and then the
//! normal impulse that prevents overlap and the tangent impulse of friction.
//!
//! This is the same for two balls as for a ball and a surface. The normal points from the first
//! body to the second, and an impulse is the one that the second body receives.

use crate::support::DT;
use crate::support::lanes::{LANES, Vec2x4, f32x4, splat};

/// The impulses of four contacts, along each one's normal and along its tangent.
#[derive(Clone, Copy, Default)]
pub(super) struct Impulse {
    pub normal: f32x4,
    pub tangent: f32x4,
}

/// How the accumulated impulses of the last pass carry over into this one.
#[derive(Clone, Copy)]
pub(super) struct WarmStart {
    /// The length of the new substep divided by that of the old one.
    pub substep_ratio: f32,
    /// The largest change of speed that a carried impulse may cause. Only balls that are being
    /// crushed reach it. Without it, their impulses could grow from pass to pass.
    pub max_speed_change: f32,
}

impl Impulse {
    /// For each lane, the impulse as a row `[x, y, spin, 0]`. Dividing a row by the second ball's
    /// mass gives the change of that ball's motion.
    #[inline(always)]
    pub fn to_rows(self, normal: Vec2x4) -> [f32x4; LANES] {
        let x = normal.x * self.normal - normal.y * self.tangent;
        let y = normal.y * self.normal + normal.x * self.tangent;
        // A disc's moment of inertia is m r² / 2, so its rim gains twice the speed that its centre
        // does.
        let spin = -(self.tangent + self.tangent);
        f32x4::transpose([x, y, spin, f32x4::ZERO])
    }

    /// A mask of those that are more than zero.
    #[inline(always)]
    pub fn push_mask(&self) -> f32x4 {
        self.normal.simd_gt(f32x4::ZERO)
    }

    /// One contact's `[normal, tangent]`.
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> [f32; 2] {
        [self.normal.as_array()[lane], self.tangent.as_array()[lane]]
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, [normal, tangent]: [f32; 2]) {
        self.normal.as_mut_array()[lane] = normal;
        self.tangent.as_mut_array()[lane] = tangent;
    }

    /// The impulse with which a new pass starts, given each contact's effective mass.
    #[inline(always)]
    pub fn carried_over(&self, warm_start: WarmStart, effective_mass: f32x4) -> Self {
        let max_impulse = effective_mass * splat(warm_start.max_speed_change);
        let max_factor = max_impulse / self.normal.fast_max(splat(1e-18));
        self.scaled(max_factor.fast_min(splat(warm_start.substep_ratio)))
    }

    #[inline(always)]
    pub fn scaled(&self, factor: f32x4) -> Self {
        Self { normal: self.normal * factor, tangent: self.tangent * factor }
    }
}

/// The present state of four contacts.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub normal: Vec2x4,
    /// The distance between the two bodies. It is negative where they overlap.
    pub separation: f32x4,
    /// The velocity of the second body's centre, relative to the first's.
    pub velocity: Vec2x4,
    /// The sum of the two rim speeds.
    pub spin: f32x4,
    /// `1 / (1/m₁ + 1/m₂)`: the impulse that changes the closing speed by one.
    pub effective_mass: f32x4,
}

impl Contact {
    #[inline(always)]
    pub fn closing_speed(&self) -> f32x4 {
        -self.velocity.dot(self.normal)
    }
}

/// What the solver chooses of a [`Material`].
pub(super) struct MaterialDef {
    /// The length of a substep, in seconds.
    pub substep: f32,
    /// The share of an overlap that is pushed out in one substep: the Baumgarte factor.
    pub baumgarte: f32,
    /// The share of its accumulated impulse that a contact loses in one substep.
    ///
    /// This makes the contact a damped spring. Under a steady load the two shares balance, at a
    /// stiffness of `baumgarte / softness` times `mass / substep²`. A deep pile may jitter unless
    /// `baumgarte × (1 - softness)` is less than `softness`.
    pub softness: f32,
    /// The highest speed at which overlapping bodies are pushed apart.
    pub max_push_speed: f32,
    pub friction: f32,
    pub restitution: f32,
    pub gravity: f32,
}

/// The constants of one kind of contact, for one length of substep.
pub(super) struct Material {
    inverse_substep: f32x4,
    /// The share of an overlap that is pushed out in a second.
    bias_rate: f32x4,
    /// The share of its accumulated impulse that a contact keeps in one substep.
    impulse_scale: f32x4,
    /// The bias of the deepest overlap. It is negative, because an overlap must open.
    min_bias: f32x4,
    friction: f32x4,
    restitution: f32x4,
    /// Slower impacts do not bounce, so that balls can come to rest.
    restitution_threshold: f32x4,
}

impl Material {
    pub fn new(def: &MaterialDef) -> Self {
        // The threshold is the speed that a ball gains by falling for two substeps, and for up to
        // six more steps the less elastic it is. At the default settings, the highest bounce that
        // this suppresses is a quarter of a pixel.
        let fall_time = 2.0 * (def.substep + 3.0 * (1.0 - def.restitution) * DT);
        Self {
            inverse_substep: splat(1.0 / def.substep),
            bias_rate: splat(def.baumgarte / def.substep),
            impulse_scale: splat(1.0 - def.softness),
            min_bias: splat(-def.max_push_speed),
            friction: splat(def.friction),
            restitution: splat(def.restitution),
            restitution_threshold: splat(0.01 + def.gravity * fall_time),
        }
    }

    /// A mask of the contacts that carry no load, and that will close within this substep fast
    /// enough to bounce.
    #[inline(always)]
    pub fn impact_mask(&self, contact: &Contact, accumulated: &Impulse) -> f32x4 {
        let speed_to_touch = contact.separation * self.inverse_substep;
        let min_closing_speed = speed_to_touch.fast_max(self.restitution_threshold);
        let normal_velocity = contact.velocity.dot(contact.normal);
        let is_closing_fast = (normal_velocity + min_closing_speed).simd_lt(f32x4::ZERO);
        is_closing_fast & accumulated.normal.simd_eq(f32x4::ZERO)
    }

    /// The textbook impulse of a bounce, `(1 + e) × effective mass × closing speed`, in the lanes
    /// of `impact_mask`.
    ///
    /// `before` must have the velocities from the start of this substep. The present ones include
    /// the warm start, a guess that other contacts may still undo, and bouncing off that would add
    /// energy.
    #[inline(always)]
    pub fn bounce(&self, before: &Contact, impact_mask: f32x4) -> Impulse {
        let closing_speed = before.closing_speed();
        let bounces = impact_mask & closing_speed.simd_gt(splat(0.5) * self.restitution_threshold);
        let normal =
            ((f32x4::ONE + self.restitution) * before.effective_mass * closing_speed) & bounces;
        Impulse { normal, tangent: self.friction_impulse(before, f32x4::ZERO, normal) }
    }

    /// One iteration of sequential impulses. Updates `accumulated`, which the warm start has
    /// already applied in this substep, and returns the change, which the caller must apply.
    #[inline(always)]
    pub fn solve(&self, contact: &Contact, accumulated: &mut Impulse) -> Impulse {
        // The bias is the closing speed that is allowed. Bodies that are apart may close until they
        // just touch (a speculative contact), and bodies that overlap must move apart.
        let speculative_bias = contact.separation * self.inverse_substep;
        let overlap_bias = (contact.separation * self.bias_rate).fast_max(self.min_bias);
        let bias = speculative_bias.fast_max(overlap_bias);

        let velocity_error = contact.velocity.dot(contact.normal) + bias;
        let normal =
            self.impulse_scale * accumulated.normal - contact.effective_mass * velocity_error;
        // A contact can push, but never pull.
        let normal = normal & normal.simd_gt(f32x4::ZERO);
        let tangent = self.friction_impulse(contact, accumulated.tangent, normal);

        let change =
            Impulse { normal: normal - accumulated.normal, tangent: tangent - accumulated.tangent };
        *accumulated = Impulse { normal, tangent };
        change
    }

    /// The total tangent impulse that stops the two rims slipping, within Coulomb's limit.
    #[inline(always)]
    fn friction_impulse(
        &self,
        contact: &Contact,
        accumulated: f32x4,
        normal_impulse: f32x4,
    ) -> f32x4 {
        let Contact { velocity, normal, spin, effective_mass, .. } = *contact;
        let slip_speed = velocity.y * normal.x - velocity.x * normal.y - spin;
        // The impulse changes the slip by one part through the centres and by two through the spin.
        let tangent_mass = effective_mass * splat(1.0 / 3.0);
        let limit = self.friction * normal_impulse;
        (accumulated - tangent_mass * slip_speed).fast_min(limit).fast_max(-limit)
    }
}
