//! Runs the SIMD solver and the reference on the same balls, between two walls that form a V.

use std::collections::HashMap;

use glam::Vec2;

use super::{Body, Constants, Contact, substep};
use crate::balls::pairs::PairSearch;
use crate::balls::solver::{BAUMGARTE, Forces, PassContext, SOFTNESS, SURFACE_BAUMGARTE, Solver};
use crate::balls::step_plan::StepPlan;
use crate::balls::surface::NearSurface;
use crate::balls::{Ball, Side, Surface, SurfaceId};
use crate::scene::{Config, DrumConfig, Settings};
use crate::support::DT;
use crate::support::lanes::LANES;
use crate::support::random::{Random, Stream};
use crate::support::rect::Rect;
use crate::walls::Capsule;

const BALL_COUNT: usize = 15;
const SCENE_COUNT: u32 = 200;
/// The second pass starts from the impulses that the first one left.
const PASS_COUNT: usize = 2;
/// The walls meet at the origin. Each normal points from the balls into its wall.
const WALL_NORMALS: [Vec2; 2] = [Vec2::new(0.8, 0.6), Vec2::new(-0.8, 0.6)];
const AREA: Rect = Rect { min: Vec2::splat(-200.0), max: Vec2::splat(200.0) };
const PLAN: StepPlan = StepPlan {
    passes: 1,
    substeps: 10,
    max_impact_rounds: 0,
    margin: 10.0,
    travel: 5.0,
    max_sweep: 5.0,
    max_push_speed: 1000.0,
    gravity: 980.0,
};

fn random_config(random: &mut Random) -> DrumConfig {
    let config = Config::new(&Settings::preset("octagon").unwrap()).unwrap();
    DrumConfig {
        ball_radius: [9.0, 10.1],
        gravity: PLAN.gravity,
        friction: random.fraction(),
        restitution: random.fraction(),
        wall_restitution: random.fraction(),
        ..config.drum.unwrap()
    }
}

/// A rack of balls that nearly touch each other and the walls, and move at up to `top_speed`.
fn random_balls(random: &mut Random, top_speed: f32) -> Vec<Ball> {
    let places = (0..5).flat_map(|row| (0..=row).map(move |column| (row as f32, column as f32)));
    let to_ball = |(row, column): (f32, f32)| {
        let position = Vec2::new(24.0 * (column - row / 2.0), -16.7 - 16.0 * row);
        let velocity = top_speed * random.fraction() * random.direction();
        let mut ball = Ball::new(position, velocity, 9.7 + 0.4 * random.fraction());
        ball.set_spin(top_speed * (random.fraction() - 0.5));
        ball
    };
    places.map(to_ball).collect()
}

/// Both walls for every ball. A wall is the near side of a long, thick capsule.
fn wall_surfaces() -> Vec<NearSurface> {
    let surface_of = |wall: usize| {
        let middle = 50.0 * WALL_NORMALS[wall];
        let half_length = 200.0 * WALL_NORMALS[wall].perp();
        Surface {
            id: SurfaceId::edge(wall),
            capsule: Capsule::between(middle - half_length, middle + half_length, 50.0),
            balls_stay: Side::Outside,
            angular_velocity: 0.0,
            impulse_scale: 1.0,
        }
    };
    let both_walls = |ball| [0, 1].map(|wall| NearSurface { ball, surface: surface_of(wall) });
    (0..BALL_COUNT as u32).flat_map(both_walls).collect()
}

fn to_body(ball: &Ball) -> Body {
    let radius = ball.radius();
    let mass = radius * radius;
    Body {
        position: ball.position(),
        velocity: ball.velocity(),
        angular_velocity: ball.spin() / radius,
        radius,
        inverse_mass: 1.0 / mass,
        inverse_inertia: 2.0 / (mass * radius * radius),
    }
}

