//! What stands in brackets beside a name: `Sato (Sales)`. It becomes part of the name, so that the
//! commitment, the record and every export have it too.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::table::Row;
use super::{count, words};
use crate::draw::lottery::Prize;

/// Which column to show beside the name.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(untagged)]
pub enum Beside {
    /// This one.
    Column(usize),
    /// A department or the like, if there is one; or none, even for namesakes.
    Wanted(bool),
    /// One that tells namesakes apart, and for them alone.
    #[default]
    ForNamesakes,
}

impl Beside {
    pub(super) fn column(self) -> Option<usize> {
        if let Self::Column(column) = self { Some(column) } else { None }
    }

    /// Gives the column that all names got, and every column that any did.
    pub(super) fn add(
        self,
        prizes: &mut [Prize],
        rows: &[&Row],
        header: Option<&Row>,
        is_free: impl Fn(usize) -> bool,
    ) -> (Option<usize>, BTreeSet<usize>) {
        let headings = header.into_iter().flat_map(Row::filled);
        let labels = headings.filter(|&(column, it)| is_free(column) && words::is_label(it));
        let mut labels: Vec<usize> = labels.map(|(column, _)| column).collect();
        // A department says more than a row's number.
        let is_id = |column| rows.iter().all(|row| row.cell(column).contains(char::is_numeric));
        labels.sort_by_cached_key(|&it| rows.iter().all(|row| count::is_count(row.cell(it))));
        let common = match self {
            Self::Wanted(false) => return (None, BTreeSet::new()),
            Self::Wanted(true) => labels.iter().copied().find(|&column| !is_id(column)),
            _ => self.column(),
        };

        let mut shown = BTreeSet::new();
        let mut show = |prizes: &mut [Prize], column, places: &[usize]| {
            for &place in places.iter().filter(|&&place| !rows[place].cell(column).is_empty()) {
                prizes[place].name += &format!(" ({})", rows[place].cell(column));
            }
            shown.insert(column);
        };
        if let Some(column) = common {
            show(prizes, column, &Vec::from_iter(0..rows.len()));
        }
        for places in namesakes(prizes).collect::<Vec<_>>() {
            let differs = |&&column: &&usize| {
                let cells = BTreeSet::from_iter(places.iter().map(|&it| rows[it].cell(column)));
                cells.len() == places.len() && !cells.contains("")
            };
            if let Some(&column) = labels.iter().find(differs) {
                show(prizes, column, &places);
            }
        }
        (common, shown)
    }
}

/// The places of the entries that share a name, for each such name.
pub fn namesakes(prizes: &[Prize]) -> impl Iterator<Item = Vec<usize>> {
    let mut places = BTreeMap::<&str, Vec<usize>>::new();
    for (place, prize) in prizes.iter().enumerate() {
        places.entry(&prize.name).or_default().push(place);
    }
    places.into_values().filter(|places| places.len() > 1)
}
