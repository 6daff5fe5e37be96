//! The released public view of a scene, built from the engine's own [`Config`].
//!
//! Programs may build these structs with literals and take them apart with patterns, so none of
//! them can gain or lose a member. Only [`Scene`] and [`Goal`] have a private member, and can grow.
//! The engine reads none of this: a new field goes into `fields.rs` alone, and a program reads it
//! through [`Scene::filled`].
//!
//! The same limit holds for the other released types that are not `#[non_exhaustive]`:
//!
//! - A struct whose members are all public cannot gain one. Among these are `Stats`, `Field`,
//!   `Error`, `Range`, `Disc`, `Wall` and `Link`.
//! - An enum cannot gain a variant, because programs may match on all of them. Among these are
//!   `Value`, `Kind`, `Literal`, `LinkError`, `WallTest`, `Search` and `Coloring`. To add a choice,
//!   give the engine an enum of its own, and map the choice to the nearest released variant here.
//!   To add a type of field, give `Form` a variant.
//!
//! Mark every new public type `#[non_exhaustive]`.
//!
//! Each struct's `Default` has every field at its fixed default, or at zero where the default
//! depends on other fields. [`ALL_FIELDS`](super::ALL_FIELDS) says what each field means.

use glam::Vec2;

use super::choices::{BoidColoring, BroadPhase, Spawn};
use super::config::Config;
use super::fields::{DrumConfig, FlockConfig, ViewConfig, WorldConfig};
use super::goal::{Behavior, GoalConfig};
use super::{Coloring, Disc, Error, Search, Settings, Value, Wall, WallTest};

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
    /// Short for `world.width` and `world.height`.
    pub size: Vec2,
    /// Short for `world.obstacles`.
    pub obstacles: Vec<Disc>,
    /// Short for `view.color`.
    pub coloring: Coloring,
    config: Config,
}

impl Scene {
    /// Fills in the defaults, including a random seed, and checks that everything fits.
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        Config::new(settings).map(Self::from_config)
    }

    /// Returns the settings with every default filled in.
    pub fn filled(&self) -> &Settings {
        &self.config.filled
    }

    pub(crate) fn from_config(config: Config) -> Self {
        Self {
            world: WorldScene::from_config(&config.world, config.flock.as_ref()),
            drum: config.drum.as_ref().map(DrumScene::from_config),
            shape: config.drum.as_ref().map_or(ShapeScene::NO_DRUM, ShapeScene::from_config),
            flock: config.flock.as_ref().map(FlockScene::from_config),
            view: ViewScene::from_config(&config.view),
            seed: config.world.seed,
            size: config.world.size(),
            obstacles: config.world.obstacles.clone(),
            coloring: Coloring::nearest_to(config.view.color),
            config,
        }
    }
}

/// The fields that belong to no section, and the flock's fields that [`FlockScene`] lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct WorldScene {
    /// The field `seed`.
    pub seed: u32,
    /// The field `width`.
    pub width: f32,
    /// The field `height`.
    pub height: f32,
    /// The field `obstacles`.
    pub obstacles: Vec<Disc>,
    /// The field `flock.goals`.
    pub goals: Vec<Goal>,
    /// The field `walls`.
    pub walls: Vec<Wall>,
    /// The field `flock.ground`.
    pub ground: bool,
}

impl WorldScene {
    fn from_config(world: &WorldConfig, flock: Option<&FlockConfig>) -> Self {
        let goals = flock.map_or(&[][..], |flock| &flock.goals);
        Self {
            seed: world.seed,
            width: world.width,
            height: world.height,
            obstacles: world.obstacles.clone(),
            goals: goals.iter().map(Goal::from_config).collect(),
            walls: world.walls.clone(),
            ground: flock.is_some_and(|flock| flock.ground),
        }
    }
}

impl Default for WorldScene {
    fn default() -> Self {
        Self::from_config(&WorldConfig::default(), Some(&FlockConfig::default()))
    }
}

