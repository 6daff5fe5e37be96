//! A Japanese lottery drum full of tumbling balls, and a boid flock.
//!
//! Start with [`World`]. The core is plain Rust; only the bindings know about JavaScript.
//!
//! | Module    | Job                                                              |
//! |-----------|------------------------------------------------------------------|
//! | [`scene`] | Settings with their units, defaults and limits; presets; links   |
//! | `world`   | One fixed step of drum and flock; the clock; the state's hash    |
//! | `drum`    | Balls, wall and solver. `drum/wall.rs` has the three wall tests  |
//! | `flock`   | Boids and their rules. `flock/search.rs` has the three searches  |
//! | `grid`    | The counting sort into cells that both use                       |
//! | `walls`   | Walls, paddles and obstacles as capsules, for both               |
//! | `lanes`   | Four numbers at a time                                           |
//! | `bands`   | Work cut up for `threads` (a feature), with the same bits as one |
//! | `sample`  | What a search is about to cost, from a few bodies                |
//! | `memory`  | Asking for memory before anything changes                        |
//! | [`raster`]| Many bodies into one buffer of pixels                            |
//! | `wasm`    | The simulation's bindings                                        |
//! | `draw`    | All of the prize draw, with its own bindings (feature `draw`)    |

#[cfg(feature = "draw")]
mod draw;
mod drum;
mod flock;
pub mod raster;
pub mod scene;
mod support;
mod walls;
#[cfg(all(target_arch = "wasm32", not(feature = "no-simulation")))]
mod wasm;
// The one binding that the prize draw needs from `wasm`.
#[cfg(all(target_arch = "wasm32", feature = "no-simulation"))]
#[path = "wasm/sprite.rs"]
mod wasm_sprite;
mod world;

#[cfg(feature = "draw")]
pub use draw::{lottery, machine::Machine};
pub use drum::{ContactLine, Probe, Touch};
pub use flock::{Lure, Neighbors};
pub use glam::Vec2;
pub use scene::{Scene, Settings};
pub use support::DT;
pub use support::grid::Layout;
pub use world::{MAX_STEPS_A_TICK, Stats, World};

#[cfg(all(target_arch = "wasm32", feature = "allocator"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
