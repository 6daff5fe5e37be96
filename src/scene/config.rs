//! The scene as the engine reads it.
//!
//! These types are private to the crate, so they can change shape with the engine. The public
//! [`Scene`](super::Scene) is built from them in `compat.rs`.

use glam::Vec2;

use super::fields::{DrumConfig, FlockConfig, ViewConfig, WORLD, WorldConfig};
use super::{Code, Error, Settings, Value, fit};

/// A complete and consistent scene, in pixels and seconds, with y pointing down.
#[derive(Clone, Debug)]
pub(crate) struct Config {
    pub world: WorldConfig,
    pub drum: Option<DrumConfig>,
    pub flock: Option<FlockConfig>,
    pub view: ViewConfig,
    /// The settings from which the sections were read, with every default filled in.
    pub filled: Settings,
}

impl Config {
    /// Fills in the defaults, including a random seed, and checks that everything fits.
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let mut filled = settings.with_plain_defaults();
        if !filled.has(WORLD.seed) {
            filled = filled.with_seed(random_seed()?);
        }
        fit::count_wall_points(&filled)?;
        if filled.drum {
            fit::complete_drum(&mut filled)?;
        }
        Ok(Self {
            world: WorldConfig::read(&filled),
            drum: filled.drum.then(|| DrumConfig::read(&filled)),
            flock: filled.flock.then(|| FlockConfig::read(&filled)),
            view: ViewConfig::read(&filled),
            filled,
        })
    }
}

fn random_seed() -> Result<u32, Error> {
    getrandom::u32()
        .map_err(|_| Code::NO_ENTROPY.refuse(WORLD.seed.field().path, &Value::Null, &[]))
}

impl WorldConfig {
    /// The world's width and height.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }

    /// The middle of the world, where the drum's axle is.
    pub fn centre(&self) -> Vec2 {
        self.size() / 2.0
    }
}

/// Where the balls start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spawn {
    /// Spread over the whole drum.
    Spread,
    /// In a heap on the drum's centre.
    Centre,
}

/// How the balls that may touch each other are found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BroadPhase {
    Grid,
    AllPairs,
}

/// What happens to a boid at the edge of the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edges {
    /// It comes back in at the opposite edge.
    Wrap,
    /// It turns back.
    Turn,
}

impl FlockConfig {
    /// Whether opposite edges of the world are joined.
    #[inline(always)]
    pub fn wraps(&self) -> bool {
        self.edges == Edges::Wrap
    }
}
