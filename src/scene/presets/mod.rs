//! The named scenes that [`Settings::preset`] returns.

mod crowds;
mod open;

use super::Literal::{self, Flag, Number, Pair, Text};
use super::field::Key;
use super::fields::{DRUM, FLOCK, VIEW, WORLD};
use super::{Code, Error, Settings, Value};

/// The fields that a preset sets. Lists cannot be written in a constant, so [`lists_of`] makes
/// them.
type Preset = &'static [(Key, Literal)];
type Lists = Vec<(Key, Value)>;

/// Its world is square, so that the flock is in view both on a wide screen and on an upright phone.
const FESTIVAL: Preset = &[
    (WORLD.width, Number(1400.0)),
    (WORLD.height, Number(1400.0)),
    (DRUM.radius, Number(230.0)),
    (DRUM.balls, Number(110.0)),
    (DRUM.ball_radius, Pair(10.0, 15.0)),
    (DRUM.pivot, Number(22.0)),
    (DRUM.restitution, Number(0.45)),
    (DRUM.friction, Number(0.5)),
    (FLOCK.boids, Number(700.0)),
    (FLOCK.max_force, Number(260.0)),
    (FLOCK.separation_radius, Number(20.0)),
    (FLOCK.alignment, Number(1.4)),
    (FLOCK.cohesion, Number(0.6)),
    (FLOCK.swirl, Number(1.1)),
    (FLOCK.ground, Flag(true)),
];

const OCTAGON: Preset = &[(DRUM.wall_test, Text("edges"))];

const POLYGON_256: Preset = &[(DRUM.wall_test, Text("edges")), (DRUM.sides, Number(256.0))];

const CIRCLE: Preset = &[
    (DRUM.sides, Number(256.0)),
    (DRUM.wall_test, Text("circle")),
    (DRUM.rpm, Number(0.0)),
    (DRUM.spawn, Text("center")),
    (DRUM.gravity, Number(28.8)),
    (DRUM.restitution, Number(1.0)),
    (DRUM.wall_restitution, Number(0.999)),
    (DRUM.friction, Number(0.0)),
    (VIEW.velocities, Flag(true)),
];

const SMALL_FLOCK: Preset =
    &[(WORLD.width, Number(1280.0)), (WORLD.height, Number(720.0)), (FLOCK.boids, Number(300.0))];

const AVALANCHE: Preset = &[(DRUM.balls, Number(5000.0)), (DRUM.rpm, Number(8.0))];

const MURMURATION: Preset = &[
    (WORLD.width, Number(16_000.0)),
    (WORLD.height, Number(9000.0)),
    (FLOCK.boids, Number(100_000.0)),
    (FLOCK.max_speed, Number(1200.0)),
    (FLOCK.max_force, Number(9000.0)),
    (FLOCK.separation_radius, Number(28.0)),
    (FLOCK.neighbor_radius, Number(42.0)),
    (FLOCK.separation, Number(0.8)),
    (FLOCK.alignment, Number(1.5)),
    (FLOCK.cohesion, Number(0.0)),
    (VIEW.sky, Text("dusk")),
];

/// Its goals have no positions, so it suits a world of any size.
const AQUARIUM: Preset = &[
    (WORLD.width, Number(1100.0)),
    (WORLD.height, Number(900.0)),
    (FLOCK.boids, Number(180.0)),
    (FLOCK.max_speed, Number(110.0)),
    (FLOCK.max_force, Number(130.0)),
    (FLOCK.separation_radius, Number(34.0)),
    (FLOCK.neighbor_radius, Number(60.0)),
    (FLOCK.separation, Number(2.0)),
    (FLOCK.cohesion, Number(0.5)),
    (VIEW.sky, Text("water")),
    (VIEW.shape, Text("fish")),
    (VIEW.size, Number(2.6)),
];

const STAR: Preset = &[
    (DRUM.sides, Number(10.0)),
    (DRUM.balls, Number(220.0)),
    (DRUM.ball_radius, Pair(9.0, 14.0)),
    (DRUM.rpm, Number(7.0)),
];

const TUMBLER: Preset = &[
    (DRUM.sides, Number(0.0)),
    (DRUM.balls, Number(60.0)),
    (DRUM.ball_radius, Pair(20.0, 20.0)),
    (DRUM.rpm, Number(9.0)),
    (DRUM.paddles, Number(6.0)),
    (DRUM.paddle_length, Number(0.38)),
    (VIEW.labels, Text("numbers")),
];

const HOURGLASS: Preset = &[
    (DRUM.sides, Number(6.0)),
    (DRUM.balls, Number(2500.0)),
    (DRUM.ball_radius, Pair(2.0, 3.0)),
    (DRUM.rpm, Number(3.0)),
    (DRUM.pivot, Number(0.0)),
];

/// A flow field stretches the flock into thin sheets, and predators break them up. Wandering keeps
/// the sheets from collapsing into lines, in which every boid would have hundreds of neighbours.
const MILLION: Preset = &[
    (WORLD.width, Number(96_000.0)),
    (WORLD.height, Number(54_000.0)),
    (FLOCK.boids, Number(1e6)),
    (FLOCK.max_speed, Number(18_000.0)),
    (FLOCK.max_force, Number(18_000.0)),
    (FLOCK.separation_radius, Number(30.0)),
    (FLOCK.neighbor_radius, Number(40.0)),
    (FLOCK.separation, Number(1.2)),
    (FLOCK.alignment, Number(0.3)),
    (FLOCK.cohesion, Number(0.0)),
    (FLOCK.swirl, Number(0.7)),
    (FLOCK.predators, Number(3.0)),
    (FLOCK.spawn, Text("flocks")),
    (VIEW.sky, Text("dusk")),
    (VIEW.size, Number(0.8)),
];

