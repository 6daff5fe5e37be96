//! The methods of `Simulation` that return views of wasm memory, through which JavaScript reads and
//! writes the bodies without a copy of its own.

use js_sys::{Float32Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::simulation::Simulation;
use crate::flock::predators::MAX_PREDATORS;
use crate::raster::{POSE_LENGTH, drum_angle, seconds, write_poses};
use crate::scene::Error;
use crate::support::memory::{self, OutOfMemory, resize_exactly};
use crate::world::World;

/// The memory behind the views.
#[derive(Default)]
pub(super) struct Buffers {
    // These four are sized whenever the scene changes, so that taking one view never grows the
    // memory and detaches another.
    positions: Vec<[f32; 2]>,
    velocities: Vec<[f32; 2]>,
    radii: Vec<f32>,
    /// A copy, so that a write to its view cannot give a boid a group that does not exist.
    groups: Vec<u8>,
    /// This grows only when poses are asked for.
    poses: Vec<[f32; POSE_LENGTH]>,
}

impl Buffers {
    pub fn resize_for(&mut self, world: &World) {
        let body_count = world.body_count();
        if self.positions.len() != body_count {
            // Both old buffers are freed first, so that their memory is used again.
            self.positions = Vec::new();
            self.velocities = Vec::new();
            self.positions = vec![[0.0; 2]; body_count];
            self.velocities = vec![[0.0; 2]; body_count];
        }
        self.radii.resize(world.ball_count(), 0.0);
        resize_exactly(&mut self.groups, world.boid_count(), 0);
    }

    /// Empties the buffer of poses, and makes room in it for `count` of them.
    fn reserve_poses(&mut self, count: usize) -> Result<(), OutOfMemory> {
        self.poses.clear();
        if count > self.poses.capacity() {
            memory::require(count * size_of::<[f32; POSE_LENGTH]>())?;
            self.poses.reserve_exact(count);
        }
        Ok(())
    }
}

#[wasm_bindgen]
impl Simulation {
    /// Returns the bodies' positions as `x0, y0, x1, y1, …`, in a view of wasm memory. An empty slot
    /// has NaN.
    ///
    /// The view stays valid during calls of `positions()`, `velocities()`, `radii()`, `groups()`,
    /// `forces()` and `steer()`. Any other call on any simulation may invalidate it.
    pub fn positions(&mut self) -> Float32Array {
        let buffer = &mut self.buffers.positions;
        mark_empty_slots(&self.world, buffer);
        self.world.for_each_body(|index, position, _| buffer[index] = position.into());
        view(buffer.as_flattened())
    }

    /// Returns the bodies' velocities as `vx0, vy0, vx1, vy1, …`, in a view that is valid for as
    /// long as that of `positions()`.
    pub fn velocities(&mut self) -> Float32Array {
        let buffer = &mut self.buffers.velocities;
        mark_empty_slots(&self.world, buffer);
        self.world.for_each_body(|index, _, velocity| buffer[index] = velocity.into());
        view(buffer.as_flattened())
    }

    /// Returns each ball's radius, in a view that is valid for as long as that of `positions()`. An
    /// empty slot has 0.
    pub fn radii(&mut self) -> Float32Array {
        let buffer = &mut self.buffers.radii;
        buffer.clear();
        buffer.extend(self.world.radii());
        view(buffer)
    }

    /// Returns the group of each slot for a boid, in a view that is valid for as long as that of
    /// `positions()`. An empty slot keeps the group of its last boid.
    pub fn groups(&mut self) -> Uint8Array {
        self.buffers.groups.copy_from_slice(self.world.groups());
        byte_view(&self.buffers.groups)
    }

    /// Returns a view into which you write the bodies' accelerations, as `ax0, ay0, ax1, ay1, …` in
    /// px/s². It is valid for as long as that of `positions()`.
    ///
    /// The next step applies the accelerations and then sets them to zero. A number that is not
    /// finite counts as zero.
    pub fn forces(&mut self) -> Float32Array {
        writable_view(self.world.forces().as_flattened_mut())
    }

    /// Returns `x, y, vx, vy, tint, roll` for each ball, then each boid (unless `withBoids` is
    /// false), and then each predator, in a view of wasm memory as `positions()` does.
    ///
    /// The poses are interpolated between the last two steps, by the time that `tick()` had left
    /// over. Draw them for smooth motion at any refresh rate.
    pub fn poses(
        &mut self,
        #[wasm_bindgen(js_name = withBoids)] with_boids: Option<bool>,
    ) -> Result<Float32Array, JsValue> {
        let with_boids = with_boids.unwrap_or(true);
        let body_count = if with_boids { self.world.body_count() } else { self.world.ball_count() };
        self.buffers
            .reserve_poses(body_count + MAX_PREDATORS)
            .map_err(|OutOfMemory| Error::out_of_memory("poses()"))?;
        write_poses(&self.world, with_boids, &mut self.buffers.poses);
        Ok(view(self.buffers.poses.as_flattened()))
    }

    /// Returns the drum's angle at the moment that `poses()` shows.
    #[wasm_bindgen(js_name = posedAngle)]
    pub fn posed_angle(&self) -> f64 {
        drum_angle(&self.world)
    }

    /// Returns the simulated time, in seconds, at the moment that `poses()` shows.
    #[wasm_bindgen(js_name = posedTime)]
    pub fn posed_time(&self) -> f64 {
        seconds(&self.world)
    }
}

/// Fills `buffer` with NaN if any slot is empty, before the bodies that are present are written.
fn mark_empty_slots(world: &World, buffer: &mut [[f32; 2]]) {
    if world.balls_present() + world.boids_present() < buffer.len() {
        buffer.fill([f32::NAN; 2]);
    }
}

/// A view of `floats`. It is valid until wasm memory grows or `floats` moves.
#[allow(unsafe_code)]
fn view(floats: &[f32]) -> Float32Array {
    // SAFETY: Nothing is allocated between here and the return to JavaScript, where the methods'
    // documentation says how long a view lasts.
    unsafe { Float32Array::view(floats) }
}

/// A view of `bytes`. It is valid for as long as a [`view`].
#[allow(unsafe_code)]
fn byte_view(bytes: &[u8]) -> Uint8Array {
    // SAFETY: The same holds as for `view`.
    unsafe { Uint8Array::view(bytes) }
}

/// A view through which JavaScript writes to `floats`. It is valid for as long as a [`view`].
#[allow(unsafe_code)]
fn writable_view(floats: &mut [f32]) -> Float32Array {
    // SAFETY: Nothing is allocated before the return to JavaScript, which writes only while no Rust
    // code is running.
    unsafe { Float32Array::view_mut_raw(floats.as_mut_ptr(), floats.len()) }
}
