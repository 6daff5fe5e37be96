//! One pass: seat the contacts in batches, then move the balls through a few short substeps.
//!
//! It follows Box2D v3's soft step, cut down for circles. Each substep visits every contact once,
//! and starts from the impulses of the substep before. That warm start costs no visit: gravity and
//! all those impulses together are just what each ball's velocity last changed by, so each ball
//! repeats its own change.

use glam::Vec2;

use super::ball::Ball;
use super::ball_contacts::BallContacts;
use super::bodies::{Bodies, Resume};
use super::coloring::{COLORS, Coloring};
use super::effort::Effort;
use super::memory::Memory;
use super::pairs::{PairSearch, max_pairs};
use super::response::{Material, Tuning};
use super::surface_contacts::SurfaceContacts;
use super::surfaces::{Surface, max_surfaces};
use crate::scene::DrumConfig;
use crate::support::lanes::{LANES, f32x4, splat};

/// Rolling resistance, as a share of sliding friction. Without it a ball would roll for ever.
const ROLLING: f32 = 0.2;

pub(crate) struct Solver {
    coloring: Coloring,
    memory: Memory,
    before: Vec<f32x4>,
    pub(super) ball_contacts: Vec<BallContacts>,
    pub(super) surface_contacts: Vec<SurfaceContacts>,
}

impl Solver {
    pub fn new(balls: usize) -> Self {
        Self {
            coloring: Coloring::new(balls, max_pairs(balls).max(max_surfaces(balls))),
            memory: Memory::new(balls),
            before: vec![f32x4::ZERO; balls + 1],
            ball_contacts: Vec::with_capacity(max_pairs(balls) / LANES + COLORS),
            surface_contacts: Vec::with_capacity(max_surfaces(balls) / LANES + COLORS),
        }
    }

    /// Drops the impulses of the last pass, which no longer fit once a ball was put elsewhere.
    pub fn forget(&mut self) {
        self.ball_contacts.clear();
        self.surface_contacts.clear();
    }

    /// Replaces the contacts. Those that existed before keep their impulse.
    #[inline(never)]
    pub(super) fn seat(
        &mut self,
        balls: &[Ball],
        search: &PairSearch,
        surfaces: &[(u32, Surface)],
    ) {
        self.memorise();
        let Self { coloring, memory, ball_contacts, surface_contacts, .. } = self;
        let stand_in = balls.len() as u32;

        ball_contacts.resize(coloring.paint(search.pairs()), BallContacts::blank(stand_in));
        for (contact, [a, b]) in search.pairs().enumerate() {
            let Some((batch, lane)) = coloring.seat(contact) else { continue };
            let size = |ball: u32| {
                u64::from(balls[ball as usize].radius().to_bits()) << 32 | u64::from(ball)
            };
            let smaller = size(a).min(size(b)) as u32;
            let larger = a ^ b ^ smaller;
            let batch = &mut ball_contacts[batch];
            (batch.first[lane], batch.second[lane]) = (smaller, larger);
            batch.held.set_lane(lane, memory.recall(smaller, larger));
        }

        let batches = coloring.paint(surfaces.iter().map(|&(ball, _)| [ball, ball]));
        surface_contacts.resize(batches, SurfaceContacts::blank(stand_in));
        for (contact, (ball, surface)) in surfaces.iter().enumerate() {
            let Some((batch, lane)) = coloring.seat(contact) else { continue };
            surface_contacts[batch].set_lane(lane, *ball, surface);
            surface_contacts[batch].held.set_lane(lane, memory.recall(*ball, surface.name));
        }
    }

    /// Moves the impulses out of the batches and into the memory.
    #[inline(never)]
    fn memorise(&mut self) {
        self.memory.clear();
        let of_balls = self.ball_contacts.iter().map(|it| (it.first, it.second, &it.held));
        let of_surfaces = self.surface_contacts.iter().map(|it| (it.balls, it.names, &it.held));
        for (balls, partners, held) in of_surfaces.chain(of_balls) {
            for lane in 0..LANES {
                self.memory.remember(balls[lane], partners[lane], held.lane(lane));
            }
        }
        self.forget();
    }

    /// Advances `balls`, which end in the stand-in, by one pass.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        balls: &mut [Ball],
        scene: &DrumConfig,
        effort: &Effort,
        turning: f32,
        swell: f32,
        forces: &[[f32; 2]],
    ) {
        let substep = effort.substep();
        let (between_balls, against_surfaces) = materials(scene, effort);
        let mut bodies = Bodies { before: &mut self.before[..balls.len()], balls };
        let fall = scene.gravity * substep;
        let count = bodies.balls.len() - 1;

        for (ball, before) in bodies.balls[..count].iter_mut().zip(bodies.before.iter_mut()) {
            *before = ball.motion;
            ball.motion += f32x4::from_array([0.0, fall, 0.0, 0.0]);
        }
        for (ball, &[x, y]) in bodies.balls.iter_mut().zip(forces) {
            ball.motion += f32x4::from_array([x, y, 0.0, 0.0]) * splat(substep);
        }
        let stretch = substep / std::mem::replace(&mut self.memory.substep, substep);
        let resume = Resume { stretch, most: 10.0 * effort.push_speed };
        self.ball_contacts.iter_mut().for_each(|it| it.prepare(&mut bodies, swell, resume));
        self.surface_contacts.iter_mut().for_each(|it| it.prepare(&mut bodies, resume));

        let turn = glam::DVec2::from_angle(f64::from(turning * substep)).as_vec2();
        let drag = f32x4::from_array([0.0, 0.0, ROLLING * scene.friction.min(1.0) * fall, 0.0]);
        let mut turned = Vec2::X;
        for remaining in (0..effort.substeps).rev() {
            solve_pairs(&mut self.ball_contacts, &mut bodies, &between_balls);
            // The wall has the last word, so no pile can press a ball through it.
            for contacts in &mut self.surface_contacts {
                contacts.solve(&mut bodies, &against_surfaces, turned, fall);
            }
            turned = turn.rotate(turned);

            let travel = f32x4::from_array([substep, substep, 0.0, 0.0]);
            let repeat = splat(if remaining > 0 { 1.0 } else { 0.0 });
            for (ball, before) in bodies.balls.iter_mut().zip(bodies.before.iter_mut()) {
                ball.place += ball.motion * travel;
                let change = ball.motion - *before;
                *before = ball.motion - ball.motion.fast_min(drag).fast_max(-drag);
                ball.motion = *before + change * repeat;
            }
        }
    }
}

/// The hottest loop. As a function of its own it has the registers to itself.
#[inline(never)]
fn solve_pairs(batches: &mut [BallContacts], bodies: &mut Bodies, material: &Material) {
    let mut bodies = Bodies { balls: bodies.balls, before: bodies.before };
    for contacts in batches {
        contacts.solve(&mut bodies, material);
    }
}

fn materials(scene: &DrumConfig, effort: &Effort) -> (Material, Material) {
    let between_balls = Tuning {
        substep: effort.substep(),
        recovery: 0.6,
        leak: 0.4,
        push_speed: effort.push_speed,
        friction: scene.friction,
        restitution: scene.restitution,
        gravity: effort.gravity,
    };
    // The wall does not give way, so it has next to nothing to recover.
    let against_surfaces =
        Tuning { recovery: 0.2, leak: 0.0, restitution: scene.wall_restitution, ..between_balls };
    (Material::new(&between_balls), Material::new(&against_surfaces))
}
