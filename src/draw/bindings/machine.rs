//! The prize draw's drum at the JavaScript boundary.

use glam::Vec2;
use js_sys::Float32Array;
use wasm_bindgen::prelude::*;

use crate::draw::machine::{Impact, Machine};

/// Wraps a [`Machine`], where the methods are documented.
#[wasm_bindgen(js_name = Machine)]
pub struct JsMachine(Machine);

#[wasm_bindgen(js_class = Machine)]
impl JsMachine {
    #[wasm_bindgen(constructor)]
    pub fn new(balls: usize, seed: u32) -> Self {
        Self(Machine::new(balls, seed))
    }

    pub fn turn(&mut self, count: usize) {
        self.0.turn(count);
    }

    #[wasm_bindgen(js_name = turnCrank)]
    pub fn turn_crank(&mut self, radians: f64) {
        self.0.turn_crank(radians);
    }

    pub fn release(&mut self) {
        self.0.release();
    }

    pub fn tick(&mut self, elapsed_ms: f64) -> u32 {
        self.0.tick(elapsed_ms)
    }

    /// For each step of the last tick, its impacts in one flat array. Each has its speed, the ball's
    /// radius, its x, and 1 if it was between two balls or else 0.
    pub fn impacts(&self) -> Vec<Float32Array> {
        let to_numbers = |impact: &Impact| {
            [impact.speed, impact.radius, impact.x, f32::from(impact.is_between_balls)]
        };
        let flatten = |impacts: &[Impact]| {
            let numbers: Vec<f32> = impacts.iter().flat_map(to_numbers).collect();
            Float32Array::from(numbers.as_slice())
        };
        self.0.impacts().map(flatten).collect()
    }

    pub fn finish(&mut self) {
        self.0.finish();
    }

    #[wasm_bindgen(getter, js_name = isTurning)]
    pub fn is_turning(&self) -> bool {
        self.0.is_turning()
    }

    #[wasm_bindgen(getter, js_name = isOpen)]
    pub fn is_open(&self) -> bool {
        self.0.is_open()
    }

    #[wasm_bindgen(getter, js_name = isStill)]
    pub fn is_still(&self) -> bool {
        self.0.is_still()
    }

    #[wasm_bindgen(getter)]
    pub fn angle(&self) -> f64 {
        self.0.angle()
    }

    /// The x, y and radius of each ball in the drum, in one flat array.
    pub fn inside(&self) -> Vec<f32> {
        flatten_circles(self.0.inside())
    }

    /// The x, y and radius of each ball that has left in this turn, in one flat array.
    pub fn outside(&self) -> Vec<f32> {
        flatten_circles(self.0.outside())
    }
}

fn flatten_circles(balls: impl Iterator<Item = (Vec2, f32)>) -> Vec<f32> {
    balls.flat_map(|(centre, radius)| [centre.x, centre.y, radius]).collect()
}

/// The machine's fixed dimensions, as JSON.
#[wasm_bindgen(js_name = machineShape)]
pub fn machine_shape() -> String {
    let shape = serde_json::json!({
        "sides": Machine::SIDES,
        "radius": Machine::RADIUS,
        "pivot": Machine::PIVOT,
        "chute": Machine::CHUTE.map(|point| point.to_array()),
        "tray": Machine::TRAY.map(|point| point.to_array()),
    });
    shape.to_string()
}

/// The most balls that leave in one turn.
#[wasm_bindgen(js_name = maxBallsATurn)]
pub fn max_balls_a_turn() -> usize {
    Machine::MAX_A_TURN
}
