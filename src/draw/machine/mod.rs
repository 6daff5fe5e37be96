//! The prize draw's drum, with its hatch, chute and tray.
//!
//! It only displays the draw. A turn lets out the number of blank balls that it is asked for, and
//! `lottery` has already decided what they win.

mod chute;
mod hatch;
mod impacts;

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use glam::Vec2;

use crate::balls::{Ball, BallEntry, Balls};
use crate::drum::{Crank, Drum};
use crate::scene::DrumConfig;
use crate::support::DT;
use crate::walls::Capsules;
use crate::world::{Clock, MAX_STEPS_A_TICK};
use chute::DrawnBall;
pub use impacts::Impact;

/// A real drum is only a hand's breadth across. Under the usual gravity of a scene, a drum of this
/// size that turned at a real pace would press its balls against the shell.
const GRAVITY: f32 = 3200.0;
/// At this angle the hatch is at the bottom.
const REST_ANGLE: f64 = FRAC_PI_2;
/// The share of the drum that balls may fill, which leaves them room to tumble.
const MAX_FILL: f32 = 0.4;
/// An octagon covers this share of the circle around it.
const OCTAGON_AREA_SHARE: f32 = 0.9;
const MIN_BALL_RADIUS: f32 = 11.5;
const MAX_BALL_RADIUS: f32 = 19.0;
/// One whole turn takes this many steps.
const STEPS_PER_TURN: f64 = 105.0;
/// The hatch is drawn open for this many steps after the last ball of a turn.
const HATCH_CLOSING_STEPS: u32 = 15;
/// The picture counts as still once every ball is slower than this, but not before
/// [`MIN_STEPS_TO_SETTLE`]. After [`MAX_STEPS_TO_SETTLE`] it counts as still in any case.
const SETTLED_SPEED: f32 = 4.0;
const MIN_STEPS_TO_SETTLE: u32 = 30;
const MAX_STEPS_TO_SETTLE: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Resting,
    /// The drum turns by `sweep` from the angle `start` in `steps`, and stops with its hatch down.
    Turning {
        start: f64,
        sweep: f64,
        steps: u32,
    },
    /// The hatch is open, and lets out one ball at a time.
    Pouring,
    /// The hatch is shut, and the last ball is on its way to the tray.
    Rolling,
}

/// A drum that lets out an exact number of balls in each turn.
pub struct Machine {
    drum: Drum,
    balls: Balls,
    ball_radius: f32,
    /// How many balls of the draw are not shown yet. They drop in as others leave.
    hidden: usize,
    phase: Phase,
    /// The steps since the phase began, or since the last ball left.
    steps_waited: u32,
    /// How many balls this turn lets out.
    requested_count: usize,
    /// The balls of this turn that have left.
    drawn: Vec<DrawnBall>,
    /// The angle at which the last turn ended.
    rest_angle: f64,
    /// The impacts in each step of the last tick.
    impacts_by_step: Vec<Vec<Impact>>,
    clock: Clock,
}

impl Machine {
    /// The number of the drum's sides.
    pub const SIDES: usize = 8;
    /// The distance from the drum's centre to a vertex.
    pub const RADIUS: f32 = 230.0;
    /// The radius of the axle.
    pub const PIVOT: f32 = 26.0;
    /// The upper end of the chute's surface and its lip, relative to the drum's centre.
    pub const CHUTE: [Vec2; 2] = chute::CHUTE;
    /// The two ends of the tray's floor.
    pub const TRAY: [Vec2; 2] = chute::TRAY;
    /// The most balls that are shown in the drum.
    pub const MAX_SHOWN: usize = 150;
    /// The most balls that leave in one turn.
    pub const MAX_A_TURN: usize = 100;

    /// A drum at rest that holds `balls`, and shows as many of them as fit.
    pub fn new(balls: usize, seed: u32) -> Self {
        let capacity = balls.min(Self::MAX_SHOWN);
        let area_share_per_ball = OCTAGON_AREA_SHARE * MAX_FILL / capacity.max(1) as f32;
        let ball_radius =
            (Self::RADIUS * area_share_per_ball.sqrt()).clamp(MIN_BALL_RADIUS, MAX_BALL_RADIUS);
        let config = DrumConfig {
            sides: Self::SIDES,
            radius: Self::RADIUS.into(),
            rpm: 0.0,
            balls: capacity,
            ball_radius: [ball_radius; 2],
            gravity: GRAVITY,
            restitution: 0.35,
            wall_restitution: 0.35,
            friction: 0.4,
            pivot: Self::PIVOT,
            ..DrumConfig::default()
        };
        let mut drum =
            Drum::new(&config, Capsules::default(), Vec2::splat(2.0 * Self::RADIUS), REST_ANGLE)
                .expect("only walls can run out of memory, and there are none");
        Self {
            balls: drum.spawn_balls(seed),
            drum,
            ball_radius,
            hidden: balls - capacity,
            phase: Phase::Resting,
            steps_waited: 0,
            requested_count: 0,
            drawn: Vec::with_capacity(Self::MAX_A_TURN),
            rest_angle: REST_ANGLE,
            impacts_by_step: Vec::new(),
            clock: Clock::default(),
        }
    }

