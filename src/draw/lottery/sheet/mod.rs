//! Reads a prize list from a spreadsheet's text. What could mean two things is refused with its
//! row, and what is passed over is noted for the preview.
//!
//! `table` splits the text into cells, `layout` decides what each column holds, and this module
//! turns each row into a prize.

mod count;
mod layout;
mod table;
mod words;

use std::collections::BTreeMap;

use serde::Serialize;

use self::count::NotACount;
use self::layout::Layout;
use self::table::Row;
use super::prize::{self, MAX_NAME_CHARS};
use super::problem::excerpt;
use super::{MAX_BALLS, Prize, Problem, ball_colors, color};

/// The largest file of prizes.
pub const MAX_SHEET_BYTES: usize = 10_000_000;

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
}

/// Reads comma-, semicolon- or tab-separated text, or a list of names with one on each line.
pub fn read_sheet(text: &str) -> Result<Sheet, Problem> {
    // Shift_JIS grows by up to three times on its way to UTF-8, but never in characters.
    if text.len() > MAX_SHEET_BYTES && text.chars().nth(MAX_SHEET_BYTES).is_some() {
        return Err(Problem::TooLarge { megabytes: MAX_SHEET_BYTES / 1_000_000 });
    }
    let table = table::read(text)?;
    let layout = layout::find(&table)?;
    // With no header, `Smith, Ann` is one name, and keeps its comma.
    let is_typed = layout.header.is_none() && layout.count.is_none() && table.delimiter == b',';
    let joint = if is_typed { ", " } else { " " };
    let mut reader = Reader { layout, joint, sums: [0; 2], last_count: 0 };

    let (mut prizes, mut sources, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for (place, row) in table.rows.iter().enumerate() {
        let prize = if place < reader.layout.start { None } else { reader.read(row)? };
        if let Some(prize) = prize {
            prizes.push(prize);
            sources.push(row);
        } else {
            let (row, value) = (row.number, excerpt(&row.texts().collect::<Vec<_>>().join(", ")));
            notes.push(match reader.layout.header {
                Some(header) if header.number == row => Note::HeaderRow { row, value },
                _ => Note::SkippedRow { row, value },
            });
        }
    }
    let layout = reader.layout;
    notes.extend(skipped_columns(&layout, &sources));
    tell_namesakes_apart(&mut prizes, &sources, &layout);
    notes.extend(namesakes(&prizes).map(|places| Note::RepeatedName {
        name: excerpt(&prizes[places[0]].name),
        times: places.len(),
    }));
    for (color, prize) in ball_colors(&prizes).into_iter().zip(&mut prizes) {
        prize.color = Some(color);
    }
    prize::check(&prizes)?;
    Ok(Sheet { prizes, notes })
}

struct Reader<'a> {
    layout: Layout<'a>,
    /// What goes between the parts of a name.
    joint: &'static str,
    /// The balls so far, and those since the last subtotal.
    sums: [u32; 2],
    last_count: u32,
}

