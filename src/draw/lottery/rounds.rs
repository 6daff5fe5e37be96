//! Awards, and the rule that says which of them a ball wins.
//!
//! A *round* is one award with a number of *places* for winners. Each ball takes a place in the
//! first round that has one open.

use serde::Serialize;

use super::prize::{MAX_NAME_CHARS, is_valid_name};
use super::{BYTES_PER_MEGABYTE, MAX_BALLS, Problem};

const MAX_ROUNDS: usize = 1000;
/// A record repeats the award's name for each of its winners. This limits the size of all of those.
const MAX_TEXT_MEGABYTES: usize = 2;

/// An award, and how many balls win it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    /// What its winners get.
    pub award: String,
    /// How many winners it has, which must be at least 1.
    pub winners: u32,
}

/// Keeps track of the places in a draw's rounds as they fill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Places {
    /// For each round, how many places have no winner.
    pub open_counts: Vec<u32>,
    /// For each ball drawn, the index of its round.
    pub round_of_ball: Vec<u32>,
}

impl Places {
    /// Checks the rounds against the limits, and opens all their places.
    pub fn new(rounds: &[Round]) -> Result<Self, Problem> {
        check_rounds(rounds)?;
        let open_counts = rounds.iter().map(|round| round.winners).collect();
        Ok(Self { open_counts, round_of_ball: Vec::new() })
    }

    /// Gives the next ball a place in the first round that has one open. Returns false if none has.
    pub fn try_fill_next(&mut self) -> bool {
        let Some(round) = self.open_counts.iter().position(|&open| open > 0) else { return false };
        self.open_counts[round] -= 1;
        self.round_of_ball.push(round as u32);
        true
    }

    /// Opens the place that a ball took, for a later ball to fill.
    pub fn reopen(&mut self, ball_index: usize) {
        let round = self.round_of_ball[ball_index];
        self.open_counts[round as usize] += 1;
    }
}

fn check_rounds(rounds: &[Round]) -> Result<(), Problem> {
    let mut text_bytes = 0;
    for (entry, Round { award, winners }) in (1..).zip(rounds) {
        if !is_valid_name(award) {
            return Err(Problem::AwardName { entry, limit: MAX_NAME_CHARS });
        }
        if !(1..=MAX_BALLS).contains(winners) {
            return Err(Problem::AwardWinners { entry, limit: MAX_BALLS });
        }
        text_bytes += award.len() as u64 * u64::from(*winners);
    }
    let max_text_bytes = (MAX_TEXT_MEGABYTES * BYTES_PER_MEGABYTE) as u64;
    if text_bytes > max_text_bytes || rounds.len() > MAX_ROUNDS {
        return Err(Problem::TooManyAwards { limit: MAX_ROUNDS, megabytes: MAX_TEXT_MEGABYTES });
    }
    Ok(())
}
