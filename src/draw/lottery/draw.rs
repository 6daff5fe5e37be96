//! A draw in progress. The whole order is fixed before the first ball, and drawing a ball only
//! advances a position in that order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::procedure::{self, Hash, Seed};
use super::rounds::Places;
use super::{Prize, Problem, Round, prize};

/// The longest value that the audience may mix in.
const MAX_MIX_CHARS: usize = 200;
const MAX_MIX_VALUES: usize = 20;

/// One ball that has left the drum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Its position in the order, from 0.
    pub index: usize,
    /// The name of what it wins.
    pub prize: String,
    /// Whether the result was set aside, as when the winner is absent. The ball does not go back.
    #[serde(default)]
    pub void: bool,
}

/// The voiding of one result. Voids sort by when they happened.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Void {
    /// How many balls had been drawn by then.
    pub voided_at: usize,
    /// The index of the result.
    pub index: usize,
}

/// A draw, including its secret seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draw {
    pub(super) seed: Seed,
    pub(super) commitment: Hash,
    pub(super) prizes: Vec<Prize>,
    pub(super) rounds: Vec<Round>,
    places: Places,
    /// The values from the audience that were mixed into the shuffle.
    pub(super) mix_values: Vec<String>,
    /// Every ball in the order in which it leaves, as an index into `prizes`.
    order: Vec<u32>,
    pub(super) drawn_count: usize,
    /// For the index of each void result, how many balls had been drawn when it was voided. A draw
    /// without rounds does not keep that number, and has 0 instead.
    pub(super) voided_at: BTreeMap<usize, usize>,
    pub(super) has_ended: bool,
}

impl Draw {
    /// Starts a draw. `seed` must come from the system's randomness and stay secret.
    pub fn new(prizes: Vec<Prize>, seed: Seed) -> Result<Self, Problem> {
        Self::with_rounds(prizes, Vec::new(), seed)
    }

    /// Starts a draw in which the balls win the awards of `rounds`, in order. The commitment covers
    /// the rounds too. `seed` must come from the system's randomness and stay secret.
    pub fn with_rounds(
        prizes: Vec<Prize>,
        rounds: Vec<Round>,
        seed: Seed,
    ) -> Result<Self, Problem> {
        Self::with_mix_values(prizes, rounds, seed, Vec::new())
    }

    pub(super) fn with_mix_values(
        prizes: Vec<Prize>,
        rounds: Vec<Round>,
        seed: Seed,
        mix_values: Vec<String>,
    ) -> Result<Self, Problem> {
        prize::check_list(&prizes)?;
        check_mix_values(&mix_values)?;
        Ok(Self {
            places: Places::new(&rounds)?,
            commitment: procedure::commitment(&seed, &prizes, &rounds),
            order: procedure::order(&seed, &prizes, &rounds, &mix_values),
            seed,
            prizes,
            rounds,
            mix_values,
            drawn_count: 0,
            voided_at: BTreeMap::new(),
            has_ended: false,
        })
    }

    /// The hash to publish before the first ball, as 64 hex digits.
    pub fn commitment(&self) -> String {
        hex::encode(self.commitment)
    }

    /// Shuffles again with a value from the audience, in addition to any earlier values. This is
    /// possible only before the first ball.
    pub fn mix(&mut self, value: &str) -> Result<(), Problem> {
        self.check_not_ended()?;
        if self.drawn_count > 0 {
            return Err(Problem::MixTooLate);
        }
        let mut values = self.mix_values.clone();
        values.push(value.into());
        *self = Self::with_mix_values(self.prizes.clone(), self.rounds.clone(), self.seed, values)?;
        Ok(())
    }

    /// Draws the next ball. Returns `None` if the drum is empty, or if the draw has rounds and none
    /// of them has an open place.
    pub fn next_ball(&mut self) -> Result<Option<Outcome>, Problem> {
        self.check_not_ended()?;
        if !self.try_draw_ball() {
            return Ok(None);
        }
        Ok(Some(self.outcome(self.drawn_count - 1)))
    }

