//! The calls that take arguments, and the one check of each.
//!
//! Rust's arguments widen to the numbers that JavaScript passes. Both are checked before they are
//! rounded, so that a refusal shows what was passed.

use glam::{DVec2, Vec2};

use super::World;
use crate::drum::Probe;
use crate::flock::{Lure, MAX_BOXES, Neighbors, Rect};
use crate::scene::{Code, Disc, Error, Field, Range, Value, list, required};

type Checked<Answer> = Result<Answer, Error>;

/// A coordinate or a speed. Its square is still precise enough.
const COORDINATE: Range = Range::new(-1e6, 1e6);
const RADIUS: Range = Range::new(0.001, 1e6);
const STRENGTH: Range = Range::new(-10.0, 10.0);
const WEIGHT: Range = Range::new(-100.0, 100.0);
const BOXES: Field = list(&list(&required(COORDINATE, ""), 4, 4), 0, MAX_BOXES);

fn index(index: f64, allowed: std::ops::Range<usize>) -> Checked<usize> {
    if allowed.is_empty() {
        return Err(Code::NO_BODY.refuse("index", &index.into(), &[]));
    }
    let range = Range::new(allowed.start as f64, allowed.end as f64 - 1.0).whole();
    range.check("index", &index.into()).map(|index| index as usize)
}

fn vector([x, y]: [&str; 2], vector: DVec2) -> Checked<Vec2> {
    COORDINATE.check(x, &vector.x.into())?;
    COORDINATE.check(y, &vector.y.into())?;
    Ok(vector.as_vec2())
}

impl World {
    /// Sets one body. A ball loses its spin.
    pub fn place(&mut self, body: usize, position: Vec2, velocity: Vec2) -> Checked<()> {
        self.place_wide(body as f64, position.into(), velocity.into())
    }

    pub(crate) fn place_wide(&mut self, body: f64, at: DVec2, velocity: DVec2) -> Checked<()> {
        let body = index(body, 0..self.body_count())?;
        let (at, velocity) = (vector(["x", "y"], at)?, vector(["vx", "vy"], velocity)?);
        let (balls, centre) = (self.ball_count(), self.centre());
        match (&mut self.drum, &mut self.flock) {
            (Some(drum), _) if body < balls => drum.place(body, at - centre, velocity),
            (_, Some(flock)) => flock.place(body - balls, at, velocity),
            _ => unreachable!("the index was checked"),
        }
        self.clock.hold();
        Ok(())
    }

    /// Adds to a boid's force the steering towards a velocity, as a goal would.
    pub fn steer(&mut self, body: usize, desired: Vec2, weight: f32) -> Checked<()> {
        self.steer_wide(body as f64, desired.into(), weight.into())
    }

    pub(crate) fn steer_wide(&mut self, body: f64, desired: DVec2, weight: f64) -> Checked<()> {
        let balls = self.ball_count();
        let body = index(body, balls..self.body_count())?;
        let desired = vector(["vx", "vy"], desired)?;
        let weight = WEIGHT.check("weight", &weight.into())? as f32;
        if let Some(flock) = &mut self.flock {
            let force = &mut self.forces.take()[body];
            *force = (Vec2::from(*force) + weight * flock.steering(body - balls, desired)).into();
        }
        Ok(())
    }

    /// Keeps the boids out of a list of `[x, y, width, height]`, in place of the last list. A boid
    /// that is inside one leaves it: at once before the first step, and later by flying.
    pub fn avoid(&mut self, boxes: &Value) -> Checked<()> {
        let rect = |one: &Value| {
            let [x, y, width, height] =
                [0, 1, 2, 3].map(|at| one.items()[at].as_number().unwrap_or(0.0) as f32);
            let (a, b) = (Vec2::new(x, y), Vec2::new(x + width, y + height));
            Rect { low: a.min(b), high: a.max(b) }
        };
        self.boxes = BOXES.check("boxes", boxes)?.items().iter().map(rect).collect();
        if let Some(flock) = &mut self.flock {
            flock.set_boxes(&self.boxes);
            if self.steps == 0 {
                flock.start_outside_boxes(self.scene.seed);
            }
        }
        Ok(())
    }

