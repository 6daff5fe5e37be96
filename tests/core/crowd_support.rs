//! Builds scenes of people in metres, at any scale, and measures them.

use garapon::scene::Value;
use garapon::{Settings, Vec2, World};

use crate::support::{area, settings, wall};

/// A person's radius in metres, and speed in metres a second.
pub const RADIUS: f64 = 0.2;
pub const SPEED: f64 = 1.34;
const WALL_THICKNESS: f64 = 0.2;

/// How a scene of people is mapped to the engine's units.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub pixels_per_metre: f64,
    /// How many of the people's seconds pass in one of the engine's.
    pub tempo: f64,
}

/// People of radius 8 px at 53.6 px/s.
pub const USUAL: Scale = Scale { pixels_per_metre: 40.0, tempo: 1.0 };
/// Tiny people whose stride is as long as a substep allows, and large ones who need three substeps.
pub const OTHER_SCALES: [Scale; 2] =
    [Scale { pixels_per_metre: 6.0, tempo: 1.11 }, Scale { pixels_per_metre: 300.0, tempo: 2.4 }];

impl Scale {
    pub fn people(self, count: usize, [width, height]: [f64; 2], seed: u32) -> Settings {
        settings![
            "seed" => f64::from(seed), "flock.boids" => count as f64, "flock.edges" => "turn",
            "width" => width * self.pixels_per_metre, "height" => height * self.pixels_per_metre,
            "flock.bodyRadius" => RADIUS * self.pixels_per_metre,
            "flock.maxSpeed" => SPEED * self.pixels_per_metre * self.tempo,
            "flock.goals" => vec![goal("exit", &[])],
        ]
    }

    pub fn area(self, metres: [f64; 4], members: &[(&str, Value)]) -> Value {
        area(metres.map(|length| length * self.pixels_per_metre), members)
    }

    pub fn group(self, start: [f64; 4]) -> Value {
        Value::map(&[("start", self.area(start, &[]))])
    }

    pub fn wall(self, metres: &[[f64; 2]]) -> Value {
        let points: Vec<_> =
            metres.iter().map(|point| point.map(|it| it * self.pixels_per_metre)).collect();
        wall(&points, &[("thickness", (WALL_THICKNESS * self.pixels_per_metre).into())])
    }

    /// A wall from the top to the bottom at `x`, with a door of `width` at each of `middles`.
    pub fn wall_with_doors(self, x: f64, middles: &[f64], width: f64) -> Vec<Value> {
        let half = (width + WALL_THICKNESS) / 2.0;
        let posts = middles.iter().flat_map(|middle| [middle - half, middle + half]);
        let ends: Vec<f64> = [-1.0].into_iter().chain(posts).chain([100.0]).collect();
        ends.chunks(2).map(|piece| self.wall(&[[x, piece[0]], [x, piece[1]]])).collect()
    }

    pub fn seconds(self, world: &World) -> f64 {
        world.stats().step as f64 / 60.0 * self.tempo
    }

    pub fn run(self, world: &mut World, seconds: f64) {
        crate::support::run(world, (seconds * 60.0 / self.tempo) as usize);
    }

    /// Runs until everyone has left, or nobody has for half a minute.
    pub fn evacuate(self, settings: Settings) -> Evacuation {
        let mut world = World::new(settings).unwrap();
        let mut result = Evacuation::default();
        while world.boids_present() > 0 && self.seconds(&world) < result.duration() + 30.0 {
            world.step();
            result.times.extend(world.departures().iter().map(|_| self.seconds(&world)));
            if world.stats().step.is_multiple_of(60) && world.boid_count() <= 200 {
                result.overlaps.extend(deepest_overlaps(&world));
            }
        }
        result.stuck = world.boids_present();
        result
    }
}

#[derive(Default)]
pub struct Evacuation {
    /// When each person left, in the people's seconds.
    pub times: Vec<f64>,
    pub stuck: usize,
    pub overlaps: Vec<f32>,
}

impl Evacuation {
    pub fn duration(&self) -> f64 {
        self.times.last().copied().unwrap_or(0.0)
    }

    /// In people a second, without the first and the last tenth of them.
    pub fn flow(&self) -> f64 {
        let middle = &self.times[self.times.len() / 10..self.times.len() * 9 / 10];
        (middle.len() - 1) as f64 / (middle[middle.len() - 1] - middle[0])
    }
}

pub fn goal(kind: &str, members: &[(&str, Value)]) -> Value {
    Value::map(&[&[("type", kind.into())], members].concat())
}

pub fn seek(x: f64, y: f64, members: &[(&str, Value)]) -> Value {
    goal("seek", &[&[("x", x.into()), ("y", y.into())], members].concat())
}

pub fn only(group: i32) -> [(&'static str, Value); 1] {
    [("group", group.into())]
}

/// The positions of the boids that are present.
pub fn present(world: &World) -> Vec<Vec2> {
    world.positions().into_iter().skip(world.ball_count()).filter(|it| !it.is_nan()).collect()
}

/// For each walker, how deep it is in its nearest neighbour, as a share of a radius.
pub fn deepest_overlaps(world: &World) -> Vec<f32> {
    let radius = world.settings().get("flock.bodyRadius").unwrap().as_number().unwrap() as f32;
    let positions = present(world);
    let deepest = |(index, position): (usize, &Vec2)| {
        let others = positions.iter().enumerate().filter(|&(other, _)| other != index);
        let nearest = others.map(|(_, it)| it.distance_squared(*position)).fold(f32::MAX, f32::min);
        (2.0 - nearest.sqrt() / radius).max(0.0)
    };
    positions.iter().enumerate().map(deepest).collect()
}

pub fn percentile(mut values: Vec<f32>, percent: usize) -> f32 {
    values.sort_by(f32::total_cmp);
    values[(values.len() - 1) * percent / 100]
}

/// `with!(settings, "walls" => walls)`.
macro_rules! with {
    ($settings:expr, $($path:literal => $value:expr),* $(,)?) => {
        $settings$(.with($path, $value).unwrap())*
    };
}

pub(crate) use with;