    /// Marks a result as void, which reopens its place in its round. It stays in the record.
    pub fn void(&mut self, index: usize) -> Result<(), Problem> {
        self.check_not_ended()?;
        if index >= self.drawn_count {
            return Err(Problem::NotDrawn { index: index.to_string() });
        }
        if !self.has_rounds() {
            self.voided_at.insert(index, 0);
        } else if !self.voided_at.contains_key(&index) {
            self.voided_at.insert(index, self.drawn_count);
            self.places.reopen(index);
        }
        Ok(())
    }

    /// The prizes that the commitment covers.
    pub fn prizes(&self) -> &[Prize] {
        &self.prizes
    }

    /// The rounds that the commitment covers.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// For each ball drawn so far, an index into [`Draw::prizes`].
    pub fn drawn_entries(&self) -> &[u32] {
        &self.order[..self.drawn_count]
    }

    /// For each ball drawn so far, an index into [`Draw::rounds`]. It is empty if there are no
    /// rounds.
    pub fn drawn_rounds(&self) -> &[u32] {
        &self.places.round_of_ball
    }

    /// For each round, how many of its places have no winner.
    pub fn open_places(&self) -> &[u32] {
        &self.places.open_counts
    }

    /// How many balls are still in the drum.
    pub fn remaining(&self) -> usize {
        self.order.len() - self.drawn_count
    }

    pub(super) fn has_rounds(&self) -> bool {
        !self.rounds.is_empty()
    }

    pub(super) fn outcome(&self, index: usize) -> Outcome {
        let prize = self.prizes[self.order[index] as usize].name.clone();
        Outcome { index, prize, void: self.voided_at.contains_key(&index) }
    }

    /// Draws `result_count` balls from the start, and makes each void at the moment that it states.
    /// The moment matters because a void reopens a place, which decides the next ball's award.
    pub(super) fn replay(
        &mut self,
        result_count: usize,
        mut voids: Vec<Void>,
    ) -> Result<(), Problem> {
        if result_count > self.order.len() {
            return Err(Problem::TooManyResults { results: result_count, balls: self.order.len() });
        }
        voids.sort_unstable();
        for Void { voided_at, index } in voids {
            // A result can be voided only after it was drawn, and before the end. If there is no
            // such result at all, `void` refuses it.
            let is_possible_moment = index < voided_at && voided_at <= result_count;
            if index < result_count && !is_possible_moment {
                return Err(Problem::WrongVoid { ball: index + 1 });
            }
            self.draw_until(voided_at.min(result_count))?;
            self.void(index)?;
        }
        self.draw_until(result_count)
    }

    fn draw_until(&mut self, drawn_count: usize) -> Result<(), Problem> {
        while self.drawn_count < drawn_count {
            if !self.try_draw_ball() {
                return Err(Problem::NoPlace { ball: self.drawn_count + 1 });
            }
        }
        Ok(())
    }

    /// Returns false, and changes nothing, if there is no ball left or no place for it to take.
    fn try_draw_ball(&mut self) -> bool {
        if self.remaining() == 0 {
            return false;
        }
        if self.has_rounds() && !self.places.try_fill_next() {
            return false;
        }
        self.drawn_count += 1;
        true
    }

    fn check_not_ended(&self) -> Result<(), Problem> {
        if self.has_ended { Err(Problem::Ended) } else { Ok(()) }
    }
}

fn check_mix_values(values: &[String]) -> Result<(), Problem> {
    let is_invalid = |text: &String| text.trim().is_empty() || text.chars().count() > MAX_MIX_CHARS;
    if values.len() > MAX_MIX_VALUES || values.iter().any(is_invalid) {
        return Err(Problem::BadMix { limit: MAX_MIX_CHARS, times: MAX_MIX_VALUES });
    }
    Ok(())
}
