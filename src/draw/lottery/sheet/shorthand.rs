//! Expands the short forms in which people type a list by hand.

use super::table::Row;
use super::{count, normalize};
use crate::draw::lottery::{MAX_BALLS, Problem};

/// What people type between a name and its count, in order of preference.
const COUNT_MARKS: [&str; 6] = ["×", " x", "，", "、", "：", ": "];
/// What people type between the two ends of a range, besides the word `to`.
const RANGE_MARKS: [char; 6] = ['-', '–', '−', 'ー', '~', '〜'];

/// Makes two columns of a list in which every line is typed like `Gold ×5`, `Gold: 5` or `金、5`.
pub fn split_typed_counts(rows: &mut Vec<Row>) {
    if let Some(split_rows) = rows.iter().map(split_name_and_count).collect() {
        *rows = split_rows;
    }
}

fn split_name_and_count(row: &Row) -> Option<Row> {
    if row.width() != 1 {
        return None;
    }
    let mut splits = COUNT_MARKS.iter().filter_map(|mark| row.cell(0).split_once(mark));
    let (name, count) = splits.find(|(name, rest)| !name.is_empty() && count::is_count(rest))?;
    Some(Row::new(row.number, &[name.trim(), count.trim()]))
}

/// Makes a row for each number, if the whole list is one range such as `1-75` or `001〜500`.
pub fn expand_range(rows: &mut Vec<Row>) -> Result<(), Problem> {
    let [only_row] = &rows[..] else { return Ok(()) };
    let Some(NumberRange { first, last, min_digits }) = parse_range(only_row) else {
        return Ok(());
    };
    if last.saturating_sub(first) >= MAX_BALLS {
        return Err(Problem::TooManyBalls { limit: MAX_BALLS });
    }
    if first < last {
        let row_number = only_row.number;
        let to_row = |ball: u32| Row::new(row_number, &[&format!("{ball:0min_digits$}")]);
        *rows = (first..=last).map(to_row).collect();
    }
    Ok(())
}

struct NumberRange {
    first: u32,
    last: u32,
    /// The numbers are padded with zeros to the length with which the first was typed.
    min_digits: usize,
}

fn parse_range(row: &Row) -> Option<NumberRange> {
    // The cells are joined again, because the comma in `1-1,000` will have split the line.
    let line = row.cells().collect::<Vec<_>>().join(",");
    let line = normalize(&line).replace("to", "-");
    let (first, last) = line.split_once(RANGE_MARKS)?;
    let first = first.trim();
    Some(NumberRange {
        first: first.parse().ok()?,
        last: count::parse(last).ok()?,
        min_digits: first.len(),
    })
}
