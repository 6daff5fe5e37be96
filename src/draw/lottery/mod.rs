//! The prize draw: who wins, and the proof that nobody chose. It knows no physics.
//!
//! | Module | Job |
//! |---|---|
//! | `procedure` | Commitment, shuffle and seal, as `docs/draw-procedure.md` specifies them |
//! | `draw`, `rounds` | A draw in progress, and its awards |
//! | `formats`, `json` | Saved draws and records |
//! | `check` | The check of a record |
//! | `prize`, `color` | What may go into the drum |
//! | `sheet` | Reading a list from a spreadsheet's text |
//! | `problem` | Everything that can be refused |

mod check;
mod color;
mod draw;
mod formats;
mod json;
mod prize;
mod problem;
mod procedure;
mod rounds;
mod sheet;

pub use check::{Caution, verify, verify_sealed};
pub use color::ball_colors;
pub use draw::{Draw, Outcome};
pub use json::{MAX_JSON_BYTES, prizes_from_json, rounds_from_json};
pub use prize::{MAX_BALLS, Prize, top_prizes};
pub use problem::Problem;
pub use procedure::Seed;
pub use rounds::Round;
pub use sheet::{
    Beside, Choices, LeaveOut, MAX_SHEET_BYTES, Note, Preview, Sheet, preview_sheet, read_count,
    read_sheet,
};
