//! Which column holds what: from the header if there is one, and else from the cells.

use super::count;
use super::table::{Row, Table};
use super::words::{self, Role};
use crate::draw::lottery::Problem;
use crate::draw::lottery::problem::excerpt;

/// How far down a header is looked for.
const HEADER_ROWS: usize = 30;
/// From this length on, 1, 2, 3, … numbers the rows. A shorter run could be counts.
const NUMBERING_RUN: usize = 7;

#[derive(Default)]
pub struct Layout<'a> {
    pub header: Option<&'a Row>,
    /// The place in the table of the first row of data.
    pub start: usize,
    pub rank: Option<usize>,
    /// The columns that together make the name.
    pub name: Vec<usize>,
    /// Without one, each row is one ball.
    pub count: Option<usize>,
    pub color: Option<usize>,
}

impl Layout<'_> {
    pub fn uses(&self, column: usize) -> bool {
        self.name.contains(&column) || [self.rank, self.count, self.color].contains(&Some(column))
    }
}

pub fn find(table: &Table) -> Result<Layout<'_>, Problem> {
    let rows = &table.rows;
    let scores = rows.iter().take(HEADER_ROWS).enumerate().map(|(at, row)| (at, score(row, at)));
    let best = scores.filter(|&(_, score)| score > 0).rev().max_by_key(|&(_, score)| score);
    match best {
        // A lone word above wider rows is their title, not their header.
        Some((at, _)) if rows[at].span == 1 && rows[at..].iter().any(|row| row.width() > 1) => {
            from_cells(table, at + 1)
        }
        Some((at, _)) => from_header(rows, at),
        None => from_cells(table, title_rows(rows)),
    }
}

/// How much the row at place `at` looks like a header; 0 if it is not one.
fn score(row: &Row, at: usize) -> usize {
    let roles: Vec<Role> = row.texts().map(words::role).collect();
    let has = |wanted: &[Role]| roles.iter().any(|role| wanted.contains(role));
    let names = has(&[Role::Name, Role::Rank, Role::Description]);
    let counts = has(&[Role::Count, Role::LikelyCount, Role::PossibleCount]);
    let known = roles.iter().filter(|&&role| role != Role::Unknown).count();
    // One known word may be chance: a prize called Gift, a guest called Price.
    let is_sure = known > 1 || (at < 5 && row.texts().any(words::is_plain_heading));
    let is_likely = match roles.len() {
        1 => at == 0 && (names || has(&[Role::Count]) || row.texts().all(words::is_public_label)),
        _ => (at == 0 && names) || has(&[Role::Count]),
    };
    if row.texts().any(is_figure) || !(is_likely || is_sure) {
        return 0;
    }
    1 + usize::from(known > 1) + usize::from(names) + 2 * usize::from(counts)
}

/// A count written with digits. A lone `一` or `千` is as likely to be a name.
fn is_figure(cell: &str) -> bool {
    cell.contains(char::is_numeric) && count::is_count(cell)
}

