//! What to simulate.
//!
//! Input arrives as a [`Value`] and is checked field by field into [`Settings`]. These become a
//! [`Scene`] once their defaults are filled in and their fields agree with each other.
//! [`ALL_FIELDS`] describes every field, and [`link`] turns a scene into a URL fragment and back.

// Start with `fields`, the table that declares every field. `row` and `table` are its syntax.
mod boxes;
mod check;
mod choices;
mod compat;
mod config;
mod edits;
mod error;
mod field;
mod fields;
mod fit;
mod from_checked;
mod gap;
mod goal;
mod group;
mod into_value;
pub mod link;
mod literal_types;
mod obstacle;
mod presets;
mod range;
mod room;
mod row;
mod settings;
mod shape;
mod shrink;
mod table;
mod value;
mod value_display;
mod wall;

pub(crate) use boxes::{Sink, Source, Species};
pub(crate) use choices::{BoidColoring, BoidSpawn, BroadPhase, Spawn};
pub use choices::{Coloring, Search, WallTest};
pub use compat::{DrumScene, FlockScene, Goal, Scene, ShapeScene, ViewScene, WorldScene};
pub(crate) use config::Config;
pub(crate) use error::Code;
pub use error::{Error, SENTENCES};
pub use field::{FIELDS, Field, Form, Kind, Literal};
pub use fields::ALL_FIELDS;
pub(crate) use fields::{DrumConfig, FULL_CIRCLE, FlockConfig, WorldConfig};
pub(crate) use gap::Gap;
pub(crate) use goal::{Behavior, GoalConfig, MAX_GOALS};
pub(crate) use group::{MAX_GROUPS, NEW_GROUP, check_group};
pub use into_value::IntoValue;
pub use obstacle::{Disc, MAX_OBSTACLES};
pub use presets::preset_names;
pub use range::Range;
pub(crate) use row::{derived, list, number, required_number, with_form};
pub use settings::Settings;
pub(crate) use shape::{SHELL_THICKNESS, ShellShape, apothem, offset_from_edge};
pub use value::Value;
pub use wall::{MAX_WALL_POINTS, Wall};
