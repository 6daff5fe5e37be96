//! Tests of the core, through its public interface.

mod any_scene;
mod collisions;
mod flock;
mod forces;
mod goals;
mod links;
mod piles;
mod raster;
mod scenes;
mod support;
mod walls;
