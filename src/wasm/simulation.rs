//! The `Simulation` class, with the methods that step it. Its other methods are in `inputs.rs`,
//! `inspect.rs`, `internals.rs`, `tape.rs` and `views.rs`.

use wasm_bindgen::prelude::*;

use super::convert::from_js;
use super::views::Buffers;
use crate::scene::Settings;
use crate::world::arguments::check_step_count;
use crate::world::tape::Recorder;
use crate::world::{MAX_STEPS_A_TICK, World};

/// A running scene. A body lives in a slot, and its index is its slot. The balls' slots come
/// first, and then the boids'. A slot can be empty.
#[wasm_bindgen]
pub struct Simulation {
    pub(super) world: World,
    pub(super) buffers: Buffers,
    /// The number of changes of scene so far.
    pub(super) revision: u32,
    pub(super) recorder: Option<Recorder>,
    /// How many of the recorder's changes of scene `revision` has counted.
    pub(super) replayed_changes: u32,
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
        Ok(Self::of(World::new(settings)?, None))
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
        let due = self.steps_due(elapsed_ms, max_steps);
        for _ in 0..due {
            self.advance();
        }
        due
    }

    /// Runs exactly `n` steps of 1/60 s. Without `n`, it runs one.
    pub fn step(&mut self, n: Option<f64>) -> Result<(), JsValue> {
        for _ in 0..self.step_count(n)? {
            match &mut self.recorder {
                Some(recorder) => recorder.step(&mut self.world),
                None => self.world.step(),
            }
        }
        self.follow_recorder();
        Ok(())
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
        match &mut self.recorder {
            Some(recorder) => recorder.advance(&mut self.world),
            None => self.world.advance(),
        }
        self.follow_recorder();
    }

    /// Checks the argument of `step`, and returns the number of steps that it asks for.
    #[wasm_bindgen(js_name = __stepCount, skip_typescript)]
    pub fn step_count(&self, n: Option<f64>) -> Result<u32, JsValue> {
        Ok(check_step_count(n.unwrap_or(1.0))?)
    }
}

impl Simulation {
    #[inline(never)]
    pub(super) fn of(world: World, recorder: Option<Recorder>) -> Self {
        let mut buffers = Buffers::default();
        buffers.resize_for(&world);
        let mut simulation = Self { world, buffers, revision: 0, recorder, replayed_changes: 0 };
        simulation.follow_recorder();
        simulation
    }
}