/// The `drum` section.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrumScene {
    /// The field `drum.sides`.
    pub sides: usize,
    /// The field `drum.radius`.
    pub radius: f64,
    /// The field `drum.rpm`.
    pub rpm: f64,
    /// The field `drum.balls`.
    pub balls: usize,
    /// The field `drum.ballRadius`.
    pub ball_radius: [f32; 2],
    /// The field `drum.gravity`.
    pub gravity: f32,
    /// The field `drum.restitution`.
    pub restitution: f32,
    /// The field `drum.wallRestitution`.
    pub wall_restitution: f32,
    /// The field `drum.friction`.
    pub friction: f32,
    /// The field `drum.pivot`.
    pub pivot: f32,
    /// Whether `drum.spawn` is `"center"`.
    pub spawn_at_centre: bool,
    /// The field `drum.wallTest`.
    pub wall_test: WallTest,
    /// Whether `drum.search` is `"all-pairs"`.
    pub all_pairs: bool,
}

impl DrumScene {
    fn from_config(drum: &DrumConfig) -> Self {
        Self {
            sides: drum.sides,
            radius: drum.radius,
            rpm: drum.rpm,
            balls: drum.balls,
            ball_radius: drum.ball_radius,
            gravity: drum.gravity,
            restitution: drum.restitution,
            wall_restitution: drum.wall_restitution,
            friction: drum.friction,
            pivot: drum.pivot,
            spawn_at_centre: drum.spawn == Spawn::Centre,
            wall_test: drum.wall_test,
            all_pairs: drum.broad_phase == BroadPhase::AllPairs,
        }
    }
}

impl Default for DrumScene {
    fn default() -> Self {
        Self::from_config(&DrumConfig::default())
    }
}

/// The fields of the `drum` section that [`DrumScene`] lacks: the outline and the paddles.
#[derive(Clone, Debug, PartialEq)]
pub struct ShapeScene {
    /// The field `drum.outline`.
    pub outline: Vec<f64>,
    /// The field `drum.paddles`.
    pub paddles: usize,
    /// The field `drum.paddleLength`.
    pub paddle_length: f64,
}

impl ShapeScene {
    const NO_DRUM: Self = Self { outline: Vec::new(), paddles: 0, paddle_length: 0.0 };

    fn from_config(drum: &DrumConfig) -> Self {
        Self {
            outline: drum.outline.clone(),
            paddles: drum.paddles,
            paddle_length: drum.paddle_length,
        }
    }
}

impl Default for ShapeScene {
    fn default() -> Self {
        Self::from_config(&DrumConfig::default())
    }
}

/// The `flock` section.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlockScene {
    /// The field `flock.boids`.
    pub boids: usize,
    /// The field `flock.maxSpeed`.
    pub max_speed: f32,
    /// The field `flock.maxForce`.
    pub max_force: f32,
    /// The field `flock.separationRadius`.
    pub separation_radius: f32,
    /// The field `flock.neighborRadius`.
    pub neighbor_radius: f32,
    /// The field `flock.separation`.
    pub separation: f32,
    /// The field `flock.alignment`.
    pub alignment: f32,
    /// The field `flock.cohesion`.
    pub cohesion: f32,
    /// Whether `flock.edges` is `"wrap"`.
    pub wrap: bool,
    /// The field `flock.search`.
    pub search: Search,
    /// The field `flock.swirl`.
    pub swirl: f32,
    /// The field `flock.predators`.
    pub predators: usize,
}

impl FlockScene {
    fn from_config(flock: &FlockConfig) -> Self {
        Self {
            boids: flock.boids,
            max_speed: flock.max_speed,
            max_force: flock.max_force,
            separation_radius: flock.separation_radius,
            neighbor_radius: flock.neighbor_radius,
            separation: flock.separation,
            alignment: flock.alignment,
            cohesion: flock.cohesion,
            wrap: flock.wraps(),
            search: flock.search,
            swirl: flock.swirl,
            predators: flock.predators,
        }
    }
}

