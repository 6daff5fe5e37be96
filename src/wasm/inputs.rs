//! The methods of `Simulation` that change a run. Each is the binding of one [`Input`].

use glam::dvec2;
use wasm_bindgen::prelude::*;

use super::convert::{from_js, index_or_minus_one};
use super::simulation::Simulation;
use crate::world::arguments::BodyKind;
use crate::world::{Input, NewBall, NewBoid};

#[wasm_bindgen]
impl Simulation {
    /// Merges settings into the running scene. `null` removes the drum or the flock, or returns a
    /// field to its default. If the change is refused, it throws and nothing changes.
    pub fn set(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Scene")] partial: JsValue,
    ) -> Result<(), JsValue> {
        let settings = self.world.settings().merged(&from_js(&partial)?)?;
        self.change_scene(Input::Set(settings))
    }

    /// Like `set()`, except that the sizes that `partial` does not name are shrunk to fit. For
    /// example, the balls get smaller when there are more of them. A size grows back when a later
    /// `adjust()` makes room for it.
    pub fn adjust(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Scene")] partial: JsValue,
    ) -> Result<(), JsValue> {
        self.change_scene(Input::Adjust(from_js(&partial)?))
    }

    /// Changes the world's size without restarting the run. The flock is stretched to the new size.
    pub fn resize(&mut self, width: f64, height: f64) -> Result<(), JsValue> {
        self.change_scene(Input::Resize { width, height })
    }

    /// Goes back to the start of the present scene, with the same seed. On a loaded tape that no
    /// call has taken over, it is `seek(0)`.
    pub fn reset(&mut self) -> Result<(), JsValue> {
        self.apply(Input::Reset)?;
        self.follow_recorder();
        Ok(())
    }

    /// Sets one body's position and velocity.
    pub fn place(&mut self, index: f64, x: f64, y: f64, vx: f64, vy: f64) -> Result<(), JsValue> {
        let body = self.world.check_index(index, BodyKind::Any)?;
        self.apply(Input::Place { body, position: dvec2(x, y), velocity: dvec2(vx, vy) })
    }

    /// Fills the lowest empty slot for a ball, and returns its index. It returns -1 if no slot is
    /// empty, or if the drum is closed and has no room for another ball.
    #[wasm_bindgen(js_name = addBall)]
    pub fn add_ball(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "NewBall")] ball: JsValue,
    ) -> Result<i32, JsValue> {
        let ball = NewBall::from_value(&from_js(&ball)?)?;
        let slot = self.world.slot_for_ball();
        self.apply(Input::AddBall(ball))?;
        Ok(index_or_minus_one(slot))
    }

    /// Fills the lowest empty slot for a boid, and returns its index, which counts the balls' slots
    /// too. It returns -1 if no slot is empty.
    #[wasm_bindgen(js_name = addBoid)]
    pub fn add_boid(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "NewBoid")] boid: JsValue,
    ) -> Result<i32, JsValue> {
        let boid = NewBoid::from_value(&from_js(&boid)?)?;
        let slot = self.world.slot_for_boid();
        self.apply(Input::AddBoid(boid))?;
        Ok(index_or_minus_one(slot))
    }

    /// Empties a body's slot. The other bodies keep their indices.
    pub fn remove(&mut self, index: f64) -> Result<(), JsValue> {
        let body = self.world.check_index(index, BodyKind::Any)?;
        self.apply(Input::Remove { body })
    }

    /// Steers a boid towards a velocity during the next step, as a goal would. The steering force
    /// is multiplied by `weight`, which is 1 by default, and added to the boid's entry in
    /// `forces()`.
    pub fn steer(
        &mut self,
        index: f64,
        vx: f64,
        vy: f64,
        weight: Option<f64>,
    ) -> Result<(), JsValue> {
        let body = self.world.check_index(index, BodyKind::Boid)?;
        let weight = weight.unwrap_or(1.0);
        self.apply(Input::Steer { body, desired: dvec2(vx, vy), weight })
    }

    /// Keeps the boids out of up to 64 boxes, each given as `[x, y, width, height]`. The list
    /// replaces the previous one.
    pub fn avoid(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number[][]")] boxes: JsValue,
    ) -> Result<(), JsValue> {
        self.apply(Input::Avoid(from_js(&boxes)?))
    }

    /// Pulls a ball towards a point in every step, until `release()`. The ball then keeps its
    /// speed.
    pub fn grab(&mut self, index: f64, x: f64, y: f64) -> Result<(), JsValue> {
        let ball = self.world.check_index(index, BodyKind::Ball)?;
        self.apply(Input::Grab { ball, target: dvec2(x, y) })
    }

    /// Turns the crank by an angle, clockwise on screen. The motor no longer drives the drum until
    /// `release()`.
    #[wasm_bindgen(js_name = turnCrank)]
    pub fn turn_crank(&mut self, radians: f64) -> Result<(), JsValue> {
        self.apply(Input::TurnCrank { radians })
    }

    /// Attracts or repels the boids within `radius` of a point, until `release()`. A `strength` of
    /// 1 gathers them into a swirl around the point, and -1 scatters them.
    pub fn lure(&mut self, x: f64, y: f64, radius: f32, strength: f32) -> Result<(), JsValue> {
        self.apply(Input::Lure { centre: dvec2(x, y), radius, strength })
    }

    /// Ends the effect of `grab()`, `turnCrank()` and `lure()`.
    pub fn release(&mut self) -> Result<(), JsValue> {
        self.apply(Input::Release)
    }
}

impl Simulation {
    #[inline(never)]
    fn apply(&mut self, input: Input) -> Result<(), JsValue> {
        match &mut self.recorder {
            Some(recorder) => recorder.apply(&mut self.world, input)?,
            None => self.world.apply(input)?,
        }
        Ok(())
    }

    /// Applies an input that changes the scene, and so perhaps the number of bodies.
    fn change_scene(&mut self, input: Input) -> Result<(), JsValue> {
        self.apply(input)?;
        self.revision = self.revision.wrapping_add(1);
        self.buffers.resize_for(&self.world);
        self.follow_recorder();
        Ok(())
    }
}
