//! Reads untrusted JSON. Its size is bounded, and every refusal states its cause.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Number;

use super::problem::excerpt;
use super::{BYTES_PER_MEGABYTE, MAX_BALLS, Prize, Problem, Round};

/// The size of the largest saved draw or record. The limits on a prize list keep every real one
/// below it.
pub const MAX_JSON_BYTES: usize = 40_000_000;

/// A [`Prize`] before its fields are checked, so that a refusal can say which entry is wrong. The
/// name of this type appears in the message about a malformed entry.
#[derive(Deserialize)]
pub struct Entry {
    #[serde(default)]
    name: String,
    count: Option<Number>,
    color: Option<String>,
}

/// A [`Round`] before its fields are checked, so that a refusal can say which round is wrong. The
/// name of this type appears in the message about a malformed round.
#[derive(Deserialize)]
pub struct Award {
    #[serde(default)]
    award: String,
    winners: Option<Number>,
}

/// Reads prizes from JSON of the form `[{ name, count, color }]`.
pub fn prizes_from_json(json: &str) -> Result<Vec<Prize>, Problem> {
    if !json.trim_start().starts_with('[') {
        return Err(Problem::NotAList);
    }
    to_prizes(from_json(json)?)
}

/// Reads rounds from JSON of the form `[{ award, winners }]`.
pub fn rounds_from_json(json: &str) -> Result<Vec<Round>, Problem> {
    let awards = from_json(json).map_err(|_| Problem::NotRounds)?;
    to_rounds(awards)
}

pub fn to_prizes(entries: BoundedList<Entry>) -> Result<Vec<Prize>, Problem> {
    let mut prizes = Vec::new();
    for (entry, Entry { name, count, color }) in (1..).zip(entries.into_vec()?) {
        let Some(count) = count.as_ref().and_then(to_whole_number) else {
            return Err(Problem::EntryCount { entry, value: to_json(&count) });
        };
        prizes.push(Prize { name, count, color });
    }
    Ok(prizes)
}

/// A number of winners that is missing or not whole becomes 0, which a draw then refuses.
pub fn to_rounds(awards: BoundedList<Award>) -> Result<Vec<Round>, Problem> {
    let to_round = |Award { award, winners }| {
        let winners = winners.as_ref().and_then(to_whole_number).unwrap_or(0);
        Round { award, winners }
    };
    Ok(awards.into_vec()?.into_iter().map(to_round).collect())
}

/// Returns `None` for a negative or fractional number. One that is too large becomes `u32::MAX`,
/// which the limits of a draw then refuse.
fn to_whole_number(number: &Number) -> Option<u32> {
    let value = number.as_f64()?;
    let is_whole = value >= 0.0 && value.fract() == 0.0;
    is_whole.then_some(value as u32)
}

/// Returns the value of a field that must be present.
pub fn required<T>(field: Option<T>, name: &str) -> Result<T, Problem> {
    field.ok_or_else(|| missing_field(name))
}

/// The refusal for a missing field, in the words that serde uses for one.
pub fn missing_field(name: &str) -> Problem {
    Problem::Malformed { detail: format!("missing field `{name}`") }
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    if json.len() > MAX_JSON_BYTES {
        return Err(Problem::TooLarge { megabytes: MAX_JSON_BYTES / BYTES_PER_MEGABYTE });
    }
    serde_json::from_str(json)
        .map_err(|error| Problem::Malformed { detail: excerpt(&error.to_string()) })
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types hold nothing that JSON lacks")
}

/// A JSON array, whose items are kept only if there are at most [`MAX_BALLS`] of them. No draw
/// needs more, and a hostile file could otherwise fill the memory with millions of tiny items.
pub enum BoundedList<T> {
    Items(Vec<T>),
    TooLong,
}

impl<T> BoundedList<T> {
    pub fn into_vec(self) -> Result<Vec<T>, Problem> {
        match self {
            Self::Items(items) => Ok(items),
            Self::TooLong => Err(Problem::TooManyBalls { limit: MAX_BALLS }),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for BoundedList<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(BoundedListVisitor(PhantomData))
    }
}

struct BoundedListVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for BoundedListVisitor<T> {
    type Value = BoundedList<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = array.next_element()? {
            if items.len() == MAX_BALLS as usize {
                // The parser must still reach the end of the array to go on with the document.
                while array.next_element::<IgnoredAny>()?.is_some() {}
                return Ok(BoundedList::TooLong);
            }
            items.push(item);
        }
        Ok(BoundedList::Items(items))
    }
}
