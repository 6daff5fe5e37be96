//! Awards, and the rule that says which of them a ball wins.

use serde::Serialize;

use super::prize::is_name;
use super::{MAX_BALLS, Problem, prize};

const MAX_ROUNDS: usize = 1000;
/// A record repeats the award for each of its winners.
const MAX_TEXT_MEGABYTES: usize = 2;

/// An award, and how many balls win it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    /// What its winners get.
    pub award: String,
    /// How many places it has, from 1.
    pub winners: u32,
}

/// The places of a draw's rounds, as they fill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Places {
    /// For each round, how many places have no winner.
    pub open: Vec<u32>,
    /// For each ball drawn, its round.
    pub taken: Vec<u32>,
}

impl Places {
    pub fn new(rounds: &[Round]) -> Result<Self, Problem> {
        let text = |round: &Round| round.award.len() as u64 * u64::from(round.winners);
        for (entry, Round { award, winners }) in (1..).zip(rounds) {
            if !is_name(award) {
                return Err(Problem::AwardName { entry, limit: prize::MAX_NAME_CHARS });
            }
            if !(1..=MAX_BALLS).contains(winners) {
                return Err(Problem::AwardWinners { entry, limit: MAX_BALLS });
            }
        }
        let megabytes = MAX_TEXT_MEGABYTES;
        let is_long = rounds.iter().map(text).sum::<u64>() > megabytes as u64 * 1_000_000;
        if is_long || rounds.len() > MAX_ROUNDS {
            return Err(Problem::TooManyAwards { limit: MAX_ROUNDS, megabytes });
        }
        Ok(Self { open: rounds.iter().map(|round| round.winners).collect(), taken: Vec::new() })
    }

    /// Gives the next ball to the first round that has a place open, and says whether one had.
    pub fn take(&mut self) -> bool {
        let Some(round) = self.open.iter().position(|&open| open > 0) else { return false };
        self.open[round] -= 1;
        self.taken.push(round as u32);
        true
    }

    /// Opens a ball's place again.
    pub fn give_up(&mut self, index: usize) {
        self.open[self.taken[index] as usize] += 1;
    }
}
