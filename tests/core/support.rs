//! Building scenes, and judging a world by its geometry alone.

use std::f64::consts::{PI, TAU};

use garapon::scene::{ALL_FIELDS, Field, Form, Kind, Range, Value, WallTest};
use garapon::{Vec2, World};
use glam::DVec2;
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// As a share of the drum's radius.
const SHELL_THICKNESS: f64 = 0.085;

/// `settings!["drum.balls" => 2]`, with seed 1 unless it is named.
macro_rules! settings {
    ($($path:literal => $value:expr),* $(,)?) => {
        garapon::Settings::empty().with("seed", 1).unwrap()$(.with($path, $value).unwrap())*
    };
}

macro_rules! world {
    ($($fields:tt)*) => { garapon::World::new(crate::support::settings![$($fields)*]).unwrap() };
}

pub(crate) use {settings, world};

pub fn run(world: &mut World, steps: usize) {
    (0..steps).for_each(|_| world.step());
}

pub fn change(world: &mut World, path: &str, value: impl Into<Value>) {
    world.set(world.settings().with(path, value).unwrap()).unwrap();
}

pub struct Dice(Xoshiro128PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / 2f64.powi(32)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.between(0.0, count as f64) as usize
    }

    pub fn point(&mut self, low: Vec2, high: Vec2) -> Vec2 {
        low + (high - low) * Vec2::new(self.between(0.0, 1.0) as f32, self.between(0.0, 1.0) as f32)
    }

    /// Either end, something ordinary, or anything between the ends on a logarithmic scale.
    fn within(&mut self, range: &Range) -> f64 {
        let number = match self.below(10) {
            0 if range.or_zero => 0.0,
            0 | 1 => range.min,
            2 => range.max,
            3..=5 => self.between(range.slider[0], range.slider[1]),
            _ => range.min + (range.max - range.min) * 10f64.powf(self.between(-5.0, 0.0)),
        };
        if range.whole { number.round() } else { number }
    }

    /// A field, and a value from the whole of its range.
    pub fn setting(&mut self) -> (&'static str, Value) {
        let field = &ALL_FIELDS[self.below(ALL_FIELDS.len())];
        (field.path, self.value(field))
    }

    fn value(&mut self, field: &Field) -> Value {
        match &field.kind {
            Kind::Number(range) => self.within(range).into(),
            Kind::Interval(range) => {
                let (a, b) = (self.within(range), self.within(range));
                [a.min(b), a.max(b)].into()
            }
            Kind::Choice(choices) => {
                let place = self.below(choices.len() + usize::from(field.form.is_some()));
                choices.get(place).map_or_else(|| self.form(field.form.unwrap()), |&it| it.into())
            }
            Kind::Flag => (self.below(2) == 1).into(),
            Kind::Obstacles => Value::List((0..self.below(33)).map(|_| self.obstacle()).collect()),
        }
    }

    /// Lists stay short enough for a link.
    fn form(&mut self, form: Form) -> Value {
        match form {
            Form::Color => Value::Text(format!("#{:06X}", self.below(1 << 24))),
            Form::Text(most) => {
                let letters = ['a', '\0', '"', '玉', '\u{200d}', '🎉', char::MAX];
                Value::Text((0..self.below(most + 1)).map(|_| letters[self.below(7)]).collect())
            }
            Form::List { item, least, most } => {
                let count = least + self.below(most.min(least + 5) + 1 - least);
                Value::List((0..count).map(|_| self.value(item)).collect())
            }
            Form::Object(members) => self.members(members, Vec::new()),
            Form::Typed(types) => {
                let (name, members) = types[self.below(types.len())];
                self.members(members, vec![("type", name.into())])
            }
            _ => unimplemented!("no dice for {form:?}"),
        }
    }

    fn members(&mut self, members: &[Field], mut given: Vec<(&str, Value)>) -> Value {
        for member in members {
            let is_required = member.default.is_none() && member.derived.is_empty();
            // A scene is refused if it names a group that it lacks, so few items name any.
            let odds = if member.path == "group" { 6 } else { 2 };
            if is_required || self.below(odds) == 0 {
                given.push((member.path, self.value(member)));
            }
        }
        Value::map(&given)
    }

    fn obstacle(&mut self) -> Value {
        let [x, y] = [(); 2].map(|()| self.between(0.0, 900.0).into());
        Value::map(&[("x", x), ("y", y), ("radius", 10f64.powf(self.between(0.0, 4.0)).into())])
    }
}

