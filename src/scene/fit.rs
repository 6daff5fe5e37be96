//! The rules that tie fields together: the drum fits the world, and the balls fit the drum.

use super::fields::{DRUM, WORLD};
use super::room::Room;
use super::row::Key;
use super::{Code, Config, Error, MAX_WALL_POINTS, Settings, Value};

/// The axle's largest share of the distance to the wall.
const MAX_PIVOT: f64 = 0.8;

/// Rounds down to three decimals, which keeps links and controls short.
pub(super) fn tidy(length: f64) -> f64 {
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
fn derive_sizes(filled: &mut Settings) -> Room {
    let radius = half_the_shorter_side(filled) * 95.0 / 100.0;
    filled.slot(DRUM.radius).get_or_insert(radius.into());
    let room = Room::of(filled);
    if !filled.has(DRUM.ball_radius) && room.pivot < room.apothem {
        *filled.slot(DRUM.ball_radius) = Some(room.default_ball_radius().into());
    }
    room
}

/// A limit on all the walls together, with or without a drum.
pub(super) fn count_wall_points(filled: &Settings) -> Result<(), Error> {
    let points = |wall: &Value| wall.get("points").map_or(0, |it| it.items().len());
    let found = filled.value(WORLD.walls).items().iter().map(points).sum::<usize>() as f64;
    let most = MAX_WALL_POINTS as f64;
    if found <= most {
        return Ok(());
    }
    Err(Code::TOO_MANY_POINTS.refuse(
        WORLD.walls.field().path,
        &found.into(),
        &[("most", most.into())],
    ))
}

/// The walls, the paddles or the outline, if the balls would fit once that is taken away too.
fn what_takes_the_room(filled: &Settings, radii: [f64; 2]) -> Option<Key> {
    let mut without = filled.clone();
    [WORLD.walls, DRUM.paddles, DRUM.outline].into_iter().find(|&key| {
        *without.slot(key) = key.field().default_value();
        Room::of(&without).holds(radii)
    })
}

/// Completes the drum of settings whose plain defaults are filled in, and checks that all fits.
pub(super) fn complete_drum(filled: &mut Settings) -> Result<(), Error> {
    let room = derive_sizes(filled);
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
    let outline = DRUM.outline.field();
    let is_round =
        filled.number(DRUM.sides) == 0.0 || *filled.value(DRUM.wall_test) == "circle".into();
    if is_round && filled.values[outline.id] != outline.default_value() {
        return Err(Code::ROUND_OUTLINE.refuse(outline.path, filled.value(DRUM.outline), &[]));
    }
    at_most(Code::AXLE_TOO_THICK, DRUM.pivot, room.pivot, MAX_PIVOT * room.apothem, &[])?;
    if room.balls > 0.0 {
        let radii = filled.value(DRUM.ball_radius).pair();
        at_most(Code::BALL_TOO_LARGE, DRUM.ball_radius, radii[1], room.largest_ball(), &[])?;
        let sizes = [("radii", Value::Text(Value::from(radii).to_string()))];
        let most = room.capacity(radii);
        let culprit = if room.balls > most { what_takes_the_room(filled, radii) } else { None };
        let code = if culprit.is_some() { Code::NO_ROOM } else { Code::DRUM_FULL };
        at_most(code, culprit.unwrap_or(DRUM.balls), room.balls, most, &sizes)?;
    }
    Ok(())
}

impl Config {
    /// Whether the drum is larger than its world, which a drum alone may be.
    pub(crate) fn drum_overflows_world(&self) -> bool {
        self.drum.as_ref().is_some_and(|drum| drum.radius > largest_drum_among_boids(&self.filled))
    }
}

impl Settings {
    /// Like [`Settings::merged`], but sizes that `partial` does not name give way to those that it
    /// does: more balls get smaller, and a smaller world gets a smaller drum.
    pub fn adjusted(self, partial: &Value) -> Result<Self, Error> {
        let overflows = Config::new(&self).is_ok_and(|scene| scene.drum_overflows_world());
        Ok(self.without_derived_sizes().merged(partial)?.shrunk_to_fit(partial, overflows))
    }

    /// A link spells out derived sizes. Those that equal their default go back to following it.
    pub(crate) fn without_derived_sizes(mut self) -> Self {
        for key in [DRUM.ball_radius, DRUM.radius] {
            let mut without = self.clone();
            *without.slot(key) = None;
            if Config::new(&without).is_ok_and(|scene| scene.filled.value(key) == self.value(key)) {
                self = without;
            }
        }
        self
    }

    /// Each size that has no room gives way, unless `firm` names it. With `may_overflow`, a drum
    /// that is alone needs no room in the world.
    pub(crate) fn shrunk_to_fit(mut self, firm: &Value, may_overflow: bool) -> Self {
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
        let mut room = derive_sizes(&mut filled);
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