    /// Clears the tray and starts a turn that lets out `count` balls, or all that are left.
    /// During a turn it does nothing.
    pub fn turn(&mut self, count: usize) {
        if self.is_turning() {
            return;
        }
        let start = self.drum.angle();
        // A new crank does not coast from a hand's push, so the motor alone aims the hatch.
        self.drum.crank = Crank::new(start, 0.0);
        self.drawn.clear();
        self.requested_count = count.min(Self::MAX_A_TURN).min(self.shown_count() + self.hidden);

        // What a hand has already turned counts, but the drum always turns enough to tumble the
        // balls.
        let turned_by_hand = (start - self.rest_angle).abs();
        let min_sweep = if turned_by_hand > PI { 0.2 * PI } else { PI };
        let sweep = min_sweep + (REST_ANGLE - start - min_sweep).rem_euclid(TAU);
        let steps = (STEPS_PER_TURN * (sweep / TAU).sqrt()) as u32;
        self.enter(Phase::Turning { start, sweep, steps });
    }

    /// Moves the crank by hand. During a turn it does nothing.
    pub fn turn_crank(&mut self, radians: f64) {
        if !self.is_turning() && radians.is_finite() {
            self.drum.crank.turn(radians);
            self.steps_waited = 0;
        }
    }

    /// Lets go of the crank.
    pub fn release(&mut self) {
        self.drum.crank.release();
    }

    /// Runs the steps that are due, and returns the number of impacts in them.
    pub fn tick(&mut self, elapsed_ms: f64) -> u32 {
        self.impacts_by_step.clear();
        for _ in 0..self.clock.advance(elapsed_ms, MAX_STEPS_A_TICK) {
            self.step();
            self.impacts_by_step.push(self.impacts_of_last_step());
        }
        self.impacts_by_step.iter().map(|impacts| impacts.len() as u32).sum()
    }

    /// Runs to the end of the turn at once.
    pub fn finish(&mut self) {
        while self.is_turning() {
            self.step();
        }
        self.clock.show_latest_step();
    }

    /// How many balls are shown in the drum.
    fn shown_count(&self) -> usize {
        self.balls.slots().filled_count()
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.steps_waited = 0;
    }

    fn step(&mut self) {
        self.steps_waited = self.steps_waited.saturating_add(1);
        self.drum.crank.motor_rpm = 0.0;
        match self.phase {
            Phase::Turning { start, sweep, steps } => {
                self.drive_motor(start, sweep, steps);
                self.show_hidden_ball();
            }
            Phase::Pouring => self.pour(),
            Phase::Rolling if self.drawn.iter().all(DrawnBall::is_at_rest) => {
                self.enter(Phase::Resting);
            }
            Phase::Rolling | Phase::Resting => {}
        }
        self.balls.step(&mut self.drum, &[]);
        for ball in &mut self.drawn {
            ball.step();
        }
    }

    /// Sets the motor's speed for this step, so that the turn eases in and out (smoothstep).
    fn drive_motor(&mut self, start: f64, sweep: f64, steps: u32) {
        let time = f64::from(self.steps_waited) / f64::from(steps);
        let target = start + sweep * time * time * (3.0 - 2.0 * time);
        let angular_velocity = (target - self.drum.angle()) / f64::from(DT);
        self.drum.crank.motor_rpm = angular_velocity * 60.0 / TAU;
        if self.steps_waited == steps {
            self.rest_angle = target;
            self.enter(Phase::Pouring);
        }
    }

    /// Drops one hidden ball in from the top, where it goes unnoticed among the tumbling ones.
    fn show_hidden_ball(&mut self) {
        if self.hidden > 0 && !self.balls.slots().is_full() {
            // Successive balls take six different places, so that they do not land on each other.
            // None is straight above the axle, where a ball could balance.
            let column = (self.hidden % 6) as f32 - 2.5;
            let position = Vec2::new(0.13 * column, -0.75) * Self::RADIUS;
            self.balls.add(Ball::new(position, Vec2::new(0.0, 300.0), self.ball_radius), None);
            self.hidden -= 1;
        }
    }

    /// Whether a turn is under way. It ends when its last ball lies in the tray.
    pub fn is_turning(&self) -> bool {
        self.phase != Phase::Resting
    }

    /// Whether the hatch should be drawn open.
    pub fn is_open(&self) -> bool {
        let is_closing = self.phase == Phase::Rolling && self.steps_waited < HATCH_CLOSING_STEPS;
        self.phase == Phase::Pouring || is_closing
    }

    /// Whether further steps would change nothing worth painting.
    pub fn is_still(&self) -> bool {
        let is_slow = |entry: BallEntry| entry.ball.velocity().length() < SETTLED_SPEED;
        let has_settled = self.steps_waited > MIN_STEPS_TO_SETTLE && self.balls.iter().all(is_slow);
        let has_stopped = !self.is_turning() && self.drum.angular_velocity().abs() < 1e-3;
        has_stopped && (has_settled || self.steps_waited > MAX_STEPS_TO_SETTLE)
    }

    /// The drum's angle, interpolated between the last two steps.
    pub fn angle(&self) -> f64 {
        let seconds_behind = DT * (1.0 - self.clock.blend());
        self.drum.angle() - self.drum.angular_velocity() * f64::from(seconds_behind)
    }

    /// The interpolated centre and the radius of each ball in the drum.
    pub fn inside(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let blend = self.clock.blend();
        self.balls.iter().map(move |BallEntry { ball, display, .. }| {
            (display.previous_position.lerp(ball.position(), blend), ball.radius())
        })
    }

    /// The interpolated centre and the radius of each ball that has left in this turn, in order.
    pub fn outside(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let blend = self.clock.blend();
        let balls = self.drawn.iter();
        balls.map(move |ball| (ball.previous_position.lerp(ball.position, blend), ball.radius))
    }
}

#[cfg(test)]
mod tests;
