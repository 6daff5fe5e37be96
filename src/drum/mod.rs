//! The drum: balls in a turning polygon, with an axle, paddles, and whatever walls reach into it.
//!
//! A step is one or more passes. Each pass finds the balls near each other (`pairs`) and near the
//! wall (`wall`), and then the `solver` moves them through some substeps. `effort` says how many.

mod ball;
mod ball_contacts;
mod bodies;
mod coloring;
mod containing;
mod crank;
mod effort;
mod inspect;
mod memory;
mod outline;
mod pairs;
mod response;
mod solver;
mod spawn;
mod surface_contacts;
mod surfaces;
mod wall;
mod workload;

use std::f32::consts::TAU;

use glam::{DVec2, Vec2};

use crate::scene::{DrumConfig, Error};
use crate::support::{DT, clamp};
use crate::walls::{Capsule, Turn, Walls};
pub(crate) use ball::Ball;
pub(crate) use crank::Crank;
use effort::Effort;
pub use inspect::{ContactLine, Probe};
use pairs::PairSearch;
use solver::Solver;
use surfaces::{Surface, max_surfaces};
pub use wall::Touch;
use wall::{Tried, Wall};

/// Balls that start too close reach their full size within this many seconds.
const SWELL_TIME: f32 = 1.0;
/// Elastic balls in a turning polygon gain speed without bound. They stop at this much more than
/// twice the wall's speed.
const SPEED_LIMIT: f32 = 6000.0;
/// In a tiny drum the limit is lower, this many of its radii a second, or one substep would cross it.
const RADII_A_SECOND: f32 = 150.0;
/// The share of the distance to the hand that a held ball covers in a second.
const HAND_RATE: f32 = 25.0;

/// What is drawn of a ball besides its present position.
#[derive(Clone, Copy, Default)]
pub(crate) struct Trace {
    /// Where it was a step ago.
    pub previous: Vec2,
    /// How far it has spun, in radians.
    pub rolled: f32,
}

pub(crate) struct Drum {
    pub scene: DrumConfig,
    /// The balls, and then the solver's stand-in.
    pub balls: Vec<Ball>,
    pub traces: Vec<Trace>,
    wall: Wall,
    pub crank: Crank,
    /// The angular velocity of the last step.
    turning: f64,
    /// The scene's walls and obstacles, the paddles, and the edges of an outline.
    walls: Walls,
    /// Where each ball was at the start of the pass.
    starts: Vec<Vec2>,
    /// The share of its size with which a ball meets other balls. See `spawn`.
    swell: f32,
    /// What that gains in a second. Any faster, and swelling would throw the balls about.
    swelling: f32,
    /// A ball in the user's hand, and where the hand is.
    held: Option<(usize, Vec2)>,
    /// How many balls were placed since the last step, perhaps outside.
    placed: usize,
    search: PairSearch,
    surfaces: Vec<(u32, Surface)>,
    pub solver: Solver,
    wall_tests: u64,
}

/// What a drum is made from.
pub(crate) struct Parts<'a> {
    scene: &'a DrumConfig,
    wall: Wall,
    walls: Walls,
}

impl<'a> Parts<'a> {
    /// `capsules` are those that turn and those that stand still, besides the drum's own.
    pub fn new(scene: &'a DrumConfig, mut capsules: [Vec<Capsule>; 2]) -> Result<Self, Error> {
        let wall = Wall::new(scene);
        capsules[0].extend_from_slice(&wall.shape.capsules());
        Ok(Self {
            scene,
            wall,
            walls: Walls::new(capsules, 2.0 * scene.ball_radius[1])
                .map_err(|_| Error::out_of_memory("walls"))?,
        })
    }
}

impl Drum {
    pub fn new(Parts { scene, wall, walls }: Parts, seed: u32, angle: f64) -> Self {
        let rotation = DVec2::from_angle(angle).as_vec2();
        let (mut balls, swell) = spawn::spawn(scene, &walls, rotation, seed);
        balls.push(Ball::default());
        let mut drum = Self {
            scene: scene.clone(),
            balls,
            traces: vec![Trace::default(); scene.balls],
            wall,
            crank: Crank::default(),
            turning: 0.0,
            walls,
            starts: vec![Vec2::ZERO; scene.balls],
            swell,
            swelling: (1.0 - swell).max(0.05) / SWELL_TIME,
            held: None,
            placed: 0,
            search: PairSearch::new(scene.balls),
            surfaces: Vec::with_capacity(max_surfaces(scene.balls)),
            solver: Solver::new(scene.balls),
            wall_tests: 0,
        };
        drum.set_angle(angle);
        drum
    }

    /// Whether `scene` has the same balls as this drum, so that they can stay where they are.
    pub fn keeps_balls_in(&self, scene: &DrumConfig) -> bool {
        (self.scene.balls, self.scene.ball_radius) == (scene.balls, scene.ball_radius)
    }

