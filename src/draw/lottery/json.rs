//! JSON from strangers: bounded in size, and refused with a cause.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Number;

use super::problem::excerpt;
use super::{MAX_BALLS, Prize, Problem, Round};

/// The largest saved draw or record. The limits on a prize list keep every real one below it.
pub const MAX_JSON_BYTES: usize = 40_000_000;

/// A prize before its fields are checked, so that a refusal can say which entry is wrong.
#[derive(Deserialize)]
pub struct Entry {
    #[serde(default)]
    name: String,
    count: Option<Number>,
    color: Option<String>,
}

/// The same for a round.
#[derive(Deserialize)]
pub struct Award {
    #[serde(default)]
    award: String,
    winners: Option<Number>,
}

/// Reads `[{ name, count, color }]`.
pub fn prizes_from_json(json: &str) -> Result<Vec<Prize>, Problem> {
    if !json.trim_start().starts_with('[') {
        return Err(Problem::NotAList);
    }
    to_prizes(from_json(json)?)
}

/// Reads `[{ award, winners }]`.
pub fn rounds_from_json(json: &str) -> Result<Vec<Round>, Problem> {
    to_rounds(from_json(json).map_err(|_| Problem::NotRounds)?)
}

pub fn to_prizes(List(entries): List<Entry>) -> Result<Vec<Prize>, Problem> {
    let to_prize = |(entry, Entry { name, count, color })| match whole(count.as_ref()) {
        Some(count) => Ok(Prize { name, count, color }),
        None => Err(Problem::EntryCount { entry, value: to_json(&count) }),
    };
    (1..).zip(entries?).map(to_prize).collect()
}

/// What is no whole number becomes no winners, which a draw refuses.
pub fn to_rounds(List(awards): List<Award>) -> Result<Vec<Round>, Problem> {
    let to_round =
        |Award { award, winners }| Round { award, winners: whole(winners.as_ref()).unwrap_or(0) };
    Ok(awards?.into_iter().map(to_round).collect())
}

/// The cast saturates, and a limit then refuses the list.
fn whole(number: Option<&Number>) -> Option<u32> {
    number?.as_f64().filter(|n| *n >= 0.0 && n.fract() == 0.0).map(|n| n as u32)
}

pub fn required<T>(field: Option<T>, name: &str) -> Result<T, Problem> {
    field.ok_or_else(|| Problem::Malformed { detail: format!("missing field `{name}`") })
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    if json.len() > MAX_JSON_BYTES {
        return Err(Problem::TooLarge { megabytes: MAX_JSON_BYTES / 1_000_000 });
    }
    serde_json::from_str(json)
        .map_err(|error| Problem::Malformed { detail: excerpt(&error.to_string()) })
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types hold nothing that JSON lacks")
}

/// An array that stops being kept once it is longer than any draw needs.
pub struct List<T>(pub Result<Vec<T>, Problem>);

impl<T> List<T> {
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self(Ok(Vec::new())))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Items<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Items<T> {
            type Value = List<T>;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("an array")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<List<T>, A::Error> {
                let mut items = Vec::new();
                while let Some(item) = array.next_element()? {
                    if items.len() == MAX_BALLS as usize {
                        while array.next_element::<IgnoredAny>()?.is_some() {}
                        return Ok(List(Err(Problem::TooManyBalls { limit: MAX_BALLS })));
                    }
                    items.push(item);
                }
                Ok(List(Ok(items)))
            }
        }

        deserializer.deserialize_seq(Items(PhantomData))
    }
}
