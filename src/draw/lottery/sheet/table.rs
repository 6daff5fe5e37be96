//! Text into rows of tidy cells, numbered as a spreadsheet would number them.

use csv::{ReaderBuilder, StringRecord};

use super::count;
use crate::draw::lottery::problem::excerpt;
use crate::draw::lottery::{MAX_BALLS, Problem};

const MAX_COLUMNS: usize = 100;
/// Room for a spreadsheet's 16,384 empty columns.
const MAX_LINE_BYTES: usize = 20_000;
/// A row for each ball, and some for titles and totals.
const MAX_ROWS: usize = MAX_BALLS as usize + 1000;
/// In order of preference: a name is likelier to hold a comma than a tab.
const DELIMITERS: [u8; 4] = *b"\t;,|";
const SAMPLE_ROWS: usize = 50;

/// A row with something in it.
pub struct Row {
    pub number: usize,
    /// Without the empty cells at its end.
    cells: StringRecord,
    /// With them. A spreadsheet pads every row to the same span; a typist does not.
    pub span: usize,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or("")
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.filled().map(|(_, cell)| cell)
    }
}

pub struct Table {
    pub rows: Vec<Row>,
    pub delimiter: u8,
}

impl Table {
    /// Refuses `Tissues,1,000`, where a typed thousands separator has split a cell. `is_suspect`
    /// judges each cell that begins with three digits and follows a digit.
    pub fn check_thousands(&self, is_suspect: impl Fn(&str) -> bool) -> Result<(), Problem> {
        for row in self.rows.iter().filter(|_| self.delimiter == b',') {
            for (before, after) in row.cells.iter().zip(row.cells.iter().skip(1)) {
                let digits = after.bytes().take_while(u8::is_ascii_digit).count();
                let follows_digit = before.ends_with(|c: char| c.is_ascii_digit());
                if digits == 3 && follows_digit && is_suspect(after) {
                    let value = excerpt(&format!("{before},{after}"));
                    return Err(Problem::SplitNumber { row: row.number, value });
                }
            }
        }
        Ok(())
    }
}

pub fn width(rows: &[Row]) -> usize {
    rows.iter().map(Row::width).max().unwrap_or(0)
}

pub fn read(text: &str, delimiter: Option<u8>) -> Result<Table, Problem> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n") + "\n";
    if let Some(line) = text.split('\n').position(|line| line.len() > MAX_LINE_BYTES) {
        return Err(Problem::RowTooLong { row: line + 1, limit: MAX_LINE_BYTES });
    }
    // Excel takes a first line such as `sep=;` as the delimiter.
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(0));
    let (text, delimiter) = match first.trim_matches('"').to_ascii_lowercase().as_bytes() {
        _ if delimiter.is_some() => (&*text, delimiter.unwrap_or_default()),
        [b's', b'e', b'p', b'=', delimiter, ..] if delimiter.is_ascii() => (rest, *delimiter),
        _ => (&*text, likeliest_delimiter(&text)),
    };
    let mut rows = rows(text, delimiter).take(MAX_ROWS + 1).collect::<Result<Vec<_>, _>>()?;
    if rows.len() > MAX_ROWS {
        return Err(Problem::TooManyBalls { limit: MAX_BALLS });
    }
    split_typed_counts(&mut rows);
    expand_range(&mut rows)?;
    let table = Table { rows, delimiter };
    table.check_thousands(|rest| rest.starts_with("000"))?;
    Ok(table)
}

