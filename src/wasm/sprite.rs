//! The picture of one ball, which is used to paint both the simulation and the prize draw.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

/// Returns the RGBA pixels of one shaded ball that fills a square of `size` × `size` pixels.
/// `color` is `0xAABBGGRR`.
#[wasm_bindgen(js_name = ballSprite)]
pub fn ball_sprite(size: usize, color: u32) -> Clamped<Vec<u8>> {
    Clamped(crate::raster::ball_sprite(size, color))
}
