//! What the two file formats, the saved draw and the record, have in common. Nothing that is read
//! here is trusted.
//!
//! A draw without rounds is written as version 1, and one with rounds as version 2.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::json::{Award, BoundedList, Entry, from_json, required, to_prizes, to_rounds};
use super::procedure::{self, Hash, Seed};
use super::{Draw, Outcome, Prize, Problem, Round};

#[derive(Clone, Copy)]
pub enum Format {
    SavedDraw,
    Record,
}

impl Format {
    /// The value of a document's `format` field.
    fn name(self) -> &'static str {
        match self {
            Self::SavedDraw => "garapon-saved-draw",
            Self::Record => "garapon-draw-record",
        }
    }

    /// The refusal of a document that is not in this format.
    fn mismatch(self) -> Problem {
        match self {
            Self::SavedDraw => Problem::NotSaved,
            Self::Record => Problem::NotRecord,
        }
    }
}

/// The fields with which both formats begin. They determine the order of the balls.
#[derive(Serialize)]
pub struct Header<'a> {
    format: &'static str,
    version: u32,
    commitment: String,
    seed: String,
    mix: &'a [String],
    prizes: &'a [Prize],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    rounds: &'a [Round],
}

impl<'a> Header<'a> {
    pub fn new(format: Format, draw: &'a Draw) -> Self {
        Self {
            format: format.name(),
            version: procedure::version(&draw.rounds),
            commitment: draw.commitment(),
            seed: hex::encode(draw.seed),
            mix: &draw.mix_values,
            prizes: &draw.prizes,
            rounds: &draw.rounds,
        }
    }
}

/// The fields that version 2 adds to each result of a record. The name of this type appears in the
/// message about a malformed result.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Placing {
    /// The index of the round in which the ball took a place.
    pub round: u32,
    pub award: String,
    /// How many balls had been drawn when the result was voided, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub voided_at: Option<usize>,
}

/// These fields are read before the others, so that a later version is reported as such, whatever
/// its other fields hold.
#[derive(Deserialize)]
struct FormatFields {
    format: Option<String>,
    version: Option<Number>,
}

/// The fields of both formats in version 1, which version 2 also has.
#[derive(Deserialize)]
struct Version1Fields {
    #[serde(with = "hex")]
    commitment: Hash,
    #[serde(with = "hex")]
    seed: Seed,
    mix: BoundedList<String>,
    prizes: BoundedList<Entry>,
    results: Option<BoundedList<Outcome>>,
    drawn: Option<usize>,
    voided: Option<BoundedList<usize>>,
    ended: Option<bool>,
}

/// The fields that version 2 adds. They are read separately, because in a document of version 1
/// these names mean nothing and may hold anything.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Version2Fields {
    rounds: BoundedList<Award>,
    results: Option<BoundedList<Placing>>,
    voided_at: Option<BoundedList<usize>>,
}

/// A saved draw or a record that has been parsed, but not checked.
pub struct Document {
    version1: Version1Fields,
    version2: Option<Version2Fields>,
}

/// What a document says has happened in its draw. Every field is optional here, because each format
/// requires different ones.
pub struct History {
    /// In a record, the balls that were drawn.
    pub results: Option<BoundedList<Outcome>>,
    /// In a record of version 2, the rest of each result.
    pub placings: Option<BoundedList<Placing>>,
    /// In a saved draw, how many balls have been drawn.
    pub drawn: Option<usize>,
    /// In a saved draw, the indices of the void results.
    pub voided: Option<BoundedList<usize>>,
    /// In a saved draw of version 2, how many balls had been drawn at each of those voids.
    pub voided_at: Option<BoundedList<usize>>,
    /// In a saved draw, whether the draw has ended.
    pub ended: Option<bool>,
}

impl Document {
    pub fn parse(json: &str, format: Format) -> Result<Self, Problem> {
        if !json.trim_start().starts_with('{') {
            return Err(format.mismatch());
        }
        let stated: FormatFields = from_json(json)?;
        if stated.format.as_deref() != Some(format.name()) {
            return Err(format.mismatch());
        }
        let version = required(stated.version, "version")?;
        let version2 = match version.as_u64() {
            Some(1) => None,
            Some(2) => Some(from_json(json)?),
            _ => return Err(Problem::UnknownVersion { version: version.to_string() }),
        };
        Ok(Self { version1: from_json(json)?, version2 })
    }

    /// The commitment that the document states.
    pub fn commitment(&self) -> Hash {
        self.version1.commitment
    }

    /// Returns the draw as it was before its first ball, and what is said to have happened since.
    ///
    /// It fails unless the draw has the commitment and the version that the document states.
    pub fn into_draw_and_history(self) -> Result<(Draw, History), Problem> {
        let fields = self.version1;
        let is_version2 = self.version2.is_some();
        let mut history = History {
            results: fields.results,
            placings: None,
            drawn: fields.drawn,
            voided: fields.voided,
            voided_at: None,
            ended: fields.ended,
        };
        let mut rounds = Vec::new();
        if let Some(version2) = self.version2 {
            rounds = to_rounds(version2.rounds)?;
            history.placings = version2.results;
            history.voided_at = version2.voided_at;
        }

        let prizes = to_prizes(fields.prizes)?;
        let draw = Draw::with_mix_values(prizes, rounds, fields.seed, fields.mix.into_vec()?)?;
        if draw.has_rounds() != is_version2 || draw.commitment != fields.commitment {
            return Err(Problem::BrokenCommitment);
        }
        Ok((draw, history))
    }
}
