//! The one way out of the drum: a hatch at its first vertex. A corner makes a funnel, so when the
//! hatch is at the bottom even a lone ball rolls to it.

use glam::{DVec2, Vec2};

use crate::drum::{Ball, Crank, Drum, Trace};

impl Drum {
    fn hatch(&self) -> Vec2 {
        (DVec2::from_angle(self.angle()) * self.scene.radius).as_vec2()
    }

    /// Takes out the ball nearest the hatch, if its centre is within `reach` of it. Later balls
    /// move down an index.
    pub fn capture(&mut self, reach: f32) -> Option<Ball> {
        let hatch = self.hatch();
        let distances = self.balls().iter().map(|ball| ball.position().distance(hatch));
        let within = distances.enumerate().filter(|&(_, distance)| distance <= reach);
        let (index, _) = within.min_by(|a, b| a.1.total_cmp(&b.1))?;
        self.traces.remove(index);
        self.recount();
        Some(self.balls.remove(index))
    }

    /// Puts in a ball in place of one that was captured: the solver has room for no more.
    pub fn insert(&mut self, ball: Ball) {
        self.balls.insert(self.traces.len(), ball);
        self.traces.push(Trace { previous: ball.position(), ..Trace::default() });
        self.recount();
    }

    fn recount(&mut self) {
        self.scene.balls = self.traces.len();
        self.solver.forget();
    }

    /// Stops the drum coasting after a hand has let go of it, so that the motor alone aims the hatch.
    pub fn brake(&mut self) {
        let angle = self.angle();
        self.crank = Crank::default();
        self.crank.angle = angle;
    }

    /// Runs one step with the motor at `rpm`.
    pub fn step_at(&mut self, rpm: f64) {
        self.scene.rpm = rpm;
        self.step(&[]);
    }
}
