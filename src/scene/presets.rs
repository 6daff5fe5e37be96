//! The scenes that have names.

use super::Literal::{self, Flag, Number, Pair, Text};
use super::fields::{DRUM, FLOCK, VIEW, WORLD};
use super::form::joined;
use super::row::Key;
use super::{Code, Error, Settings, Value};

type Preset = &'static [(Key, Literal)];

/// A square world, so that a wide screen and an upright phone both find the flock in view.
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

/// Its goals name no place, so it suits a world of any size.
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

/// The wind draws the flock into veils, hawks tear them, and wandering keeps them from closing up
/// into threads, in which every boid would have hundreds of neighbours.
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
    (VIEW.sky, Text("dusk")),
    (VIEW.size, Number(0.8)),
];

const PRESETS: [(&str, Preset); 12] = [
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
];

/// The names that [`Settings::preset`] takes.
pub fn preset_names() -> [&'static str; PRESETS.len()] {
    PRESETS.map(|(name, _)| name)
}

impl Settings {
    /// The settings of a named scene. None has a seed.
    pub fn preset(name: &str) -> Result<Self, Error> {
        let found = PRESETS.iter().find(|preset| preset.0 == name);
        let settings = found.map(|preset| expand(preset.1)).ok_or_else(|| {
            let choices = Value::Text(joined(&preset_names(), ", "));
            Code::CHOICE.refuse("preset", &name.into(), &[("choices", choices)])
        })?;
        with_lists(name, settings)
    }
}

/// What cannot stand in a constant.
fn with_lists(name: &str, settings: Settings) -> Result<Settings, Error> {
    let numbers = |all: &[f64]| Value::List(all.iter().map(|&it| it.into()).collect());
    let outline = DRUM.outline.field().path;
    match name {
        "aquarium" | "million" => {
            let [wander, scale, flow] =
                if name == "million" { [0.35, 15e3, 1.0] } else { [1.1, 500.0, 0.3] };
            let wander = Value::map(&[("type", "wander".into()), ("weight", wander.into())]);
            let flow = [("type", "flow".into()), ("scale", scale.into()), ("weight", flow.into())];
            settings.with(FLOCK.goals.field().path, Value::List(vec![wander, Value::map(&flow)]))
        }
        "star" => settings.with(outline, numbers(&[1.0, 0.55])),
        "hourglass" => {
            // Two stubs, which narrow the outline's waist to a neck.
            let stub = |side: f64| {
                let points = [35.0, 96.0].map(|out| Value::from([400.0 + side * out, 400.0]));
                let points = Value::List(points.into());
                Value::map(&[("points", points), ("thickness", 40.into()), ("turns", true.into())])
            };
            let walls = Value::List(vec![stub(-1.0), stub(1.0)]);
            settings.with(outline, numbers(&[0.2, 1.0, 1.0]))?.with(WORLD.walls.field().path, walls)
        }
        _ => Ok(settings),
    }
}

fn expand(preset: Preset) -> Settings {
    let mut settings = Settings::empty();
    for &(key, literal) in preset {
        settings.enable(key.field().section_and_name().0, true);
        *settings.slot(key) = Some(literal.into());
    }
    settings
}

/// The festival, its drum made smaller if the `given` world is too small for it.
pub(super) fn festival_in(given: &Settings) -> Settings {
    const ROOMY: f64 = 720.0;
    let side = |key| given.value(key).as_number().unwrap_or(ROOMY);
    let scale = side(WORLD.width).min(side(WORLD.height)).min(ROOMY) / ROOMY;
    let mut festival = expand(FESTIVAL);
    if scale < 1.0 {
        *festival.slot(DRUM.ball_radius) = None;
        for key in [DRUM.radius, DRUM.pivot] {
            if let Some(Value::Number(length)) = festival.slot(key) {
                *length *= scale;
            }
        }
    }
    festival
}