    /// Takes over settings for which [`Drum::keeps_balls_in`] holds.
    pub fn configure(&mut self, Parts { scene, wall, walls, .. }: Parts) {
        let reshaped = self.wall.shape != wall.shape
            || (self.scene.pivot, self.scene.wall_test) != (scene.pivot, scene.wall_test);
        if self.scene.broad_phase != scene.broad_phase {
            self.search.tests = 0;
        }
        (self.scene, self.walls) = (scene.clone(), walls);
        if reshaped {
            self.wall = wall;
            self.set_angle(self.crank.angle);
        }
    }

    pub fn balls(&self) -> &[Ball] {
        &self.balls[..self.traces.len()]
    }

    pub fn traces(&self) -> &[Trace] {
        &self.traces
    }

    pub fn angle(&self) -> f64 {
        self.crank.angle
    }

    pub fn turning(&self) -> f64 {
        self.turning
    }

    /// Puts the drum at an angle at once. Balls that the wall now cuts move inside it.
    fn set_angle(&mut self, angle: f64) {
        self.crank.angle = angle;
        self.wall.rotation = DVec2::from_angle(angle);
        self.contain();
        self.mark_traces();
    }

    pub fn place(&mut self, index: usize, position: Vec2, velocity: Vec2) {
        self.balls[index] = Ball::new(position, velocity, self.balls[index].radius());
        self.traces[index].previous = position;
        self.solver.forget();
        self.placed += 1;
        if self.placed >= self.traces.len() {
            // The caller has laid out every ball, so no heap is left to part.
            self.swell = 1.0;
        }
    }

    pub fn turn_crank(&mut self, radians: f64) {
        self.crank.turn(radians);
    }

    pub fn grab(&mut self, index: usize, hand: Vec2) {
        self.held = Some((index, hand));
    }

    /// Lets go of the crank and of the held ball. Both keep their speed.
    pub fn release(&mut self) {
        self.crank.release();
        self.held = None;
    }

    /// `forces` has an acceleration for each ball, or is empty.
    pub fn step(&mut self, forces: &[[f32; 2]]) {
        self.turning = self.crank.drive(self.scene.rpm);
        let turning = self.turning as f32;
        if std::mem::take(&mut self.placed) > 0 {
            self.contain();
        }
        self.mark_traces();
        self.follow_hand();
        self.limit_speeds();
        let count = self.traces.len();
        let effort = Effort::choose(self, forces, turning, 0.0);
        let start = self.crank.angle;
        for pass in 1..=effort.passes {
            self.swell = (self.swell + effort.pass() * self.swelling).min(1.0);
            self.search.search(&self.balls[..count], &self.scene, &effort, self.swell);
            self.find_surfaces(&effort);
            self.solver.seat(&self.balls[..count], &self.search, &self.surfaces);
            self.solver.run(&mut self.balls, &self.scene, &effort, turning, self.swell, forces);
            self.crank.angle = start + self.turning / 60.0 * (pass as f64 / effort.passes as f64);
            let before = self.wall.rotation.as_vec2();
            self.wall.rotation = DVec2::from_angle(self.crank.angle);
            self.limit_speeds();
            if pass == effort.passes || !self.walls.is_empty() {
                self.contain();
                self.keep_sides(Turn {
                    before,
                    after: self.wall.rotation.as_vec2(),
                    rate: turning,
                });
            }
        }
        self.roll_traces();
    }

    fn mark_traces(&mut self) {
        for (trace, ball) in self.traces.iter_mut().zip(&self.balls) {
            trace.previous = ball.position();
        }
    }

    fn follow_hand(&mut self) {
        let Some((index, hand)) = self.held else { return };
        let in_hand = Ball::new(hand, Vec2::ZERO, self.balls[index].radius());
        let target = self.brought_inside(in_hand, &mut Tried::default());
        let ball = &mut self.balls[index];
        let velocity = (target - ball.position()) * HAND_RATE;
        ball.set_velocity(velocity.clamp_length_max(SPEED_LIMIT / 2.0));
    }

    /// The axle's radius. It swells with a heap of balls that started on top of it.
    fn pivot(&self) -> f32 {
        let leaving = (self.scene.spawn == crate::scene::Spawn::Centre) && self.swell < 1.0;
        if leaving { 0.0 } else { self.scene.pivot }
    }

    fn limit_speeds(&mut self) {
        let radius = self.scene.radius as f32;
        let limit =
            SPEED_LIMIT.min(RADII_A_SECOND * radius) + 2.0 * self.turning.abs() as f32 * radius;
        for ball in &mut self.balls {
            if ball.velocity().length_squared() + ball.spin() * ball.spin() > limit * limit {
                ball.set_velocity(ball.velocity().clamp_length_max(limit));
                ball.set_spin(clamp(ball.spin(), -limit, limit));
            }
        }
    }

    fn roll_traces(&mut self) {
        for (trace, ball) in self.traces.iter_mut().zip(&self.balls) {
            let rolled = trace.rolled + ball.spin() * DT / ball.radius();
            trace.rolled = rolled - (rolled / TAU).floor() * TAU;
        }
    }
}
