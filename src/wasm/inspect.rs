//! The methods of `Simulation` that report its scene and its state.

use glam::Vec2;
use wasm_bindgen::prelude::*;

use super::convert::{js_object, to_js};
use super::simulation::Simulation;

#[wasm_bindgen]
impl Simulation {
    /// The number of balls.
    #[wasm_bindgen(getter = ballCount)]
    pub fn ball_count(&self) -> usize {
        self.world.ball_count()
    }

    /// The number of boids.
    #[wasm_bindgen(getter = boidCount)]
    pub fn boid_count(&self) -> usize {
        self.world.boid_count()
    }

    /// Returns the effective scene, with every default filled in.
    #[wasm_bindgen(unchecked_return_type = "FullScene")]
    pub fn scene(&self) -> JsValue {
        to_js(&self.world.scene().filled().to_value())
    }

    /// Returns the requested scene: no size in it is shrunk to fit, and no default is filled in.
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn asked(&self) -> JsValue {
        to_js(&self.world.asked().to_value())
    }

    /// A number that rises with each change of scene, so that code which draws the simulation knows
    /// when to call `scene()` again.
    #[wasm_bindgen(getter)]
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Returns the number of steps so far, the drum's angle, the balls' energy, and the numbers of
    /// collision and neighbour tests.
    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> JsValue {
        let stats = self.world.stats();
        js_object(&[
            ("step", (stats.step as f64).into()),
            ("angle", stats.angle.into()),
            ("energy", stats.energy.into()),
            ("wallTests", (stats.wall_tests as f64).into()),
            ("pairTests", (stats.pair_tests as f64).into()),
            ("neighborTests", (stats.neighbor_tests as f64).into()),
            ("neighbors", (stats.neighbors as f64).into()),
        ])
    }

    /// Returns a hash of the state. Within one release, it is the same in every browser and in
    /// Node.
    pub fn hash(&self) -> String {
        format!("{:016x}", self.world.hash())
    }

    /// Estimates the work of the next step, in units of one distance test, which takes about a
    /// nanosecond.
    pub fn workload(&self) -> f64 {
        self.world.workload()
    }

    /// Returns the index of the ball whose rim is nearest to a point, if that is within `reach`.
    #[wasm_bindgen(js_name = ballAt)]
    pub fn ball_at(&self, x: f32, y: f32, reach: f32) -> Option<usize> {
        let among_balls = true;
        self.world.nearest(Vec2::new(x, y), reach, among_balls)
    }

    /// Returns the index of the boid that is nearest to a point, if it is within `reach`.
    #[wasm_bindgen(js_name = boidAt)]
    pub fn boid_at(&self, x: f32, y: f32, reach: f32) -> Option<usize> {
        let among_balls = false;
        self.world.nearest(Vec2::new(x, y), reach, among_balls)
    }
}
