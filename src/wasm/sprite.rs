//! The picture of one ball, which the simulation's painter and the prize draw's both use.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

/// See [`crate::raster::ball_sprite`].
#[wasm_bindgen(js_name = ballSprite)]
pub fn ball_sprite(size: usize, color: u32) -> Clamped<Vec<u8>> {
    Clamped(crate::raster::ball_sprite(size, color))
}
