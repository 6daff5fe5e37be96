//! What to simulate. Input arrives as a [`Value`], is checked field by field into [`Settings`],
//! and becomes a [`Scene`] once its defaults are filled in and its fields agree with each other.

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

pub(crate) use error::Code;
pub use error::{Error, SENTENCES};
use fields::WORLD;
pub use fields::{ALL_FIELDS, DrumScene, FlockScene, ShapeScene, ViewScene, WorldScene};
pub use form::Form;
pub use goal::Goal;
pub use kind::{Kind, MAX_OBSTACLES, Range};
pub use presets::preset_names;
pub(crate) use room::apothem;
pub use row::{FIELDS, Field, Literal};
pub(crate) use row::{list, required};
pub use settings::Settings;
pub use shape::{MAX_WALL_POINTS, Wall};
pub(crate) use shape::{Shape, offset_from};
pub use value::Value;

/// A complete and consistent scene, in pixels and seconds, with y pointing down.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The fields outside the sections.
    pub world: WorldScene,
    /// The drum, if there is one.
    pub drum: Option<DrumScene>,
    /// The drum's outline and paddles. It has no meaning without a drum.
    pub shape: ShapeScene,
    /// The flock, if there is one.
    pub flock: Option<FlockScene>,
    /// How it is drawn.
    pub view: ViewScene,
    /// Short for `world.seed`.
    pub seed: u32,
    /// `world.width` and `world.height`.
    pub size: Vec2,
    /// Short for `world.obstacles`.
    pub obstacles: Vec<Disc>,
    /// Short for `view.color`.
    pub coloring: Coloring,
    filled: Settings,
}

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

impl Scene {
    /// Fills in the defaults, a random seed among them, and checks that everything fits.
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let mut filled = settings.with_plain_defaults();
        if !filled.has(WORLD.seed) {
            let missing = |_| Code::NO_ENTROPY.refuse(WORLD.seed.field().path, &Value::Null, &[]);
            filled = filled.with_seed(getrandom::u32().map_err(missing)?);
        }
        fit::count_wall_points(&filled)?;
        if filled.drum {
            fit::complete_drum(&mut filled)?;
        }
        let (world, view) = (WorldScene::read(&filled), ViewScene::read(&filled));
        Ok(Self {
            drum: filled.drum.then(|| DrumScene::read(&filled)),
            shape: ShapeScene::read(&filled),
            flock: filled.flock.then(|| FlockScene::read(&filled)),
            seed: world.seed,
            size: Vec2::new(world.width, world.height),
            obstacles: world.obstacles.clone(),
            coloring: view.color,
            world,
            view,
            filled,
        })
    }

    /// Every field, defaults included.
    pub fn filled(&self) -> &Settings {
        &self.filled
    }
}