    /// Pulls a ball towards `hand` in every step until [`World::release`].
    pub fn grab(&mut self, ball: usize, hand: Vec2) -> Checked<()> {
        self.grab_wide(ball as f64, hand.into())
    }

    pub(crate) fn grab_wide(&mut self, ball: f64, hand: DVec2) -> Checked<()> {
        let ball = index(ball, 0..self.ball_count())?;
        let hand = vector(["x", "y"], hand)? - self.centre();
        self.drum.iter_mut().for_each(|drum| drum.grab(ball, hand));
        Ok(())
    }

    /// Takes the crank from the motor until [`World::release`], and moves it on by `radians`.
    pub fn turn_crank(&mut self, radians: f64) -> Checked<()> {
        COORDINATE.check("radians", &radians.into())?;
        self.drum.iter_mut().for_each(|drum| drum.turn_crank(radians));
        Ok(())
    }

    /// Gathers the boids near a point into a swirl, or drives them off, until [`World::release`].
    pub fn lure(&mut self, lure: Lure) -> Checked<()> {
        self.lure_wide(lure.area.centre.into(), lure.area.radius, lure.strength)
    }

    pub(crate) fn lure_wide(&mut self, at: DVec2, radius: f32, strength: f32) -> Checked<()> {
        let area = Disc { centre: vector(["x", "y"], at)?, radius };
        RADIUS.check("radius", &f64::from(radius).into())?;
        STRENGTH.check("strength", &f64::from(strength).into())?;
        self.flock.iter_mut().for_each(|flock| flock.lure = Some(Lure { area, strength }));
        Ok(())
    }

    /// The edges that the wall test tries for a ball. None if it only tries a circle.
    pub fn tested_edges(&self, ball: usize) -> Checked<Vec<u32>> {
        self.tested_edges_wide(ball as f64)
    }

    pub(crate) fn tested_edges_wide(&self, ball: f64) -> Checked<Vec<u32>> {
        let ball = index(ball, 0..self.ball_count())?;
        Ok(self.drum.as_ref().map_or(Vec::new(), |drum| drum.tested_edges(ball)))
    }

    /// Runs the wall test and its response on an imaginary ball. `None` without a drum.
    pub fn probe_wall(&self, at: Vec2, velocity: Vec2, radius: f32) -> Checked<Option<Probe>> {
        self.probe_wall_wide(at.into(), velocity.into(), radius)
    }

    pub(crate) fn probe_wall_wide(
        &self,
        at: DVec2,
        velocity: DVec2,
        radius: f32,
    ) -> Checked<Option<Probe>> {
        let (at, velocity) = (vector(["x", "y"], at)?, vector(["vx", "vy"], velocity)?);
        RADIUS.check("radius", &f64::from(radius).into())?;
        let probe =
            self.drum.as_ref().and_then(|drum| drum.probe(at - self.centre(), velocity, radius));
        Ok(probe.map(|it| Probe { position: it.position + self.centre(), ..it }))
    }

    /// A boid's neighbours as they are now. The boid and the results are body indices.
    pub fn neighbors_of(&mut self, body: usize) -> Checked<Neighbors> {
        self.neighbors_of_wide(body as f64)
    }

    pub(crate) fn neighbors_of_wide(&mut self, body: f64) -> Checked<Neighbors> {
        let balls = self.ball_count();
        let boid = index(body, balls..self.body_count())? - balls;
        let mut all = self.flock.as_mut().map(|it| it.neighbors_of(boid)).unwrap_or_default();
        all.found.iter_mut().chain(&mut all.missed).for_each(|index| *index += balls as u32);
        Ok(all)
    }

    /// Runs exactly `n` steps, which must be a whole number.
    pub fn step_times(&mut self, n: f64) -> Checked<()> {
        (0..Self::step_count(n)?).for_each(|_| self.step());
        Ok(())
    }

    pub(crate) fn step_count(n: f64) -> Checked<u32> {
        Ok(Range::new(0.0, 1e9).whole().check("n", &n.into())? as u32)
    }
}
