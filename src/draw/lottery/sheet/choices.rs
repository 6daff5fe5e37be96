//! What the reader has said of a table.

use serde::{Deserialize, Deserializer};

use super::Beside;
use super::table::Row;
use crate::draw::lottery::Problem;

/// What is not chosen is guessed. Columns count from 0.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Choices {
    /// Each row is one ball, unless `count` names a column.
    pub is_names: bool,
    /// Whether the first row below any title is a header.
    pub header: Option<bool>,
    /// The header's row, counted from 1, or 0 for neither header nor title. It overrides `header`.
    pub header_row: Option<usize>,
    /// The columns that are joined into the name.
    pub name: Option<Vec<usize>>,
    /// `Some(None)` gives each row one ball.
    #[serde(deserialize_with = "given")]
    pub count: Option<Option<usize>>,
    /// What goes in brackets after the name.
    pub beside: Beside,
    /// Rows that stay out of the drum.
    pub leave_out: Option<LeaveOut>,
    /// What separates the cells, as an ASCII code.
    pub delimiter: Option<u8>,
}

impl Choices {
    pub(super) fn check(&self, columns: usize) -> Result<(), Problem> {
        let single = [self.count.flatten(), self.beside.column(), self.sorting_column()];
        match self.name.iter().flatten().chain(single.iter().flatten()).max() {
            Some(&column) if (1..=column).contains(&columns) => {
                Err(Problem::NoColumn { column, columns })
            }
            _ => Ok(()),
        }
    }

    /// The column by which rows are left out.
    pub(super) fn sorting_column(&self) -> Option<usize> {
        self.leave_out.as_ref().map(|it| it.column)
    }

    pub(super) fn leaves_out(&self, row: &Row) -> bool {
        let has = |it: &LeaveOut| it.values.iter().any(|value| value == row.cell(it.column));
        self.leave_out.as_ref().is_some_and(has)
    }
}

fn given<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Option<usize>>, D::Error> {
    Option::deserialize(value).map(Some)
}

/// The rows whose cell in a column is one of some values.
#[derive(Debug, Deserialize)]
#[expect(missing_docs, reason = "the sentence above names both")]
pub struct LeaveOut {
    pub column: usize,
    pub values: Vec<String>,
}