impl Default for FlockScene {
    fn default() -> Self {
        Self::from_config(&FlockConfig::default())
    }
}

/// The `view` section, which never changes the motion.
#[derive(Clone, Debug, PartialEq)]
pub struct ViewScene {
    /// The field `view.velocities`.
    pub velocities: bool,
    /// The field `view.trails`.
    pub trails: bool,
    /// The field `view.color`.
    pub color: Coloring,
    /// The field `view.sky`.
    pub sky: Value,
    /// The field `view.background`.
    pub background: Value,
    /// The field `view.ballColors`.
    pub ball_colors: Value,
    /// The field `view.boidColors`.
    pub boid_colors: Value,
    /// The field `view.drumColor`.
    pub drum_color: Value,
    /// The field `view.shape`.
    pub shape: Value,
    /// The field `view.size`.
    pub size: f32,
    /// The field `view.labels`.
    pub labels: Value,
    /// The field `view.hide`.
    pub hide: Value,
    /// The field `view.grid`.
    pub grid: bool,
    /// The field `view.contacts`.
    pub contacts: bool,
}

impl ViewScene {
    fn from_config(view: &ViewConfig) -> Self {
        Self {
            velocities: view.velocities,
            trails: view.trails,
            color: Coloring::nearest_to(view.color),
            sky: view.sky.clone(),
            background: view.background.clone(),
            ball_colors: view.ball_colors.clone(),
            boid_colors: view.boid_colors.clone(),
            drum_color: view.drum_color.clone(),
            shape: view.shape.clone(),
            size: view.size,
            labels: view.labels.clone(),
            hide: view.hide.clone(),
            grid: view.grid,
            contacts: view.contacts,
        }
    }
}

impl Default for ViewScene {
    fn default() -> Self {
        Self::from_config(&ViewConfig::default())
    }
}

impl Coloring {
    fn nearest_to(coloring: BoidColoring) -> Self {
        match coloring {
            BoidColoring::Plain | BoidColoring::Group => Self::Plain,
            BoidColoring::Heading => Self::Heading,
            BoidColoring::Crowding => Self::Crowding,
        }
    }
}

/// A steering behaviour that boids follow: one item of `flock.goals`.
///
/// A member has no meaning for a type of goal that does not use it.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    name: &'static str,
    /// Multiplies the steering force.
    pub weight: f32,
    /// Its `x` and `y`.
    pub point: Vec2,
    /// Its `radius`, which is infinite if the scene leaves it out.
    pub radius: f32,
    /// The size of a flow's eddies.
    pub scale: f32,
    /// A path's corners.
    pub points: Vec<Vec2>,
    /// Whether a path leads from its last point back to its first.
    pub closed: bool,
    /// The only group that follows it, if it names one.
    pub group: Option<u8>,
}

impl Goal {
    /// Its `type`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    fn from_config(goal: &GoalConfig) -> Self {
        let unused = Self {
            name: "",
            weight: goal.weight,
            point: Vec2::INFINITY,
            radius: f32::INFINITY,
            scale: f32::INFINITY,
            points: Vec::new(),
            closed: false,
            group: goal.group,
        };
        match goal.behavior {
            Behavior::Seek { point, radius } => Self { name: "seek", point, radius, ..unused },
            Behavior::Flee { point, radius } => Self { name: "flee", point, radius, ..unused },
            Behavior::Arrive { point, radius } => Self { name: "arrive", point, radius, ..unused },
            Behavior::Wander => Self { name: "wander", ..unused },
            Behavior::Flow { scale } => Self { name: "flow", scale, ..unused },
            Behavior::Path { ref points, radius, closed } => {
                Self { name: "path", points: points.clone(), radius, closed, ..unused }
            }
            Behavior::Exit => Self { name: "exit", ..unused },
        }
    }
}
