//! Every call that changes a run, as a value.
//!
//! To add one, give it a variant, an arm in `World::apply_with_effect`, a kind in `tape/call.rs`
//! and a binding.

use glam::DVec2;

use super::arguments::{self, BodyKind, check_boxes, check_position, check_velocity};
use super::{NewBall, NewBoid, World};
use crate::flock::Lure;
use crate::scene::{Disc, Error, Settings, Value};

/// Something that is done to a [`World`] between two steps.
///
/// The same inputs, applied at the same steps to a world with the same settings and seed, give the
/// same run bit for bit. The only other way to change a run is to write to [`World::forces`].
///
/// Positions are in pixels and velocities in pixels a second. Bodies are indexed balls first, then
/// boids, and an input for an empty slot does nothing. Each input also has a method of [`World`] as
/// a shorthand.
///
/// ```
/// use garapon::{DVec2, Input, Settings, World};
///
/// let mut world = World::new(Settings::preset("octagon")?)?;
/// world.apply(Input::Grab { ball: 0, target: DVec2::new(400.0, 200.0) })?;
/// world.step_times(60.0)?;
/// world.apply(Input::Release)?;
/// assert!(world.positions()[0].y < 210.0);
/// # Ok::<(), garapon::scene::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// Replaces the settings. See [`World::set`].
    Set(Settings),
    /// Merges in a partial scene, and shrinks what no longer fits. See [`World::adjust`].
    Adjust(Value),
    /// Changes the world's size without restarting the run. See [`World::resize`].
    Resize {
        /// The new width.
        width: f64,
        /// The new height.
        height: f64,
    },
    /// Goes back to the start of the present scene.
    Reset,
    /// Sets one body's position and velocity. A ball loses its spin.
    Place {
        /// The body's index.
        body: usize,
        /// Its new position.
        position: DVec2,
        /// Its new velocity.
        velocity: DVec2,
    },
    /// Steers a boid towards a velocity during the next step, as a goal would.
    Steer {
        /// The boid's index among all bodies.
        body: usize,
        /// The velocity that it steers towards.
        desired: DVec2,
        /// Multiplies the steering force.
        weight: f64,
    },
    /// Keeps the boids out of a list of boxes. See [`World::avoid`].
    Avoid(Value),
    /// Pulls a ball towards a point in every step, until [`Input::Release`].
    Grab {
        /// The ball's index.
        ball: usize,
        /// The point towards which it is pulled.
        target: DVec2,
    },
    /// Takes the crank from the motor until [`Input::Release`], and moves it on.
    TurnCrank {
        /// How far it is moved, clockwise on screen.
        radians: f64,
    },
    /// Gathers the boids near a point into a swirl, or scatters them, until [`Input::Release`].
    Lure {
        /// The point.
        centre: DVec2,
        /// How far away boids notice it.
        radius: f32,
        /// About 1 to gather a flock, and about -1 to scatter it.
        strength: f32,
    },
    /// Lets go of the ball, the crank and the flock.
    Release,
    /// Fills the lowest empty slot for a ball, if there is one. See [`World::add_ball`].
    AddBall(NewBall),
    /// Fills the lowest empty slot for a boid, if there is one. See [`World::add_boid`].
    AddBoid(NewBoid),
    /// Empties a slot.
    Remove {
        /// The body's index.
        body: usize,
    },
}

/// What an input did to a run.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    Nothing,
    /// The settings may have changed, but the run goes on as it would have.
    Settings,
    Motion,
    Restart,
}

impl Effect {
    pub fn motion_if(has_changed: bool) -> Self {
        if has_changed { Self::Motion } else { Self::Nothing }
    }
}

impl World {
    /// Applies an input. If it returns an error, nothing has changed.
    pub fn apply(&mut self, input: Input) -> Result<(), Error> {
        self.apply_with_effect(input).map(drop)
    }

    pub(super) fn apply_with_effect(&mut self, input: Input) -> Result<Effect, Error> {
        match input {
            Input::Set(settings) => self.apply_set(settings),
            Input::Adjust(partial) => self.apply_adjust(&partial),
            Input::Resize { width, height } => self.apply_resize(width, height),
            Input::Reset => self.apply_reset(),
            Input::Place { body, position, velocity } => self.apply_place(body, position, velocity),
            Input::Steer { body, desired, weight } => self.apply_steer(body, desired, weight),
            Input::Avoid(boxes) => self.apply_avoid(&boxes),
            Input::Grab { ball, target } => self.apply_grab(ball, target),
            Input::TurnCrank { radians } => self.apply_turn_crank(radians),
            Input::Lure { centre, radius, strength } => self.apply_lure(centre, radius, strength),
            Input::Release => Ok(self.apply_release()),
            Input::AddBall(ball) => self.apply_add_ball(ball),
            Input::AddBoid(boid) => self.apply_add_boid(boid),
            Input::Remove { body } => self.apply_remove(body),
        }
    }

