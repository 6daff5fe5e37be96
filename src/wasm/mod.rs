//! The simulation's bindings. Only these and the draw's name wasm-bindgen, js-sys or web-sys.
//!
//! Arguments go to `world/arguments.rs` as they came, and a bad one becomes an `Error`. A panic
//! would leave the object borrowed, in a heap that it shares with every other simulation.

mod convert;
mod overlays;
mod raster;
mod scenes;
mod simulation;
mod sprite;
#[cfg(feature = "threads")]
mod threads;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Runs when the wasm is instantiated. Without the hook, a panic shows only as a trap.
#[cfg(feature = "panic-messages")]
#[wasm_bindgen(start, private)]
pub fn print_panic_messages() {
    console_error_panic_hook::set_once();
}
