//! Every reason for a refusal, as a code and its values.
//!
//! The sentences are in `www/locales/draw.problems.*.js`, one for each variant in each language.

use serde::Serialize;

/// Why an input or an action was refused.
///
/// A `row` counts from 1, as in a spreadsheet. So do an `entry`, which is a position in a list, and
/// a `ball`, which is a position in the results.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", content = "values", rename_all = "camelCase")]
#[expect(missing_docs, reason = "each variant's sentence is in the locale files")]
pub enum Problem {
    // Reading a sheet.
    TooLarge { megabytes: usize },
    RowTooLong { row: usize, limit: usize },
    TooManyColumns { row: usize, limit: usize },
    OpenQuote { row: usize },
    SplitNumber { row: usize, value: String },
    ExtraCell { row: usize, value: String },
    AboveHeader { row: usize, header: usize },
    TwoColumns { row: usize, first: String, second: String },
    NoNameColumn { row: usize },
    UnknownNumbers { row: usize, value: String },
    UnclearNumbers { row: usize, value: String },
    CountInName { row: usize, value: String },
    OneRow { row: usize },
    MissingName { row: usize },
    LongName { row: usize, limit: usize },
    MissingCount { row: usize, name: String },
    BadCount { row: usize, value: String },
    AmbiguousCount { row: usize, value: String },
    CountOverLimit { row: usize, value: String, limit: u32 },
    BadColor { row: usize, value: String },
    WrongTotal { row: usize, value: String, sum: u32 },
    NoColumn { column: usize, columns: usize },

    // A prize list.
    NoPrizes,
    NotAList,
    EntryName { entry: usize, limit: usize },
    EntryCount { entry: usize, value: String },
    EntryColor { entry: usize },
    TooManyBalls { limit: u32 },
    TooMuchText { megabytes: usize },

    // A list of rounds.
    NotRounds,
    AwardName { entry: usize, limit: usize },
    AwardWinners { entry: usize, limit: u32 },
    TooManyAwards { limit: usize, megabytes: usize },

    // Running a draw.
    Ended,
    MixTooLate,
    BadMix { limit: usize, times: usize },
    NotDrawn { index: String },

    // Saved draws and records.
    Malformed { detail: String },
    UnknownVersion { version: String },
    NotSaved,
    NotRecord,
    BadCommitment,
    OtherCommitment,
    BrokenCommitment,
    TooManyResults { results: usize, balls: usize },
    WrongIndex { ball: usize },
    WrongResult { ball: usize, recorded: String, expected: String },
    NoPlace { ball: usize },
    WrongAward { ball: usize, expected: String },
    WrongVoid { ball: usize },
    BadSeal,
    OtherSeal,
}

/// Shortens a user's text to as much as is needed to recognise it in a message.
pub(super) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 80;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