fn from_header(rows: &[Row], at: usize) -> Result<Layout<'_>, Problem> {
    let (header, body) = (&rows[at], data(&rows[at + 1..]));
    let row = header.number;
    let with = |role| -> Vec<usize> {
        header.filled().filter(|(_, cell)| words::role(cell) == role).map(|(at, _)| at).collect()
    };
    let two_columns = |a: usize, b: usize| Problem::TwoColumns {
        row,
        first: excerpt(header.cell(a)),
        second: excerpt(header.cell(b)),
    };
    let only = |columns: Vec<usize>| match columns[..] {
        [a, b, ..] => Err(two_columns(a, b)),
        _ => Ok(columns.first().copied()),
    };
    let width = body.iter().map(|row| row.width()).max().unwrap_or(0);
    let unknown = (0..width).filter(|&column| words::role(header.cell(column)) == Role::Unknown);
    let (numbers, texts): (Vec<_>, Vec<_>) = unknown
        .filter(|&column| body.iter().any(|row| !row.cell(column).is_empty()))
        .partition(|&column| holds_counts(&body, column));

    let mut layout = Layout { header: Some(header), start: at + 1, ..Layout::default() };
    layout.rank = with(Role::Rank).first().copied();
    layout.color = with(Role::Color).first().copied();
    layout.name = with(Role::Name);
    for (place, &a) in layout.name.iter().enumerate() {
        // The same heading twice is two lists side by side.
        if let Some(&b) = layout.name[..place].iter().find(|&&b| header.cell(a) == header.cell(b)) {
            return Err(two_columns(b, a));
        }
    }
    if layout.name.is_empty() {
        let lone = header.filled().map(|(at, _)| at).find(|_| header.texts().count() == 1);
        let described = with(Role::Description).first().copied();
        layout.name.extend(match (described, layout.rank) {
            (None, None) => only(texts)?
                .or_else(|| layout.color.filter(|_| lone.is_none()))
                .or(lone.filter(|&column| words::role(header.cell(column)) != Role::Count)),
            _ => described,
        });
    }
    let Some(&first_name) = layout.name.first().or(layout.rank.as_ref()) else {
        return Err(Problem::NoNameColumn { row });
    };

    let mut possible = with(Role::PossibleCount);
    possible.retain(|&column| column > first_name && !is_numbering(&body, column));
    let mut likely = with(Role::LikelyCount);
    likely.retain(|&column| !layout.uses(column));
    let candidates = [with(Role::Count), likely, possible].into_iter().find(|c| !c.is_empty());
    layout.count = only(candidates.unwrap_or_default())?;
    let is_unexplained = |&&column: &&usize| !(column < first_name && is_run(&body, column));
    if let (None, Some(&column)) = (layout.count, numbers.iter().find(is_unexplained)) {
        return Err(match header.cell(column) {
            "" => unclear(&body, column),
            heading => Problem::UnknownNumbers { row, value: excerpt(heading) },
        });
    }

    // Sorting a sheet can move its header down among the data.
    let is_data = |row: &Row| layout.count.is_some_and(|column| is_figure(row.cell(column)));
    if at > 0 && rows[at - 1].number + 1 == row && rows[..at].iter().all(is_data) {
        return Err(Problem::AboveHeader { row: rows[0].number, header: row });
    }
    Ok(layout)
}

/// How many rows at the top of a table with no header are its title.
fn title_rows(rows: &[Row]) -> usize {
    let is_lone = |row: &Row| row.texts().count() == 1;
    let lone = rows.iter().take_while(|row| is_lone(row)).count();
    let has_counts = rows[lone..].iter().all(|row| row.texts().any(is_figure));
    let has_gap = || rows[lone - 1].number + 1 < rows[lone].number;
    match rows {
        [first, _, ..] if is_lone(first) && first.texts().all(words::is_title) => 1,
        // With no gap below it, a lone cell may be a prize whose count was forgotten.
        _ if (1..rows.len().min(4)).contains(&lone) && has_counts && has_gap() => lone,
        _ => 0,
    }
}

