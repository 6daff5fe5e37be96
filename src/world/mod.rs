//! Balls, a drum and a flock that step together, 60 times in a simulated second.
//!
//! `step` moves a world forward, `input` lists everything else that changes it, and `inspect` reads
//! it. `tape` records and replays a run.

pub(crate) mod arguments;
mod clock;
mod forces;
mod hash;
mod input;
mod inspect;
mod internals;
mod memory;
mod population;
mod scene_change;
mod shorthands;
mod sinks;
mod sources;
mod step;
pub mod tape;

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::balls::Balls;
use crate::drum::Drum;
use crate::flock::Flock;
use crate::scene::{Config, Error, Scene, Settings};
use crate::support::random::{Random, Stream};
use crate::support::rect::Rect;
pub(crate) use clock::Clock;
pub use clock::MAX_STEPS_A_TICK;
use forces::Forces;
pub use input::Input;
pub use inspect::Stats;
pub use population::{NewBall, NewBoid};
use scene_change::{Run, Start};
pub use sinks::Departure;
use sinks::Sinks;

/// A running scene. A body lives in a slot, and its index is its slot. The balls' slots come
/// first, and then the boids'. A slot can be empty.
///
/// A clone is a complete snapshot: given the same [`Input`]s, it runs on exactly as the original
/// does.
///
/// ```
/// use garapon::{Settings, World};
///
/// let mut world = World::new(Settings::preset("octagon")?.with("seed", 1)?)?;
/// let mut snapshot = world.clone();
/// world.step();
/// assert_eq!(world.stats().wall_tests, 400);
///
/// snapshot.step();
/// assert_eq!(snapshot.hash(), world.hash());
/// # Ok::<(), garapon::scene::Error>(())
/// ```
#[derive(Clone)]
pub struct World {
    /// The settings that are in effect, with the seed but without other defaults. They are kept so
    /// that the defaults can be derived again after a change.
    effective: Settings,
    /// The settings before any size was shrunk to fit. This is `None` after [`World::set`], which
    /// shrinks nothing.
    requested: Option<Settings>,
    /// A change of scene replaces it whole, so all the clones of a world share it.
    config: Arc<Config>,
    /// The public view of `config`. It is built on first use, so a wasm does not carry its code.
    scene: OnceLock<Arc<Scene>>,
    /// There are balls exactly when there is a drum, although their number may be zero.
    pub(crate) balls: Option<Balls>,
    pub(crate) drum: Option<Drum>,
    pub(crate) flock: Option<Flock>,
    forces: Forces,
    /// The boxes that boids keep out of. They are not part of the scene, but they outlast a reset.
    avoided_boxes: Vec<Rect>,
    /// For each source, the share of its next body that is due.
    source_progress: Vec<f64>,
    /// Decides the sizes and places of new bodies.
    arrivals: Random,
    sinks: Sinks,
    clock: Clock,
    steps: u64,
}

impl World {
    /// The start of a scene. The error names the setting that is not allowed or does not fit.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        Self::build(settings, None, Vec::new())
    }

    fn from_start(start: &Start) -> Result<Self, Error> {
        let Start { effective, requested, avoided_boxes } = start.clone();
        Self::build(effective, Some(requested), avoided_boxes)
    }

    #[inline(never)]
    fn build(
        settings: Settings,
        requested: Option<Settings>,
        avoided_boxes: Vec<Rect>,
    ) -> Result<Self, Error> {
        let config = Config::new(&settings)?;
        let mut world = Self {
            effective: settings.with_seed(config.world.seed),
            requested,
            config: Arc::new(config),
            scene: OnceLock::new(),
            balls: None,
            drum: None,
            flock: None,
            forces: Forces::default(),
            avoided_boxes,
            source_progress: Vec::new(),
            arrivals: Random::new(0, Stream::Arrivals),
            sinks: Sinks::new(),
            clock: Clock::default(),
            steps: 0,
        };
        world.rebuild(Run::Restarts)?;
        Ok(world)
    }

    /// The scene, with every default filled in.
    pub fn scene(&self) -> &Scene {
        self.scene.get_or_init(|| Arc::new(Scene::from_config(self.config().clone())))
    }

    /// The scene as the engine reads it.
    pub(crate) fn config(&self) -> &Config {
        &self.config
    }

    /// The effective settings, without defaults. Change them, and pass them to [`World::set`].
    pub fn settings(&self) -> Settings {
        self.effective.clone()
    }

    /// The requested settings: as they were before [`World::adjust`] shrank any size to fit, and
    /// without the sizes that only follow their defaults.
    pub fn asked(&self) -> Settings {
        self.requested.clone().unwrap_or_else(|| self.settings().without_derived_sizes())
    }
}

/// A summary. The state of up to a million bodies would be of no use in a log.
impl fmt::Debug for World {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("World")
            .field("seed", &self.config().world.seed)
            .field("size", &self.config().world.size())
            .field("balls", &self.ball_count())
            .field("boids", &self.boid_count())
            .field("stats", &self.stats())
            .finish_non_exhaustive()
    }
}
