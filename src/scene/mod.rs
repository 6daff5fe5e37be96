//! What to simulate. Input arrives as a [`Value`], is checked field by field into [`Settings`],
//! and becomes a [`Scene`] once its defaults are filled in and its fields agree with each other.

mod compat;
mod config;
mod error;
mod fields;
mod fit;
mod form;
mod goal;
mod kind;
pub mod link;
mod presets;
mod room;
mod row;
mod settings;
mod shape;
mod value;

use glam::Vec2;

pub use compat::{DrumScene, FlockScene, Goal, Scene, ShapeScene, ViewScene, WorldScene};
pub(crate) use config::{BroadPhase, Config, Spawn};
pub(crate) use error::Code;
pub use error::{Error, SENTENCES};
pub use fields::ALL_FIELDS;
pub(crate) use fields::{DrumConfig, FlockConfig, WorldConfig};
pub use form::Form;
pub(crate) use goal::{Behavior, GoalConfig};
pub use kind::{Kind, MAX_OBSTACLES, Range};
pub use presets::preset_names;
pub(crate) use room::apothem;
pub use row::{FIELDS, Field, Literal};
pub(crate) use row::{list, required};
pub use settings::Settings;
pub use shape::{MAX_WALL_POINTS, Wall};
pub(crate) use shape::{Shape, offset_from_edge};
pub use value::Value;

/// A filled circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// Its middle.
    pub centre: Vec2,
    /// Its radius.
    pub radius: f32,
}

impl Disc {
    fn of(obstacle: &Value) -> Self {
        let member =
            |(name, _)| obstacle.get(name).and_then(Value::as_number).unwrap_or(0.0) as f32;
        let [x, y, radius] = kind::OBSTACLE.map(member);
        Self { centre: Vec2::new(x, y), radius }
    }
}

/// How a ball finds the wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WallTest {
    /// By its angle: exact, in at most three tests.
    Sector,
    /// By trying every edge.
    Edges,
    /// By pretending that the polygon is a circle.
    Circle,
}

/// How a boid finds its neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    /// In the 3 × 3 cells around it: exact.
    Grid,
    /// Among all boids: exact.
    AllPairs,
    /// In its own cell of a 10 × 10 lattice, which misses some.
    OwnCell,
}

/// What a boid's colour shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coloring {
    /// Nothing.
    Plain,
    /// The direction in which it flies.
    Heading,
    /// How many neighbours it has.
    Crowding,
}
