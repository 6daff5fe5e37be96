//! The inputs that change a world's scene, and the rebuilding of its parts that follows.
//!
//! Everything that can fail is done before anything is changed, so a refused change has no effect.

use std::sync::Arc;

use glam::Vec2;

use super::World;
use super::clock::Clock;
use super::input::Effect;
use super::memory::{self, CountChange};
use super::sinks::Sinks;
use crate::drum::Drum;
use crate::flock::{Flock, Surroundings};
use crate::scene::{Config, DrumConfig, Error, FlockConfig, Settings, Value};
use crate::support::memory::OutOfMemory;
use crate::support::random::{Random, Stream};
use crate::support::rect::Rect;
use crate::walls::Capsule;

/// What a change of the world's size does to the run.
#[derive(Clone, Copy, PartialEq)]
enum OnResize {
    Restart,
    StretchFlock,
}

/// Whether the run goes on through a change of scene.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Run {
    Continues,
    Restarts,
}

/// All that decides how a run begins.
#[derive(Clone, PartialEq)]
pub(super) struct Start {
    pub effective: Settings,
    pub requested: Settings,
    pub avoided_boxes: Vec<Rect>,
}

impl World {
    pub(super) fn apply_set(&mut self, settings: Settings) -> Result<Effect, Error> {
        let effect = self.change_scene(settings, OnResize::Restart)?;
        self.requested = None;
        Ok(effect)
    }

    pub(super) fn apply_adjust(&mut self, partial: &Value) -> Result<Effect, Error> {
        if !names_only_view(partial) {
            return self.merge_and_fit(partial, OnResize::Restart);
        }
        // No size depends on the view, so nothing needs to be fitted.
        self.take_view_of(&self.settings().merged(partial)?);
        Ok(Effect::Settings)
    }

    pub(super) fn apply_resize(&mut self, width: f64, height: f64) -> Result<Effect, Error> {
        let size = Value::map(&[("width", width.into()), ("height", height.into())]);
        // Before the first step, a fresh start gives the same run as a scene that had this size.
        let on_resize = if self.steps == 0 { OnResize::Restart } else { OnResize::StretchFlock };
        self.merge_and_fit(&size, on_resize)
    }

    pub(super) fn apply_reset(&mut self) -> Result<Effect, Error> {
        self.rebuild(Run::Restarts)?;
        Ok(Effect::Restart)
    }

    /// Replays a change of settings from its edits, or returns `None` if it is refused. It never
    /// restarts the run.
    pub(super) fn apply_edits(&mut self, to_effective: &Value, to_requested: &Value) -> Option<()> {
        let mut effective = self.settings();
        let mut requested = self.asked();
        effective.edit(to_effective)?;
        requested.edit(to_requested)?;
        let effective = effective.with_seed(self.config().world.seed);
        self.change_scene(effective, OnResize::StretchFlock).ok()?;
        self.requested = Some(requested);
        Some(())
    }

    /// How the run would begin if it were restarted now.
    pub(super) fn start(&self) -> Start {
        let avoided_boxes = self.avoided_boxes.clone();
        Start { effective: self.settings(), requested: self.asked(), avoided_boxes }
    }

    /// Unlike a new world, this frees the old bodies before it makes the new ones.
    pub(super) fn restart_from(&mut self, start: &Start) -> Result<(), Error> {
        let config = Config::new(&start.effective)?;
        let Start { effective, requested, avoided_boxes } = start.clone();
        let old_boxes = std::mem::replace(&mut self.avoided_boxes, avoided_boxes);
        if let Err(error) = self.rebuild_with(config, Run::Restarts) {
            self.avoided_boxes = old_boxes;
            return Err(error);
        }
        self.effective = effective;
        self.requested = Some(requested);
        Ok(())
    }

    /// Merges `partial` into the requested settings, and shrinks the sizes that it does not pin.
    fn merge_and_fit(&mut self, partial: &Value, on_resize: OnResize) -> Result<Effect, Error> {
        let requested = self.asked().merged(partial)?;
        let effective =
            requested.clone().shrunk_to_fit(partial, self.config().drum_overflows_world());
        let effect = self.change_scene(effective, on_resize)?;
        self.requested = Some(requested.with_seed(self.config().world.seed));
        Ok(effect)
    }

