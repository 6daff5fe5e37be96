//! Each row into an entry, unless it is a remark or a total.

use super::count::{self, NotACount};
use super::table::Row;
use super::{Note, parse_color, words};
use crate::draw::lottery::prize::MAX_NAME_CHARS;
use crate::draw::lottery::problem::excerpt;
use crate::draw::lottery::{MAX_BALLS, Prize, Problem};

pub struct Reader<'a> {
    pub header: Option<&'a Row>,
    pub rank: Option<usize>,
    pub name: Vec<usize>,
    /// What goes between the parts of a name.
    pub joint: &'static str,
    pub count: Option<usize>,
    pub color: Option<usize>,
    pub tally: Tally,
}

#[derive(Default)]
pub struct Tally {
    balls: u32,
    /// The counts so far, and those since the last subtotal.
    sums: [u32; 2],
    last_count: u32,
}

impl Reader<'_> {
    /// The row's prize, or `None` for a row that holds something else.
    pub fn read(&mut self, cells: &Row) -> Result<Option<Prize>, Problem> {
        let row = cells.number;
        let name = self.name(cells);
        let figure = self.count.map(|column| cells.cell(column));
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
            Ok(count) if count <= MAX_BALLS - self.tally.balls => count,
            Ok(_) => return Err(Problem::CountOverLimit { row, value, limit: MAX_BALLS }),
            Err(_) if value.is_empty() => return Err(Problem::MissingCount { row, name }),
            Err(NotACount::Ambiguous) => return Err(Problem::AmbiguousCount { row, value }),
            Err(NotACount::Other) => return Err(Problem::BadCount { row, value }),
        };
        self.tally.sums = self.tally.sums.map(|sum| sum.saturating_add(count));
        self.tally.balls += count;
        self.tally.last_count = count;

        let color = self.color.map(|column| cells.cell(column)).filter(|c| !c.is_empty());
        let bad_color = |cell| Problem::BadColor { row, value: excerpt(cell) };
        let color = color.map(|cell| parse_color(cell).ok_or_else(|| bad_color(cell)));
        Ok(Some(Prize { name, count, color: color.transpose()? }))
    }

    /// A row that the reader left out still counts towards the sheet's total.
    pub fn pass(&mut self, row: &Row) {
        let count = self.count.and_then(|column| count::parse(row.cell(column)).ok());
        let count = count.filter(|_| !words::is_total(&self.name(row))).unwrap_or(0);
        self.tally.sums = self.tally.sums.map(|sum| sum.saturating_add(count));
    }

    /// Sorting a sheet can move its header down among the data. `rows` end with the header.
    pub fn check_above(&self, rows: &[Row]) -> Result<(), Problem> {
        let is_data = |row: &Row| self.count.is_some_and(|it| count::is_figure(row.cell(it)));
        match (rows, self.header) {
            ([above @ .., _], Some(&Row { number: header, .. }))
                if above.last().is_some_and(|it| it.number + 1 == header)
                    && above.iter().all(is_data) =>
            {
                Err(Problem::AboveHeader { row: rows[0].number, header })
            }
            _ => Ok(()),
        }
    }

    fn name(&self, row: &Row) -> String {
        let Self { rank, name, .. } = self;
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
        let repeats_header = self.header.is_some_and(|h| h.texts().eq(row.texts()));
        let is_filler = match figure {
            Some(figure) if count::is_count(figure) => words::is_one_of(first, "average mean 平均"),
            Some("") => name.is_empty() || words::is_remark(first) || words::is_aside(first),
            Some(figure) => {
                let is_unit = name.is_empty() && !figure.contains(char::is_numeric);
                (is_unit && self.tally.sums[0] == 0)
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
        let adds_up = stated.is_some_and(|stated| stated > 0 && self.tally.sums.contains(&stated));
        if let (true, false, Some(_), Some(figure)) = (is_labelled, adds_up, stated, figure) {
            // A total above its rows has nothing to be compared with yet.
            if self.tally.sums[0] > 0 {
                let (row, value) = (row.number, excerpt(figure));
                return Err(Problem::WrongTotal { row, value, sum: self.tally.sums[0] });
            }
        }
        // `Trip,1` and then `,1` is a missing name, not the sum of one row.
        let is_bare_sum = name.is_empty() && stated > Some(self.tally.last_count);
        let is_total = is_labelled || (adds_up && (is_bare_sum || words::may_be_total(name)));
        if is_total {
            self.tally.sums[1] = 0;
        }
        Ok(is_total)
    }

    /// Refuses a cell past the header's end that looks like the rest of the name or the count.
    fn check_width(&self, row: &Row) -> Result<(), Problem> {
        if self.header.is_none_or(|header| row.width() <= header.span) {
            return Ok(());
        }
        let after_count = self.count.map_or("", |column| row.cell(column + 1));
        let splits_count = after_count.len() == 3 && count::is_count(after_count);
        let name_comes_late = self.name.iter().any(|&c| Some(c) > self.count);
        if splits_count || name_comes_late {
            let value = excerpt(row.cell(row.width() - 1));
            return Err(Problem::ExtraCell { row: row.number, value });
        }
        Ok(())
    }
}

/// In a bare list, `Beer 6本` may be six prizes or one of six bottles, and `iPhone 15` is one.
pub fn counts_in_names(rows: &[&Row]) -> Result<Option<Note>, Problem> {
    let ends_in = |row: &Row, is_count: fn(&str) -> bool| {
        let last_word = row.cell(0).rsplit_once(char::is_whitespace);
        last_word.is_some_and(|(_, word)| is_count(word) && !word.ends_with('組'))
    };
    let Some(first) = rows.iter().find(|row| ends_in(row, count::is_figure)) else {
        return Ok(None);
    };
    let (row, value) = (first.number, excerpt(first.cell(0)));
    if rows.iter().all(|row| ends_in(row, count::has_unit)) {
        return Err(Problem::CountInName { row, value });
    }
    Ok(Some(Note::EndsInNumber { row, value }))
}