const PRESETS: [(&str, Preset); 18] = [
    ("festival", FESTIVAL),
    ("octagon", OCTAGON),
    ("polygon256", POLYGON_256),
    ("circle", CIRCLE),
    ("flock", SMALL_FLOCK),
    ("avalanche", AVALANCHE),
    ("murmuration", MURMURATION),
    ("aquarium", AQUARIUM),
    ("star", STAR),
    ("tumbler", TUMBLER),
    ("hourglass", HOURGLASS),
    ("million", MILLION),
    ("garapon", FESTIVAL),
    ("galton", open::GALTON),
    ("ring", open::RING),
    ("exit", crowds::EXIT),
    ("corridor", crowds::CORRIDOR),
    ("crossing", crowds::CROSSING),
];

/// Returns the names that [`Settings::preset`] accepts.
pub fn preset_names() -> [&'static str; PRESETS.len()] {
    PRESETS.map(|(name, _)| name)
}

impl Settings {
    /// Returns the settings of a named scene, without a seed. [`preset_names`] lists the names.
    pub fn preset(name: &str) -> Result<Self, Error> {
        let Some(&(_, preset)) = PRESETS.iter().find(|(known_name, _)| *known_name == name) else {
            let choices = preset_names().join(", ");
            return Err(Code::CHOICE.invalid_value(
                "preset",
                &name.into(),
                &[("choices", choices.into())],
            ));
        };
        let mut settings = to_settings(preset);
        if name == "garapon" {
            settings = with_fields(settings, open::GARAPON);
        }
        for (key, list) in lists_of(name) {
            settings = settings.with(key.path(), list)?;
        }
        Ok(settings)
    }
}

fn to_settings(preset: Preset) -> Settings {
    with_fields(Settings::empty(), preset)
}

#[inline(never)]
fn with_fields(mut settings: Settings, preset: Preset) -> Settings {
    for &(key, literal) in preset {
        settings.set(key, literal);
    }
    settings
}

/// The goals, the walls and the other lists of the preset called `name`.
fn lists_of(name: &str) -> Lists {
    match name {
        "aquarium" => vec![(FLOCK.goals, vec![wander_goal(1.1), flow_goal(500.0, 0.3)].into())],
        "million" => vec![(FLOCK.goals, vec![wander_goal(0.35), flow_goal(15e3, 1.0)].into())],
        "star" => vec![(DRUM.outline, vec![1.0, 0.55].into())],
        "hourglass" => vec![
            (DRUM.outline, vec![0.2, 1.0, 1.0].into()),
            (WORLD.walls, vec![hourglass_neck_wall(-1.0), hourglass_neck_wall(1.0)].into()),
        ],
        "garapon" => open::hole_and_tray(),
        "galton" => open::pegs_and_bins(),
        "ring" => open::gap_and_source(),
        "exit" => crowds::room_and_pillar(),
        "corridor" => crowds::two_streams(),
        "crossing" => crowds::streets(),
        _ => Vec::new(),
    }
}

#[inline(never)]
fn wander_goal(weight: f64) -> Value {
    Value::map(&[("type", "wander".into()), ("weight", weight.into())])
}

fn flow_goal(scale: f64, weight: f64) -> Value {
    Value::map(&[("type", "flow".into()), ("scale", scale.into()), ("weight", weight.into())])
}

/// One of the two short walls that narrow the hourglass's waist to a neck. `side` is -1 for the
/// left one and 1 for the right one. It is nearly round, and so leaves no ledge for sand to lie on.
fn hourglass_neck_wall(side: f64) -> Value {
    const CENTRE: f64 = 400.0;
    let inner_end = [CENTRE + side * 68.0, CENTRE];
    let outer_end = [CENTRE + side * 76.0, CENTRE];
    Value::map(&[
        ("points", vec![inner_end, outer_end].into()),
        ("thickness", 60.into()),
        ("turns", true.into()),
    ])
}

/// Returns the festival, with its drum scaled down if the world of `given` is too small for it.
pub(super) fn festival_scaled_to(given: &Settings) -> Settings {
    /// The drum keeps its size in a world whose sides are at least this long.
    const FULL_SIZE_SIDE: f64 = 720.0;

    let side = |key| given.value(key).as_number().unwrap_or(FULL_SIZE_SIDE);
    let shorter_side = side(WORLD.width).min(side(WORLD.height));
    let scale = shorter_side / FULL_SIZE_SIDE;

    let mut festival = to_settings(FESTIVAL);
    if scale < 1.0 {
        festival.unset(DRUM.ball_radius);
        for key in [DRUM.radius, DRUM.pivot] {
            festival.set(key, festival.number(key) * scale);
        }
    }
    festival
}

/// An object whose members are all numbers.
#[inline(never)]
fn object(names: &[&str], numbers: &[f64]) -> Value {
    let members = names.iter().zip(numbers);
    Value::Map(members.map(|(&name, &number)| (name.to_string(), number.into())).collect())
}

#[inline(never)]
fn wall(points: &[[f64; 2]], thickness: f64) -> Value {
    Value::map(&[("points", points.to_vec().into()), ("thickness", thickness.into())])
}
