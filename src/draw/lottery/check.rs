//! The check of a record against what the audience saw.

use serde::Serialize;
use serde_json::{Map, Value};

use super::formats::{Document, RECORD};
use super::json::{from_json, required};
use super::problem::excerpt;
use super::procedure::{self, Hash};
use super::{Draw, Problem};

/// A reason to doubt a record that verifies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Caution {
    /// An audience's value has look-alikes, each with other winners, for an organiser to pick from.
    AmbiguousValue,
}

/// Replays a record. Without the `published` commitment this shows only that the record agrees
/// with itself, which a forged one would too.
pub fn verify(json: &str, published: Option<&str>) -> Result<(), Problem> {
    verify_sealed(json, published, None).map(drop)
}

/// As [`verify`]. Given the `seal` that was shown at the end, it also fails after any edit.
pub fn verify_sealed(
    json: &str,
    commitment: Option<&str>,
    seal: Option<&str>,
) -> Result<Vec<Caution>, Problem> {
    let document = Document::read(json, RECORD, Problem::NotRecord)?;
    if typed(commitment, Problem::BadCommitment)?.is_some_and(|it| it != document.commitment) {
        return Err(Problem::OtherCommitment);
    }
    let mut draw = replay(document)?;
    if let Some(seal) = typed(seal, Problem::BadSeal)?
        && (seal != procedure::seal(&draw) || !is_as_written(json, &mut draw)?)
    {
        return Err(Problem::OtherSeal);
    }
    let is_digits = |group: &str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    let is_plain = draw.mix.iter().all(|value| value.split(' ').all(is_digits));
    Ok(if is_plain { Vec::new() } else { vec![Caution::AmbiguousValue] })
}

/// People copy a hash from a screen that shows it in groups.
fn typed(text: Option<&str>, bad: Problem) -> Result<Option<Hash>, Problem> {
    let digits = text.map(|text| text.split_whitespace().collect::<String>());
    digits.map(|digits| hex::FromHex::from_hex(digits).map_err(|_| bad)).transpose()
}

fn replay(mut document: Document) -> Result<Draw, Problem> {
    let mut draw = document.unstarted()?;
    let results = required(document.results, "results")?.0?;
    let placings = document.second.map(|second| required(second.results, "results")?.0);
    let placings = placings.transpose()?.unwrap_or_default();
    let mut voids = Vec::new();
    for (index, result) in results.iter().enumerate() {
        let last = result.void.then_some(results.len());
        let at = placings.get(index).map_or(last, |placing| placing.voided_at);
        if at.is_some() != result.void {
            return Err(Problem::WrongVoid { ball: index + 1 });
        }
        voids.extend(at.map(|at| (at, index)));
    }
    draw.replay(results.len(), voids)?;

    for (index, recorded) in results.iter().enumerate() {
        let (ball, expected) = (index + 1, draw.outcome(index).prize);
        if recorded.index != index {
            return Err(Problem::WrongIndex { ball });
        }
        if recorded.prize != expected {
            let (recorded, expected) = (excerpt(&recorded.prize), excerpt(&expected));
            return Err(Problem::WrongResult { ball, recorded, expected });
        }
        if let Some((recorded, expected)) = placings.get(index).zip(draw.placing(index))
            && (recorded.round, &recorded.award) != (expected.round, &expected.award)
        {
            return Err(Problem::WrongAward { ball, expected: excerpt(&expected.award) });
        }
    }
    Ok(draw)
}

/// Whether the record holds nothing else: an `award` added to version 1 would pass for a fact.
fn is_as_written(json: &str, draw: &mut Draw) -> Result<bool, Problem> {
    let mut given: Map<String, Value> = from_json(json)?;
    let written: Map<String, Value> = from_json(&draw.reveal())?;
    given.entry("seal").or_insert_with(|| written["seal"].clone());
    Ok(given == written)
}
