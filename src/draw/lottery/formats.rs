//! Saved draws and records as JSON. Nothing read here is trusted.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::json::{Award, Entry, List, from_json, required, to_json, to_prizes, to_rounds};
use super::procedure::{self, Hash, Seed};
use super::{Draw, Outcome, Prize, Problem, Round};

const SAVED: &str = "garapon-saved-draw";
pub const RECORD: &str = "garapon-draw-record";

/// What fixes the order. Both formats begin with it.
#[derive(Serialize)]
struct Terms<'a> {
    format: &'static str,
    version: u32,
    commitment: String,
    seed: String,
    mix: &'a [String],
    prizes: &'a [Prize],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    rounds: &'a [Round],
}

/// Read first, so that a later version is named as such whatever its other fields are.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<Number>,
}

/// Either format as it is read. Each requires its own part of the optional fields.
#[derive(Deserialize)]
pub struct Document {
    #[serde(with = "hex")]
    pub commitment: Hash,
    #[serde(with = "hex")]
    seed: Seed,
    mix: List<String>,
    prizes: List<Entry>,
    pub results: Option<List<Outcome>>,
    drawn: Option<usize>,
    voided: Option<List<usize>>,
    ended: Option<bool>,
    #[serde(skip)]
    pub second: Option<Second>,
}

/// What version 2 adds. In a file of version 1 these names are unknown, and may hold anything.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Second {
    rounds: List<Award>,
    pub results: Option<List<Placing>>,
    voided_at: Option<List<usize>>,
}

/// What version 2 adds to a result.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Placing {
    pub round: u32,
    pub award: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub voided_at: Option<usize>,
}

impl Draw {
    /// The draw in progress as JSON, secret included.
    pub fn save(&self) -> String {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Saved<'a> {
            #[serde(flatten)]
            terms: Terms<'a>,
            drawn: usize,
            voided: Vec<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            voided_at: Option<Vec<usize>>,
            ended: bool,
        }
        let (voided, at) = self.voided.iter().unzip();
        let voided_at = Some(at).filter(|_| !self.rounds.is_empty());
        let (terms, drawn, ended) = (self.terms(SAVED), self.drawn, self.ended);
        to_json(&Saved { terms, drawn, voided, voided_at, ended })
    }

    /// Continues from what [`Draw::save`] wrote.
    pub fn resume(json: &str) -> Result<Self, Problem> {
        let mut document = Document::read(json, SAVED, Problem::NotSaved)?;
        let mut draw = document.unstarted()?;
        let drawn = required(document.drawn, "drawn")?;
        let voided = required(document.voided, "voided")?.0?;
        let at = match document.second {
            Some(second) => required(second.voided_at, "voidedAt")?.0?,
            None => vec![drawn; voided.len()],
        };
        required((at.len() == voided.len()).then_some(()), "voidedAt")?;
        draw.replay(drawn, at.into_iter().zip(voided).collect())?;
        draw.ended = required(document.ended, "ended")?;
        Ok(draw)
    }

    /// Ends the draw and gives its record as JSON. The record discloses the seed. A sealed record
    /// is compared with this whole, so a new field needs a new version.
    pub fn reveal(&mut self) -> String {
        #[derive(Serialize)]
        struct Line {
            #[serde(flatten)]
            outcome: Outcome,
            #[serde(flatten)]
            placing: Option<Placing>,
        }
        #[derive(Serialize)]
        struct Record<'a> {
            #[serde(flatten)]
            terms: Terms<'a>,
            results: Vec<Line>,
            seal: String,
        }
        self.ended = true;
        let line = |index| Line { outcome: self.outcome(index), placing: self.placing(index) };
        let results = (0..self.drawn).map(line).collect();
        let seal = hex::encode(procedure::seal(self));
        to_json(&Record { terms: self.terms(RECORD), results, seal })
    }

    pub(super) fn placing(&self, index: usize) -> Option<Placing> {
        let round = *self.drawn_rounds().get(index)?;
        let award = self.rounds[round as usize].award.clone();
        Some(Placing { round, award, voided_at: self.voided.get(&index).copied() })
    }

    fn terms(&self, format: &'static str) -> Terms<'_> {
        let (commitment, seed) = (self.commitment(), hex::encode(self.seed));
        let Self { mix, prizes, rounds, .. } = self;
        Terms { format, version: procedure::version(rounds), commitment, seed, mix, prizes, rounds }
    }

    /// Draws so many `results`, with each void as (the balls drawn by then, the result's index).
    pub(super) fn replay(
        &mut self,
        results: usize,
        mut voids: Vec<(usize, usize)>,
    ) -> Result<(), Problem> {
        if results > self.order.len() {
            return Err(Problem::TooManyResults { results, balls: self.order.len() });
        }
        let draw_up_to = |draw: &mut Self, balls| {
            let went = (draw.drawn..balls).all(|_| draw.advance());
            if went { Ok(()) } else { Err(Problem::NoPlace { ball: draw.drawn + 1 }) }
        };
        voids.sort_unstable();
        for (at, index) in voids {
            if index < results && !(index + 1..=results).contains(&at) {
                return Err(Problem::WrongVoid { ball: index + 1 });
            }
            draw_up_to(self, at.min(results))?;
            self.void(index)?;
        }
        draw_up_to(self, results)
    }
}

impl Document {
    pub fn read(json: &str, format: &str, other_format: Problem) -> Result<Self, Problem> {
        if !json.trim_start().starts_with('{') {
            return Err(other_format);
        }
        let label: Label = from_json(json)?;
        if label.format.as_deref() != Some(format) {
            return Err(other_format);
        }
        let version = required(label.version, "version")?;
        let second = match version.as_u64() {
            Some(1) => None,
            Some(2) => Some(from_json(json)?),
            _ => return Err(Problem::UnknownVersion { version: version.to_string() }),
        };
        Ok(Self { second, ..from_json(json)? })
    }

    /// Takes out the terms, as the draw before its first ball.
    pub fn unstarted(&mut self) -> Result<Draw, Problem> {
        let rounds = self.second.as_mut().map(|second| to_rounds(second.rounds.take()));
        let rounds = rounds.transpose()?.unwrap_or_default();
        let (prizes, mix) = (to_prizes(self.prizes.take())?, self.mix.take().0?);
        let draw = Draw::mixed(prizes, rounds, self.seed, mix)?;
        let is_kept = draw.rounds.is_empty() == self.second.is_none();
        let is_kept = is_kept && draw.commitment == self.commitment;
        if is_kept { Ok(draw) } else { Err(Problem::BrokenCommitment) }
    }
}
