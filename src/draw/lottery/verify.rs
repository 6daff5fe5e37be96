//! Checks a record against what the audience saw.

use hex::FromHex;
use serde::Serialize;
use serde_json::{Map, Value};

use super::document::{Document, Format, Placing};
use super::draw::Void;
use super::json::{from_json, required};
use super::problem::excerpt;
use super::procedure::{self, Hash};
use super::{Draw, Outcome, Problem, is_digits};

/// A reason to doubt a record even though it verifies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Caution {
    /// A value from the audience is not plain digits. Other text can be typed in several ways that
    /// look alike but give different winners, and an organiser could have picked among those.
    AmbiguousValue,
}

/// Replays a record, and checks that it gives the recorded results.
///
/// Without the `published` commitment, this shows only that the record agrees with itself, which a
/// forged one would too.
pub fn verify(json: &str, published: Option<&str>) -> Result<(), Problem> {
    verify_sealed(json, published, None)?;
    Ok(())
}

/// Checks a record as [`verify`] does, and returns any reasons for caution.
///
/// Given the `seal` that was shown at the end of the draw, it also fails after any edit of the
/// record.
pub fn verify_sealed(
    json: &str,
    commitment: Option<&str>,
    seal: Option<&str>,
) -> Result<Vec<Caution>, Problem> {
    let document = Document::parse(json, Format::Record)?;
    if let Some(commitment) = commitment {
        let commitment = parse_hash(commitment).ok_or(Problem::BadCommitment)?;
        if commitment != document.commitment() {
            return Err(Problem::OtherCommitment);
        }
    }
    let mut draw = replay_record(document)?;
    if let Some(seal) = seal {
        let seal = parse_hash(seal).ok_or(Problem::BadSeal)?;
        if seal != procedure::seal(&draw) || !is_unedited(json, &mut draw)? {
            return Err(Problem::OtherSeal);
        }
    }
    Ok(cautions_about(&draw))
}

/// Reads 64 hex digits. It ignores spaces, because people copy a hash from a screen that shows it
/// in groups.
fn parse_hash(text: &str) -> Option<Hash> {
    let digits: String = text.split_whitespace().collect();
    Hash::from_hex(digits).ok()
}

/// Runs the record's draw again, and fails if any result differs.
fn replay_record(document: Document) -> Result<Draw, Problem> {
    let (mut draw, history) = document.into_draw_and_history()?;
    let results = required(history.results, "results")?.into_vec()?;
    let placings = if draw.has_rounds() {
        required(history.placings, "results")?.into_vec()?
    } else {
        Vec::new()
    };
    draw.replay(results.len(), recorded_voids(&results, &placings)?)?;
    for (index, result) in results.iter().enumerate() {
        check_result(&draw, index, result, placings.get(index))?;
    }
    Ok(draw)
}

/// Lists a record's voids. `placings` is empty in a draw without rounds.
fn recorded_voids(results: &[Outcome], placings: &[Placing]) -> Result<Vec<Void>, Problem> {
    let mut voids = Vec::new();
    for (index, result) in results.iter().enumerate() {
        let voided_at = match placings.get(index) {
            Some(placing) => placing.voided_at,
            // Without rounds the moment of a void makes no difference, so all are made at the end.
            None => result.void.then_some(results.len()),
        };
        if voided_at.is_some() != result.void {
            return Err(Problem::WrongVoid { ball: index + 1 });
        }
        if let Some(voided_at) = voided_at {
            voids.push(Void { voided_at, index });
        }
    }
    Ok(voids)
}

/// Compares the recorded result at `index` with the one that the replayed `draw` has there.
fn check_result(
    draw: &Draw,
    index: usize,
    result: &Outcome,
    placing: Option<&Placing>,
) -> Result<(), Problem> {
    let ball = index + 1;
    if result.index != index {
        return Err(Problem::WrongIndex { ball });
    }
    let expected_prize = draw.outcome(index).prize;
    if result.prize != expected_prize {
        let recorded = excerpt(&result.prize);
        return Err(Problem::WrongResult { ball, recorded, expected: excerpt(&expected_prize) });
    }
    if let Some(recorded) = placing
        && let Some(expected) = draw.placing(index)
        && (recorded.round != expected.round || recorded.award != expected.award)
    {
        return Err(Problem::WrongAward { ball, expected: excerpt(&expected.award) });
    }
    Ok(())
}

/// Whether the record holds exactly what the replayed `draw` writes. The replay ignores unknown
/// fields, but a reader would take one for a fact, such as an `award` added to version 1.
fn is_unedited(json: &str, draw: &mut Draw) -> Result<bool, Problem> {
    let mut given: Map<String, Value> = from_json(json)?;
    let written: Map<String, Value> = from_json(&draw.reveal())?;
    // The record need not hold the seal itself.
    given.entry("seal").or_insert_with(|| written["seal"].clone());
    Ok(given == written)
}

fn cautions_about(draw: &Draw) -> Vec<Caution> {
    let is_groups_of_digits = |value: &String| value.split(' ').all(is_digits);
    if draw.mix_values.iter().all(is_groups_of_digits) {
        Vec::new()
    } else {
        vec![Caution::AmbiguousValue]
    }
}