pub fn numbers(numbers: &[f64]) -> Value {
    Value::List(numbers.iter().map(|&it| it.into()).collect())
}

/// A box, such as a source or a sink, with any other members.
pub fn area([x, y, width, height]: [f64; 4], members: &[(&str, Value)]) -> Value {
    let sides = [("x", x), ("y", y), ("width", width), ("height", height)];
    Value::map(&[&sides.map(|(name, number)| (name, number.into())), members].concat())
}

/// The number in a field of a world's scene, or zero if the scene lacks that field.
pub fn number_at(world: &World, path: &str) -> f64 {
    world.scene().filled().get(path).and_then(Value::as_number).unwrap_or(0.0)
}

/// A wall through `points`, with any other members.
pub fn wall(points: &[[f64; 2]], members: &[(&str, Value)]) -> Value {
    let points = Value::List(points.iter().map(|&it| it.into()).collect());
    Value::map(&[&[("points", points)], members].concat())
}

/// The vertices of a world's drum, where they are now.
pub fn corners(world: &World) -> Vec<DVec2> {
    let (scene, angle) = (world.scene(), world.stats().angle);
    let (drum, shares) = (scene.drum.unwrap(), scene.shape.outline.iter().cycle());
    let direction = |vertex| DVec2::from_angle(angle + TAU * vertex as f64 / drum.sides as f64);
    let corner =
        |(vertex, share)| scene.size.as_dvec2() / 2.0 + direction(vertex) * drum.radius * share;
    (0..drum.sides).zip(shares).map(corner).collect()
}

pub fn distance_to([from, to]: [DVec2; 2], point: DVec2) -> f64 {
    let share = (point - from).dot(to - from) / (to - from).length_squared().max(1e-30);
    point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}

/// The distance to a polygon's nearest edge, which is negative outside it.
fn clearance_within(polygon: &[DVec2], point: DVec2) -> f64 {
    let (mut least, mut sign) = (f64::INFINITY, -1.0);
    for (at, &from) in polygon.iter().enumerate() {
        let to = polygon[(at + 1) % polygon.len()];
        least = least.min(distance_to([from, to], point));
        let is_level = (from.y > point.y) != (to.y > point.y);
        if is_level && point.x < from.lerp(to, (point.y - from.y) / (to.y - from.y)).x {
            sign = -sign;
        }
    }
    sign * least
}

/// Whether the ray from the drum's centre through `offset` passes through a gap, or within
/// `rounding` of one.
fn is_towards_gap(world: &World, offset: DVec2, rounding: f64) -> bool {
    let degrees = (offset.to_angle() - world.stats().angle).to_degrees();
    let slack = (rounding / offset.length()).to_degrees();
    world.scene().filled().get("drum.gaps").unwrap().items().iter().any(|gap| {
        let [angle, span] = ["angle", "span"].map(|it| gap.get(it).unwrap().as_number().unwrap());
        let off_middle = (degrees - angle + 180.0).rem_euclid(360.0) - 180.0;
        off_middle.abs() <= span / 2.0 + slack
    })
}

/// The positions of the bodies that are present, with their indices. Each of their numbers must be
/// finite, and each number of an empty slot NaN.
fn present_bodies(world: &World, context: &str) -> Vec<(usize, Vec2)> {
    let mut present = Vec::new();
    for (body, (position, velocity)) in
        world.positions().into_iter().zip(world.velocities()).enumerate()
    {
        if position.is_finite() && velocity.is_finite() {
            present.push((body, position));
        } else {
            assert!(position.is_nan_mask().all() && velocity.is_nan_mask().all(), "{context}");
        }
    }
    assert_eq!(present.len(), world.balls_present() + world.boids_present(), "{context}");
    present
}