impl Reader<'_> {
    /// The row's prize, or `None` for a row that holds something else.
    fn read(&mut self, cells: &Row) -> Result<Option<Prize>, Problem> {
        let row = cells.number;
        let name = self.name(cells);
        let figure = self.layout.count.map(|column| cells.cell(column));
        if self.is_filler(cells, &name, figure) || self.is_total(cells, &name, figure)? {
            return Ok(None);
        }
        self.check_width(cells)?;
        if name.is_empty() {
            return Err(Problem::MissingName { row });
        }
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(Problem::LongName { row, limit: MAX_NAME_CHARS });
        }

        let value = excerpt(figure.unwrap_or(&name));
        let count = match figure.map_or(Ok(1), count::parse) {
            Ok(count) if count <= MAX_BALLS - self.sums[0] => count,
            Ok(_) => return Err(Problem::CountOverLimit { row, value, limit: MAX_BALLS }),
            Err(_) if value.is_empty() => return Err(Problem::MissingCount { row, name }),
            Err(NotACount::Ambiguous) => return Err(Problem::AmbiguousCount { row, value }),
            Err(NotACount::Other) => return Err(Problem::BadCount { row, value }),
        };
        self.sums = self.sums.map(|sum| sum + count);
        self.last_count = count;

        let color = self.layout.color.map(|column| cells.cell(column)).filter(|c| !c.is_empty());
        let bad_color = |cell| Problem::BadColor { row, value: excerpt(cell) };
        let color = color.map(|cell| parse_color(cell).ok_or_else(|| bad_color(cell)));
        Ok(Some(Prize { name, count, color: color.transpose()? }))
    }

    fn name(&self, row: &Row) -> String {
        let Layout { rank, name, .. } = &self.layout;
        // `1等` belongs to the name; a bare `1` only numbers the rows.
        let is_wanted = |cell: &&str| name.is_empty() || !cell.chars().all(char::is_numeric);
        let rank = rank.map(|column| row.cell(column)).filter(is_wanted);
        let parts = rank.into_iter().chain(name.iter().map(|&column| row.cell(column)));
        let mut parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        if rank.is_some() {
            parts.dedup();
        }
        parts.join(self.joint)
    }

    /// A remark, a repeat of the header, or a numbered row that nobody filled in.
    fn is_filler(&self, row: &Row, name: &str, figure: Option<&str>) -> bool {
        let first = row.texts().next().unwrap_or("");
        let repeats_header = self.layout.header.is_some_and(|h| h.texts().eq(row.texts()));
        let is_filler = match figure {
            Some(figure) if count::is_count(figure) => words::is_statistic(first),
            Some("") => name.is_empty() || words::is_remark(first) || words::is_aside(first),
            Some(figure) => {
                let is_unit = name.is_empty() && !figure.contains(char::is_numeric);
                (is_unit && self.sums[0] == 0)
                    || row.texts().all(|cell| words::is_remark(cell) || words::is_aside(cell))
            }
            None => {
                words::is_remark(first) || (name.is_empty() && row.texts().all(count::is_count))
            }
        };
        is_filler || repeats_header
    }

    /// Whether the row sums those above it. A total that does not add up is refused: either a
    /// row was misread, or the sheet is not what its author thinks.
    fn is_total(&mut self, row: &Row, name: &str, figure: Option<&str>) -> Result<bool, Problem> {
        let first = row.texts().next().unwrap_or("");
        let is_labelled = words::is_total(first) || words::is_total(name);
        let stated = figure.and_then(|figure| count::parse(figure).ok());
        let adds_up = stated.is_some_and(|stated| stated > 0 && self.sums.contains(&stated));
        if let (true, false, Some(_), Some(figure)) = (is_labelled, adds_up, stated, figure) {
            // A total above its rows has nothing to be compared with yet.
            if self.sums[0] > 0 {
                let (row, value) = (row.number, excerpt(figure));
                return Err(Problem::WrongTotal { row, value, sum: self.sums[0] });
            }
        }
        // `Trip,1` and then `,1` is a missing name, not the sum of one row.
        let is_bare_sum = name.is_empty() && stated > Some(self.last_count);
        let is_total = is_labelled || (adds_up && (is_bare_sum || words::may_be_total(name)));
        if is_total {
            self.sums[1] = 0;
        }
        Ok(is_total)
    }

    /// Refuses a cell past the header's end that looks like the rest of the name or the count.
    fn check_width(&self, row: &Row) -> Result<(), Problem> {
        if self.layout.header.is_none_or(|header| row.width() <= header.span) {
            return Ok(());
        }
        let after_count = self.layout.count.map_or("", |column| row.cell(column + 1));
        let splits_count = after_count.len() == 3 && count::is_count(after_count);
        let name_comes_late = self.layout.name.iter().any(|&c| Some(c) > self.layout.count);
        if splits_count || name_comes_late {
            let value = excerpt(row.cell(row.width() - 1));
            return Err(Problem::ExtraCell { row: row.number, value });
        }
        Ok(())
    }
}

fn parse_color(cell: &str) -> Option<String> {
    color::parse(&count::fold(cell))
}

fn skipped_columns(layout: &Layout, rows: &[&Row]) -> Vec<Note> {
    let mut samples = BTreeMap::new();
    for (column, cell) in layout.header.iter().chain(rows).flat_map(|row| row.filled()) {
        if !layout.uses(column) {
            samples.entry(column).or_insert(cell);
        }
    }
    let note = |(column, cell)| Note::SkippedColumn { column: column + 1, value: excerpt(cell) };
    samples.into_iter().map(note).collect()
}

/// The places of the entries that share a name, for each such name.
fn namesakes(prizes: &[Prize]) -> impl Iterator<Item = Vec<usize>> {
    let mut places = BTreeMap::<&str, Vec<usize>>::new();
    for (place, prize) in prizes.iter().enumerate() {
        places.entry(&prize.name).or_default().push(place);
    }
    places.into_values().filter(|places| places.len() > 1)
}

/// Two people called Sato become `Sato (Sales)` and `Sato (Legal)`, from a column that differs.
fn tell_namesakes_apart(prizes: &mut [Prize], rows: &[&Row], layout: &Layout) {
    let Some(header) = layout.header.filter(|_| layout.count.is_none()) else { return };
    let labels = header.filled().filter(|(_, heading)| words::is_public_label(heading));
    let labels: Vec<usize> = labels.map(|(column, _)| column).collect();
    for places in namesakes(prizes).collect::<Vec<_>>() {
        let cells = |column| places.iter().map(move |&place| rows[place].cell(column));
        let differs = |&column: &usize| {
            let mut sorted: Vec<&str> = cells(column).collect();
            sorted.sort_unstable();
            !sorted[0].is_empty() && sorted.is_sorted_by(|a, b| a < b)
        };
        let columns = labels.iter().copied().filter(differs);
        // A department says more than a row's number.
        if let Some(column) = columns.min_by_key(|&column| cells(column).all(count::is_count)) {
            for (&place, cell) in places.iter().zip(cells(column)) {
                prizes[place].name += &format!(" ({cell})");
            }
        }
    }
}
