//! The `Simulation` class.

use glam::dvec2;
use js_sys::Float32Array;
use wasm_bindgen::prelude::*;

use super::convert::{lend, read, share, write, write_map};
use crate::raster::POSE_LENGTH;
use crate::scene::Settings;
use crate::world::arguments::{BodyKind, check_step_count};
use crate::world::{Input, MAX_STEPS_A_TICK, World};

/// A running scene. Bodies are indexed balls first, then boids, and keep their index.
#[wasm_bindgen]
pub struct Simulation {
    pub(super) world: World,
    /// The buffers behind the views. They are sized along with the scene, so that taking one view
    /// never grows the memory under another.
    positions: Vec<[f32; 2]>,
    velocities: Vec<[f32; 2]>,
    radii: Vec<f32>,
    pub(super) poses: Vec<[f32; POSE_LENGTH]>,
    revision: u32,
}

#[wasm_bindgen]
impl Simulation {
    /// Throws an `Error` that names the field, the value and what is allowed.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Scene")] scene: JsValue,
    ) -> Result<Simulation, JsValue> {
        let world = World::new(Settings::from_value(&read(&scene)?)?)?;
        let (positions, velocities, radii, poses) = Default::default();
        let mut simulation = Self { world, positions, velocities, radii, poses, revision: 0 };
        simulation.size_buffers();
        Ok(simulation)
    }

    /// Runs the whole steps that are due and returns their number: at most 15, or `maxSteps`.
    /// The remainder carries over, and time past the limit is dropped.
    pub fn tick(
        &mut self,
        #[wasm_bindgen(js_name = elapsedMs)] elapsed_ms: f64,
        #[wasm_bindgen(js_name = maxSteps)] max_steps: Option<u32>,
    ) -> u32 {
        self.world.tick(elapsed_ms, max_steps.unwrap_or(MAX_STEPS_A_TICK))
    }

    /// Runs exactly `n` steps of 1/60 s, or one.
    pub fn step(&mut self, n: Option<f64>) -> Result<(), JsValue> {
        Ok(self.world.step_times(n.unwrap_or(1.0))?)
    }

    /// With this and the next two, `engine/rule.js` runs `onstep` while Rust holds no borrow.
    #[wasm_bindgen(js_name = __stepsDue, skip_typescript)]
    pub fn steps_due(&mut self, elapsed_ms: f64, max_steps: Option<u32>) -> u32 {
        self.world.steps_due(elapsed_ms, max_steps.unwrap_or(MAX_STEPS_A_TICK))
    }

    /// One of the steps that are due.
    #[wasm_bindgen(js_name = __advance, skip_typescript)]
    pub fn advance(&mut self) {
        self.world.advance();
    }

    /// The argument of `step`, checked.
    #[wasm_bindgen(js_name = __stepCount, skip_typescript)]
    pub fn step_count(&self, n: Option<f64>) -> Result<u32, JsValue> {
        Ok(check_step_count(n.unwrap_or(1.0))?)
    }

    /// How many balls there are.
    #[wasm_bindgen(getter = ballCount)]
    pub fn ball_count(&self) -> usize {
        self.world.ball_count()
    }

    /// How many boids there are.
    #[wasm_bindgen(getter = boidCount)]
    pub fn boid_count(&self) -> usize {
        self.world.boid_count()
    }

    /// `x0, y0, x1, y1, …`: a view of wasm memory. It can be held together with those of
    /// `velocities()`, `radii()` and `forces()`, and across `steer`, until any other call on any
    /// simulation.
    pub fn positions(&mut self) -> Float32Array {
        let buffer = &mut self.positions;
        self.world.for_each_body(|index, position, _| buffer[index] = position.into());
        share(buffer.as_flattened())
    }

    /// `vx0, vy0, vx1, vy1, …`: a view like that of `positions()`.
    pub fn velocities(&mut self) -> Float32Array {
        let buffer = &mut self.velocities;
        self.world.for_each_body(|index, _, velocity| buffer[index] = velocity.into());
        share(buffer.as_flattened())
    }

    /// One number a ball: a view like that of `positions()`.
    pub fn radii(&mut self) -> Float32Array {
        self.radii.clear();
        self.radii.extend(self.world.radii());
        share(&self.radii)
    }

    /// `ax0, ay0, ax1, ay1, …` in px/s², to be written: a view like that of `positions()`. The next
    /// step adds them and then zeroes them. A number that is not finite counts as zero.
    pub fn forces(&mut self) -> Float32Array {
        lend(self.world.forces().as_flattened_mut())
    }

    /// Adds to a boid's force the steering towards a velocity, as a goal would.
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

    /// Keeps the boids out of up to 64 boxes, each `[x, y, width, height]`, until the next call.
    pub fn avoid(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number[][]")] boxes: JsValue,
    ) -> Result<(), JsValue> {
        self.apply(Input::Avoid(read(&boxes)?))
    }

    /// Sets one body.
    pub fn place(&mut self, index: f64, x: f64, y: f64, vx: f64, vy: f64) -> Result<(), JsValue> {
        let body = self.world.check_index(index, BodyKind::Any)?;
        self.apply(Input::Place { body, position: dvec2(x, y), velocity: dvec2(vx, vy) })
    }

    /// Merges settings in while running. `null` removes the drum or the flock, or returns a field
    /// to its default. A refused change throws and changes nothing.
    pub fn set(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Scene")] partial: JsValue,
    ) -> Result<(), JsValue> {
        let settings = self.world.settings().merged(&read(&partial)?)?;
        self.change_scene(Input::Set(settings))
    }

    /// Like `set`, but sizes that `partial` does not name give way: more balls shrink to fit.
    /// They come back when there is room again.
    pub fn adjust(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Scene")] partial: JsValue,
    ) -> Result<(), JsValue> {
        self.change_scene(Input::Adjust(read(&partial)?))
    }

    /// Gives the world another size without starting again. The flock is stretched to it.
    pub fn resize(&mut self, width: f64, height: f64) -> Result<(), JsValue> {
        self.change_scene(Input::Resize { width, height })
    }

    /// The scene as it was asked for: before any size gave way, and with no default filled in.
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn asked(&self) -> JsValue {
        write(&self.world.asked().to_value())
    }

    /// Goes back to the start of the present scene, with the same seed.
    pub fn reset(&mut self) -> Result<(), JsValue> {
        self.apply(Input::Reset)
    }

    /// The scene, with every default filled in.
    #[wasm_bindgen(unchecked_return_type = "FullScene")]
    pub fn scene(&self) -> JsValue {
        write(&self.world.scene().filled().to_value())
    }

    /// Counts the changes of scene, so that a painter knows when to ask for it again.
    #[wasm_bindgen(getter)]
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The step, the drum's angle, the balls' energy and the test counters.
    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> JsValue {
        let stats = self.world.stats();
        write_map(&[
            ("step", (stats.step as f64).into()),
            ("angle", stats.angle.into()),
            ("energy", stats.energy.into()),
            ("wallTests", (stats.wall_tests as f64).into()),
            ("pairTests", (stats.pair_tests as f64).into()),
            ("neighborTests", (stats.neighbor_tests as f64).into()),
            ("neighbors", (stats.neighbors as f64).into()),
        ])
    }

    /// A digest of the state: the same in every browser and in Node, within one release.
    pub fn hash(&self) -> String {
        format!("{:016x}", self.world.hash())
    }

    /// The work of the next step, estimated in distance tests, each of about a nanosecond.
    pub fn workload(&self) -> f64 {
        self.world.workload()
    }

    /// Pulls a ball towards a point in every step, until `release()` throws it.
    pub fn grab(&mut self, index: f64, x: f64, y: f64) -> Result<(), JsValue> {
        let ball = self.world.check_index(index, BodyKind::Ball)?;
        self.apply(Input::Grab { ball, target: dvec2(x, y) })
    }

    /// Takes the crank from the motor until `release()`, and moves it on, clockwise on screen.
    #[wasm_bindgen(js_name = turnCrank)]
    pub fn turn_crank(&mut self, radians: f64) -> Result<(), JsValue> {
        self.apply(Input::TurnCrank { radians })
    }

    /// Until `release()`, a `strength` of 1 gathers the boids within `radius` into a swirl round
    /// a point, and -1 scatters them.
    pub fn lure(&mut self, x: f64, y: f64, radius: f32, strength: f32) -> Result<(), JsValue> {
        self.apply(Input::Lure { centre: dvec2(x, y), radius, strength })
    }

    /// Lets go of the ball, the crank and the flock.
    pub fn release(&mut self) {
        self.world.release();
    }
}

impl Simulation {
    fn apply(&mut self, input: Input) -> Result<(), JsValue> {
        Ok(self.world.apply(input)?)
    }

    /// Applies an input that changes the scene, and so perhaps the number of bodies.
    fn change_scene(&mut self, input: Input) -> Result<(), JsValue> {
        self.apply(input)?;
        self.revision = self.revision.wrapping_add(1);
        self.size_buffers();
        Ok(())
    }

    fn size_buffers(&mut self) {
        let bodies = self.world.body_count();
        if self.positions.len() != bodies {
            (self.positions, self.velocities) = Default::default();
            (self.positions, self.velocities) = (vec![[0.0; 2]; bodies], vec![[0.0; 2]; bodies]);
        }
        self.radii.resize(self.world.ball_count(), 0.0);
    }
}
