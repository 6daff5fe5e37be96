//! What a tape holds, and its conversion to and from bytes.

use glam::Vec2;

use super::call::Call;
use super::columns::{self, Reader};
use super::envelope::{MAX_BYTES, seal, too_large, unseal};
use crate::flock::MAX_BOXES;
use crate::scene::{Code, Error, Settings, Value};
use crate::support::rect::Rect;
use crate::world::arguments::COORDINATE;
use crate::world::scene_change::Start;

/// The most steps that a tape holds, which are one hour.
pub const MAX_STEPS: u32 = 216_000;

pub(super) struct Tape {
    pub start: Start,
    /// In the order in which they were made.
    pub calls: Vec<Call>,
    /// The number of steps.
    pub length: u32,
}

/// How a recorded run stood after its last step and its last call.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub hash: u64,
    /// The version of the engine that gave this hash.
    pub engine: u32,
}

impl Tape {
    pub fn to_bytes(&self, ending: Ending) -> Vec<u8> {
        let Start { effective, requested, avoided_boxes } = &self.start;
        let mut corners = Vec::new();
        for Rect { min, max } in avoided_boxes {
            for coordinate in [min.x, min.y, max.x, max.y] {
                corners.push(Value::Number(coordinate.into()));
            }
        }
        let first_row = Value::List(vec![
            Value::Number(ending.engine.into()),
            Value::Number(self.length.into()),
            Value::Number(((ending.hash >> 32) as u32).into()),
            Value::Number((ending.hash as u32).into()),
            effective.edits_from(&Settings::empty()),
            requested.edits_from(effective),
            Value::List(corners),
        ]);
        let mut rows = vec![&first_row];
        for call in &self.calls {
            rows.push(&call.0);
        }
        let mut body = Vec::new();
        columns::write(&rows, &mut body);
        seal(&body)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<(Self, Ending), Error> {
        let body = unseal(bytes)?;
        let mut reader = Reader::new(body, MAX_BYTES);
        let Some((tape, ending)) = reader.read_rows().and_then(Self::from_rows) else {
            // The checksum matches, so whatever this release cannot read was written on purpose.
            let newer = Code::TAPE_NEWER.error("", &[]);
            return Err(if reader.is_out_of_room { too_large() } else { newer });
        };
        if tape.length > MAX_STEPS {
            return Err(too_large());
        }
        Ok((tape, ending))
    }

    fn from_rows(rows: Vec<Value>) -> Option<(Self, Ending)> {
        let mut rows = rows.into_iter();
        let first_row = rows.next()?;
        let [engine, length, hash_high, hash_low, effective, requested, corners] =
            first_row.items()
        else {
            return None;
        };
        let integer = |value: &Value| Some(value.as_number()? as u32);
        let length = integer(length)?;
        let hash = u64::from(integer(hash_high)?) << 32 | u64::from(integer(hash_low)?);
        let ending = Ending { hash, engine: integer(engine)? };
        let start = read_start(effective, requested, corners)?;

        let mut calls = Vec::new();
        let mut last_step = 0;
        for call in rows.map(Call) {
            if !(last_step..=length).contains(&call.step()) || !call.is_readable() {
                return None;
            }
            last_step = call.step();
            calls.push(call);
        }
        Some((Self { start, calls, length }, ending))
    }

    /// The number of calls that were made before `step` was reached.
    #[inline(never)]
    pub fn calls_before(&self, step: u32) -> usize {
        self.calls.partition_point(|call| call.step() < step)
    }

    /// The last step up to which two tapes give the same run, or `None` if they start differently.
    pub fn last_common_step(&self, other: &Self) -> Option<u32> {
        let same_count = self.calls.iter().zip(&other.calls).take_while(|(a, b)| a == b).count();
        let end_of = |tape: &Self| tape.calls.get(same_count).map_or(tape.length, Call::step);
        (self.start == other.start).then(|| end_of(self).min(end_of(other)))
    }
}

fn read_start(effective_edits: &Value, requested_edits: &Value, corners: &Value) -> Option<Start> {
    let mut effective = Settings::empty();
    effective.edit(effective_edits)?;
    // Without a seed, each seek would start another run.
    effective.get("seed")?;
    let mut requested = effective.clone();
    requested.edit(requested_edits)?;

    // A box's far corner is the sum of two coordinates.
    let limit = 2.0 * COORDINATE.max;
    let coordinate = |value: &Value| value.as_number().filter(|number| number.abs() <= limit);
    let point = |x, y| Some(Vec2::new(coordinate(x)? as f32, coordinate(y)? as f32));
    let mut avoided_boxes = Vec::new();
    for [left, top, right, bottom] in corners.items().as_chunks().0 {
        avoided_boxes.push(Rect::from_corners(point(left, top)?, point(right, bottom)?));
    }
    (avoided_boxes.len() <= MAX_BOXES).then_some(Start { effective, requested, avoided_boxes })
}