/// The solver's contacts in the order in which it solves them, since the result depends on that.
/// Each wall is a body after the balls.
fn contacts_of(solver: &Solver, bodies: &[Body], config: &DrumConfig) -> Vec<Contact> {
    let with_restitution = |restitution: f32| {
        let fall_time = 2.0 * PLAN.substep_seconds() + 6.0 * (1.0 - restitution) * DT;
        let min_bounce_speed = 0.01 + PLAN.gravity * fall_time;
        Contact { restitution, min_bounce_speed, ..Contact::default() }
    };
    let mut contacts = Vec::new();
    for batch in solver.ball_contacts.iter() {
        for lane in (0..LANES).filter(|&lane| batch.first[lane] != BALL_COUNT as u32) {
            let a = batch.first[lane] as usize;
            let b = batch.second[lane] as usize;
            let normal = (bodies[b].position - bodies[a].position).normalize();
            let base = with_restitution(config.restitution);
            contacts.push(Contact {
                a,
                b,
                normal,
                baumgarte: BAUMGARTE,
                softness: SOFTNESS,
                ..base
            });
        }
    }
    for batch in solver.surface_contacts.iter() {
        for lane in (0..LANES).filter(|&lane| batch.balls[lane] != BALL_COUNT as u32) {
            let wall = (batch.surface_ids[lane] - SurfaceId::edge(0).0) as usize;
            contacts.push(Contact {
                a: batch.balls[lane] as usize,
                b: BALL_COUNT + wall,
                normal: WALL_NORMALS[wall],
                baumgarte: SURFACE_BAUMGARTE,
                ..with_restitution(config.wall_restitution)
            });
        }
    }
    contacts
}

/// Runs both solvers, and returns each ball as the SIMD solver and as the reference leaves it.
fn solve_both_ways(
    mut balls: Vec<Ball>,
    config: &DrumConfig,
    impact_rounds: usize,
) -> Vec<[Body; 2]> {
    let mut bodies: Vec<Body> = balls.iter().map(to_body).collect();
    bodies.extend([Body::default(); WALL_NORMALS.len()]);
    // This is the dummy body that pads SIMD lanes.
    balls.push(Ball::default());
    let mut search = PairSearch::new(BALL_COUNT);
    let mut solver = Solver::new(BALL_COUNT);
    let plan = StepPlan { max_impact_rounds: impact_rounds, ..PLAN };
    let context = PassContext {
        config,
        plan: &plan,
        angular_velocity: 0.0,
        radius_scale: 1.0,
        forces: Forces::default(),
    };
    let constants = Constants {
        h: PLAN.substep_seconds(),
        gravity: config.gravity,
        friction: config.friction,
        max_push_speed: PLAN.max_push_speed,
        impact_rounds,
    };

    let mut last_contacts: HashMap<[usize; 2], Contact> = HashMap::new();
    for _ in 0..PASS_COUNT {
        let layout = PairSearch::layout_for(config, BALL_COUNT, AREA, &PLAN, 1.0);
        search.sort(&balls[..BALL_COUNT], layout, &PLAN, 1.0);
        search.find_pairs(BALL_COUNT, config.broad_phase, PLAN.max_sweep);
        solver.build_batches(&balls[..BALL_COUNT], &search, &wall_surfaces());
        let mut contacts = contacts_of(&solver, &bodies, config);
        solver.solve_pass(&mut balls, &context);

        for contact in &mut contacts {
            if let Some(last) = last_contacts.get(&[contact.a, contact.b]) {
                contact.normal_impulse = last.normal_impulse;
                contact.tangent_impulse = last.tangent_impulse;
            }
        }
        for _ in 0..PLAN.substeps {
            substep(&mut bodies, &mut contacts, &constants);
        }
        last_contacts = contacts.into_iter().map(|it| ([it.a, it.b], it)).collect();
    }
    balls.iter().zip(bodies).take(BALL_COUNT).map(|(ball, body)| [to_body(ball), body]).collect()
}

#[test]
fn the_simd_solver_agrees_with_the_reference() {
    for seed in 0..SCENE_COUNT {
        let mut random = Random::new(seed, Stream::Balls);
        let config = random_config(&mut random);
        // Slow balls settle into a pile, and fast ones bounce.
        let top_speed = [5.0, 300.0][seed as usize % 2];
        let balls = random_balls(&mut random, top_speed);
        for [simd, reference] in solve_both_ways(balls, &config, seed as usize % 3) {
            let position_error = simd.position.distance(reference.position);
            let velocity_error = simd.velocity.distance(reference.velocity);
            let spin_error =
                (simd.angular_velocity - reference.angular_velocity).abs() * simd.radius;
            assert!(
                position_error < 0.002 && velocity_error < 0.1 && spin_error < 0.1,
                "seed {seed}: {position_error} px, {velocity_error} px/s, {spin_error} px/s of spin"
            );
        }
    }
}
