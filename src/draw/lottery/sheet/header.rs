//! The first guess at where a table's title and header end.

use super::Choices;
use super::count::is_figure;
use super::table::{Row, width};
use super::words::{self, Role};

/// The header, and the place of the first row of data.
pub fn find<'a>(rows: &'a [Row], choices: &Choices) -> (Option<&'a Row>, usize) {
    let scores = rows.iter().take(30).enumerate().map(|(at, row)| (at, score(row, at)));
    let best = scores.filter(|&(_, score)| score > 0).rev().max_by_key(|&(_, score)| score);
    let title = title_rows(rows, choices.is_names);
    let (start, has_header) = match (choices.header_row, choices.header, best) {
        (Some(row), ..) => (rows.partition_point(|it| it.number <= row), true),
        (_, Some(false), _) | (_, None, None) => (title, false),
        // A lone word above wider rows is their title, not their header.
        (.., Some((at, _))) => (at + 1, rows[at].span > 1 || width(&rows[at..]) == 1),
        _ if width(rows) == 1 => (title.max(1), true),
        _ => (rows.len().min(title + 1), true),
    };
    (rows[..start].last().filter(|_| has_header), start)
}

/// How much the row at place `at` looks like a header; 0 if it is not one.
fn score(row: &Row, at: usize) -> usize {
    let has = |wanted: &[Role]| row.texts().any(|cell| wanted.contains(&words::role(cell)));
    let names = has(&[Role::Name, Role::Rank, Role::Description]);
    let counts = has(&[Role::Count, Role::LikelyCount, Role::PossibleCount]);
    let known = row.texts().filter(|cell| words::role(cell) != Role::Unknown).count();
    // One known word may be chance: a prize called Gift, a guest called Price.
    let is_sure = known > 1 || (at < 5 && row.texts().any(words::is_plain_heading));
    let is_likely = match row.texts().count() {
        1 => at == 0 && (names || has(&[Role::Count, Role::PossibleCount, Role::Label])),
        _ => (at == 0 && names) || has(&[Role::Count]),
    };
    let score = 1 + usize::from(known > 1) + usize::from(names) + 2 * usize::from(counts);
    if (is_likely || is_sure) && !row.texts().any(is_figure) { score } else { 0 }
}

/// How many rows at the top are a title: one that says so, or some that stand out in two ways.
fn title_rows(rows: &[Row], is_names: bool) -> usize {
    let lone = rows.iter().take_while(|row| row.texts().count() == 1).count();
    let (top, rest) = rows.split_at(if lone < rows.len().min(4) { lone } else { 1.min(lone) });
    let (Some(last), Some(next)) = (top.last(), rest.first()) else { return 0 };
    let title = top[0].texts().next().unwrap_or("");
    let signs = [
        last.number + 1 < next.number,
        lone == top.len() && rest.iter().all(|row| row.texts().any(is_figure)),
        lone == rows.len() && rest.iter().flat_map(Row::texts).all(|it| it.len() < title.len()),
        is_names && (title.contains("20") || words::mentions(title, "party draw 会 祭 祭り")),
    ];
    let says_so = words::mentions(title, "list 一覧 一覧表 名簿 リスト 抽選会 忘年会");
    if signs.iter().filter(|&&sign| sign).count() > 1 { top.len() } else { says_so.into() }
}
