//! The contact solver: groups the contacts into batches, and moves the balls through the substeps
//! of one pass.
//!
//! It follows the soft step of Box2D v3, simplified for circles. Each substep solves every contact
//! once, warm started with the impulses of the substep before. That warm start needs no loop over
//! the contacts. Gravity and all those impulses together are exactly what each ball's velocity
//! changed by in the last substep, so each ball just repeats its own change.

use glam::{DVec2, Vec2};

use super::ball::Ball;
use super::ball_contacts::BallContacts;
use super::bodies::Bodies;
use super::coloring::{Coloring, MAX_COLORS};
use super::hits::HitLog;
use super::impulse_cache::ImpulseCache;
use super::pairs::{PairSearch, max_pairs};
use super::response::{Material, MaterialDef, WarmStart};
use super::slots::NO_INDEX;
use super::step_plan::StepPlan;
use super::surface::{NearSurface, max_surfaces};
use super::surface_contacts::SurfaceContacts;
use crate::scene::DrumConfig;
use crate::support::lanes::{LANES, f32x4, splat};
use crate::support::reserved_vec::ReservedVec;

/// The [`MaterialDef::baumgarte`] and [`MaterialDef::softness`] of a contact between balls.
pub(super) const BAUMGARTE: f32 = 0.4;
pub(super) const SOFTNESS: f32 = 0.3;
/// A surface is rigid, so there is hardly any overlap with it to push out.
pub(super) const SURFACE_BAUMGARTE: f32 = 0.2;
/// Rolling resistance, as a share of sliding friction. Without it a ball would roll for ever.
pub(super) const ROLLING_RESISTANCE: f32 = 0.2;

/// What the solver needs to know about one pass.
pub(super) struct PassContext<'a> {
    pub config: &'a DrumConfig,
    pub plan: &'a StepPlan,
    /// The angular velocity of the surfaces that turn, in radians a second.
    pub angular_velocity: f32,
    /// The share of its radius with which a ball collides with other balls.
    pub radius_scale: f32,
    pub forces: Forces<'a>,
}

/// The caller's own accelerations.
#[derive(Clone, Copy, Default)]
pub(super) struct Forces<'a> {
    /// An acceleration for each slot, or an empty slice.
    pub by_slot: &'a [[f32; 2]],
    pub slots_by_index: &'a [u32],
}

impl Forces<'_> {
    /// The acceleration of each ball, by index. There are none if the caller gave none.
    #[inline(always)]
    pub fn by_index(self) -> impl Iterator<Item = [f32; 2]> {
        self.slots_by_index.iter().map_while(move |&slot| self.by_slot.get(slot as usize).copied())
    }
}

#[derive(Clone)]
pub(super) struct Solver {
    coloring: Coloring,
    cache: ImpulseCache,
    /// The length of the last pass's substeps, over which the cached impulses acted.
    last_substep: f32,
    start_motions: Vec<f32x4>,
    pub ball_contacts: ReservedVec<BallContacts>,
    pub surface_contacts: ReservedVec<SurfaceContacts>,
    pub hit_log: HitLog,
}

impl Solver {
    pub fn new(ball_count: usize) -> Self {
        let max_pairs = max_pairs(ball_count);
        let max_surfaces = max_surfaces(ball_count);
        // The last batch of each colour may be only partly filled.
        let max_batches = |contacts: usize| contacts / LANES + MAX_COLORS;
        Self {
            coloring: Coloring::new(ball_count, max_pairs.max(max_surfaces)),
            cache: ImpulseCache::new(ball_count),
            last_substep: 1.0,
            start_motions: vec![f32x4::ZERO; ball_count + 1],
            ball_contacts: ReservedVec::with_capacity(max_batches(max_pairs)),
            surface_contacts: ReservedVec::with_capacity(max_batches(max_surfaces)),
            hit_log: HitLog::new(),
        }
    }

    /// A solver with room for another number of balls, which goes on from the last pass of `old`.
    pub fn continuing(old: &Self, ball_count: usize) -> Self {
        let mut solver = Self::new(ball_count);
        solver.last_substep = old.last_substep;
        solver.ball_contacts.extend_from_slice(&old.ball_contacts);
        solver.surface_contacts.extend_from_slice(&old.surface_contacts);
        solver
    }

    /// Gives the balls of the last pass's contacts their `new_indices`. A contact that has lost a
    /// ball loses its impulse, and points at the `dummy` body.
    pub fn renumber(&mut self, new_indices: &[u32], dummy: u32) {
        let renumbered =
            |ball: u32| new_indices.get(ball as usize).copied().filter(|&new| new != NO_INDEX);
        for batch in self.ball_contacts.iter_mut() {
            for lane in 0..LANES {
                let pair = renumbered(batch.first[lane]).zip(renumbered(batch.second[lane]));
                (batch.first[lane], batch.second[lane]) = pair.unwrap_or((dummy, dummy));
                if pair.is_none() {
                    batch.accumulated.set_lane(lane, [0.0; 2]);
                }
            }
        }
        for batch in self.surface_contacts.iter_mut() {
            for lane in 0..LANES {
                let ball = renumbered(batch.balls[lane]);
                batch.balls[lane] = ball.unwrap_or(dummy);
                if ball.is_none() {
                    batch.accumulated.set_lane(lane, [0.0; 2]);
                }
            }
        }
    }

