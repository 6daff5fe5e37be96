//! What may go into the drum.

use serde::Serialize;

use super::Problem;

/// The most balls in one draw, and so also the most entries in its list.
pub const MAX_BALLS: u32 = 100_000;
pub const MAX_NAME_CHARS: usize = 200;
const MAX_COLOR_BYTES: usize = 32;
/// A record repeats the name for each ball. This keeps every record small enough to be checked.
const MAX_TEXT_MEGABYTES: usize = 10;

/// One entry of the list: a prize, or a person's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Prize {
    /// What the result shows. Two entries may share it.
    pub name: String,
    /// How many balls win it. It may be 0.
    pub count: u32,
    /// The balls' colour, such as `#d8342c` or `gold`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
}

pub fn is_name(text: &str) -> bool {
    !text.trim().is_empty() && text.chars().count() <= MAX_NAME_CHARS
}

/// Checks a list against the limits.
pub fn check(prizes: &[Prize]) -> Result<(), Problem> {
    let (mut balls, mut text) = (0_u64, 0_u64);
    for (entry, Prize { name, count, color }) in (1..).zip(prizes) {
        if !is_name(name) {
            return Err(Problem::EntryName { entry, limit: MAX_NAME_CHARS });
        }
        let color = color.as_deref().unwrap_or("");
        let is_plain = |c: char| c.is_alphanumeric() || "#(),.%/- ".contains(c);
        if color.len() > MAX_COLOR_BYTES || !color.chars().all(is_plain) {
            return Err(Problem::EntryColor { entry });
        }
        balls += u64::from(*count);
        if balls > MAX_BALLS.into() || entry > MAX_BALLS as usize {
            return Err(Problem::TooManyBalls { limit: MAX_BALLS });
        }
        text += serde_json::json!(name).to_string().len() as u64 * u64::from(*count.max(&1));
    }
    if text > MAX_TEXT_MEGABYTES as u64 * 1_000_000 {
        return Err(Problem::TooMuchText { megabytes: MAX_TEXT_MEGABYTES });
    }
    if balls == 0 { Err(Problem::NoPrizes) } else { Ok(()) }
}

/// Which entries ring the bell until the organiser says otherwise: the rarest, unless all are as
/// common as it, and any that at most one ball in a hundred wins.
/// In a list of names that is every entry, since whoever is drawn has won.
pub fn top_prizes(counts: &[u32]) -> Vec<bool> {
    let total: u64 = counts.iter().map(|&count| u64::from(count)).sum();
    let rarest = counts.iter().filter(|&&count| count > 0).min();
    let rarest = rarest.filter(|&rarest| *rarest == 1 || counts.iter().any(|count| count > rarest));
    let is_top = |count: &u32| Some(count) == rarest || u64::from(*count) * 100 <= total;
    counts.iter().map(|count| *count > 0 && is_top(count)).collect()
}

#[test]
fn the_bell_rings_for_rare_prizes_wherever_they_are_listed() {
    assert_eq!(top_prizes(&[1, 5, 100, 200, 400]), [true, true, false, false, false]);
    assert_eq!(top_prizes(&[20, 0, 3]), [false, false, true]);
    assert_eq!(top_prizes(&[1, 1]), [true, true]);
    assert_eq!(top_prizes(&[5, 5]), [false, false]);
}
