//! The `Simulation` class, with the methods that step it. Its other methods are in `inputs.rs`,
//! `inspect.rs`, `internals.rs` and `views.rs`.

use wasm_bindgen::prelude::*;

use super::convert::from_js;
use super::views::Buffers;
use crate::scene::Settings;
use crate::world::arguments::check_step_count;
use crate::world::{MAX_STEPS_A_TICK, World};

/// A running scene. A body lives in a slot, and its index is its slot. The balls' slots come
/// first, and then the boids'. A slot can be empty.
#[wasm_bindgen]
pub struct Simulation {
    pub(super) world: World,
    pub(super) buffers: Buffers,
    /// The number of changes of scene so far.
    pub(super) revision: u32,
}

#[wasm_bindgen]
impl Simulation {
    /// Starts a scene. If the scene is not valid, it throws an `Error` that names the field, its
    /// value and what is allowed.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Scene")] scene: JsValue,
    ) -> Result<Simulation, JsValue> {
        let settings = Settings::from_value(&from_js(&scene)?)?;
        let world = World::new(settings)?;
        let mut buffers = Buffers::default();
        buffers.resize_for(&world);
        Ok(Self { world, buffers, revision: 0 })
    }

    /// Follows real time: runs the whole steps that are due after `elapsedMs`, and returns their
    /// number. Call it once for each frame.
    ///
    /// The remaining fraction of a step carries over to the next call. Steps beyond `maxSteps`, or
    /// beyond 15, are dropped.
    pub fn tick(
        &mut self,
        #[wasm_bindgen(js_name = elapsedMs)] elapsed_ms: f64,
        #[wasm_bindgen(js_name = maxSteps)] max_steps: Option<u32>,
    ) -> u32 {
        self.world.tick(elapsed_ms, max_steps.unwrap_or(MAX_STEPS_A_TICK))
    }

    /// Runs exactly `n` steps of 1/60 s. Without `n`, it runs one.
    pub fn step(&mut self, n: Option<f64>) -> Result<(), JsValue> {
        Ok(self.world.step_times(n.unwrap_or(1.0))?)
    }
}

// With these parts of `tick` and `step`, `www/engine/rule.js` loops over the steps in JavaScript.
// Rust then holds no borrow while `onstep` runs, so `onstep` may call the simulation.
#[wasm_bindgen]
impl Simulation {
    /// Moves the clock on as `tick` does, and returns the number of steps that are due.
    #[wasm_bindgen(js_name = __stepsDue, skip_typescript)]
    pub fn steps_due(&mut self, elapsed_ms: f64, max_steps: Option<u32>) -> u32 {
        self.world.steps_due(elapsed_ms, max_steps.unwrap_or(MAX_STEPS_A_TICK))
    }

    /// Runs one of the steps that are due.
    #[wasm_bindgen(js_name = __advance, skip_typescript)]
    pub fn advance(&mut self) {
        self.world.advance();
    }

    /// Checks the argument of `step`, and returns the number of steps that it asks for.
    #[wasm_bindgen(js_name = __stepCount, skip_typescript)]
    pub fn step_count(&self, n: Option<f64>) -> Result<u32, JsValue> {
        Ok(check_step_count(n.unwrap_or(1.0))?)
    }
}
