//! The prize draw: who wins, and the proof that nobody chose the winners. It knows no physics.
//!
//! A secret seed fixes the order of all the balls. Before the first ball, the organiser publishes a
//! *commitment*, which is a hash of the seed and the prizes. The *record* at the end discloses the
//! seed, so anyone can repeat the shuffle and compare it with the commitment.
//!
//! ```
//! use garapon::lottery::{Draw, Problem, read_sheet, verify};
//!
//! let sheet = read_sheet("Prize,Count\nTrip,1\nTissues,99")?;
//! // A real seed must come from the system's randomness.
//! let mut draw = Draw::new(sheet.prizes, [7; 32])?;
//! let published = draw.commitment();
//!
//! assert!(draw.next_ball()?.is_some());
//! assert_eq!(draw.remaining(), 99);
//!
//! verify(&draw.reveal(), Some(&published))?;
//! # Ok::<(), Problem>(())
//! ```

// | Module                        | Job                                                       |
// |-------------------------------|-----------------------------------------------------------|
// | `procedure`                   | Commitment, shuffle and seal, as the docs specify them    |
// | `draw`, `rounds`              | A draw in progress, and its awards                        |
// | `saved`, `record`, `document` | The two file formats, and what they share                 |
// | `verify`                      | The check of a record                                     |
// | `json`                        | Reading untrusted JSON                                    |
// | `prize`, `color`              | The list of prizes, its limits and its colours            |
// | `sheet`                       | Reading a list from a spreadsheet's text                  |
// | `problem`                     | Every reason for a refusal                                |
mod color;
mod document;
mod draw;
mod json;
mod prize;
mod problem;
mod procedure;
mod record;
mod rounds;
mod saved;
mod sheet;
mod verify;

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
pub use verify::{Caution, verify, verify_sealed};

const BYTES_PER_MEGABYTE: usize = 1_000_000;

/// Whether the text is one or more of the ASCII digits, and nothing else.
fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
