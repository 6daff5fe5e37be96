//! The members of `Simulation` that serve pictures: poses to draw, and views of its insides.

use glam::{Vec2, dvec2};
use js_sys::Float32Array;
use wasm_bindgen::prelude::*;

use super::convert::{share, write_map};
use super::simulation::Simulation;
use crate::flock::hawks::MAX_HAWKS;
use crate::raster::{POSE_LENGTH, drum_angle, seconds, write_poses};
use crate::scene::{Error, Value};
use crate::support::grid::Layout;
use crate::support::memory;
use crate::world::arguments::{BodyKind, check_position, check_velocity};

#[wasm_bindgen]
impl Simulation {
    /// `x, y, vx, vy, tint, roll` of each ball, each boid (unless `withBoids` is false) and each
    /// predator, between the last two steps as `tick` left the clock. A view like `positions()`.
    pub fn poses(
        &mut self,
        #[wasm_bindgen(js_name = withBoids)] with_boids: Option<bool>,
    ) -> Result<Float32Array, JsValue> {
        let (world, with_boids) = (&self.world, with_boids.unwrap_or(true));
        let count = if with_boids { world.body_count() } else { world.ball_count() } + MAX_HAWKS;
        self.poses.clear();
        if count > self.poses.capacity() {
            memory::require(count * size_of::<[f32; POSE_LENGTH]>())
                .map_err(|_| Error::out_of_memory("poses()"))?;
            self.poses.reserve_exact(count);
        }
        write_poses(world, with_boids, &mut self.poses);
        Ok(share(self.poses.as_flattened()))
    }

    /// The drum's angle at the moment of `poses()`.
    #[wasm_bindgen(js_name = posedAngle)]
    pub fn posed_angle(&self) -> f64 {
        drum_angle(&self.world)
    }

    /// The simulated seconds at the moment of `poses()`.
    #[wasm_bindgen(js_name = posedTime)]
    pub fn posed_time(&self) -> f64 {
        seconds(&self.world)
    }

    /// The ball whose rim is nearest to a point, if it is within `reach`.
    #[wasm_bindgen(js_name = ballAt)]
    pub fn ball_at(&self, x: f32, y: f32, reach: f32) -> Option<usize> {
        self.world.nearest(Vec2::new(x, y), reach, true)
    }

    /// The boid nearest to a point, if it is within `reach`.
    #[wasm_bindgen(js_name = boidAt)]
    pub fn boid_at(&self, x: f32, y: f32, reach: f32) -> Option<usize> {
        self.world.nearest(Vec2::new(x, y), reach, false)
    }

    /// The cells into which balls and boids are sorted.
    #[wasm_bindgen(unchecked_return_type = "{ drum: GridLayout | null, flock: GridLayout | null }")]
    pub fn grids(&self) -> JsValue {
        let describe = |Layout { origin, size, columns, rows, .. }| {
            let names = ["x", "y", "width", "height", "columns", "rows"];
            let numbers = [origin.x, origin.y, size.x, size.y, columns as f32, rows as f32];
            let member = |(name, number): (&str, f32)| (name.into(), f64::from(number).into());
            Value::Map(names.into_iter().zip(numbers).map(member).collect())
        };
        let [drum, flock] = self.world.grids().map(|grid| grid.map_or(Value::Null, describe));
        write_map(&[("drum", drum), ("flock", flock)])
    }

    /// `x1, y1, x2, y2, impulse` of each contact that carries a load.
    pub fn contacts(&self) -> Vec<f32> {
        let mut lines = Vec::new();
        self.world
            .for_each_contact(|it| lines.extend([it.from.x, it.from.y, it.to.x, it.to.y, it.load]));
        lines
    }

    /// The edges that the wall test tries for a ball. Edge `k` starts at vertex `k`.
    #[wasm_bindgen(js_name = testedEdges)]
    pub fn tested_edges(&self, index: f64) -> Result<Vec<u32>, JsValue> {
        Ok(self.world.tested_edges(self.world.check_index(index, BodyKind::Ball)?)?)
    }

    /// The boids within a boid's `neighborRadius`: those that its search finds, and the others.
    #[wasm_bindgen(js_name = neighborsOf, unchecked_return_type = "{ found: number[], missed: number[] }")]
    pub fn neighbors_of(&mut self, index: f64) -> Result<JsValue, JsValue> {
        let body = self.world.check_index(index, BodyKind::Boid)?;
        let neighbors = self.world.neighbors_of(body)?;
        let list =
            |all: Vec<u32>| Value::List(all.iter().map(|&it| f64::from(it).into()).collect());
        Ok(write_map(&[("found", list(neighbors.found)), ("missed", list(neighbors.missed))]))
    }

    /// Runs the wall test and its response on an imaginary ball. `null` without a drum.
    #[wasm_bindgen(js_name = probeWall, unchecked_return_type = "WallProbe | null")]
    pub fn probe_wall(
        &self,
        x: f64,
        y: f64,
        vx: f64,
        vy: f64,
        radius: f32,
    ) -> Result<JsValue, JsValue> {
        let position = check_position(dvec2(x, y))?;
        let velocity = check_velocity(dvec2(vx, vy))?;
        let Some(probe) = self.world.probe_wall(position, velocity, radius)? else {
            return Ok(JsValue::NULL);
        };
        Ok(write_map(&[
            ("edge", probe.touch.edge.map_or(Value::Null, |edge| (edge as f64).into())),
            ("normal", probe.touch.normal.to_array().into()),
            ("distance", probe.touch.distance.into()),
            ("position", probe.position.as_dvec2().to_array().into()),
            ("velocity", probe.velocity.as_dvec2().to_array().into()),
        ]))
    }
}
