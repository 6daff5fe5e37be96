//! Tests of the core, through its public interface.

mod any_scene;
mod barriers;
mod boid_slots;
mod collisions;
mod contacts;
mod crowd_exits;
mod crowd_measures;
mod crowd_support;
mod crowd_walkers;
mod flock;
mod forces;
mod gaps;
mod goals;
mod groups;
mod hits;
mod inputs;
mod links;
mod local_cost;
mod open;
mod open_presets;
mod outlines;
mod paths;
mod pens;
mod piles;
mod population;
mod raster;
mod scenes;
mod support;
mod tape;
mod tape_bytes;
#[cfg(feature = "threads")]
mod threads;
mod walls;
mod workload;