    /// Drops the contacts of the last pass, so that the next one has no warm start.
    pub fn clear_contacts(&mut self) {
        self.ball_contacts.clear();
        self.surface_contacts.clear();
    }

    /// Replaces the contacts. Those that also existed in the last pass keep their impulse.
    pub fn build_batches(&mut self, balls: &[Ball], search: &PairSearch, surfaces: &[NearSurface]) {
        self.cache_impulses(balls.len());
        self.clear_contacts();
        self.build_ball_batches(balls, search);
        self.build_surface_batches(balls.len() as u32, surfaces);
    }

    #[inline(never)]
    fn cache_impulses(&mut self, ball_count: usize) {
        self.cache.clear(ball_count);
        for batch in self.surface_contacts.iter() {
            for lane in 0..LANES {
                let impulse = batch.accumulated.lane(lane);
                self.cache.insert(batch.balls[lane], batch.surface_ids[lane], impulse);
            }
        }
        for batch in self.ball_contacts.iter() {
            for lane in 0..LANES {
                let impulse = batch.accumulated.lane(lane);
                self.cache.insert(batch.first[lane], batch.second[lane], impulse);
            }
        }
    }

    #[inline(never)]
    fn build_ball_batches(&mut self, balls: &[Ball], search: &PairSearch) {
        let dummy = balls.len() as u32;
        let batch_count = self.coloring.color_graph(balls.len(), search.pairs());
        self.ball_contacts.resize(batch_count, BallContacts::empty(dummy));
        for (contact, pair) in search.pairs().enumerate() {
            let Some((batch, lane)) = self.coloring.assign_lane(contact) else { continue };
            let [smaller, larger] = order_by_size(balls, pair);
            let batch = &mut self.ball_contacts[batch];
            batch.first[lane] = smaller;
            batch.second[lane] = larger;
            batch.accumulated.set_lane(lane, self.cache.get(smaller, larger));
        }
    }

    #[inline(never)]
    fn build_surface_batches(&mut self, dummy: u32, surfaces: &[NearSurface]) {
        let contacts = surfaces.iter().map(|near| [near.ball; 2]);
        let batch_count = self.coloring.color_graph(dummy as usize, contacts);
        self.surface_contacts.resize(batch_count, SurfaceContacts::empty(dummy));
        for (contact, NearSurface { ball, surface }) in surfaces.iter().enumerate() {
            let Some((batch, lane)) = self.coloring.assign_lane(contact) else { continue };
            let batch = &mut self.surface_contacts[batch];
            batch.set_lane(lane, *ball, surface);
            batch.accumulated.set_lane(lane, self.cache.get(*ball, surface.id.0));
        }
    }

    /// Advances the balls by one pass. The last item of `balls` is the dummy body.
    #[inline(never)]
    pub fn solve_pass(&mut self, balls: &mut [Ball], context: &PassContext) {
        let PassContext { config, plan, .. } = *context;
        let substep = plan.substep_seconds();
        let gravity_gain = config.gravity * substep;
        let (ball_material, surface_material) = materials(config, plan);
        let start_motions = &mut self.start_motions[..balls.len()];
        let mut bodies = Bodies { balls, start_motions, hit_log: &mut self.hit_log };

        apply_forces(&mut bodies, gravity_gain, context.forces, substep);
        let warm_start = WarmStart {
            substep_ratio: substep / self.last_substep,
            max_speed_change: 10.0 * plan.max_push_speed,
        };
        self.last_substep = substep;
        for batch in self.ball_contacts.iter_mut() {
            batch.prepare(&mut bodies, context.radius_scale, warm_start);
        }
        for batch in self.surface_contacts.iter_mut() {
            batch.prepare(&mut bodies, warm_start);
        }

        let angle_per_substep = f64::from(context.angular_velocity * substep);
        let rotation_per_substep = DVec2::from_angle(angle_per_substep).as_vec2();
        let spin_loss = ROLLING_RESISTANCE * config.friction.min(1.0) * gravity_gain;
        // This is close to exp(-drag × substep), and is exactly 1 without drag.
        let half_loss = config.drag * substep / 2.0;
        let drag_factor = (1.0 - half_loss) / (1.0 + half_loss);
        let mut rotation = Vec2::X;
        for substeps_left in (0..plan.substeps).rev() {
            // One impact can cause the next, as in Newton's cradle.
            for _ in 0..plan.max_impact_rounds {
                let mut any_bounced = false;
                for batch in self.ball_contacts.iter_mut() {
                    any_bounced |= batch.resolve_impacts(&mut bodies, &ball_material);
                }
                for batch in self.surface_contacts.iter() {
                    any_bounced |= batch.resolve_impacts(
                        &mut bodies,
                        &surface_material,
                        rotation,
                        gravity_gain,
                    );
                }
                if !any_bounced {
                    break;
                }
            }
            solve_ball_contacts(&mut self.ball_contacts, &mut bodies, &ball_material);
            // Surfaces are solved last, so that no pile can press a ball through one.
            for batch in self.surface_contacts.iter_mut() {
                batch.solve(&mut bodies, &surface_material, rotation, gravity_gain);
            }
            rotation = rotation_per_substep.rotate(rotation);
            integrate(&mut bodies, substep, spin_loss, drag_factor, substeps_left > 0);
        }
    }
}