/// Every body's numbers are finite, and every boid is in the world and outside the drum. In a closed
/// drum, every ball is inside the wall and outside the axle. In one with gaps, no ball's centre is
/// in the shell. Only the rounding of `f32` is forgiven.
pub fn assert_sound(world: &World, context: &str) {
    let (scene, stats) = (world.scene(), world.stats());
    assert!(stats.energy.is_finite() && stats.angle.is_finite(), "{context}");
    let present = present_bodies(world, context);
    let (balls, boids) = present.split_at(world.balls_present());
    assert!(balls.iter().all(|&(body, _)| body < world.ball_count()), "{context}");
    for (_, boid) in boids {
        assert!(boid.cmpge(Vec2::ZERO).all() && boid.cmple(scene.size).all(), "{boid}, {context}");
    }

    if scene.filled().get("drum.shell") == Some(&false.into()) {
        return;
    }
    let Some(drum) = scene.drum else { return };
    let centre = scene.size.as_dvec2() / 2.0;
    let rounding = 5e-7 * (centre.max_element() + drum.radius);
    let corners = corners(world);
    let leaving_axle = drum.spawn_at_centre && stats.step <= 120;
    let has_gaps = !scene.filled().get("drum.gaps").unwrap().items().is_empty();
    let radii: Vec<f32> = world.radii().collect();
    for &(body, ball) in balls {
        let (offset, radius) = (ball.as_dvec2() - centre, f64::from(radii[body]));
        let clearance = if drum.sides == 0 || drum.wall_test == WallTest::Circle {
            drum.radius - offset.length()
        } else if scene.shape.outline != [1.0] {
            clearance_within(&corners, ball.as_dvec2())
        } else {
            let sector = TAU / drum.sides as f64;
            let off_normal = (offset.to_angle() - stats.angle).rem_euclid(sector) - sector / 2.0;
            drum.radius * (PI / drum.sides as f64).cos() - offset.length() * off_normal.cos()
        };
        if has_gaps {
            let in_shell = rounding..SHELL_THICKNESS * drum.radius - rounding;
            assert!(
                !in_shell.contains(&-clearance) || is_towards_gap(world, offset, rounding),
                "ball {body} is {} px into the shell, {context}",
                -clearance
            );
            continue;
        }
        assert!(
            clearance >= radius - rounding,
            "{} px into the wall, {context}",
            radius - clearance
        );
        let depth = f64::from(drum.pivot) + radius - offset.length();
        assert!(
            drum.pivot == 0.0 || leaving_axle || depth <= rounding,
            "{depth} px into the axle, {context}"
        );
    }
    for (_, boid) in boids {
        assert!(boid.as_dvec2().distance(centre) >= drum.radius, "a boid in the drum, {context}");
    }
}

/// Each overlap between two balls as a share of the smaller radius, from the least up.
pub fn overlaps(world: &World) -> Vec<f32> {
    let balls: Vec<_> = world.positions().into_iter().zip(world.radii()).collect();
    let mut all = Vec::new();
    for (index, &(a, a_radius)) in balls.iter().enumerate() {
        for &(b, b_radius) in &balls[..index] {
            let depth = a_radius + b_radius - a.distance(b);
            if depth > 0.0 {
                all.push(depth / a_radius.min(b_radius));
            }
        }
    }
    all.sort_by(f32::total_cmp);
    all
}

pub fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len().max(1) as f32
}

/// The mean overlap and its 99th percentile, over nine frames from step 180 to 360.
fn quality(world: &mut World) -> [f32; 2] {
    run(world, 180);
    let (mut means, mut worst) = (Vec::new(), Vec::new());
    for _ in 0..9 {
        run(world, 20);
        let overlaps = overlaps(world);
        means.push(mean(&overlaps));
        worst.push(overlaps.get(overlaps.len() * 99 / 100).copied().unwrap_or(0.0));
    }
    [mean(&means), mean(&worst)]
}

pub fn assert_meets_the_bar(world: &mut World, context: &str) {
    let [mean, worst] = quality(world);
    assert!(mean <= 0.02 && worst <= 0.1, "{context}: {mean} and {worst}");
}

pub fn mean_speed(world: &World) -> f32 {
    mean(&world.velocities().iter().map(|it| it.length()).collect::<Vec<_>>())
}
