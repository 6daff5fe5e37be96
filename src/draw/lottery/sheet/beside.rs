//! Adds a *label* in brackets beside a name, as in `Sato (Sales)`. The label becomes part of the
//! name, so that the commitment, the record and every export have it too.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::columns::EntryColumns;
use super::table::Row;
use super::{count, words};
use crate::draw::lottery::Prize;

/// Which column to show in brackets beside the name.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(untagged)]
pub enum Beside {
    /// Shows this column, counted from 0.
    Column(usize),
    /// With `true`, shows a department or the like, if the table has one. With `false`, shows
    /// nothing, even for people with the same name.
    Wanted(bool),
    /// Shows a column only for people with the same name, to tell them apart.
    #[default]
    ForNamesakes,
}

/// The columns that were added to names.
#[derive(Default)]
pub(super) struct LabelColumns {
    /// The column that was added throughout the list.
    pub for_all_names: Option<usize>,
    /// That column, and those that were added only to tell namesakes apart.
    pub for_any_name: BTreeSet<usize>,
}

impl Beside {
    pub(super) fn column(self) -> Option<usize> {
        if let Self::Column(column) = self { Some(column) } else { None }
    }

    /// Appends labels to the names of `prizes`. `rows` has the row that each prize came from.
    pub(super) fn add_labels(
        self,
        prizes: &mut [Prize],
        rows: &[&Row],
        header: Option<&Row>,
        entry_columns: &EntryColumns,
    ) -> LabelColumns {
        let candidates = candidate_columns(rows, header, entry_columns);
        let holds_ids = |column| rows.iter().all(|row| row.cell(column).contains(char::is_numeric));
        let for_all_names = match self {
            Self::Wanted(false) => return LabelColumns::default(),
            Self::Wanted(true) => candidates.iter().copied().find(|&column| !holds_ids(column)),
            Self::Column(column) => Some(column),
            Self::ForNamesakes => None,
        };

        let mut for_any_name = BTreeSet::new();
        if let Some(column) = for_all_names {
            for (prize, row) in prizes.iter_mut().zip(rows) {
                append_label(prize, row.cell(column));
            }
            for_any_name.insert(column);
        }
        for group in namesake_groups(prizes) {
            let found = candidates.iter().find(|&&column| tells_apart(column, &group, rows));
            let Some(&column) = found else { continue };
            for index in group {
                append_label(&mut prizes[index], rows[index].cell(column));
            }
            for_any_name.insert(column);
        }
        LabelColumns { for_all_names, for_any_name }
    }
}

/// For each name that several entries have, the indices of those entries.
pub fn namesake_groups(prizes: &[Prize]) -> Vec<Vec<usize>> {
    let mut indices_by_name = BTreeMap::<&str, Vec<usize>>::new();
    for (index, prize) in prizes.iter().enumerate() {
        indices_by_name.entry(&prize.name).or_default().push(index);
    }
    indices_by_name.into_values().filter(|indices| indices.len() > 1).collect()
}

/// The unused columns whose headings suit a label, with the most telling first.
fn candidate_columns(
    rows: &[&Row],
    header: Option<&Row>,
    entry_columns: &EntryColumns,
) -> Vec<usize> {
    let Some(header) = header else { return Vec::new() };
    let mut columns = Vec::new();
    for (column, heading) in header.filled_cells() {
        if !entry_columns.is_name_or_count(column) && words::is_label_heading(heading) {
            columns.push(column);
        }
    }
    // A department says more than a row's number, so columns of numbers go last.
    columns.sort_by_cached_key(|&column| rows.iter().all(|row| count::is_count(row.cell(column))));
    columns
}

/// Whether every entry of a group has a cell in the column, and no two have the same.
fn tells_apart(column: usize, group: &[usize], rows: &[&Row]) -> bool {
    let cells: BTreeSet<&str> = group.iter().map(|&index| rows[index].cell(column)).collect();
    cells.len() == group.len() && !cells.contains("")
}

fn append_label(prize: &mut Prize, label: &str) {
    if !label.is_empty() {
        prize.name += &format!(" ({label})");
    }
}
