//! The methods of `Simulation` that report its scene and its state.

use glam::Vec2;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::convert::{Records, index_or_minus_one, js_object, to_js};
use super::simulation::Simulation;
use crate::balls::Hit;
use crate::scene::Value;
use crate::world::Departure;

#[wasm_bindgen]
impl Simulation {
    /// The number of slots for balls, some of which may be empty.
    #[wasm_bindgen(getter = ballCount)]
    pub fn ball_count(&self) -> usize {
        self.world.ball_count()
    }

    /// The number of slots for boids, some of which may be empty.
    #[wasm_bindgen(getter = boidCount)]
    pub fn boid_count(&self) -> usize {
        self.world.boid_count()
    }

    /// Returns the effective scene, with every default filled in.
    #[wasm_bindgen(unchecked_return_type = "FullScene")]
    pub fn scene(&self) -> JsValue {
        to_js(&self.world.config().filled.to_value())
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

    /// Returns the number of steps so far, the drum's angle, the balls' energy, the numbers of
    /// collision and neighbour tests, how many bodies are present, and each sink's count.
    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> JsValue {
        let stats = self.world.stats();
        let sink_counts = self.world.sink_counts().iter().map(|&count| (count as f64).into());
        js_object(&[
            ("step", (stats.step as f64).into()),
            ("angle", stats.angle.into()),
            ("energy", stats.energy.into()),
            ("wallTests", (stats.wall_tests as f64).into()),
            ("pairTests", (stats.pair_tests as f64).into()),
            ("neighborTests", (stats.neighbor_tests as f64).into()),
            ("neighbors", (stats.neighbors as f64).into()),
            ("balls", (self.world.balls_present() as f64).into()),
            ("boids", (self.world.boids_present() as f64).into()),
            ("sinks", Value::List(sink_counts.collect())),
        ])
    }

    /// Returns the impacts of the last step, with the hardest first. Only the hardest 256 are kept.
    #[wasm_bindgen(unchecked_return_type = "Hit[]")]
    pub fn hits(&self) -> Array {
        let hits = Records::new(["a", "b", "x", "y", "speed"]);
        for Hit { ball, other, point, speed } in self.world.hits() {
            hits.push([ball as f32, index_or_minus_one(other) as f32, point.x, point.y, speed]);
        }
        hits.array
    }

    /// Returns the bodies that entered a sink or left the world in the last step.
    #[wasm_bindgen(unchecked_return_type = "Departure[]")]
    pub fn departures(&self) -> Array {
        let departures = Records::new(["body", "sink", "x", "y", "radius"]);
        for &Departure { body, sink, position, radius } in self.world.departures() {
            let sink = index_or_minus_one(sink) as f32;
            departures.push([body as f32, sink, position.x, position.y, radius]);
        }
        departures.array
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
