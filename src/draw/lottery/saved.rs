//! Saves a draw in progress, and resumes it.

use serde::Serialize;

use super::document::{Document, Format, Header};
use super::draw::Void;
use super::json::{missing_field, required, to_json};
use super::{Draw, Problem};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SavedDraw<'a> {
    #[serde(flatten)]
    header: Header<'a>,
    drawn: usize,
    /// The indices of the void results, in rising order.
    voided: Vec<usize>,
    /// How many balls had been drawn at each of those voids. Only version 2 has this.
    #[serde(skip_serializing_if = "Option::is_none")]
    voided_at: Option<Vec<usize>>,
    ended: bool,
}

impl Draw {
    /// Returns the draw in progress as JSON, which includes the secret seed.
    pub fn save(&self) -> String {
        let (voided, voided_at) = self.voided_at.iter().unzip();
        to_json(&SavedDraw {
            header: Header::new(Format::SavedDraw, self),
            drawn: self.drawn_count,
            voided,
            voided_at: self.has_rounds().then_some(voided_at),
            ended: self.has_ended,
        })
    }

    /// Continues from what [`Draw::save`] returned.
    pub fn resume(json: &str) -> Result<Self, Problem> {
        let document = Document::parse(json, Format::SavedDraw)?;
        let (mut draw, history) = document.into_draw_and_history()?;
        let drawn_count = required(history.drawn, "drawn")?;
        let voided = required(history.voided, "voided")?.into_vec()?;
        let voided_at = if draw.has_rounds() {
            required(history.voided_at, "voidedAt")?.into_vec()?
        } else {
            // Without rounds the moment of a void makes no difference, so all are made at the end.
            vec![drawn_count; voided.len()]
        };
        if voided_at.len() != voided.len() {
            return Err(missing_field("voidedAt"));
        }

        let voids = voided.into_iter().zip(voided_at);
        let voids = voids.map(|(index, voided_at)| Void { voided_at, index }).collect();
        draw.replay(drawn_count, voids)?;
        draw.has_ended = required(history.ended, "ended")?;
        Ok(draw)
    }
}
