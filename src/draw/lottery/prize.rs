//! The list of prizes, and its limits.

use serde::Serialize;

use super::json::to_json;
use super::{BYTES_PER_MEGABYTE, Problem};

/// The most balls in one draw, and also the most entries in its list.
pub const MAX_BALLS: u32 = 100_000;
pub const MAX_NAME_CHARS: usize = 200;
const MAX_COLOR_BYTES: usize = 32;
/// Besides letters and digits, a colour may have these characters, which CSS colours use.
const COLOR_PUNCTUATION: &str = "#(),.%/- ";
/// A record repeats the name for each ball. This limits the size of all of those, which keeps every
/// record small enough to be checked.
const MAX_TEXT_MEGABYTES: usize = 10;
/// A prize is rare if at most one ball in this many wins it.
const RARE_PRIZE_ODDS: u64 = 100;

/// One entry of the list: a prize, or a person's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Prize {
    /// What the result shows. Two entries may have the same name.
    pub name: String,
    /// How many balls win it. It may be 0.
    pub count: u32,
    /// The balls' colour, such as `#d8342c` or `gold`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
}

/// Whether the text can be the name of a prize or an award.
pub fn is_valid_name(text: &str) -> bool {
    !text.trim().is_empty() && text.chars().count() <= MAX_NAME_CHARS
}

fn is_valid_color(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || COLOR_PUNCTUATION.contains(c);
    text.len() <= MAX_COLOR_BYTES && text.chars().all(is_allowed)
}

/// Checks a list against the limits.
pub fn check_list(prizes: &[Prize]) -> Result<(), Problem> {
    let mut ball_count = 0;
    let mut text_bytes = 0;
    for (entry, Prize { name, count, color }) in (1..).zip(prizes) {
        if !is_valid_name(name) {
            return Err(Problem::EntryName { entry, limit: MAX_NAME_CHARS });
        }
        if !color.as_deref().is_none_or(is_valid_color) {
            return Err(Problem::EntryColor { entry });
        }
        let count = u64::from(*count);
        ball_count += count;
        if ball_count > u64::from(MAX_BALLS) || entry > MAX_BALLS as usize {
            return Err(Problem::TooManyBalls { limit: MAX_BALLS });
        }
        // A name with no balls is still written once, in the list itself.
        text_bytes += to_json(name).len() as u64 * count.max(1);
    }
    if text_bytes > (MAX_TEXT_MEGABYTES * BYTES_PER_MEGABYTE) as u64 {
        return Err(Problem::TooMuchText { megabytes: MAX_TEXT_MEGABYTES });
    }
    if ball_count == 0 {
        return Err(Problem::NoPrizes);
    }
    Ok(())
}

/// Given each entry's number of balls, returns whether it rings the bell unless the organiser says
/// otherwise.
///
/// An entry does if at most one ball in a hundred wins it. So do the entries with the fewest balls,
/// unless all have the same number. In a list of names, where that number is 1, every entry rings
/// the bell, since whoever is drawn has won. An entry without balls never does.
pub fn top_prizes(counts: &[u32]) -> Vec<bool> {
    let total: u64 = counts.iter().map(|&count| u64::from(count)).sum();
    let min_count = counts.iter().copied().filter(|&count| count > 0).min().unwrap_or(0);
    let rarest_is_top = min_count == 1 || counts.iter().any(|&count| count > min_count);
    let is_top = |&count: &u32| {
        let is_rare = u64::from(count) * RARE_PRIZE_ODDS <= total;
        count > 0 && (is_rare || (rarest_is_top && count == min_count))
    };
    counts.iter().map(is_top).collect()
}

#[test]
fn the_bell_rings_for_rare_prizes_wherever_they_are_listed() {
    assert_eq!(top_prizes(&[1, 5, 100, 200, 400]), [true, true, false, false, false]);
    assert_eq!(top_prizes(&[20, 0, 3]), [false, false, true]);
    assert_eq!(top_prizes(&[1, 1]), [true, true]);
    assert_eq!(top_prizes(&[5, 5]), [false, false]);
}
