//! A method for each [`Input`]. They all go through [`World::apply`].

use glam::Vec2;

use super::{Input, NewBall, NewBoid, World};
use crate::flock::Lure;
use crate::scene::{Error, Settings, Value};

impl World {
    /// Changes the settings in mid-run.
    ///
    /// Bodies stay where they are, unless the seed, the world's size, or their own number or size
    /// changed. If it returns an error, nothing has changed.
    pub fn set(&mut self, settings: Settings) -> Result<(), Error> {
        self.apply(Input::Set(settings))
    }

    /// Merges a partial scene into the requested settings.
    ///
    /// Sizes that `partial` does not name shrink to fit where they have no room: more balls become
    /// smaller, for example. They grow back when a later adjustment makes room again.
    pub fn adjust(&mut self, partial: &Value) -> Result<(), Error> {
        self.apply(Input::Adjust(partial.clone()))
    }

    /// Like [`World::adjust`] with a new size, except that the run goes on and the flock is
    /// stretched to the new size.
    pub fn resize(&mut self, width: f64, height: f64) -> Result<(), Error> {
        self.apply(Input::Resize { width, height })
    }

    /// Goes back to the start of the present scene.
    ///
    /// # Panics
    ///
    /// If memory is short. [`World::try_reset`] returns an error instead.
    pub fn reset(&mut self) {
        self.try_reset().expect("memory for the scene");
    }

    /// Goes back to the start of the present scene, or returns an error if memory is short.
    pub fn try_reset(&mut self) -> Result<(), Error> {
        self.apply(Input::Reset)
    }

    /// Sets one body's position and velocity. A ball loses its spin.
    pub fn place(&mut self, body: usize, position: Vec2, velocity: Vec2) -> Result<(), Error> {
        self.apply(Input::Place { body, position: position.into(), velocity: velocity.into() })
    }

    /// Fills the lowest empty slot for a ball, and returns its index. It returns `None` if no slot
    /// is empty, or if the drum is closed and has no room for another ball.
    pub fn add_ball(&mut self, ball: NewBall) -> Result<Option<usize>, Error> {
        let slot = self.slot_for_ball();
        self.apply(Input::AddBall(ball))?;
        Ok(slot)
    }

    /// Fills the lowest empty slot for a boid, and returns its index among all bodies. It returns
    /// `None` if no slot is empty.
    pub fn add_boid(&mut self, boid: NewBoid) -> Result<Option<usize>, Error> {
        let slot = self.slot_for_boid();
        self.apply(Input::AddBoid(boid))?;
        Ok(slot)
    }

    /// Empties a body's slot.
    pub fn remove(&mut self, body: usize) -> Result<(), Error> {
        self.apply(Input::Remove { body })
    }

    /// Steers a boid towards a velocity during the next step, as a goal would.
    pub fn steer(&mut self, body: usize, desired: Vec2, weight: f32) -> Result<(), Error> {
        self.apply(Input::Steer { body, desired: desired.into(), weight: weight.into() })
    }

    /// Keeps the boids out of a list of `[x, y, width, height]`, which replaces the previous list.
    ///
    /// A boid that is inside a box leaves it: at once before the first step, and later by flying.
    pub fn avoid(&mut self, boxes: &Value) -> Result<(), Error> {
        self.apply(Input::Avoid(boxes.clone()))
    }

    /// Pulls a ball towards `target` in every step, until [`World::release`].
    pub fn grab(&mut self, ball: usize, target: Vec2) -> Result<(), Error> {
        self.apply(Input::Grab { ball, target: target.into() })
    }

    /// Takes the crank from the motor until [`World::release`], and moves it on by `radians`.
    pub fn turn_crank(&mut self, radians: f64) -> Result<(), Error> {
        self.apply(Input::TurnCrank { radians })
    }

    /// Gathers the boids near a point into a swirl, or scatters them, until [`World::release`].
    pub fn lure(&mut self, lure: Lure) -> Result<(), Error> {
        let Lure { area, strength } = lure;
        self.apply(Input::Lure { centre: area.centre.into(), radius: area.radius, strength })
    }

    /// Lets go of the ball, the crank and the flock.
    pub fn release(&mut self) {
        // `expect` would format the error, and so put the float formatter into every embed.
        let is_applied = self.apply(Input::Release).is_ok();
        assert!(is_applied, "releasing has no argument to refuse");
    }
}