/// A pair with the smaller ball first. Balls of equal size are ordered by index.
#[inline(always)]
fn order_by_size(balls: &[Ball], [a, b]: [u32; 2]) -> [u32; 2] {
    // The bits of positive floats sort as the floats do, so one integer comparison decides, and
    // there is no branch to mispredict.
    let key =
        |ball: u32| u64::from(balls[ball as usize].radius().to_bits()) << 32 | u64::from(ball);
    let smaller = key(a).min(key(b)) as u32;
    let larger = a ^ b ^ smaller;
    [smaller, larger]
}

/// Begins the first substep of a pass with gravity and the caller's own forces.
#[inline(always)]
fn apply_forces(bodies: &mut Bodies, gravity_gain: f32, forces: Forces, substep: f32) {
    let ball_count = bodies.balls.len() - 1;
    // The dummy body's index changes when balls come and go.
    bodies.start_motions[ball_count] = f32x4::ZERO;
    let real_balls = &mut bodies.balls[..ball_count];
    for (ball, start_motion) in real_balls.iter_mut().zip(bodies.start_motions.iter_mut()) {
        *start_motion = ball.motion;
        ball.motion += f32x4::from_array([0.0, gravity_gain, 0.0, 0.0]);
    }
    for (ball, [x, y]) in bodies.balls.iter_mut().zip(forces.by_index()) {
        ball.motion += f32x4::from_array([x, y, 0.0, 0.0]) * splat(substep);
    }
}

/// The hottest loop. As a function of its own, it has all the registers to itself.
#[inline(never)]
fn solve_ball_contacts(batches: &mut [BallContacts], bodies: &mut Bodies, material: &Material) {
    // A local copy of the slices can stay in registers.
    let mut bodies = Bodies {
        balls: bodies.balls,
        start_motions: bodies.start_motions,
        hit_log: bodies.hit_log,
    };
    for batch in batches {
        batch.solve(&mut bodies, material);
    }
}

/// Ends a substep: moves each ball, slows its spin by up to `spin_loss`, and multiplies its
/// velocity by `drag_factor`. If another substep follows, warm starts it by repeating each ball's
/// change of motion.
#[inline(always)]
fn integrate(
    bodies: &mut Bodies,
    substep: f32,
    spin_loss: f32,
    drag_factor: f32,
    has_next_substep: bool,
) {
    let time_step = f32x4::from_array([substep, substep, 0.0, 0.0]);
    let max_loss = f32x4::from_array([0.0, 0.0, spin_loss, 0.0]);
    let kept_share = f32x4::from_array([drag_factor, drag_factor, 1.0, 1.0]);
    let warm_start_share = splat(if has_next_substep { 1.0 } else { 0.0 });
    for (ball, start_motion) in bodies.balls.iter_mut().zip(bodies.start_motions.iter_mut()) {
        ball.geometry += ball.motion * time_step;
        let change = ball.motion - *start_motion;
        let rolling_loss = ball.motion.fast_min(max_loss).fast_max(-max_loss);
        *start_motion = (ball.motion - rolling_loss) * kept_share;
        ball.motion = *start_motion + change * warm_start_share;
    }
}

/// The material of contacts between balls, and that of contacts with surfaces.
fn materials(config: &DrumConfig, plan: &StepPlan) -> (Material, Material) {
    let between_balls = MaterialDef {
        substep: plan.substep_seconds(),
        baumgarte: BAUMGARTE,
        softness: SOFTNESS,
        max_push_speed: plan.max_push_speed,
        friction: config.friction,
        restitution: config.restitution,
        gravity: plan.gravity,
    };
    let with_surfaces = MaterialDef {
        baumgarte: SURFACE_BAUMGARTE,
        softness: 0.0,
        restitution: config.wall_restitution,
        ..between_balls
    };
    (Material::new(&between_balls), Material::new(&with_surfaces))
}
