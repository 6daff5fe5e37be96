//! The methods of `Simulation` that show how the engine works, for overlays and the article's
//! figures.

use glam::dvec2;
use js_sys::Float32Array;
use wasm_bindgen::prelude::*;

use super::convert::{js_object, set_property};
use super::simulation::Simulation;
use crate::scene::{IntoValue, NEW_GROUP, Value};
use crate::support::grid::Layout;
use crate::world::arguments::{BodyKind, check_position, check_velocity};

#[wasm_bindgen]
impl Simulation {
    /// Returns the layouts of the two grids into whose cells the balls and the boids are sorted.
    #[wasm_bindgen(unchecked_return_type = "{ drum: GridLayout | null, flock: GridLayout | null }")]
    pub fn grids(&self) -> JsValue {
        let [drum, flock] = self.world.grids().map(|grid| grid.map_or(Value::Null, describe_grid));
        js_object(&[("drum", drum), ("flock", flock)])
    }

    /// Returns a copy of the distance field that a group of boids follows, or `null` unless that
    /// group has an `exit` goal and a sink that would take it. Without `group`, it is the first.
    #[wasm_bindgen(js_name = exitField, unchecked_return_type = "ExitField | null")]
    pub fn exit_field(&self, group: Option<f64>) -> Result<JsValue, JsValue> {
        let group = group.unwrap_or(0.0);
        NEW_GROUP.check("group", &group.into())?;
        let Some(field) = self.world.exit_field(group as usize) else { return Ok(JsValue::NULL) };
        let object = js_object(&[
            ("x", f64::from(field.origin.x).into()),
            ("y", f64::from(field.origin.y).into()),
            ("spacing", f64::from(field.spacing).into()),
            ("columns", field.columns.into_value()),
            ("rows", field.rows.into_value()),
        ]);
        set_property(&object, "distances", &Float32Array::from(field.distances));
        Ok(object)
    }

    /// Returns `x1, y1, x2, y2, impulse` for each contact that carries a load.
    pub fn contacts(&self) -> Vec<f32> {
        let mut numbers = Vec::new();
        self.world.for_each_contact(|line| {
            numbers.extend([line.from.x, line.from.y, line.to.x, line.to.y, line.load]);
        });
        numbers
    }

    /// Returns the edges of the drum that the wall test checks for a ball. Edge `k` starts at
    /// vertex `k`.
    #[wasm_bindgen(js_name = testedEdges)]
    pub fn tested_edges(&self, index: f64) -> Result<Vec<u32>, JsValue> {
        let ball = self.world.check_index(index, BodyKind::Ball)?;
        Ok(self.world.tested_edges(ball)?)
    }

    /// Returns the boids within a boid's `neighborRadius` and field of view, divided into those
    /// that its search finds and those that it misses.
    #[wasm_bindgen(
        js_name = neighborsOf,
        unchecked_return_type = "{ found: number[], missed: number[] }"
    )]
    pub fn neighbors_of(&mut self, index: f64) -> Result<JsValue, JsValue> {
        let body = self.world.check_index(index, BodyKind::Boid)?;
        let neighbors = self.world.neighbors_of(body)?;
        Ok(js_object(&[
            ("found", neighbors.found.into_value()),
            ("missed", neighbors.missed.into_value()),
        ]))
    }

    /// Runs the wall test and its response on an imaginary ball. It returns `null` without a drum.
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
        Ok(js_object(&[
            ("edge", probe.touch.edge.map_or(Value::Null, usize::into_value)),
            ("normal", probe.touch.normal.to_array().into()),
            ("distance", probe.touch.distance.into()),
            ("position", probe.position.as_dvec2().to_array().into()),
            ("velocity", probe.velocity.as_dvec2().to_array().into()),
        ]))
    }
}

/// Makes the `GridLayout` that `types.d.ts` describes.
fn describe_grid(layout: Layout) -> Value {
    let origin = layout.origin.as_dvec2();
    let size = layout.size.as_dvec2();
    Value::map(&[
        ("x", origin.x.into()),
        ("y", origin.y.into()),
        ("width", size.x.into()),
        ("height", size.y.into()),
        ("columns", layout.columns.into_value()),
        ("rows", layout.rows.into_value()),
    ])
}
