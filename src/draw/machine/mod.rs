//! The prize draw's drum, with its chute and tray. It only shows: a turn lets out the number of
//! blank balls that it is asked for, and `lottery` has already decided what they win.

mod chute;

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use glam::Vec2;

use crate::drum::{Ball, Drum, Parts};
use crate::scene::DrumConfig;
use crate::support::DT;
use crate::world::{Clock, MAX_STEPS_A_TICK};
use chute::Roller;

/// A real drum is a hand's breadth across. Under the scenes' usual gravity, one turned at a real
/// pace would pin its balls to the wall.
const GRAVITY: f32 = 3200.0;
/// The drum rests with its hatch at the bottom.
const REST_ANGLE: f64 = FRAC_PI_2;
/// The share of the drum that balls may fill, which leaves room for them to tumble.
const FILL: f32 = 0.4;
const BALL_RADIUS: [f32; 2] = [11.5, 19.0];
/// One whole turn takes this many steps.
const TURN_STEPS: f64 = 105.0;
/// The balls of one turn leave within this many steps, if they can keep up.
const POUR_STEPS: usize = 50;
/// The hatch takes a ball that is this many radii away.
const REACH: f32 = 2.5;
/// Balls could arch over the hatch or keep rolling past it, so it reaches further for every step
/// that it waits, as a shake of the drum would. That makes a jam impossible.
const REACH_GROWTH: f32 = 2.0;
/// A change of velocity, in one step, that is heard as a knock.
const KNOCK: f32 = 220.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Resting,
    /// The drum goes on by `sweep` from `start` in `steps`, to stop with its hatch at the bottom.
    Turning {
        start: f64,
        sweep: f64,
        steps: u32,
    },
    /// The hatch is armed.
    Pouring,
    /// The hatch is shut, and the last ball is on its way to the tray.
    Rolling,
}

/// A drum that lets out an exact number of balls in each turn.
pub struct Machine {
    drum: Drum,
    ball_radius: f32,
    /// How many balls the drum was made for.
    room: usize,
    /// Balls of the draw that are not shown yet. They drop in as others leave.
    hidden: usize,
    phase: Phase,
    /// Steps since the phase began, or since the last ball left.
    waited: u32,
    /// How many balls this turn lets out, and those that have left.
    wanted: usize,
    rollers: Vec<Roller>,
    /// The angle at which the last turn ended.
    rested_at: f64,
    /// Each ball's velocity a step ago.
    velocities: Vec<Vec2>,
    knocks: u32,
    clock: Clock,
}

impl Machine {
    /// The drum's sides.
    pub const SIDES: usize = 8;
    /// From its centre to a vertex.
    pub const RADIUS: f32 = 230.0;
    /// The radius of its axle.
    pub const PIVOT: f32 = 26.0;
    /// The upper end of the chute's surface and its lip, from the drum's centre.
    pub const CHUTE: [Vec2; 2] = chute::CHUTE;
    /// The two ends of the tray's floor.
    pub const TRAY: [Vec2; 2] = chute::TRAY;
    /// The most balls that are shown in the drum.
    pub const MAX_SHOWN: usize = 150;
    /// The most balls that leave in one turn.
    pub const MAX_A_TURN: usize = 100;

    /// A drum at rest that holds `balls`, showing as many as fit.
    pub fn new(balls: usize, seed: u32) -> Self {
        let room = balls.min(Self::MAX_SHOWN);
        let fitting = Self::RADIUS * (0.9 * FILL / room.max(1) as f32).sqrt();
        let ball_radius = fitting.clamp(BALL_RADIUS[0], BALL_RADIUS[1]);
        let scene = DrumConfig {
            sides: Self::SIDES,
            radius: Self::RADIUS.into(),
            rpm: 0.0,
            balls: room,
            ball_radius: [ball_radius; 2],
            gravity: GRAVITY,
            restitution: 0.35,
            wall_restitution: 0.35,
            friction: 0.4,
            pivot: Self::PIVOT,
            ..DrumConfig::default()
        };
        Self {
            drum: Drum::new(
                Parts::new(&scene, Default::default()).expect("it has no walls"),
                seed,
                REST_ANGLE,
            ),
            ball_radius,
            room,
            hidden: balls - room,
            phase: Phase::Resting,
            waited: 0,
            wanted: 0,
            rollers: Vec::with_capacity(Self::MAX_A_TURN),
            rested_at: REST_ANGLE,
            velocities: Vec::with_capacity(room),
            knocks: 0,
            clock: Clock::default(),
        }
    }

    /// Clears the tray and starts a turn that lets out `count` balls, or all that are left.
    /// During a turn it does nothing.
    pub fn turn(&mut self, count: usize) {
        if self.is_turning() {
            return;
        }
        self.drum.brake();
        self.rollers.clear();
        self.wanted = count.min(Self::MAX_A_TURN).min(self.drum.balls().len() + self.hidden);
        // What a hand has already turned counts, but there is always enough left to tumble.
        let start = self.drum.angle();
        let least = if self.turned() > PI { 0.2 * PI } else { PI };
        let sweep = least + (REST_ANGLE - start - least).rem_euclid(TAU);
        let steps = (TURN_STEPS * (sweep / TAU).sqrt()) as u32;
        self.enter(Phase::Turning { start, sweep, steps });
    }

