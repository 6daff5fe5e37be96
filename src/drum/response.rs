//! What four contacts do in one substep: bounce if they are struck, and then hold and rub.
//!
//! This is the same for two balls and for a ball and the wall. The normal points from the first
//! body to the second, and an impulse is the one that the second receives.

use crate::support::lanes::{Vec2x4, f32x4, splat};

/// An impulse along a contact's normal and along its tangent.
#[derive(Clone, Copy, Default)]
pub(super) struct Impulse {
    pub push: f32x4,
    pub rub: f32x4,
}

impl Impulse {
    /// For each lane, what it adds to the second ball's `[vx, vy, spin, 0]`, times that ball's
    /// mass. A disc's inertia is `m r² / 2`, so its rim gains twice what its centre does.
    #[inline(always)]
    pub fn rows(&self, normal: Vec2x4) -> [f32x4; 4] {
        let x = normal.x * self.push - normal.y * self.rub;
        let y = normal.y * self.push + normal.x * self.rub;
        f32x4::transpose([x, y, -(self.rub + self.rub), f32x4::ZERO])
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> [f32; 2] {
        [self.push.as_array()[lane], self.rub.as_array()[lane]]
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, both: [f32; 2]) {
        [self.push.as_mut_array()[lane], self.rub.as_mut_array()[lane]] = both;
    }

    /// Stretched to a new substep, and no larger than `limit`. Only balls that are being crushed
    /// reach the limit, and without it their impulses could feed on each other from pass to pass.
    #[inline(always)]
    pub fn resumed(&self, stretch: f32, limit: f32x4) -> Self {
        self.scaled((limit / self.push.fast_max(splat(1e-18))).fast_min(splat(stretch)))
    }

    #[inline(always)]
    pub fn scaled(&self, factor: f32x4) -> Self {
        Self { push: self.push * factor, rub: self.rub * factor }
    }
}

/// Four contacts as they are now.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub normal: Vec2x4,
    /// Negative where the bodies overlap.
    pub gap: f32x4,
    /// Of the second body's centre, relative to the first's.
    pub velocity: Vec2x4,
    /// The sum of the two rim speeds.
    pub spin: f32x4,
    /// `1 / (1/m₁ + 1/m₂)`: the impulse that changes the closing speed by one.
    pub mass: f32x4,
}

/// The constants of one kind of contact, for one length of substep.
pub(super) struct Material {
    per_substep: f32x4,
    /// The share of an overlap that is pushed out in a second.
    recovery: f32x4,
    /// One less the share of its impulse that a contact forgets in a substep.
    firmness: f32x4,
    /// The closing speed allowed to the deepest overlap: negative, because it must open.
    least_allowed: f32x4,
    friction: f32x4,
    restitution: f32x4,
    /// Slower impacts do not bounce, so that balls can come to rest.
    bounce_speed: f32x4,
}

/// What the caller chooses of a [`Material`].
pub(super) struct Tuning {
    pub substep: f32,
    /// The share of an overlap that is pushed out in one substep.
    pub recovery: f32,
    /// The share of its impulse that a contact forgets in one substep. This makes it a damped
    /// spring: under a steady load the two shares balance, at a stiffness of
    /// `recovery × (1 - leak) / leak` times `mass / substep²`. Above 1, a deep pile would shiver.
    pub leak: f32,
    pub push_speed: f32,
    pub friction: f32,
    pub restitution: f32,
    pub gravity: f32,
}

impl Material {
    pub fn new(tuning: &Tuning) -> Self {
        // What a ball gains by falling for two substeps, and, the duller it is, for up to six steps.
        // At the default settings the bounce that this leaves out is a quarter of a pixel high.
        let fall = 2.0 * (tuning.substep + 3.0 * (1.0 - tuning.restitution) * crate::support::DT);
        Self {
            per_substep: splat(1.0 / tuning.substep),
            recovery: splat(tuning.recovery / tuning.substep),
            firmness: splat(1.0 - tuning.leak),
            least_allowed: splat(-tuning.push_speed),
            friction: splat(tuning.friction),
            restitution: splat(tuning.restitution),
            bounce_speed: splat(0.01 + tuning.gravity * fall),
        }
    }

    /// A mask of the contacts that carry no load and will meet within this substep, fast.
    #[inline(always)]
    pub fn meeting(&self, contact: &Contact, held: &Impulse) -> f32x4 {
        let enough = (contact.gap * self.per_substep).fast_max(self.bounce_speed);
        let parting = contact.velocity.dot(contact.normal);
        (parting + enough).simd_lt(f32x4::ZERO) & held.push.simd_eq(f32x4::ZERO)
    }

    /// The textbook impulse, `(1 + e) × mass × closing speed`, in the `meeting` lanes.
    ///
    /// `before` has the velocities from before this substep. The present ones hold the warm start,
    /// a guess that other contacts may yet take back, and bouncing off a guess would make energy.
    #[inline(always)]
    pub fn bounce(&self, before: &Contact, meeting: f32x4) -> Impulse {
        let closing = -before.velocity.dot(before.normal);
        let struck = meeting & closing.simd_gt(splat(0.5) * self.bounce_speed);
        let push = ((f32x4::ONE + self.restitution) * before.mass * closing) & struck;
        Impulse { push, rub: self.rub(before, f32x4::ZERO, push) }
    }

    /// Updates `held`, which has already acted in this substep, and returns the change.
    #[inline(always)]
    pub fn hold(&self, contact: &Contact, held: &mut Impulse) -> Impulse {
        // Across a gap the bodies may close until they just touch. An overlap must shrink.
        let recovering = (contact.gap * self.recovery).fast_max(self.least_allowed);
        let allowed = (contact.gap * self.per_substep).fast_max(recovering);
        let excess = contact.velocity.dot(contact.normal) + allowed;
        let push = self.firmness * (held.push - contact.mass * excess);
        let push = push & push.simd_gt(f32x4::ZERO);

        let rub = self.rub(contact, held.rub, push);
        let change = Impulse { push: push - held.push, rub: rub - held.rub };
        *held = Impulse { push, rub };
        change
    }

    /// The tangent impulse that stops the surfaces slipping, within Coulomb's limit. It moves the
    /// centres by one part and the rims by two, so a third of the mass resists it.
    #[inline(always)]
    fn rub(&self, contact: &Contact, so_far: f32x4, push: f32x4) -> f32x4 {
        let (velocity, normal) = (contact.velocity, contact.normal);
        let slip = velocity.y * normal.x - velocity.x * normal.y - contact.spin;
        let limit = self.friction * push;
        (so_far - contact.mass * splat(1.0 / 3.0) * slip).fast_min(limit).fast_max(-limit)
    }
}