/// The delimiter that splits the most of the first rows.
fn likeliest_delimiter(text: &str) -> u8 {
    let rows_split = |&delimiter: &u8| {
        let sample = rows(text, delimiter).take(SAMPLE_ROWS);
        sample.filter(|row| row.as_ref().map_or(delimiter == b',', |row| row.span > 1)).count()
    };
    // Of equals, `max_by_key` takes the last.
    let best = DELIMITERS.into_iter().rev().max_by_key(rows_split);
    best.filter(|delimiter| rows_split(delimiter) > 0).unwrap_or(b',')
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row, Problem>> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = StringRecord::new();
    let (mut start, mut number) = (0, 0);
    std::iter::from_fn(move || {
        // The text is UTF-8, in memory and free to vary in width, so reading cannot fail.
        while reader.read_record(&mut record).ok()? {
            let end = reader.position().byte() as usize;
            let source = &text[start..end];
            start = end;
            // The reader passes over empty lines, which are rows too.
            number += 1 + source.bytes().take_while(|&byte| byte == b'\n').count();
            match to_row(&record, source, number) {
                Ok(row) if row.width() == 0 => {}
                row => return Some(row),
            }
        }
        None
    })
}

fn to_row(record: &StringRecord, source: &str, row: usize) -> Result<Row, Problem> {
    // No line is this long, so a quote has run on over many.
    if source.trim_matches('\n').len() > MAX_LINE_BYTES {
        return Err(Problem::OpenQuote { row });
    }
    let mut cells = StringRecord::new();
    for (column, cell) in record.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        // The reader forgives a stray quote by taking the rows after it into the cell.
        if cell.contains('\n') && !source.contains(&format!("\"{}\"", cell.replace('"', "\"\""))) {
            return Err(Problem::OpenQuote { row });
        }
        let cell = tidy(cell);
        if cell.is_empty() {
            continue;
        }
        if column >= MAX_COLUMNS {
            return Err(Problem::TooManyColumns { row, limit: MAX_COLUMNS });
        }
        (cells.len()..column).for_each(|_| cells.push_field(""));
        cells.push_field(&cell);
    }
    Ok(Row { number: row, cells, span: record.len() })
}

/// Trims a cell, puts it on one line and drops what cannot be seen.
fn tidy(cell: &str) -> String {
    // After `, ` the reader takes quotes for text.
    let quoted = cell.strip_prefix(" \"").and_then(|rest| rest.strip_suffix('"'));
    let cell = quoted.filter(|inner| !inner.contains('"')).unwrap_or(cell);
    let visible = cell.replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
    let lines = visible.split(char::is_control).map(str::trim).filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join(" ")
}

/// Makes two columns of a list whose every line is typed like `Gold ×5`, `Gold: 5` or `金、5`.
fn split_typed_counts(rows: &mut [Row]) {
    fn split(row: &Row) -> Option<StringRecord> {
        let line = Some(row.cell(0)).filter(|_| row.width() == 1)?;
        let marks = ["×", " x", "，", "、", "：", ": "];
        let parts = marks.iter().filter_map(|mark| line.split_once(mark));
        let mut parts = parts.filter(|(name, rest)| !name.is_empty() && count::is_count(rest));
        parts.next().map(|(name, count)| vec![name.trim(), count.trim()].into())
    }
    if let Some(all) = rows.iter().map(split).collect::<Option<Vec<_>>>() {
        for (row, cells) in rows.iter_mut().zip(all) {
            (row.cells, row.span) = (cells, 2);
        }
    }
}

/// Makes numbered balls of a list that is only `1-75` or `001〜500`.
fn expand_range(rows: &mut Vec<Row>) -> Result<(), Problem> {
    let [Row { number, cells, .. }] = &rows[..] else { return Ok(()) };
    let text = count::fold(&cells.iter().collect::<Vec<_>>().join(",")).replace("to", "-");
    let Some((first, last)) = text.split_once(['-', '–', '−', 'ー', '~', '〜']) else {
        return Ok(());
    };
    let (first, number) = (first.trim(), *number);
    let (Ok(from), Some(to)) = (first.parse::<u32>(), count::parse(last).ok()) else {
        return Ok(());
    };
    if to.saturating_sub(from) >= MAX_BALLS {
        return Err(Problem::TooManyBalls { limit: MAX_BALLS });
    }
    if from < to {
        let cells = |ball| vec![format!("{ball:00$}", first.len())].into();
        *rows = (from..=to).map(|ball| Row { number, cells: cells(ball), span: 1 }).collect();
    }
    Ok(())
}