    fn change_scene(&mut self, settings: Settings, on_resize: OnResize) -> Result<Effect, Error> {
        if self.settings().with_view_of(&settings) == settings {
            self.take_view_of(&settings);
            return Ok(Effect::Settings);
        }
        let config = Config::new(&settings)?;
        let old = &self.config().world;
        let new = &config.world;
        let seed = new.seed;
        let size_allows_it = on_resize == OnResize::StretchFlock || old.size() == new.size();

        let effect = if self.config.filled.clone().with_view_of(&config.filled) == config.filled {
            // Apart from the view, the settings only spell out what the defaults already were.
            self.replace_config(Arc::new(config));
            Effect::Settings
        } else if old.seed == seed && size_allows_it {
            self.rebuild_with(config, Run::Continues)?;
            Effect::Motion
        } else {
            self.rebuild_with(config, Run::Restarts)?;
            Effect::Restart
        };
        self.effective = settings.with_seed(seed);
        Ok(effect)
    }

    /// Takes the view from `settings`. No body and no grid depends on it.
    #[inline(never)]
    pub(super) fn take_view_of(&mut self, settings: &Settings) {
        self.replace_config(Arc::new(self.config.with_view_of(settings)));
        self.effective = self.settings().with_view_of(settings);
        self.requested = self.requested.take().map(|old| old.with_view_of(settings));
    }

    /// If it returns an error, the old scene stays.
    #[inline(never)]
    fn rebuild_with(&mut self, config: Config, run: Run) -> Result<(), Error> {
        let old_config = self.replace_config(Arc::new(config));
        let result = self.rebuild(run);
        if result.is_err() {
            self.replace_config(old_config);
        }
        result
    }

    #[inline(never)]
    fn replace_config(&mut self, config: Arc<Config>) -> Arc<Config> {
        self.scene.take();
        std::mem::replace(&mut self.config, config)
    }

    /// Makes the drum, the balls and the flock agree with the scene. If the run continues, it keeps
    /// the bodies that it can. If memory is short, nothing changes.
    pub(super) fn rebuild(&mut self, run: Run) -> Result<(), Error> {
        let (drum, surroundings) =
            self.build_scenery(run).map_err(|OutOfMemory| Error::out_of_memory("walls"))?;
        // Even a run that continues must be able to start again, from a reset or from its link.
        let starting_places = match (&surroundings, &self.config().flock) {
            (Some(surroundings), Some(flock)) => {
                surroundings.starting_places(flock, self.config().world.seed)?
            }
            _ => Vec::new(),
        };
        let balls = self.change_of_balls(run);
        let boids = self.change_of_boids(run);
        let max_departures = Sinks::max_departures(self.config(), balls.after, boids.after);
        let has_room_for_departures = max_departures <= self.sinks.departures.capacity();
        let new_departures = if has_room_for_departures { 0 } else { max_departures };
        let new_paths = self.count_new_paths(boids);
        memory::require_for_bodies(
            balls,
            boids,
            new_paths,
            self.count_new_walkers(boids),
            new_departures,
        )?;

        // The old bodies are freed before any new ones are made, so that their memory is used
        // again.
        if run == Run::Restarts || balls.before != balls.after || boids.before != boids.after {
            // They name bodies by indices that are about to change.
            self.sinks.departures.clear();
        }
        if !balls.keeps_bodies {
            self.balls = None;
        }
        if !boids.keeps_bodies {
            self.flock = None;
        }
        self.install_drum(drum);
        self.remove_surplus_balls();
        self.install_flock(surroundings, &starting_places);

        if run == Run::Restarts {
            self.clock = Clock::default();
            self.steps = 0;
            self.arrivals = Random::new(self.config().world.seed, Stream::Arrivals);
            self.source_progress.clear();
            self.sinks.restart();
        }
        let world = &self.config.world;
        self.source_progress.resize(world.sources.len(), 0.0);
        self.sinks.configure(&world.sinks, max_departures);
        if run == Run::Restarts || self.forces.len() != self.body_count() {
            self.forces.reset(self.body_count());
        }
        Ok(())
    }

