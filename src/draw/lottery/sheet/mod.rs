//! Reads a list from a spreadsheet's text. What could mean two things is refused with its row,
//! unless a choice settles it, and what is passed over is noted for the preview.
//!
//! | Module | Job |
//! |---|---|
//! | `table`, `count` | Text into cells, and a cell into a number |
//! | `choices` | What the reader has said of the table |
//! | `header`, `columns`, `words` | The first guess at the rest |
//! | `entries` | A row into an entry |
//! | `beside` | What stands beside a name |

mod beside;
mod choices;
mod columns;
mod count;
mod entries;
mod header;
mod table;
mod words;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

pub use self::beside::Beside;
pub use self::choices::{Choices, LeaveOut};
use self::columns::Columns;
use self::entries::{Reader, Tally};
use self::table::{Row, Table};
use super::problem::excerpt;
use super::{Prize, Problem, ball_colors, color, prize};

/// The largest file of prizes.
pub const MAX_SHEET_BYTES: usize = 10_000_000;
const PREVIEW_ROWS: usize = 100;
const PREVIEW_VALUES: usize = 40;

/// A prize list, and what its reader should know before using it.
#[derive(Debug, Serialize)]
pub struct Sheet {
    /// Each has a colour.
    pub prizes: Vec<Prize>,
    /// Rows, then columns, then names.
    pub notes: Vec<Note>,
}

/// Something in the sheet that did not simply become a prize.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", content = "values", rename_all = "camelCase")]
#[expect(missing_docs, reason = "each variant's sentence is in the locale files")]
pub enum Note {
    HeaderRow { row: usize, value: String },
    SkippedRow { row: usize, value: String },
    SkippedColumn { column: usize, value: String },
    RepeatedName { name: String, times: usize },
    LeftOut { rows: usize },
    EndsInNumber { row: usize, value: String },
}

/// A table and how it was read, as far as the reading came.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Preview {
    /// The first rows: each one's number, its cells, and whether it was passed over.
    pub rows: Vec<(usize, Vec<String>, bool)>,
    /// How many columns the table has.
    pub width: usize,
    /// As in [`Choices`], chosen or guessed.
    pub header_row: usize,
    /// The same.
    pub name: Vec<usize>,
    /// The same.
    pub count: Option<usize>,
    /// The same.
    pub beside: Option<usize>,
    /// The commonest values in the column that leaves rows out, and how many rows have each.
    pub values: Vec<(String, usize)>,
    /// The list, or why there is none.
    pub sheet: Result<Sheet, Problem>,
}

/// Reads comma-, semicolon- or tab-separated text, or a list of names with one on each line.
pub fn read_sheet(text: &str) -> Result<Sheet, Problem> {
    preview_sheet(text, &Choices::default())?.sheet
}

/// The same with choices. It fails only if the text is no table at all.
pub fn preview_sheet(text: &str, choices: &Choices) -> Result<Preview, Problem> {
    // Shift_JIS grows by up to three times on its way to UTF-8, but never in characters.
    if text.len() > MAX_SHEET_BYTES && text.chars().nth(MAX_SHEET_BYTES).is_some() {
        return Err(Problem::TooLarge { megabytes: MAX_SHEET_BYTES / 1_000_000 });
    }
    let table = table::read(text, choices.delimiter)?;
    let (header, start) = header::find(&table.rows, choices);
    let line = |(place, row): (usize, &Row)| {
        (row.number, (0..row.width()).map(|it| excerpt(row.cell(it))).collect(), place < start)
    };
    let body = &table.rows[start..];
    let mut preview = Preview {
        rows: table.rows.iter().take(PREVIEW_ROWS).enumerate().map(line).collect(),
        width: table::width(&table.rows),
        header_row: table.rows[..start].last().map_or(0, |row| row.number),
        name: Vec::new(),
        count: None,
        beside: None,
        values: choices.sorting_column().map_or(Vec::new(), |it| values(body, it)),
        sheet: Err(Problem::NoPrizes),
    };
    preview.sheet = preview.read(&table, header, start, choices);
    Ok(preview)
}

/// A count as people type it, such as `1,000` or `５本`.
pub fn read_count(text: &str) -> Option<u32> {
    count::parse(text).ok()
}

