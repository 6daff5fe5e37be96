//! Saved draws and records as JSON, and the check of a record. Nothing read here is trusted.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Number;

use super::problem::excerpt;
use super::procedure::{Hash, Seed, VERSION};
use super::{Draw, MAX_BALLS, Outcome, Prize, Problem};

/// The largest saved draw or record. The limits on a prize list keep every real one below it.
pub const MAX_JSON_BYTES: usize = 40_000_000;
const SAVED: &str = "garapon-saved-draw";
const RECORD: &str = "garapon-draw-record";

/// What fixes the order. Both formats begin with it.
#[derive(Serialize)]
struct Terms<'a> {
    format: &'static str,
    version: u32,
    commitment: String,
    seed: String,
    mix: &'a [String],
    prizes: &'a [Prize],
}

/// Read first, so that a later version is named as such whatever its other fields are.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<Number>,
}

/// Either format as it is read. Each requires its own part of the optional fields.
#[derive(Deserialize)]
struct Document {
    #[serde(with = "hex")]
    commitment: Hash,
    #[serde(with = "hex")]
    seed: Seed,
    mix: List<String>,
    prizes: List<Entry>,
    results: Option<List<Outcome>>,
    drawn: Option<usize>,
    voided: Option<List<usize>>,
    ended: Option<bool>,
}

/// A prize before its fields are checked, so that a refusal can say which entry is wrong.
#[derive(Deserialize)]
struct Entry {
    #[serde(default)]
    name: String,
    count: Option<Number>,
    color: Option<String>,
}

impl Draw {
    /// The draw in progress as JSON, secret included.
    pub fn save(&self) -> String {
        #[derive(Serialize)]
        struct Saved<'a> {
            #[serde(flatten)]
            terms: Terms<'a>,
            drawn: usize,
            voided: Vec<usize>,
            ended: bool,
        }
        let voided = self.voided.iter().copied().collect();
        to_json(&Saved { terms: self.terms(SAVED), drawn: self.drawn, voided, ended: self.ended })
    }

    /// Continues from what [`Draw::save`] wrote.
    pub fn resume(json: &str) -> Result<Self, Problem> {
        let document = read(json, SAVED, Problem::NotSaved)?;
        let mut draw = rebuild(document.prizes, document.seed, document.mix, document.commitment)?;
        draw.skip(required(document.drawn, "drawn")?)?;
        for index in required(document.voided, "voided")?.0? {
            draw.void(index)?;
        }
        draw.ended = required(document.ended, "ended")?;
        Ok(draw)
    }

    /// Ends the draw and gives its record as JSON. The record discloses the seed.
    pub fn reveal(&mut self) -> String {
        #[derive(Serialize)]
        struct Record<'a> {
            #[serde(flatten)]
            terms: Terms<'a>,
            results: Vec<Outcome>,
        }
        self.ended = true;
        let results = (0..self.drawn).map(|index| self.outcome(index)).collect();
        to_json(&Record { terms: self.terms(RECORD), results })
    }

    fn terms(&self, format: &'static str) -> Terms<'_> {
        let (commitment, seed) = (self.commitment(), hex::encode(self.seed));
        Terms { format, version: VERSION, commitment, seed, mix: &self.mix, prizes: &self.prizes }
    }

    fn skip(&mut self, results: usize) -> Result<(), Problem> {
        if results > self.order.len() {
            return Err(Problem::TooManyResults { results, balls: self.order.len() });
        }
        self.drawn = results;
        Ok(())
    }
}

/// Replays a record. Without the `published` commitment this shows only that the record agrees
/// with itself, which a forged one would too.
pub fn verify(json: &str, published: Option<&str>) -> Result<(), Problem> {
    let document = read(json, RECORD, Problem::NotRecord)?;
    if let Some(published) = published {
        // People copy it from a screen that shows it in groups.
        let digits: String = published.split_whitespace().collect();
        let mut hash = [0; 32];
        hex::decode_to_slice(digits, &mut hash).map_err(|_| Problem::BadCommitment)?;
        if hash != document.commitment {
            return Err(Problem::OtherCommitment);
        }
    }
    let mut draw = rebuild(document.prizes, document.seed, document.mix, document.commitment)?;
    let results = required(document.results, "results")?.0?;
    draw.skip(results.len())?;
    for (index, recorded) in results.iter().enumerate() {
        let (ball, expected) = (index + 1, draw.outcome(index).prize);
        if recorded.index != index {
            return Err(Problem::WrongIndex { ball });
        }
        if recorded.prize != expected {
            let (recorded, expected) = (excerpt(&recorded.prize), excerpt(&expected));
            return Err(Problem::WrongResult { ball, recorded, expected });
        }
    }
    Ok(())
}

/// Reads `[{ name, count, color }]`.
pub fn prizes_from_json(json: &str) -> Result<Vec<Prize>, Problem> {
    if !json.trim_start().starts_with('[') {
        return Err(Problem::NotAList);
    }
    to_prizes(from_json(json)?)
}

fn to_prizes(List(entries): List<Entry>) -> Result<Vec<Prize>, Problem> {
    let to_prize = |(entry, Entry { name, count, color })| {
        match count.as_ref().and_then(Number::as_f64) {
            // The cast saturates, and the limit on balls then refuses the list.
            Some(n) if n >= 0.0 && n.fract() == 0.0 => Ok(Prize { name, count: n as u32, color }),
            _ => Err(Problem::EntryCount { entry, value: to_json(&count) }),
        }
    };
    (1..).zip(entries?).map(to_prize).collect()
}

fn rebuild(list: List<Entry>, seed: Seed, mix: List<String>, hash: Hash) -> Result<Draw, Problem> {
    let draw = Draw::mixed(to_prizes(list)?, seed, mix.0?)?;
    if draw.commitment == hash { Ok(draw) } else { Err(Problem::BrokenCommitment) }
}

fn read(json: &str, format: &str, other_format: Problem) -> Result<Document, Problem> {
    if !json.trim_start().starts_with('{') {
        return Err(other_format);
    }
    let label: Label = from_json(json)?;
    if label.format.as_deref() != Some(format) {
        return Err(other_format);
    }
    let version = required(label.version, "version")?;
    if version != VERSION.into() {
        return Err(Problem::UnknownVersion { version: version.to_string() });
    }
    from_json(json)
}

fn required<T>(field: Option<T>, name: &str) -> Result<T, Problem> {
    field.ok_or_else(|| Problem::Malformed { detail: format!("missing field `{name}`") })
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    if json.len() > MAX_JSON_BYTES {
        return Err(Problem::TooLarge { megabytes: MAX_JSON_BYTES / 1_000_000 });
    }
    serde_json::from_str(json)
        .map_err(|error| Problem::Malformed { detail: excerpt(&error.to_string()) })
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types hold nothing that JSON lacks")
}

/// An array that stops being kept once it is longer than any draw needs.
struct List<T>(Result<Vec<T>, Problem>);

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
