//! The prize draw at the JavaScript boundary. Data crosses as JSON, and so does a refusal, which
//! `www/engine/draw/` turns into an `Error`.

use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::draw::lottery::{self, Draw, Problem};

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        json!(problem).to_string().into()
    }
}

/// A [`Draw`], for the class of that name to wrap.
#[wasm_bindgen]
pub struct Lottery(Draw);

#[wasm_bindgen]
impl Lottery {
    #[wasm_bindgen(constructor)]
    pub fn new(prizes: &str, rounds: &str) -> Result<Self, JsValue> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|error| JsError::new(&error.to_string()))?;
        let prizes = lottery::prizes_from_json(prizes)?;
        Ok(Self(Draw::with_rounds(prizes, lottery::rounds_from_json(rounds)?, seed)?))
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

#[wasm_bindgen(js_name = previewSheet)]
pub fn preview_sheet(text: &str, choices: &str) -> Result<String, Problem> {
    let choices = serde_json::from_str(choices).expect("list.js has checked each option");
    Ok(serde_json::to_string(&lottery::preview_sheet(text, &choices)?).expect("it is plain data"))
}

#[wasm_bindgen(js_name = readCount)]
pub fn read_count(text: &str) -> Option<u32> {
    lottery::read_count(text)
}

/// The cautions, as JSON.
#[wasm_bindgen(js_name = verifyRecord)]
pub fn verify_record(
    record: &str,
    commitment: Option<String>,
    seal: Option<String>,
) -> Result<String, Problem> {
    Ok(json!(lottery::verify_sealed(record, commitment.as_deref(), seal.as_deref())?).to_string())
}

/// Each prize's colour as `#rrggbb`.
#[wasm_bindgen(js_name = ballColors)]
pub fn ball_colors(prizes: &str) -> Result<Vec<String>, Problem> {
    Ok(lottery::ball_colors(&lottery::prizes_from_json(prizes)?))
}

/// 1 for each prize that rings the bell, else 0.
#[wasm_bindgen(js_name = topPrizes)]
pub fn top_prizes(counts: &[u32]) -> Vec<u8> {
    lottery::top_prizes(counts).into_iter().map(u8::from).collect()
}

/// The most items in any list of a draw.
#[wasm_bindgen(js_name = maxBalls)]
pub fn max_balls() -> u32 {
    lottery::MAX_BALLS
}

/// The largest prize file, in bytes.
#[wasm_bindgen(js_name = maxSheetBytes)]
pub fn max_sheet_bytes() -> usize {
    lottery::MAX_SHEET_BYTES
}

/// The largest saved draw or record, in bytes.
#[wasm_bindgen(js_name = maxJsonBytes)]
pub fn max_json_bytes() -> usize {
    lottery::MAX_JSON_BYTES
}