    /// Builds what the bodies move among: the drum, and the flock's surroundings.
    fn build_scenery(&self, run: Run) -> Result<(Option<Drum>, Option<Surroundings>), OutOfMemory> {
        let config = self.config();
        let keeps_angle = run == Run::Continues && config.drum.is_some();
        let angle = if keeps_angle { self.angle() } else { 0.0 };
        let drum = config.drum.as_ref().map(|drum| build_drum(config, drum, angle)).transpose()?;
        let old_flock = self.flock.as_ref().filter(|_| run == Run::Continues);
        let old_size = old_flock.map_or(config.world.size(), Flock::world_size);
        let previous = self.flock.as_ref().map(Flock::surroundings);
        let surroundings = config
            .flock
            .as_ref()
            .map(|flock| {
                Surroundings::new(config, flock, &self.avoided_boxes, angle, old_size, previous)
            })
            .transpose()?;
        Ok((drum, surroundings))
    }

    fn change_of_balls(&self, run: Run) -> CountChange {
        let wanted = self.config().drum.as_ref();
        let can_stay = match (&self.balls, wanted) {
            (Some(balls), Some(config)) => balls.can_stay_under(config),
            _ => false,
        };
        CountChange {
            before: self.ball_count(),
            after: wanted.map_or(0, DrumConfig::slot_count),
            keeps_bodies: run == Run::Continues && can_stay,
            is_mostly_spare: wanted.is_some_and(|config| config.spare > config.balls),
        }
    }

    fn change_of_boids(&self, run: Run) -> CountChange {
        let wanted = self.config().flock.as_ref();
        let can_stay = match (&self.flock, wanted) {
            (Some(flock), Some(config)) => flock.starting_count() == config.boids,
            _ => false,
        };
        CountChange {
            before: self.boid_count(),
            after: wanted.map_or(0, FlockConfig::slot_count),
            keeps_bodies: run == Run::Continues && can_stay,
            is_mostly_spare: wanted.is_some_and(|config| config.spare > config.boids),
        }
    }

    /// How many paths need new memory for the boids' progress along them.
    fn count_new_paths(&self, boids: CountChange) -> usize {
        let Some(config) = &self.config().flock else { return 0 };
        let has_same_goals = |flock: &Flock| flock.goal_configs() == &*config.goals;
        let keeps_memory = boids.keeps_bodies && boids.after <= boids.before;
        if keeps_memory && self.flock.as_ref().is_some_and(has_same_goals) {
            return 0;
        }
        config.goals.iter().filter(|goal| goal.polyline().is_some()).count()
    }

    /// How many slots need new memory for a walker's state.
    fn count_new_walkers(&self, boids: CountChange) -> usize {
        let will_walk = self.config().flock.as_ref().is_some_and(FlockConfig::walks);
        let has_memory =
            self.flock.as_ref().is_some_and(Flock::walks) && boids.after <= boids.before;
        if will_walk && !has_memory { boids.after } else { 0 }
    }

    /// Replaces the drum. Balls that were kept go on in the new one. Otherwise it gets new balls.
    fn install_drum(&mut self, new_drum: Option<Drum>) {
        let old_drum = self.drum.take();
        let config = &self.config;
        let (Some(mut drum), Some(drum_config)) = (new_drum, &config.drum) else { return };
        if let (Some(balls), Some(old_drum)) = (&mut self.balls, old_drum) {
            balls.configure(drum_config);
            drum.take_over(&old_drum, balls);
        } else {
            self.balls = Some(drum.spawn_balls(config.world.seed));
        }
        self.drum = Some(drum);
    }

    /// Gives a flock that was kept its new settings and surroundings, or makes a new flock.
    fn install_flock(&mut self, surroundings: Option<Surroundings>, starting_places: &[Vec2]) {
        let config = &self.config;
        let (Some(surroundings), Some(flock_config)) = (surroundings, &config.flock) else {
            return;
        };
        match &mut self.flock {
            Some(flock) => flock.configure(flock_config, surroundings),
            None => {
                self.flock =
                    Some(Flock::new(flock_config, surroundings, starting_places, config.world.seed))
            }
        }
    }
}

fn names_only_view(partial: &Value) -> bool {
    let Value::Map(members) = partial else { return false };
    members.iter().all(|(name, _)| name == "view")
}

fn build_drum(config: &Config, drum: &DrumConfig, angle: f64) -> Result<Drum, OutOfMemory> {
    let mut capsules = config.world.capsules();
    // To a ball, an obstacle is a capsule of no length.
    for obstacle in &config.world.obstacles {
        let centre = obstacle.centre - config.world.centre();
        capsules.still.push(Capsule::between(centre, centre, obstacle.radius));
    }
    Drum::new(drum, capsules, config.world.size(), angle)
}
