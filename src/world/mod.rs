//! Balls, a drum and a flock that step together, 60 times in a simulated second.
//!
//! `step` moves a world forward, `input` lists everything else that changes it, and `inspect` reads
//! it.

pub(crate) mod arguments;
mod clock;
mod forces;
mod hash;
mod input;
mod inspect;
mod internals;
mod memory;
mod scene_change;
mod shorthands;
mod step;

use std::fmt;

use crate::balls::Balls;
use crate::drum::Drum;
use crate::flock::{Flock, Rect};
use crate::scene::{Config, Error, Scene, Settings};
pub(crate) use clock::Clock;
pub use clock::MAX_STEPS_A_TICK;
use forces::Forces;
pub use input::Input;
pub use inspect::Stats;
use scene_change::Run;

/// A running scene. Bodies are indexed balls first, then boids.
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
    scene: Scene,
    /// There are balls exactly when there is a drum, although their number may be zero.
    pub(crate) balls: Option<Balls>,
    pub(crate) drum: Option<Drum>,
    pub(crate) flock: Option<Flock>,
    forces: Forces,
    /// The boxes that boids keep out of. They are not part of the scene, but they outlast a reset.
    avoided_boxes: Vec<Rect>,
    clock: Clock,
    steps: u64,
}

impl World {
    /// The start of a scene. The error names the setting that is not allowed or does not fit.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let scene = Scene::new(&settings)?;
        let mut world = Self {
            effective: settings.with_seed(scene.config().world.seed),
            requested: None,
            scene,
            balls: None,
            drum: None,
            flock: None,
            forces: Forces::default(),
            avoided_boxes: Vec::new(),
            clock: Clock::default(),
            steps: 0,
        };
        world.rebuild(Run::Restarts)?;
        Ok(world)
    }

    /// The scene, with every default filled in.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The scene as the engine reads it.
    pub(crate) fn config(&self) -> &Config {
        self.scene.config()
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
