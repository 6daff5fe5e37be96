//! The inputs that add and remove bodies.

use glam::DVec2;

use super::World;
use super::arguments::{BodyKind, COORDINATE, RADIUS, check_position, check_velocity};
use super::input::Effect;
use crate::balls::{Ball, Container};
use crate::scene::{
    Error, Field, Form, Kind, NEW_GROUP, Range, Value, check_group, derived, number,
    required_number, with_form,
};

/// An index into `view.ballColors`, which has up to 16 colours.
const COLOR_INDEX: Range = Range::new(0.0, 15.0).integers_only();

const X: Field = required_number(COORDINATE, "px").named("x");
const Y: Field = required_number(COORDINATE, "px").named("y");
const VX: Field = number(0.0, COORDINATE, "px/s").named("vx");
const VY: Field = number(0.0, COORDINATE, "px/s").named("vy");
const BALL_RADIUS: Field = derived("random", Kind::Number(RADIUS), "px").named("radius");
const COLOR: Field = derived("by its index", Kind::Number(COLOR_INDEX), "").named("color");
const NEW_BALL: Field = with_form(Form::Object(&[X, Y, VX, VY, BALL_RADIUS, COLOR]));
const NEW_BOID: Field = with_form(Form::Object(&[X, Y, VX, VY, NEW_GROUP]));

/// A ball for [`World::add_ball`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NewBall {
    /// Where it appears.
    pub position: DVec2,
    /// Its velocity.
    pub velocity: DVec2,
    /// Its radius, within `drum.ballRadius`. Without one, it gets a seeded random radius.
    pub radius: Option<f64>,
    /// An index from 0 to 15 into the ball colours, which repeat. Without one, it takes its turn.
    pub color: Option<u8>,
}

impl NewBall {
    /// A ball at rest.
    pub fn at(position: DVec2) -> Self {
        Self { position, velocity: DVec2::ZERO, radius: None, color: None }
    }

    /// Reads `{ x, y, vx, vy, radius, color }`, of which only `x` and `y` are required.
    pub fn from_value(value: &Value) -> Result<Self, Error> {
        let ball = NEW_BALL.check("ball", value)?;
        Ok(Self {
            position: read_vector(&ball, &X, &Y),
            velocity: read_vector(&ball, &VX, &VY),
            radius: read_number(&ball, &BALL_RADIUS),
            color: read_number(&ball, &COLOR).map(|color| color as u8),
        })
    }
}

/// A boid for [`World::add_boid`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NewBoid {
    /// Where it appears.
    pub position: DVec2,
    /// Its velocity.
    pub velocity: DVec2,
    /// The index of its group in `flock.groups`. A flock that lists none has only group 0.
    pub group: u8,
}

impl NewBoid {
    /// A boid of group 0 at rest.
    pub fn at(position: DVec2) -> Self {
        Self { position, velocity: DVec2::ZERO, group: 0 }
    }

    /// Reads `{ x, y, vx, vy, group }`, of which only `x` and `y` are required.
    pub fn from_value(value: &Value) -> Result<Self, Error> {
        let boid = NEW_BOID.check("boid", value)?;
        Ok(Self {
            position: read_vector(&boid, &X, &Y),
            velocity: read_vector(&boid, &VX, &VY),
            group: read_number(&boid, &NEW_GROUP).unwrap_or_default() as u8,
        })
    }
}

#[inline(never)]
fn read_number(object: &Value, member: &Field) -> Option<f64> {
    object.get(member.path)?.as_number()
}

fn read_vector(object: &Value, x: &Field, y: &Field) -> DVec2 {
    DVec2::from([x, y].map(|member| read_number(object, member).unwrap_or_default()))
}

