//! A drum and a flock that step together, 60 times a simulated second.

mod arguments;
mod clock;
mod forces;
mod inspect;
mod memory;

use glam::DVec2;

use crate::drum::{Drum, Parts};
use crate::flock::{Boxes, Flock, Rect, Surroundings, wall_margin};
use crate::scene::{Disc, Error, Scene, Settings, Value};
use crate::support::DT;
use crate::walls::{Capsule, Turn, Walls};
pub(crate) use clock::Clock;
pub use clock::MAX_STEPS_A_TICK;
use forces::Forces;
pub use inspect::Stats;

/// A running scene. Bodies are indexed balls first, then boids.
///
/// ```
/// use garapon::{Settings, World};
///
/// let mut world = World::new(Settings::preset("octagon")?.with("seed", 1)?)?;
/// world.step();
/// assert_eq!(world.stats().wall_tests, 400);
/// # Ok::<(), garapon::scene::Error>(())
/// ```
pub struct World {
    /// As given, plus the seed. Kept so that defaults can be derived again.
    settings: Settings,
    /// The settings before any gave way, while the last change was made by [`World::adjust`].
    asked: Option<Settings>,
    scene: Scene,
    pub(crate) drum: Option<Drum>,
    pub(crate) flock: Option<Flock>,
    forces: Forces,
    /// What boids keep out of. Like a lure it is no part of the scene, but it outlasts a reset.
    boxes: Vec<Rect>,
    clock: Clock,
    steps: u64,
}

