//! Writes the record of a draw that has ended.

use serde::Serialize;

use super::document::{Format, Header, Placing};
use super::json::to_json;
use super::{Draw, Outcome, procedure};

/// The check of a seal writes the record again and compares the two, field by field. So a new field
/// here needs a new version.
#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    header: Header<'a>,
    results: Vec<RecordedResult>,
    seal: String,
}

#[derive(Serialize)]
struct RecordedResult {
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(flatten)]
    placing: Option<Placing>,
}

impl Draw {
    /// Ends the draw and returns its record as JSON. The record discloses the seed.
    pub fn reveal(&mut self) -> String {
        self.has_ended = true;
        let result_at =
            |index| RecordedResult { outcome: self.outcome(index), placing: self.placing(index) };
        to_json(&Record {
            header: Header::new(Format::Record, self),
            results: (0..self.drawn_count).map(result_at).collect(),
            seal: hex::encode(procedure::seal(self)),
        })
    }

    /// The round and the award of the result at `index`, or `None` in a draw without rounds.
    pub(super) fn placing(&self, index: usize) -> Option<Placing> {
        let round = *self.drawn_rounds().get(index)?;
        Some(Placing {
            round,
            award: self.rounds[round as usize].award.clone(),
            voided_at: self.voided_at.get(&index).copied(),
        })
    }
}