impl World {
    pub(super) fn apply_add_ball(&mut self, new: NewBall) -> Result<Effect, Error> {
        let position = check_position(new.position)? - self.centre();
        let velocity = check_velocity(new.velocity)?;
        COLOR_INDEX.check("ball.color", &f64::from(new.color.unwrap_or(0)).into())?;
        let radius = new.radius.map(|radius| self.check_ball_radius(radius)).transpose()?;
        if !self.accepts_ball() {
            return Ok(Effect::Nothing);
        }
        let radius = radius.unwrap_or_else(|| self.random_ball_radius());
        if let (Some(balls), Some(drum)) = (&mut self.balls, &self.drum) {
            let (position, _) = drum.nearest_position_inside(Ball::new(position, velocity, radius));
            balls.add(Ball::new(position, velocity, radius), new.color);
            if !drum.has_room(position, radius) {
                balls.expect_trapped_ball();
            }
        }
        Ok(Effect::Motion)
    }

    pub(super) fn apply_add_boid(&mut self, new: NewBoid) -> Result<Effect, Error> {
        let position = check_position(new.position)?;
        let velocity = check_velocity(new.velocity)?;
        let (Some(flock), Some(config)) = (&mut self.flock, &self.config.flock) else {
            return Ok(Effect::Nothing);
        };
        check_group("boid.group", new.group, config)?;
        if flock.add(position, velocity, new.group).is_none() {
            return Ok(Effect::Nothing);
        }
        flock.expect_identical_boids();
        Ok(Effect::Motion)
    }

    pub(super) fn apply_remove(&mut self, body: usize) -> Result<Effect, Error> {
        self.check_index(body as f64, BodyKind::Any)?;
        if self.is_empty_slot(body) {
            return Ok(Effect::Nothing);
        }
        let ball_count = self.ball_count();
        match (&mut self.balls, &mut self.flock) {
            (Some(balls), _) if body < ball_count => balls.remove(body),
            (_, Some(flock)) => flock.remove(body - ball_count),
            _ => unreachable!("the index was checked"),
        }
        Ok(Effect::Motion)
    }

    /// The slot that the next added ball will fill, if it will fill one.
    pub(crate) fn slot_for_ball(&self) -> Option<usize> {
        self.balls.as_ref()?.slots().lowest_empty().filter(|_| self.accepts_ball())
    }

    /// The slot among all bodies that the next added boid will fill, if it will fill one.
    pub(crate) fn slot_for_boid(&self) -> Option<usize> {
        Some(self.ball_count() + self.flock.as_ref()?.present().lowest_empty()?)
    }

    /// Whether there is an empty slot for a ball, and room for one more if the drum is closed.
    pub(super) fn accepts_ball(&self) -> bool {
        let (Some(balls), Some(drum)) = (&self.balls, &self.drum) else { return false };
        let has_room = drum.is_open() || balls.slots().filled_count() < self.config().ball_capacity;
        has_room && !balls.slots().is_full()
    }

    /// Empties the highest slots while a closed drum holds more balls than a scene may. A change of
    /// scene is checked against `drum.balls` alone, and so may leave no room for added balls.
    pub(super) fn remove_surplus_balls(&mut self) {
        let (Some(balls), Some(drum)) = (&mut self.balls, &self.drum) else { return };
        let capacity = self.config.ball_capacity;
        let mut slot = balls.slots().slot_count();
        while !drum.is_open() && balls.slots().filled_count() > capacity {
            slot -= 1;
            balls.remove(slot);
        }
    }

    pub(super) fn random_ball_radius(&mut self) -> f32 {
        let radii = self.config().drum.as_ref().map_or([0.0; 2], |drum| drum.ball_radius);
        self.arrivals.between(radii)
    }

    fn check_ball_radius(&self, radius: f64) -> Result<f32, Error> {
        let radii = self.config.filled.get("drum.ballRadius").map(Value::items);
        let Some([Value::Number(min), Value::Number(max)]) = radii else {
            return Ok(radius as f32);
        };
        // A radius that was read from a ball has been rounded, perhaps to just outside the range.
        if !(*min as f32..=*max as f32).contains(&(radius as f32)) {
            Range::new(*min, *max).check("ball.radius", &radius.into())?;
        }
        Ok(radius as f32)
    }
}
