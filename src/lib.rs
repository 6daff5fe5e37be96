//! A Japanese lottery drum full of tumbling balls, and a flock of boids, in two dimensions.
//!
//! Describe a scene with [`Settings`], start it as a [`World`], step it, and read the positions:
//!
//! ```
//! use garapon::{Settings, World};
//!
//! let settings = Settings::preset("octagon")?
//!     .with("seed", 7)?
//!     .with("drum.balls", 80)?
//!     .with("drum.rpm", 20.5)?;
//! let mut world = World::new(settings)?;
//!
//! // Two simulated seconds.
//! for _ in 0..120 {
//!     world.step();
//! }
//!
//! let centre = world.scene().size / 2.0;
//! for position in world.positions() {
//!     assert!(position.distance(centre) < 380.0, "every ball is still in the drum");
//! }
//! # Ok::<(), garapon::scene::Error>(())
//! ```
//!
//! Units are pixels and seconds, and y points down. On one platform, the same settings and seed
//! give the same motion, bit for bit. [`scene::ALL_FIELDS`] describes every setting, and
//! [`scene::preset_names`] lists the presets.
//!
//! # `step`, `tick` or `advance`?
//!
//! Every step is [`DT`], 1/60 s, long. The three methods give the same motion, and differ in who
//! decides how many steps to run.
//!
//! - Use [`World::step`] when real time does not matter, as in a test or when rendering a video. It
//!   runs exactly one step.
//! - Use [`World::tick`] in a loop that draws frames. Pass it the milliseconds since the last
//!   frame, and it runs the steps that are due.
//! - Use [`World::advance`] only in such a loop when your own code must run before every step. Ask
//!   [`World::steps_due`] for the number of steps, and call `advance` for each:
//!
//! ```
//! use garapon::{MAX_STEPS_A_TICK, Settings, World};
//!
//! let mut world = World::new(Settings::preset("flock")?)?;
//! let elapsed_ms = 50.0;
//! for _ in 0..world.steps_due(elapsed_ms, MAX_STEPS_A_TICK) {
//!     world.forces().fill([40.0, 0.0]); // A wind from the left.
//!     world.advance();
//! }
//! assert_eq!(world.stats().step, 3);
//! # Ok::<(), garapon::scene::Error>(())
//! ```
//!
//! # Changing a run
//!
//! Between steps, [`World::apply`] takes an [`Input`], such as new settings or a hand on the crank.
//! A bad setting or argument gives a [`scene::Error`] that names it, and changes nothing. The
//! module [`tape`] records the inputs of a run, replays them, and seeks to any step.
//!
//! # Features
//!
//! No feature is on by default.
//!
//! | Feature          | Effect                                                                   |
//! |------------------|--------------------------------------------------------------------------|
//! | `threads`        | Shares a large flock's step and picture among rayon's threads            |
//! | `draw`           | Adds the prize draw: the module `lottery`, and `Machine`                 |
//! | `allocator`      | In wasm, uses a smaller allocator                                        |
//! | `fast-growth`    | In wasm, grows the memory in large steps, unless `allocator` is on       |
//! | `panic-messages` | In wasm, prints a panic's message to the browser's console               |
//! | `no-simulation`  | In wasm, leaves out the bindings of `Simulation`, as the draw page does  |

// `support/worker_pool.rs` wakes workers with an instruction that stable Rust does not expose. A wasm
// with atomics needs an unstable compiler in any case.
#![cfg_attr(target_feature = "atomics", feature(stdarch_wasm_atomic_wait))]

// Imports run one way, which `tests/node/rust-layers.test.js` checks:
//
//   draw, wasm → raster → world → drum → balls → scene → walls → support
//                         world → flock → scene
mod balls;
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
// This is the one binding that the draw page needs from `wasm`.
#[cfg(all(target_arch = "wasm32", feature = "no-simulation"))]
#[path = "wasm/sprite.rs"]
mod wasm_sprite;
mod world;

pub use balls::{ContactLine, Hit, MAX_HITS};
#[cfg(feature = "draw")]
pub use draw::{
    lottery,
    machine::{Impact, Machine},
};
pub use drum::{Probe, Touch};
pub use flock::{ExitField, Lure, Neighbors};
pub use glam::{DVec2, Vec2};
pub use scene::{Scene, Settings};
pub use support::DT;
pub use support::grid::Layout;
pub use world::{Departure, Input, MAX_STEPS_A_TICK, NewBall, NewBoid, Stats, World, tape};

#[cfg(all(target_arch = "wasm32", feature = "allocator"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(all(target_arch = "wasm32", feature = "fast-growth", not(feature = "allocator")))]
#[global_allocator]
static ALLOCATOR: support::growing_allocator::GrowingAllocator =
    support::growing_allocator::GrowingAllocator;
