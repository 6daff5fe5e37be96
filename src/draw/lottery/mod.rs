//! The prize draw: who wins, and the proof that nobody chose. It knows no physics.
//!
//! | Module | Job |
//! |---|---|
//! | `procedure` | The commitment and the shuffle, as `docs/draw-procedure.md` specifies them |
//! | `draw` | A draw in progress |
//! | `formats` | Saved draws and records as JSON, and the check of a record |
//! | `prize`, `color` | What may go into the drum |
//! | `sheet` | Reading a prize list from a spreadsheet's text |
//! | `problem` | Everything that can be refused |

mod color;
mod draw;
mod formats;
mod prize;
mod problem;
mod procedure;
mod sheet;

pub use color::ball_colors;
pub use draw::{Draw, Outcome};
pub use formats::{MAX_JSON_BYTES, prizes_from_json, verify};
pub use prize::{MAX_BALLS, Prize, top_prizes};
pub use problem::Problem;
pub use procedure::Seed;
pub use sheet::{MAX_SHEET_BYTES, Note, Sheet, read_sheet};