    /// An input for an empty slot is ignored before its other arguments are checked, because those
    /// are often worked out from the slot's position, which is NaN.
    pub(super) fn is_empty_slot(&self, body: usize) -> bool {
        match (body.checked_sub(self.ball_count()), &self.flock) {
            (Some(boid), Some(flock)) => !flock.present().is_filled(boid),
            _ => self.ball(body).is_none(),
        }
    }

    fn apply_place(
        &mut self,
        body: usize,
        position: DVec2,
        velocity: DVec2,
    ) -> Result<Effect, Error> {
        self.check_index(body as f64, BodyKind::Any)?;
        if self.is_empty_slot(body) {
            return Ok(Effect::Nothing);
        }
        let position = check_position(position)?;
        let velocity = check_velocity(velocity)?;
        let ball_count = self.ball_count();
        let centre = self.centre();
        match (&mut self.balls, &mut self.flock) {
            (Some(balls), _) if body < ball_count => balls.place(body, position - centre, velocity),
            (_, Some(flock)) => flock.place(body - ball_count, position, velocity),
            _ => unreachable!("the index was checked"),
        }
        self.clock.show_latest_step();
        Ok(Effect::Motion)
    }

    fn apply_steer(&mut self, body: usize, desired: DVec2, weight: f64) -> Result<Effect, Error> {
        self.check_index(body as f64, BodyKind::Boid)?;
        if self.is_empty_slot(body) {
            return Ok(Effect::Nothing);
        }
        let desired = check_velocity(desired)?;
        let weight = arguments::STEERING_WEIGHT.check("weight", &weight.into())? as f32;
        let boid = body - self.ball_count();
        if let Some(flock) = &mut self.flock {
            self.forces.add_steering(body, weight * flock.steering_force(boid, desired));
        }
        Ok(Effect::Motion)
    }

    fn apply_avoid(&mut self, boxes: &Value) -> Result<Effect, Error> {
        let boxes = check_boxes(boxes)?;
        if boxes == self.avoided_boxes {
            return Ok(Effect::Nothing);
        }
        let seed = self.config().world.seed;
        if let Some(flock) = &mut self.flock {
            flock.set_boxes(&boxes).map_err(|_| Error::out_of_memory("flock.goals"))?;
            if self.steps == 0 {
                flock.respawn_blocked_boids(seed);
            }
        }
        self.avoided_boxes = boxes;
        Ok(Effect::Motion)
    }

    fn apply_grab(&mut self, ball: usize, target: DVec2) -> Result<Effect, Error> {
        self.check_index(ball as f64, BodyKind::Ball)?;
        if self.is_empty_slot(ball) {
            return Ok(Effect::Nothing);
        }
        let target = check_position(target)? - self.centre();
        Ok(Effect::motion_if(self.balls.as_mut().is_some_and(|balls| balls.grab(ball, target))))
    }

    fn apply_turn_crank(&mut self, radians: f64) -> Result<Effect, Error> {
        arguments::COORDINATE.check("radians", &radians.into())?;
        Ok(Effect::motion_if(self.drum.as_mut().is_some_and(|drum| drum.crank.turn(radians))))
    }

    fn apply_lure(&mut self, centre: DVec2, radius: f32, strength: f32) -> Result<Effect, Error> {
        let centre = check_position(centre)?;
        arguments::RADIUS.check("radius", &f64::from(radius).into())?;
        arguments::LURE_STRENGTH.check("strength", &f64::from(strength).into())?;
        let lure = Some(Lure { area: Disc { centre, radius }, strength });
        let Some(flock) = self.flock.as_mut().filter(|flock| flock.lure != lure) else {
            return Ok(Effect::Nothing);
        };
        flock.lure = lure;
        Ok(Effect::Motion)
    }

    fn apply_release(&mut self) -> Effect {
        let held_ball = self.balls.as_mut().is_some_and(|balls| balls.release());
        let held_crank = self.drum.as_mut().is_some_and(|drum| drum.crank.release());
        let held_flock = self.flock.as_mut().is_some_and(|flock| flock.lure.take().is_some());
        Effect::motion_if(held_ball || held_crank || held_flock)
    }
}
