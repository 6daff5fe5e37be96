//! The `Raster` class, which the element draws with. It is not part of the public library.

use glam::Vec2;
use js_sys::{Uint8ClampedArray, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::simulation::Simulation;
use crate::raster::{self, MAX_PIXELS, Stamp, View};
use crate::scene::{Error, Range};
use crate::support::memory;

/// A pixel takes four bytes in the picture, and four more if there is a backdrop.
const BYTES_PER_PIXEL: usize = 8;
/// A palette for balls is read up to this length.
const MAX_BALL_COLORS: usize = 16;

/// A buffer of pixels. Colours are `0xAABBGGRR`.
#[wasm_bindgen]
pub struct Raster {
    raster: raster::Raster,
    view: View,
    stamp: Stamp,
    /// The largest size so far. The buffers keep their memory, so only a larger size can run out.
    reserved_pixels: f64,
}

#[wasm_bindgen]
impl Raster {
    /// Makes a raster of one transparent pixel.
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        let mut raster = raster::Raster::default();
        raster.resize(1, 1);
        Self {
            raster,
            view: View { scale: 1.0, offset: Vec2::ZERO },
            stamp: Stamp::default(),
            reserved_pixels: 0.0,
        }
    }

    /// Sets the size and the view, and drops the backdrop. The view maps the world to pixels:
    /// `pixel = point × scale + (x, y)`.
    pub fn frame(
        &mut self,
        width: u32,
        height: u32,
        scale: f32,
        x: f32,
        y: f32,
    ) -> Result<(), JsValue> {
        let pixel_count = f64::from(width) * f64::from(height);
        Range::new(1.0, MAX_PIXELS as f64).check("width × height", &pixel_count.into())?;
        if pixel_count > self.reserved_pixels {
            memory::require(BYTES_PER_PIXEL * pixel_count as usize)
                .map_err(|_| Error::out_of_memory("width × height"))?;
            self.reserved_pixels = pixel_count;
        }
        self.raster.resize(width as usize, height as usize);
        self.aim(scale, x, y);
        Ok(())
    }

    /// Sets the view, and keeps the size, the picture and the backdrop.
    pub fn aim(&mut self, scale: f32, x: f32, y: f32) {
        self.view = View { scale, offset: Vec2::new(x, y) };
    }

    /// Sets the picture that `wipe` fades towards. `data` comes from an `ImageData` of the
    /// raster's size.
    #[wasm_bindgen(js_name = setBackdrop)]
    pub fn set_backdrop(&mut self, data: &Uint8ClampedArray) -> Result<(), JsValue> {
        let backdrop = self.raster.backdrop_mut();
        let length = backdrop.len() as f64;
        Range::new(length, length).check("data.length", &f64::from(data.length()).into())?;
        data.copy_to(backdrop);
        Ok(())
    }

    /// Fades the picture towards the backdrop. `keep` is the share that stays, as trails.
    pub fn wipe(&mut self, keep: f32) {
        self.raster.wipe(keep);
    }

    /// Draws the boids as darts that are `length` pixels long.
    #[wasm_bindgen(js_name = paintBoids)]
    pub fn paint_boids(&mut self, simulation: &Simulation, length: f32, palette: &Uint32Array) {
        self.raster.paint_boids(&simulation.world, self.view, length, &copy_palette(palette));
    }

    /// Sets the animation that `stampBoids` draws. `cover` holds square frames of `side` texels a
    /// side, with one byte of coverage for each texel.
    #[wasm_bindgen(js_name = setStamp)]
    pub fn set_stamp(&mut self, side: u16, cover: Vec<u8>) {
        self.stamp = Stamp { side: side.into(), cover };
    }

    /// Draws the boids with the stamp, `width` pixels wide. `beats` is the time, in cycles of the
    /// stamp's animation.
    #[wasm_bindgen(js_name = stampBoids)]
    pub fn stamp_boids(
        &mut self,
        simulation: &Simulation,
        width: f32,
        beats: f32,
        palette: &Uint32Array,
    ) {
        let palette = copy_palette(palette);
        self.raster.stamp_boids(
            &simulation.world,
            self.view,
            &self.stamp,
            (width, beats),
            &palette,
        );
    }

    /// Draws the balls.
    #[wasm_bindgen(js_name = paintBalls)]
    pub fn paint_balls(&mut self, simulation: &Simulation, palette: &Uint32Array) {
        let palette = copy_palette::<MAX_BALL_COLORS>(palette);
        self.raster.paint_balls(&simulation.world, self.view, &palette);
    }

    /// Replaces the top left of a canvas with these pixels.
    pub fn put(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        let (width, _) = self.raster.size();
        let image = to_image_data(self.raster.bytes(), width as u32)?;
        context.put_image_data(&image, 0.0, 0.0)
    }
}

/// Wraps the pixels without copying them. The result cannot be kept for the next frame, because it
/// is a view of the wasm's memory, and growing the memory would detach it.
#[cfg(not(feature = "threads"))]
fn to_image_data(bytes: &[u8], width: u32) -> Result<ImageData, JsValue> {
    ImageData::new_with_u8_clamped_array(wasm_bindgen::Clamped(bytes), width)
}

/// Copies the pixels into an ordinary buffer, which is reused for every frame. With threads the
/// wasm's memory is shared, and an `ImageData` cannot be a view of shared memory.
#[cfg(feature = "threads")]
fn to_image_data(bytes: &[u8], width: u32) -> Result<ImageData, JsValue> {
    thread_local!(static BUFFER: std::cell::RefCell<Uint8ClampedArray> = Default::default());
    let length = bytes.len() as u32;
    BUFFER.with_borrow_mut(|buffer| {
        if buffer.length() < length {
            *buffer = Uint8ClampedArray::new_with_length(length);
        }
        let copy = buffer.subarray(0, length);
        copy.copy_from(bytes);
        ImageData::new_with_js_u8_clamped_array(&copy, width)
    })
}

/// Copies up to `COUNT` colours. A shorter palette is padded with transparent black.
fn copy_palette<const COUNT: usize>(palette: &Uint32Array) -> [u32; COUNT] {
    let mut colors = [0; COUNT];
    let length = palette.length().min(COUNT as u32);
    palette.subarray(0, length).copy_to(&mut colors[..length as usize]);
    colors
}
