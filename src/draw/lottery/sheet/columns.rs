//! The first guess at a table's columns. Each has a role, from its heading or else from its cells,
//! and the name and the count go to the best claim. A choice settles what would be refused.

use super::count::{self, is_figure};
use super::table::{Row, width};
use super::words::{self, Role, Role::*};
use super::{Choices, parse_color};
use crate::draw::lottery::problem::{Problem, Problem::*, excerpt};

/// From this length on, 1, 2, 3, … numbers the rows. A shorter run could be counts.
const NUMBERING_RUN: usize = 7;

pub struct Columns<'a> {
    header: Option<&'a Row>,
    /// The rows that say something about the columns: not totals or remarks.
    body: Vec<&'a Row>,
    roles: Vec<Role>,
}

impl<'a> Columns<'a> {
    pub fn new(header: Option<&'a Row>, rows: &'a [Row]) -> Self {
        let is_extra = |cell| words::is_remark(cell) || words::is_total(cell);
        let body = rows.iter().filter(|row| !row.texts().take(1).any(is_extra)).collect();
        let mut it = Self { header, body, roles: Vec::new() };
        for column in 0..width(rows).max(header.map_or(0, Row::width)) {
            it.roles.push(match words::role(it.heading(column)) {
                Unknown if it.cells(column).next().is_none() => Other,
                Unknown if it.cells(column).all(words::is_private) => Private,
                Unknown if it.holds_numbers(column) => Numbers,
                // `Guests` after `Name` says how many come.
                Name if it.first(Name).is_some() && it.holds_numbers(column) => Other,
                Part => Name,
                role => role,
            });
        }
        // With no header, a second run is the counts.
        for at in it.with(Numbers).into_iter().take(header.map_or(1, Row::width)) {
            if Some(at) < it.lead() && it.is_run(at) {
                it.roles[at] = Numbering;
            }
        }
        it
    }

    /// The columns that together make the name, beside any `rank`.
    pub fn name(&self, count: Option<usize>) -> Result<Vec<usize>, Problem> {
        let Some(lead) = self.lead() else {
            let other = self.filled().find(|&it| Some(it) != count);
            let header = self.header.filter(|_| self.filled().any(|it| Some(it) != other));
            return header
                .map_or(Ok(Vec::from_iter(other)), |it| Err(NoNameColumn { row: it.number }));
        };
        let mut name = self.with(self.roles[lead]);
        let twins = |&a: &usize| {
            self.with(Name).into_iter().filter(move |&b| self.heading(a) == self.heading(b))
        };
        match (self.roles[lead], self.header, &self.body[..]) {
            (Rank, ..) => name.clear(),
            // The same heading twice is two lists side by side.
            (Name, ..) => name.iter().try_for_each(|it| self.only(twins(it)).map(drop))?,
            (Unknown, Some(_), _) => drop(self.only(name.iter().copied())?),
            (Unknown, _, [row]) if name.len() > 2 && count.is_none() => {
                return Err(OneRow { row: row.number });
            }
            (Unknown, ..) => {
                name.retain(|&it| !self.is_note(it, count) && Some(it) != self.color(count));
            }
            _ => name.truncate(1),
        }
        Ok(name)
    }

    /// Without a count, each row is one ball.
    pub fn count(&self, choices: &Choices) -> Result<Option<usize>, Problem> {
        if choices.count.is_some() || choices.is_names {
            return Ok(choices.count.flatten());
        }
        let filled = self.filled().count();
        let is_short = self.header.is_none() && self.body.len() < NUMBERING_RUN;
        let has_claim = |&column: &usize| match self.roles[column] {
            _ if choices.name.iter().flatten().any(|&name| name == column) => false,
            PossibleCount => Some(column) > self.lead() && filled > 1 && !self.is_numbering(column),
            LikelyCount | Numbers => filled > 1,
            Numbering => filled > 1 && is_short,
            _ => true,
        };
        let claims = [Count, LikelyCount, PossibleCount, Numbers, Numbering];
        let claims = claims.map(|it| self.with(it).into_iter().filter(has_claim).collect());
        let best: Vec<usize> = claims.into_iter().find(|it| !Vec::is_empty(it)).unwrap_or_default();
        let Some(&last) = best.last().filter(|&&c| [Numbers, Numbering].contains(&self.roles[c]))
        else {
            return self.only(best.into_iter());
        };
        if let Some(header) = self.header.filter(|_| !self.heading(last).is_empty()) {
            return Err(UnknownNumbers { row: header.number, value: excerpt(self.heading(last)) });
        }
        let is_run =
            self.is_numbering(last) || self.roles[last] == Numbering && self.body.len() > 1;
        let is_named = choices.name.is_some() || self.lead().is_some();
        if let Some(row) = self.body.iter().find(|row| !row.cell(last).is_empty())
            && (best.len() > 1 || is_run || !is_named || self.header.is_some())
        {
            return Err(UnclearNumbers { row: row.number, value: excerpt(row.cell(last)) });
        }
        Ok(Some(last))
    }

    /// `1等` goes in front of the name; a `standard` after the count is a note.
    pub fn rank(&self, count: Option<usize>) -> Option<usize> {
        let is_rank = |cell: &str| cell.contains(|c: char| c.is_numeric() || c == '賞');
        self.first(Rank).filter(|&it| !self.is_note(it, count) || self.cells(it).any(is_rank))
    }

    pub fn color(&self, count: Option<usize>) -> Option<usize> {
        let is_colors = |&c: &usize| self.cells(c).all(|cell| parse_color(cell).is_some());
        let unheaded = self.with(Unknown).into_iter().skip(1).find(is_colors);
        self.first(Color).or(unheaded.filter(|_| self.header.is_none() && count.is_some()))
    }

    /// The first column of the name.
    fn lead(&self) -> Option<usize> {
        [Name, Description, Rank, Unknown, Private, Color].into_iter().find_map(|it| self.first(it))
    }

    /// Whether a column comes after both the count and the name.
    fn is_note(&self, column: usize, count: Option<usize>) -> bool {
        count.is_some() && Some(column) > count.max(self.lead())
    }

    fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|&column| self.cells(column).next().is_some())
    }

    fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |header| header.cell(column))
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn with(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| self.roles[column] == role).collect()
    }

    fn first(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&it| it == role)
    }

    fn only(&self, mut columns: impl Iterator<Item = usize>) -> Result<Option<usize>, Problem> {
        let one = columns.next();
        let (Some(a), Some(b), Some(header)) = (one, columns.next(), self.header) else {
            return Ok(one);
        };
        let (first, second) = (excerpt(header.cell(a)), excerpt(header.cell(b)));
        Err(TwoColumns { row: header.number, first, second })
    }

    /// Even if most are mistyped. `007` is an ID.
    fn holds_numbers(&self, column: usize) -> bool {
        let is_number = |it: &&str| {
            is_figure(it) || count::has_unit(it) || it.parse().is_ok_and(f64::is_finite)
        };
        let cells = || self.cells(column);
        !cells().any(count::is_padded) && 4 * cells().filter(is_number).count() >= cells().count()
    }

    fn is_run(&self, column: usize) -> bool {
        let numbers = self.cells(column).filter_map(|cell| count::parse(cell).ok());
        numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b))
    }

    /// A run too long to be counts, or of numbers too large: 1001, 1002.
    fn is_numbering(&self, column: usize) -> bool {
        let nth = |place| self.cells(column).filter_map(|it| count::parse(it).ok()).nth(place);
        (nth(1) > Some(100) || nth(NUMBERING_RUN - 1).is_some()) && self.is_run(column)
    }
}
