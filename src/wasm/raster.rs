//! The `Raster` class, which the element draws with. It is not part of the public library.

use glam::Vec2;
use js_sys::{Uint8ClampedArray, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::simulation::Simulation;
use crate::raster::{self, MAX_PIXELS, Stamp, View};
use crate::scene::{Error, Range};
use crate::support::memory;

/// A buffer of pixels. Colours are `0xAABBGGRR`.
#[wasm_bindgen]
pub struct Raster {
    raster: raster::Raster,
    view: View,
    stamp: Stamp,
    /// What its buffers have room for.
    most_pixels: f64,
}

#[wasm_bindgen]
impl Raster {
    /// An empty raster.
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        let mut raster = raster::Raster::default();
        raster.resize(1, 1);
        Self {
            raster,
            view: View { scale: 1.0, offset: Vec2::ZERO },
            stamp: Stamp::default(),
            most_pixels: 0.0,
        }
    }

    /// Sets the size and the view (`pixel = point × scale + offset`), and drops the backdrop.
    pub fn frame(
        &mut self,
        width: u32,
        height: u32,
        scale: f32,
        x: f32,
        y: f32,
    ) -> Result<(), JsValue> {
        let pixels = f64::from(width) * f64::from(height);
        Range::new(1.0, MAX_PIXELS as f64).check("width × height", &pixels.into())?;
        if pixels > self.most_pixels {
            // With room for a backdrop.
            memory::require(8 * pixels as usize)
                .map_err(|_| Error::out_of_memory("width × height"))?;
            self.most_pixels = pixels;
        }
        self.raster.resize(width as usize, height as usize);
        self.aim(scale, x, y);
        Ok(())
    }

    /// Sets the view alone.
    pub fn aim(&mut self, scale: f32, x: f32, y: f32) {
        self.view = View { scale, offset: Vec2::new(x, y) };
    }

    /// Takes the data of an `ImageData` of the same size as what `wipe` goes back to.
    #[wasm_bindgen(js_name = setBackdrop)]
    pub fn set_backdrop(&mut self, data: &Uint8ClampedArray) -> Result<(), JsValue> {
        let backdrop = self.raster.backdrop_mut();
        let length = backdrop.len() as f64;
        Range::new(length, length).check("data.length", &f64::from(data.length()).into())?;
        data.copy_to(backdrop);
        Ok(())
    }

    /// Goes back towards the backdrop, keeping a share of the picture as trails.
    pub fn wipe(&mut self, keep: f32) {
        self.raster.wipe(keep);
    }

    /// Draws the boids, `length` pixels long.
    #[wasm_bindgen(js_name = paintBoids)]
    pub fn paint_boids(&mut self, simulation: &Simulation, length: f32, palette: &Uint32Array) {
        self.raster.paint_boids(&simulation.world, self.view, length, &colors(palette));
    }

    /// Takes the pictures of a boid for `stampBoids`: one byte of cover a point, in squares.
    #[wasm_bindgen(js_name = setStamp)]
    pub fn set_stamp(&mut self, side: u16, cover: Vec<u8>) {
        self.stamp = Stamp { side: side.into(), cover };
    }

    /// Draws the boids with the stamp, `width` pixels wide, after a number of its beats.
    #[wasm_bindgen(js_name = stampBoids)]
    pub fn stamp_boids(
        &mut self,
        simulation: &Simulation,
        width: f32,
        beats: f32,
        palette: &Uint32Array,
    ) {
        let (world, palette) = (&simulation.world, colors(palette));
        self.raster.stamp_boids(world, self.view, &self.stamp, (width, beats), &palette);
    }

    /// Draws the balls.
    #[wasm_bindgen(js_name = paintBalls)]
    pub fn paint_balls(&mut self, simulation: &Simulation, palette: &Uint32Array) {
        self.raster.paint_balls(&simulation.world, self.view, &colors::<16>(palette));
    }

    /// Replaces the top left of a canvas with these pixels.
    pub fn put(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        context.put_image_data(&image(self.raster.bytes(), self.raster.size().0 as u32)?, 0.0, 0.0)
    }
}

/// Made afresh each time: it is a view, and growing the memory would detach it.
#[cfg(not(feature = "threads"))]
fn image(bytes: &[u8], width: u32) -> Result<ImageData, JsValue> {
    ImageData::new_with_u8_clamped_array(wasm_bindgen::Clamped(bytes), width)
}

/// An `ImageData` cannot lie in shared memory, so the pixels are copied into one buffer that can.
#[cfg(feature = "threads")]
fn image(bytes: &[u8], width: u32) -> Result<ImageData, JsValue> {
    thread_local!(static COPY: std::cell::RefCell<Uint8ClampedArray> = Default::default());
    let length = bytes.len() as u32;
    COPY.with_borrow_mut(|copy| {
        if copy.length() < length {
            *copy = Uint8ClampedArray::new_with_length(length);
        }
        let copy = copy.subarray(0, length);
        copy.copy_from(bytes);
        ImageData::new_with_js_u8_clamped_array(&copy, width)
    })
}

/// A palette that is too short ends in transparent black.
fn colors<const COUNT: usize>(palette: &Uint32Array) -> [u32; COUNT] {
    let (mut colors, length) = ([0; COUNT], palette.length().min(COUNT as u32));
    palette.subarray(0, length).copy_to(&mut colors[..length as usize]);
    colors
}
