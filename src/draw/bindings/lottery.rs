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
    pub fn new(prizes: &str) -> Result<Self, JsValue> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|error| JsError::new(&error.to_string()))?;
        Ok(Self(Draw::new(lottery::prizes_from_json(prizes)?, seed)?))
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
        let outcome = self.0.next_ball()?;
        Ok(json!(outcome.map(|ball| json!({ "index": ball.index, "prize": ball.prize })))
            .to_string())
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

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn reveal(&mut self) -> String {
        self.0.reveal()
    }
}

#[wasm_bindgen(js_name = readSheet)]
pub fn read_sheet(text: &str) -> Result<String, Problem> {
    Ok(serde_json::to_string(&lottery::read_sheet(text)?).expect("a sheet is plain data"))
}

#[wasm_bindgen(js_name = verifyRecord)]
pub fn verify_record(record: &str, commitment: Option<String>) -> Result<(), Problem> {
    lottery::verify(record, commitment.as_deref())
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