    /// Moves the crank by hand, between turns.
    pub fn turn_crank(&mut self, radians: f64) {
        if !self.is_turning() && radians.is_finite() {
            self.drum.turn_crank(radians);
            self.waited = 0;
        }
    }

    /// Lets go of the crank.
    pub fn release(&mut self) {
        self.drum.release();
    }

    /// Runs the steps that are due, and returns the number of knocks in them.
    pub fn tick(&mut self, elapsed_ms: f64) -> u32 {
        (0..self.clock.advance(elapsed_ms, MAX_STEPS_A_TICK)).for_each(|_| self.step());
        std::mem::take(&mut self.knocks)
    }

    /// Runs to the end of the turn at once.
    pub fn finish(&mut self) {
        while self.is_turning() {
            self.step();
        }
        self.knocks = 0;
        self.clock.hold();
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.waited) = (phase, 0);
    }

    fn step(&mut self) {
        self.waited = self.waited.saturating_add(1);
        let mut rpm = 0.0;
        match self.phase {
            Phase::Turning { start, sweep, steps } => {
                let time = f64::from(self.waited) / f64::from(steps);
                let target = start + sweep * time * time * (3.0 - 2.0 * time);
                rpm = (target - self.drum.angle()) / f64::from(DT) * 60.0 / TAU;
                if self.waited == steps {
                    self.rested_at = target;
                    self.enter(Phase::Pouring);
                }
                self.top_up();
            }
            Phase::Pouring => self.pour(),
            Phase::Rolling if self.rollers.iter().all(Roller::is_at_rest) => {
                self.enter(Phase::Resting);
            }
            Phase::Rolling | Phase::Resting => {}
        }

        self.velocities.clear();
        self.velocities.extend(self.drum.balls().iter().map(Ball::velocity));
        self.drum.step_at(rpm);
        for (ball, &before) in self.drum.balls().iter().zip(&self.velocities) {
            self.knocks += u32::from(ball.velocity().distance(before) > KNOCK);
        }
        for roller in &mut self.rollers {
            self.knocks += u32::from(roller.step());
        }
    }

    /// Drops one hidden ball in from the top, unnoticed among those that are tumbling.
    fn top_up(&mut self) {
        if self.hidden > 0 && self.drum.balls().len() < self.room {
            let x = (self.hidden % 7) as f32 - 3.0;
            let position = Vec2::new(0.13 * x, -0.75) * Self::RADIUS;
            self.drum.insert(Ball::new(position, Vec2::new(0.0, 300.0), self.ball_radius));
            self.hidden -= 1;
        }
    }

    fn pour(&mut self) {
        let interval = (POUR_STEPS / self.wanted.max(1)).clamp(1, 12) as u32;
        if self.rollers.len() == self.wanted {
            return self.enter(Phase::Rolling);
        }
        if self.waited < interval && !self.rollers.is_empty() {
            return;
        }
        // A short turn may not have had time to show every ball that it now needs.
        if self.drum.balls().len() < self.wanted - self.rollers.len() {
            self.top_up();
        }
        let patience = self.waited as usize + self.rollers.len() / 2;
        let reach = REACH * self.ball_radius + REACH_GROWTH * patience as f32;
        if let Some(ball) = self.drum.capture(reach) {
            // Wherever it was taken from, it comes out of the hatch.
            let position =
                Vec2::new(0.0, ball.position().y.max(Self::RADIUS - 2.0 * ball.radius()));
            self.rollers.push(Roller::new(
                position,
                ball.radius(),
                self.rollers.len(),
                self.wanted,
            ));
            self.waited = 0;
        }
    }

    /// Whether a turn is under way. It ends when its last ball lies in the tray.
    pub fn is_turning(&self) -> bool {
        self.phase != Phase::Resting
    }

    /// Whether the hatch should be drawn open.
    pub fn is_open(&self) -> bool {
        self.phase == Phase::Pouring || (self.phase == Phase::Rolling && self.waited < 15)
    }

    /// Whether further steps would change nothing worth painting.
    pub fn is_still(&self) -> bool {
        let is_slow = |ball: &Ball| ball.velocity().length() < 4.0;
        let has_settled = self.waited > 30 && self.drum.balls().iter().all(is_slow);
        !self.is_turning() && self.drum.turning().abs() < 1e-3 && (has_settled || self.waited > 600)
    }

    /// How far the drum has been turned, either way, since the last turn ended.
    fn turned(&self) -> f64 {
        (self.drum.angle() - self.rested_at).abs()
    }

    /// The drum's angle, between the last two steps as the clock stands.
    pub fn angle(&self) -> f64 {
        self.drum.angle() - self.drum.turning() * f64::from(DT * (1.0 - self.clock.blend()))
    }

    /// The centre and radius of each ball in the drum.
    pub fn inside(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let blend = self.clock.blend();
        let balls = self.drum.balls().iter().zip(self.drum.traces());
        balls.map(move |(ball, trace)| (trace.previous.lerp(ball.position(), blend), ball.radius()))
    }

    /// The same for the balls of this turn that have left, in order.
    pub fn outside(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let blend = self.clock.blend();
        self.rollers.iter().map(move |ball| (ball.previous.lerp(ball.position, blend), ball.radius))
    }
}

#[cfg(test)]
mod tests;
