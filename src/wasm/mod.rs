//! The simulation's JavaScript bindings. Their doc comments become the package's TypeScript docs.
//!
//! A binding must never panic. A panic would leave its object borrowed for good, in a heap that it
//! shares with every other simulation. So arguments go unchanged to the checks in
//! `world/arguments.rs`, and a bad one becomes an `Error`.
//!
//! The rest of the engine does not use wasm-bindgen, js-sys or web-sys, except for the draw's own
//! bindings and `support/clock.rs`.

mod convert;
mod describe;
mod inputs;
mod inspect;
mod internals;
mod raster;
mod scenes;
mod simulation;
mod sprite;
mod tape;
#[cfg(feature = "threads")]
mod threads;
mod views;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Runs when the wasm is instantiated. Without the hook, a panic shows only as a trap.
#[cfg(feature = "panic-messages")]
#[wasm_bindgen(start, private)]
pub fn print_panic_messages() {
    console_error_panic_hook::set_once();
}