impl Preview {
    fn read(
        &mut self,
        table: &Table,
        header: Option<&Row>,
        start: usize,
        choices: &Choices,
    ) -> Result<Sheet, Problem> {
        let (above, body) = table.rows.split_at(start);
        choices.check(self.width)?;
        let columns = Columns::new(header, body);
        let count = columns.count(choices);
        self.count = count.clone().unwrap_or(None);
        let name = choices.name.clone().map_or_else(|| columns.name(self.count), Ok)?;
        let rank = columns.rank(self.count).filter(|_| choices.name.is_none());
        self.name = rank.into_iter().chain(name.iter().copied()).collect();
        let is_guess = header.is_none() && choices.name.is_none();
        if is_guess {
            // No header shows how wide a row should be, so `$1,500 voucher` would be two cells.
            table.check_thousands(|rest| !count::is_count(rest))?;
        }
        // With no header, `Smith, Ann` is one name, and keeps its comma.
        let is_typed = is_guess && self.count.is_none() && table.delimiter == b',';
        let (joint, color) = (if is_typed { ", " } else { " " }, columns.color(self.count));
        let mut reader =
            Reader { header, rank, name, joint, count: count?, color, tally: Tally::default() };
        if choices.header_row.is_none() {
            reader.check_above(above)?;
        }

        let passed = |row: &Row| {
            let (row, value) = (row.number, excerpt(&row.texts().collect::<Vec<_>>().join(", ")));
            match header {
                Some(header) if header.number == row => Note::HeaderRow { row, value },
                _ => Note::SkippedRow { row, value },
            }
        };
        let mut notes: Vec<Note> = above.iter().map(passed).collect();
        let (mut prizes, mut sources, mut unwanted) = (Vec::new(), Vec::new(), 0);
        for (place, row) in (start..).zip(body) {
            if choices.leaves_out(row) {
                reader.pass(row);
                unwanted += 1;
            } else if let Some(prize) = reader.read(row)? {
                prizes.push(prize);
                sources.push(row);
                continue;
            } else {
                notes.push(passed(row));
            }
            self.rows.iter_mut().skip(place).take(1).for_each(|row| row.2 = true);
        }
        notes.extend((unwanted > 0).then_some(Note::LeftOut { rows: unwanted }));
        if start == 0 && self.width == 1 && !choices.is_names && choices.count.is_none() {
            notes.extend(entries::counts_in_names(&sources)?);
        }

        let free = |column| !self.name.contains(&column) && self.count != Some(column);
        let header_of_names = header.filter(|_| self.count.is_none());
        let (beside, shown) = choices.beside.add(&mut prizes, &sources, header_of_names, free);
        let mut used: Vec<usize> = shown.into_iter().chain(color).collect();
        used.extend(choices.sorting_column());
        notes.extend(skipped_columns(header, &sources, |it| free(it) && !used.contains(&it)));
        self.beside = beside;
        notes.extend(beside::namesakes(&prizes).map(|places| Note::RepeatedName {
            name: excerpt(&prizes[places[0]].name),
            times: places.len(),
        }));
        for (color, prize) in ball_colors(&prizes).into_iter().zip(&mut prizes) {
            prize.color = Some(color);
        }
        prize::check(&prizes)?;
        Ok(Sheet { prizes, notes })
    }
}

fn parse_color(cell: &str) -> Option<String> {
    color::parse(&count::fold(cell))
}

fn values(rows: &[Row], column: usize) -> Vec<(String, usize)> {
    let mut times = BTreeMap::<&str, usize>::new();
    rows.iter().for_each(|row| *times.entry(row.cell(column)).or_default() += 1);
    let mut times: Vec<_> = times.into_iter().collect();
    times.sort_by_key(|&(_, times)| Reverse(times));
    times.iter().take(PREVIEW_VALUES).map(|&(value, times)| (value.into(), times)).collect()
}

fn skipped_columns(
    header: Option<&Row>,
    rows: &[&Row],
    is_skipped: impl Fn(usize) -> bool,
) -> Vec<Note> {
    let mut samples = BTreeMap::new();
    for (column, cell) in header.iter().chain(rows).flat_map(|row| row.filled()) {
        if is_skipped(column) {
            samples.entry(column).or_insert(cell);
        }
    }
    let note = |(column, cell)| Note::SkippedColumn { column: column + 1, value: excerpt(cell) };
    samples.into_iter().map(note).collect()
}
