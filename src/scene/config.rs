//! The scene as the engine reads it.
//!
//! These types are private to the crate, so they can change shape with the engine. The public
//! [`Scene`](super::Scene) is built from them in `compat.rs`.

use glam::Vec2;

use super::choices::Edges;
use super::fields::{DrumConfig, FULL_CIRCLE, FlockConfig, ViewConfig, WORLD, WorldConfig};
use super::{Code, Error, Settings, Value, fit, group, wall};

/// A complete and consistent scene, in pixels and seconds, with y pointing down.
#[derive(Clone, Debug)]
pub(crate) struct Config {
    pub world: WorldConfig,
    pub drum: Option<DrumConfig>,
    pub flock: Option<FlockConfig>,
    pub view: ViewConfig,
    /// The most balls of the scene's size that the drum has room for.
    pub ball_capacity: usize,
    /// The settings from which the sections were read, with every default filled in.
    pub filled: Settings,
}

impl Config {
    /// Fills in the defaults, including a random seed, and checks that everything fits.
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let mut filled = settings.with_fixed_defaults();
        if !filled.has(WORLD.seed) {
            filled.set(WORLD.seed, f64::from(random_seed()?));
        }
        wall::check_total_points(WORLD.walls.path(), filled.value(WORLD.walls))?;
        fit::check_slot_counts(&filled)?;
        let flock = filled.has_flock.then(|| FlockConfig::read(&filled));
        if let Some(flock) = &flock {
            group::check_named_groups(&filled, flock)?;
        }
        let ball_capacity = if filled.has_drum { fit::complete_drum(&mut filled)? } else { 0 };
        Ok(Self {
            world: WorldConfig::read(&filled),
            drum: filled.has_drum.then(|| DrumConfig::read(&filled)),
            flock,
            view: ViewConfig::read(&filled),
            ball_capacity,
            filled,
        })
    }

    /// This scene with the `view` section of `settings`. Unlike [`Config::new`], it does not
    /// measure the room in the drum again, which would build a grid of the walls.
    pub fn with_view_of(&self, settings: &Settings) -> Self {
        let filled = self.filled.clone().with_view_of(&settings.with_fixed_defaults());
        Self {
            world: self.world.clone(),
            drum: self.drum.clone(),
            flock: self.flock.clone(),
            view: ViewConfig::read(&filled),
            ball_capacity: self.ball_capacity,
            filled,
        }
    }
}

fn random_seed() -> Result<u32, Error> {
    getrandom::u32()
        .map_err(|_| Code::NO_ENTROPY.invalid_value(WORLD.seed.path(), &Value::Null, &[]))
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

impl DrumConfig {
    /// Whether balls can be outside the drum.
    pub fn is_open(&self) -> bool {
        !self.shell || !self.gaps.is_empty()
    }

    pub fn slot_count(&self) -> usize {
        self.balls + self.spare
    }

    /// These settings without the axle, the paddles and the gaps, if there is no shell.
    pub fn without_absent_parts(mut self) -> Self {
        if !self.shell {
            self.pivot = 0.0;
            self.paddles = 0;
            self.gaps.clear();
        }
        self
    }
}

impl FlockConfig {
    pub fn slot_count(&self) -> usize {
        self.boids + self.spare
    }

    /// Whether all boids fly with the same settings, and react to every neighbour.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.groups.is_empty() && self.field_of_view == FULL_CIRCLE as f32 && !self.walks()
    }

    /// Whether the boids are walkers.
    #[inline(always)]
    pub fn walks(&self) -> bool {
        self.body_radius > 0.0
    }

    /// Whether opposite edges of the world are joined.
    #[inline(always)]
    pub fn wraps(&self) -> bool {
        self.edges == Edges::Wrap
    }
}
