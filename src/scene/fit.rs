//! The rules that tie fields together: the drum must fit the world, and the balls must fit the
//! drum.
//!
//! In this file, `filled` settings are those whose fixed defaults are filled in.

use super::error::Parameter;
use super::field::Key;
use super::fields::{BALL_COUNT, BOID_COUNT, DRUM, FLOCK, WORLD};
use super::room::{Room, round_down};
use super::{Code, Error, Settings, Value};

/// The drum's default radius, as a percentage of half the world's shorter side.
const DEFAULT_RADIUS_PERCENT: f64 = 95.0;
/// The drum's largest radius beside a flock, as a share of half the world's shorter side.
const MAX_RADIUS_SHARE: f64 = 0.99;
const MIN_DRUM_RADIUS: f64 = 1.0;

/// Checks that the bodies and the spare slots together stay within the limit on bodies.
pub(super) fn check_slot_counts(filled: &Settings) -> Result<(), Error> {
    let limits =
        [(DRUM.balls, DRUM.spare, BALL_COUNT.max), (FLOCK.boids, FLOCK.spare, BOID_COUNT.max)];
    for (bodies, spare, total) in limits {
        let max_spare = total - filled.number(bodies);
        if filled.number(spare) > max_spare {
            let limits = [
                max_parameter(max_spare),
                ("other", bodies.path().into()),
                ("total", total.into()),
            ];
            let found = filled.value(spare);
            return Err(Code::TOO_MANY_SLOTS.invalid_value(spare.path(), found, &limits));
        }
    }
    Ok(())
}

/// Fills in the drum's derived sizes, and checks that everything fits. Returns the most balls that
/// the drum has room for.
pub(super) fn complete_drum(filled: &mut Settings) -> Result<usize, Error> {
    let room = derive_sizes(filled);
    check_drum_radius(filled)?;
    check_outline(filled)?;
    check_max(Code::AXLE_TOO_THICK, DRUM.pivot, room.axle_radius, room.max_axle_radius())?;
    check_balls(filled, &room)?;
    let radii @ [_, max_radius] = filled.interval(DRUM.ball_radius);
    Ok(if max_radius <= room.max_ball_radius() { room.capacity(radii) as usize } else { 0 })
}

/// Fills in the radii of the drum and of the balls where they are not given, and returns the room
/// in that drum.
pub(super) fn derive_sizes(filled: &mut Settings) -> Room {
    if !filled.has(DRUM.radius) {
        let radius = half_the_shorter_side(filled) * DEFAULT_RADIUS_PERCENT / 100.0;
        filled.set(DRUM.radius, radius);
    }
    let room = Room::new(filled);
    if !filled.has(DRUM.ball_radius) && room.axle_radius < room.inner_radius {
        filled.set(DRUM.ball_radius, room.default_ball_radii());
    }
    room
}

/// The radius of the largest drum that fits the world. It leaves a margin, because a boid that is
/// moved out of the drum must still be in the world.
pub(super) fn max_drum_radius(filled: &Settings) -> f64 {
    round_down(MAX_RADIUS_SHARE * half_the_shorter_side(filled))
}

fn half_the_shorter_side(filled: &Settings) -> f64 {
    filled.number(WORLD.width).min(filled.number(WORLD.height)) / 2.0
}

/// Whether there is a flock that has to fly around the drum. Only then must the drum fit the world.
pub(super) fn has_flock_around_drum(filled: &Settings) -> bool {
    filled.has_flock && *filled.value(DRUM.shell) == Value::Flag(true)
}

fn check_drum_radius(filled: &Settings) -> Result<(), Error> {
    let radius = filled.number(DRUM.radius);
    if radius < MIN_DRUM_RADIUS {
        return Err(Code::WORLD_TOO_SMALL.invalid_value(DRUM.radius.path(), &radius.into(), &[]));
    }
    if has_flock_around_drum(filled) {
        check_max(Code::DRUM_TOO_LARGE, DRUM.radius, radius, max_drum_radius(filled))?;
    }
    Ok(())
}

/// An outline moves vertices, and a round drum has none.
fn check_outline(filled: &Settings) -> Result<(), Error> {
    let is_round = filled.number(DRUM.sides) == 0.0
        || filled.value(DRUM.wall_test).as_text() == Some("circle");
    let outline = filled.value(DRUM.outline);
    if is_round && !DRUM.outline.field().is_default(outline) {
        return Err(Code::ROUND_OUTLINE.invalid_value(DRUM.outline.path(), outline, &[]));
    }
    Ok(())
}

fn check_balls(filled: &Settings, room: &Room) -> Result<(), Error> {
    if room.ball_count == 0.0 {
        return Ok(());
    }
    let radii = filled.interval(DRUM.ball_radius);
    let [_, max_radius] = radii;
    check_max(Code::BALL_TOO_LARGE, DRUM.ball_radius, max_radius, room.max_ball_radius())?;

    let capacity = room.capacity(radii);
    if room.ball_count <= capacity {
        return Ok(());
    }
    let found = room.ball_count.into();
    let limits = [max_parameter(capacity), ("radii", Value::from(radii).to_string().into())];
    Err(match field_that_takes_the_room(filled, radii) {
        Some(key) => Code::NO_ROOM.invalid_value(key.path(), &found, &limits),
        None => Code::DRUM_FULL.invalid_value(DRUM.balls.path(), &found, &limits),
    })
}

/// Removes the walls, then the paddles too, and then the outline too. Returns the field after whose
/// removal the balls fit, or `None` if they do not even fit a bare drum.
fn field_that_takes_the_room(filled: &Settings, radii: [f64; 2]) -> Option<Key> {
    let mut simplified = filled.clone();
    for key in [WORLD.walls, DRUM.paddles, DRUM.outline] {
        simplified.set_to_fixed_default(key);
        if Room::new(&simplified).holds(radii) {
            return Some(key);
        }
    }
    None
}

fn check_max(code: Code, key: Key, found: f64, max: f64) -> Result<(), Error> {
    if found <= max {
        return Ok(());
    }
    Err(code.invalid_value(key.path(), &found.into(), &[max_parameter(max)]))
}

/// The limit that an error names. It is rounded down, so that it is itself allowed.
fn max_parameter(max: f64) -> Parameter {
    ("most", round_down(max).into())
}
