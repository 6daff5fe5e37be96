//! The prize draw at the JavaScript boundary. Data crosses it as JSON. A refusal is thrown as JSON
//! too, which `www/engine/draw/` turns into an `Error`.

use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::draw::lottery::{self, Draw, Problem, Seed};

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        json!(problem).to_string().into()
    }
}

/// Wraps a [`Draw`], where the methods are documented. The JavaScript class `Draw` wraps this in
/// turn.
#[wasm_bindgen]
pub struct Lottery(Draw);

#[wasm_bindgen]
impl Lottery {
    /// Starts a draw with a seed from the system's randomness. Both arguments are JSON arrays.
    #[wasm_bindgen(constructor)]
    pub fn new(prizes: &str, rounds: &str) -> Result<Self, JsValue> {
        let mut seed = Seed::default();
        getrandom::fill(&mut seed).map_err(|error| JsError::new(&error.to_string()))?;
        let prizes = lottery::prizes_from_json(prizes)?;
        let rounds = lottery::rounds_from_json(rounds)?;
        Ok(Self(Draw::with_rounds(prizes, rounds, seed)?))
    }

    pub fn resume(saved: &str) -> Result<Self, Problem> {
        Draw::resume(saved).map(Self)
    }

    pub fn commitment(&self) -> String {
        self.0.commitment()
    }

    pub fn mix(&mut self, value: &str) -> Result<(), Problem> {
        self.0.mix(value)
    }

    /// Returns JSON: `{ index, prize }`, with `round` and `award` if the draw has rounds, or `null`
    /// if no ball can be drawn.
    #[wasm_bindgen(js_name = nextBall)]
    pub fn next_ball(&mut self) -> Result<String, Problem> {
        let Some(ball) = self.0.next_ball()? else { return Ok("null".into()) };
        let mut result = json!({ "index": ball.index, "prize": ball.prize });
        if let Some(&round) = self.0.drawn_rounds().last() {
            result["round"] = json!(round);
            result["award"] = json!(self.0.rounds()[round as usize].award);
        }
        Ok(result.to_string())
    }

    pub fn void(&mut self, index: usize) -> Result<(), Problem> {
        self.0.void(index)
    }

    pub fn remaining(&self) -> usize {
        self.0.remaining()
    }

    #[wasm_bindgen(js_name = drawnEntries)]
    pub fn drawn_entries(&self) -> Vec<u32> {
        self.0.drawn_entries().into()
    }

    #[wasm_bindgen(js_name = drawnRounds)]
    pub fn drawn_rounds(&self) -> Vec<u32> {
        self.0.drawn_rounds().into()
    }

    #[wasm_bindgen(js_name = openPlaces)]
    pub fn open_places(&self) -> Vec<u32> {
        self.0.open_places().into()
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn reveal(&mut self) -> String {
        self.0.reveal()
    }
}

/// Reads a table. `choices` is the JSON of [`lottery::Choices`], and the result is the JSON of
/// [`lottery::Preview`].
#[wasm_bindgen(js_name = previewSheet)]
pub fn preview_sheet(text: &str, choices: &str) -> Result<String, Problem> {
    let choices = serde_json::from_str(choices).expect("list.js has checked each option");
    let preview = lottery::preview_sheet(text, &choices)?;
    Ok(serde_json::to_string(&preview).expect("a preview is plain data"))
}

/// Reads a count as people type it, such as `1,000` or `５本`.
#[wasm_bindgen(js_name = readCount)]
pub fn read_count(text: &str) -> Option<u32> {
    lottery::read_count(text)
}

/// Throws if the record does not verify. Otherwise it returns a JSON array of any cautions.
#[wasm_bindgen(js_name = verifyRecord)]
pub fn verify_record(
    record: &str,
    commitment: Option<String>,
    seal: Option<String>,
) -> Result<String, Problem> {
    let cautions = lottery::verify_sealed(record, commitment.as_deref(), seal.as_deref())?;
    Ok(json!(cautions).to_string())
}

/// Returns the colour of each prize in a JSON array, as `#rrggbb`.
#[wasm_bindgen(js_name = ballColors)]
pub fn ball_colors(prizes: &str) -> Result<Vec<String>, Problem> {
    let prizes = lottery::prizes_from_json(prizes)?;
    Ok(lottery::ball_colors(&prizes))
}

/// Returns 1 for each prize that rings the bell, and 0 for each other.
#[wasm_bindgen(js_name = topPrizes)]
pub fn top_prizes(counts: &[u32]) -> Vec<u8> {
    lottery::top_prizes(counts).into_iter().map(u8::from).collect()
}

/// The most items in any list of a draw.
#[wasm_bindgen(js_name = maxBalls)]
pub fn max_balls() -> u32 {
    lottery::MAX_BALLS
}

/// The size of the largest prize file, in bytes.
#[wasm_bindgen(js_name = maxSheetBytes)]
pub fn max_sheet_bytes() -> usize {
    lottery::MAX_SHEET_BYTES
}

/// The size of the largest saved draw or record, in bytes.
#[wasm_bindgen(js_name = maxJsonBytes)]
pub fn max_json_bytes() -> usize {
    lottery::MAX_JSON_BYTES
}
