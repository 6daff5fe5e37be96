//! The rules that tie fields together: the drum fits the world, and the balls fit the drum.

use std::f64::consts::{PI, TAU};

use super::fields::{BALL_RADIUS, DRUM, WORLD};
use super::row::Key;
use super::{Code, Error, Scene, Settings, Value};

/// By default the largest ball is twice the size of the smallest.
const DEFAULT_SMALLEST_BALL: f64 = 12.0;
/// The share of the drum that balls of a derived size may fill.
const DEFAULT_FILL: f64 = 0.5;
/// Poured discs jam at about 0.82. This leaves them room to move.
const MAX_FILL: f64 = 0.78;
/// The axle's largest share of the distance to the wall.
const MAX_PIVOT: f64 = 0.8;

/// The distance from the centre to the middle of an edge. No sides means a circle.
pub(crate) fn apothem(radius: f64, sides: usize) -> f64 {
    if sides == 0 { radius } else { radius * libm::cos(PI / sides as f64) }
}

/// The space between the axle and the wall.
struct Room {
    apothem: f64,
    perimeter: f64,
    pivot: f64,
    balls: f64,
}

impl Room {
    fn of(filled: &Settings) -> Self {
        let (radius, sides) = (filled.number(DRUM.radius), filled.number(DRUM.sides));
        let turn = if sides == 0.0 { TAU } else { 2.0 * sides * libm::sin(PI / sides) };
        Self {
            apothem: apothem(radius, sides as usize),
            perimeter: turn * radius,
            pivot: filled.number(DRUM.pivot),
            balls: filled.number(DRUM.balls),
        }
    }

    fn area(&self) -> f64 {
        self.perimeter * self.apothem / 2.0 - PI * self.pivot * self.pivot
    }

    /// A ball must be able to pass between the axle and the wall.
    fn largest_ball(&self) -> f64 {
        if self.pivot > 0.0 { 0.49 * (self.apothem - self.pivot) } else { 0.9 * self.apothem }
    }

    /// How many balls fit. Along the wall and the axle they pack loosely, which costs a strip.
    fn capacity(&self, radii @ [low, high]: [f64; 2]) -> f64 {
        let strip = 0.15 * (low + high) * (self.perimeter + TAU * self.pivot);
        (MAX_FILL * (self.area() - strip) / mean_area(radii)).floor().max(1.0)
    }

    fn holds(&self, radii: [f64; 2]) -> bool {
        self.balls == 0.0 || (radii[1] <= self.largest_ball() && self.balls <= self.capacity(radii))
    }

    /// The default size, scaled down until the balls fit and fill at most half of the drum.
    fn default_ball_radius(&self) -> [f64; 2] {
        let twofold = |smallest: f64| [smallest, 2.0 * smallest];
        let half_full = DEFAULT_FILL * self.area() / (self.balls * mean_area(twofold(1.0)));
        let mut smallest = tidy(half_full.sqrt().min(DEFAULT_SMALLEST_BALL));
        while smallest > BALL_RADIUS.min && !self.holds(twofold(smallest)) {
            smallest = tidy(0.98 * smallest);
        }
        twofold(smallest.max(BALL_RADIUS.min))
    }
}

/// The mean area of a ball whose radius is uniform over an interval.
fn mean_area([low, high]: [f64; 2]) -> f64 {
    PI * (low * low + low * high + high * high) / 3.0
}

/// Rounds down to three decimals, which keeps links and controls short.
fn tidy(length: f64) -> f64 {
    (length * 1000.0 + 1e-6).floor() / 1000.0
}

fn half_the_shorter_side(filled: &Settings) -> f64 {
    filled.number(WORLD.width).min(filled.number(WORLD.height)) / 2.0
}

/// Boids that leave the drum must still be in the world.
fn largest_drum_among_boids(filled: &Settings) -> f64 {
    tidy(0.99 * half_the_shorter_side(filled))
}