impl World {
    /// The start of a scene.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        let scene = Scene::new(&settings)?;
        let settings = settings.with_seed(scene.seed);
        let (asked, drum, flock, forces, boxes, clock) = Default::default();
        let mut world =
            Self { settings, asked, scene, drum, flock, forces, boxes, clock, steps: 0 };
        world.populate(true)?;
        Ok(world)
    }

    /// The scene, with every default filled in.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The scene as the engine reads it.
    pub(crate) fn config(&self) -> &crate::scene::Config {
        self.scene.config()
    }

    /// The settings as they were given, to be changed and passed to [`World::set`].
    pub fn settings(&self) -> Settings {
        self.settings.clone()
    }

    /// Changes the settings in mid-run. Bodies stay where they are unless the seed, the world, or
    /// their own number or size changed. A refused change changes nothing.
    pub fn set(&mut self, settings: Settings) -> Result<(), Error> {
        self.change(settings, false)
    }

    fn change(&mut self, settings: Settings, stretches: bool) -> Result<(), Error> {
        let scene = Scene::new(&settings)?;
        let old = std::mem::replace(&mut self.scene, scene);
        let goes_on = old.seed == self.scene.seed && (stretches || old.size == self.scene.size);
        if let Err(error) = self.populate(!goes_on) {
            self.scene = old;
            return Err(error);
        }
        (self.settings, self.asked) = (settings.with_seed(self.scene.seed), None);
        Ok(())
    }

    /// Merges a partial scene in. Sizes that it does not name give way where they have no room, and
    /// come back with a later adjustment that makes room again.
    pub fn adjust(&mut self, partial: &Value) -> Result<(), Error> {
        self.make_room(partial, false)
    }

    /// Like [`World::adjust`] with a new size, but the run goes on: the flock is stretched to it.
    pub fn resize(&mut self, width: f64, height: f64) -> Result<(), Error> {
        let size = Value::map(&[("width", width.into()), ("height", height.into())]);
        self.make_room(&size, self.steps > 0)
    }

    fn make_room(&mut self, partial: &Value, stretches: bool) -> Result<(), Error> {
        let asked = self.asked().merged(partial)?;
        self.change(asked.clone().fitted(partial, self.scene.config().overflows()), stretches)?;
        self.asked = Some(asked.with_seed(self.scene.seed));
        Ok(())
    }

    /// The settings before any gave way, without the sizes that only follow their defaults.
    pub fn asked(&self) -> Settings {
        self.asked.clone().unwrap_or_else(|| self.settings().loosened())
    }

    /// Goes back to the start of the present scene. Panics where [`World::try_reset`] refuses.
    pub fn reset(&mut self) {
        self.try_reset().expect("memory for the scene");
    }

    /// The same, unless memory is short.
    pub fn try_reset(&mut self) -> Result<(), Error> {
        self.populate(true)
    }

    /// Makes the drum and the flock agree with the scene, keeping the bodies that it can unless it
    /// `restarts`. If memory is short, nothing changes.
    fn populate(&mut self, restarts: bool) -> Result<(), Error> {
        let crate::scene::Config { world, drum, flock, .. } = self.scene.config();
        let (seed, size, obstacles, drum, flock) =
            (world.seed, world.size(), &world.obstacles, drum.as_ref(), flock.as_ref());
        let (centre, angle) = (self.centre(), if restarts { 0.0 } else { self.angle() });

        let (walls, mut parts, mut surroundings) = (world.capsules(), None, None);
        if let Some(scene) = &drum {
            let mut capsules = walls.clone();
            for &Disc { centre: at, radius } in obstacles {
                capsules[1].push(Capsule::between(at - centre, at - centre, radius));
            }
            parts = Some(Parts::new(scene, capsules)?);
        }
        if let Some(scene) = &flock {
            let disc = drum.map(|drum| Disc { centre, radius: drum.radius as f32 });
            let angle = if drum.is_some() { angle } else { 0.0 };
            surroundings = Some(Surroundings {
                size,
                drum: disc,
                stand: disc.filter(|_| scene.ground).map(Surroundings::stand_under),
                obstacles: obstacles.clone(),
                boxes: Boxes::new(&self.boxes, size),
                walls: Walls::new(walls, wall_margin(scene, size))
                    .map_err(|_| Error::out_of_memory("walls"))?,
                turn: turn(angle, angle),
                handedness: if drum.is_some_and(|drum| drum.rpm < 0.0) { -1.0 } else { 1.0 },
            });
        }
        let balls_stay = drum
            .zip(self.drum.as_ref())
            .is_some_and(|(it, old)| !restarts && old.keeps_balls_in(it));
        let boids_stay = !restarts && flock.is_some_and(|it| it.boids == self.boid_count());
        memory::require_for_bodies(
            memory::CountChange {
                before: self.ball_count(),
                after: drum.map_or(0, |drum| drum.balls),
                keeps_bodies: balls_stay,
            },
            memory::CountChange {
                before: self.boid_count(),
                after: flock.map_or(0, |flock| flock.boids),
                keeps_bodies: boids_stay,
            },
        )?;

        // The old bodies go before the new ones are made, so that their memory is used again.
        self.drum.take_if(|_| !balls_stay);
        self.flock.take_if(|_| !boids_stay);
        if let Some(parts) = parts {
            match &mut self.drum {
                Some(drum) => drum.configure(parts),
                None => self.drum = Some(Drum::new(parts, seed, angle)),
            }
        }
        if let (Some(scene), Some(surroundings)) = (&flock, surroundings) {
            match &mut self.flock {
                Some(flock) => flock.configure(scene, surroundings),
                None => self.flock = Some(Flock::new(scene, surroundings, seed)),
            }
        }
        if restarts {
            (self.clock, self.steps) = (Clock::default(), 0);
        }
        if restarts || self.forces.len() != self.body_count() {
            self.forces.clear(self.body_count());
        }
        Ok(())
    }

    /// Runs one step. It allocates nothing.
    pub fn step(&mut self) {
        self.advance();
        self.clock.hold();
    }

    /// Runs the whole steps that are due after `elapsed_ms`, at most `limit`, and returns their
    /// number. The remainder carries over; steps past the limit are dropped.
    pub fn tick(&mut self, elapsed_ms: f64, limit: u32) -> u32 {
        let due = self.steps_due(elapsed_ms, limit);
        (0..due).for_each(|_| self.advance());
        due
    }

    /// The first half of [`World::tick`], for a caller with a rule to apply before each step.
    pub fn steps_due(&mut self, elapsed_ms: f64, limit: u32) -> u32 {
        self.clock.advance(elapsed_ms, limit.min(MAX_STEPS_A_TICK))
    }

    /// The second half: runs one of the steps that are due.
    pub fn advance(&mut self) {
        self.forces.spend(self.ball_count(), |of_balls, of_boids| {
            let mut moved = Turn::NONE;
            if let Some(drum) = &mut self.drum {
                let before = drum.angle();
                drum.step(of_balls);
                moved = turn(before, drum.angle());
            }
            self.flock.iter_mut().for_each(|flock| flock.step(self.steps as u32, moved, of_boids));
        });
        self.steps += 1;
        self.clock.resume();
    }

    /// An acceleration for each body, in px/s², which the next step adds and then zeroes. A number
    /// that is not finite counts as zero.
    pub fn forces(&mut self) -> &mut [[f32; 2]] {
        self.forces.take()
    }

    /// Lets go of the ball, the crank and the flock.
    pub fn release(&mut self) {
        self.drum.iter_mut().for_each(Drum::release);
        self.flock.iter_mut().for_each(|flock| flock.lure = None);
    }
}

/// The drum's motion between two angles that are a step apart.
fn turn(from: f64, to: f64) -> Turn {
    let [before, after] = [from, to].map(|angle| DVec2::from_angle(angle).as_vec2());
    Turn { before, after, rate: (to - from) as f32 / DT }
}