fn from_cells(table: &Table, start: usize) -> Result<Layout<'_>, Problem> {
    // No header shows how wide a row should be, so `$1,500 voucher` would pass for two cells.
    table.check_thousands(|rest| !count::is_count(rest))?;
    let body = data(&table.rows[start..]);
    let width = body.iter().map(|row| row.width()).max().unwrap_or(0);
    let cells = |column| body.iter().map(move |row| row.cell(column)).filter(|c| !c.is_empty());
    let mut columns: Vec<usize> = (0..width).filter(|&c| cells(c).next().is_some()).collect();
    let mut layout = Layout { start, ..Layout::default() };
    if columns.len() <= 1 {
        // `Beer 6本` is six prizes, or one prize of six bottles.
        let ends_in_count = |row: &&Row| {
            let last_word = row.cell(width - 1).rsplit_once(char::is_whitespace);
            last_word.is_some_and(|(_, word)| count::has_unit(word) && !word.ends_with('組'))
        };
        if let Some(first) = body.first().filter(|_| start == 0 && body.iter().all(ends_in_count)) {
            let value = excerpt(first.cell(width - 1));
            return Err(Problem::CountInName { row: first.number, value });
        }
        return Ok(Layout { name: columns, ..layout });
    }

    // A column of prices is passed over, unless it is all that names the prizes.
    let is_prices = |&column: &usize| cells(column).all(is_price);
    if columns.iter().any(|column| !is_prices(column) && !holds_counts(&body, *column)) {
        columns.retain(|column| !is_prices(column));
    }
    let (mut numbers, texts): (Vec<_>, Vec<_>) =
        columns.into_iter().partition(|&column| holds_counts(&body, column));
    let Some(&first_text) = texts.first() else {
        return Err(unclear(&body, numbers.first().copied().unwrap_or(0)));
    };
    if let Some(&column) = numbers.first().filter(|&&c| c < first_text && is_run(&body, c)) {
        if numbers.len() == 1 && (2..NUMBERING_RUN).contains(&body.len()) {
            return Err(unclear(&body, column));
        }
        if numbers.len() > 1 || body.len() > 1 {
            numbers.remove(0);
        }
    }
    match numbers[..] {
        [] if body.len() == 1 && texts.len() > 2 => Err(Problem::OneRow { row: body[0].number }),
        [] => Ok(Layout { name: texts, ..layout }),
        [column] if is_numbering(&body, column) => Err(unclear(&body, column)),
        [column] => {
            let is_colors = |&c: &usize| cells(c).all(|cell| super::parse_color(cell).is_some());
            layout.color = texts[1..].iter().copied().find(is_colors);
            // What stands before the count names the prize; what follows it is a note.
            let is_name = |&c: &usize| (c < column || c == first_text) && Some(c) != layout.color;
            let name = texts.into_iter().filter(is_name).collect();
            Ok(Layout { name, count: Some(column), ..layout })
        }
        [_, column, ..] => Err(unclear(&body, column)),
    }
}

/// The rows that say something about the columns: those that are not totals or remarks.
fn data(rows: &[Row]) -> Vec<&Row> {
    let is_extra = |cell| words::is_remark(cell) || words::is_total(cell);
    rows.iter().filter(|row| !row.texts().next().is_some_and(is_extra)).collect()
}

/// Whether a column is meant for counts, even if most are mistyped. `007` is an ID.
fn holds_counts(rows: &[&Row], column: usize) -> bool {
    let cells = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    let is_id = |cell: &str| {
        cell.starts_with(['0', '０']) && cell.chars().nth(1).is_some_and(char::is_numeric)
    };
    let is_number = |cell: &&str| {
        is_figure(cell) || count::has_unit(cell) || cell.parse().is_ok_and(f64::is_finite)
    };
    !cells().any(is_id) && 4 * cells().filter(is_number).count() >= cells().count()
}

/// Whether each number in a column is one more than the last.
fn is_run(rows: &[&Row], column: usize) -> bool {
    let numbers = || rows.iter().filter_map(|row| count::parse(row.cell(column)).ok());
    numbers().zip(numbers().skip(1)).all(|(a, b)| a.checked_add(1) == Some(b))
}

/// A run too long to be counts, or of numbers too large: 1001, 1002.
fn is_numbering(rows: &[&Row], column: usize) -> bool {
    let mut numbers = rows.iter().filter_map(|row| count::parse(row.cell(column)).ok());
    let is_large = numbers.clone().nth(1).is_some_and(|second| second > 100);
    (is_large || numbers.nth(NUMBERING_RUN - 1).is_some()) && is_run(rows, column)
}

fn is_price(cell: &str) -> bool {
    let figure = cell.trim_matches(['¥', '￥', '\\', '$', '€', '£', '円', '%', ' ']);
    let is_part = |c: char| c.is_numeric() || ",.".contains(c);
    figure != cell && !figure.is_empty() && figure.chars().all(is_part)
}

fn unclear(rows: &[&Row], column: usize) -> Problem {
    let row = rows.iter().find(|row| !row.cell(column).is_empty()).unwrap_or(&rows[0]);
    Problem::UnclearNumbers { row: row.number, value: excerpt(row.cell(column)) }
}