/// Derives the drum's and the balls' radius where they are not given.
fn derive_sizes(filled: &mut Settings) {
    let radius = half_the_shorter_side(filled) * 95.0 / 100.0;
    filled.slot(DRUM.radius).get_or_insert(radius.into());
    let room = Room::of(filled);
    if !filled.has(DRUM.ball_radius) && room.pivot < room.apothem {
        *filled.slot(DRUM.ball_radius) = Some(room.default_ball_radius().into());
    }
}

/// Completes the drum of settings whose plain defaults are filled in, and checks that all fits.
pub(super) fn complete_drum(filled: &mut Settings) -> Result<(), Error> {
    derive_sizes(filled);
    let at_most = |code: Code, key: Key, found: f64, most: f64, also: &[_]| {
        if found <= most {
            return Ok(());
        }
        let limits = [&[("most", tidy(most).into())], also].concat();
        Err(code.refuse(key.field().path, &found.into(), &limits))
    };
    let radius = filled.number(DRUM.radius);
    if radius < 1.0 {
        return Err(Code::WORLD_TOO_SMALL.refuse(DRUM.radius.field().path, &radius.into(), &[]));
    }
    if filled.flock {
        at_most(Code::DRUM_TOO_LARGE, DRUM.radius, radius, largest_drum_among_boids(filled), &[])?;
    }
    let room = Room::of(filled);
    at_most(Code::AXLE_TOO_THICK, DRUM.pivot, room.pivot, MAX_PIVOT * room.apothem, &[])?;
    if room.balls > 0.0 {
        let radii = filled.value(DRUM.ball_radius).pair();
        at_most(Code::BALL_TOO_LARGE, DRUM.ball_radius, radii[1], room.largest_ball(), &[])?;
        let sizes = [("radii", Value::Text(Value::from(radii).to_string()))];
        at_most(Code::DRUM_FULL, DRUM.balls, room.balls, room.capacity(radii), &sizes)?;
    }
    Ok(())
}

impl Scene {
    /// Whether the drum is larger than its world, which a drum alone may be.
    pub(crate) fn overflows(&self) -> bool {
        self.drum.is_some_and(|drum| drum.radius > largest_drum_among_boids(self.filled()))
    }
}

impl Settings {
    /// Like [`Settings::merged`], but sizes that `partial` does not name give way to those that it
    /// does: more balls get smaller, and a smaller world gets a smaller drum.
    pub fn adjusted(self, partial: &Value) -> Result<Self, Error> {
        let overflows = Scene::new(&self).is_ok_and(|scene| scene.overflows());
        Ok(self.loosened().merged(partial)?.fitted(partial, overflows))
    }

    /// A link spells out derived sizes. Those that equal their default go back to following it.
    pub(crate) fn loosened(mut self) -> Self {
        for key in [DRUM.ball_radius, DRUM.radius] {
            let mut without = self.clone();
            *without.slot(key) = None;
            if Scene::new(&without).is_ok_and(|scene| scene.filled().value(key) == self.value(key))
            {
                self = without;
            }
        }
        self
    }

    /// Each size that has no room gives way, unless `firm` names it. With `may_overflow`, a drum
    /// that is alone needs no room in the world.
    pub(crate) fn fitted(mut self, firm: &Value, may_overflow: bool) -> Self {
        if !self.drum {
            return self;
        }
        let yields = |key: Key| {
            let (section, name) = key.field().section_and_name();
            firm.get(section).and_then(|section| section.get(name)).is_none()
        };
        let mut filled = self.with_plain_defaults();
        let is_too_large = filled.number(DRUM.radius) > largest_drum_among_boids(&filled);
        if yields(DRUM.radius) && is_too_large && (self.flock || !may_overflow) {
            *self.slot(DRUM.radius) = None;
            *filled.slot(DRUM.radius) = None;
        }
        derive_sizes(&mut filled);
        let mut room = Room::of(&filled);
        if yields(DRUM.pivot) && room.pivot > MAX_PIVOT * room.apothem {
            room.pivot = tidy(room.apothem / 8.0);
            *self.slot(DRUM.pivot) = Some(room.pivot.into());
        }
        if yields(DRUM.ball_radius) && !room.holds(self.value(DRUM.ball_radius).pair()) {
            *self.slot(DRUM.ball_radius) = None;
        }
        self
    }
}
