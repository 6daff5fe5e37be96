//! A draw in progress. The whole order is fixed before the first ball; drawing only moves a mark.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::procedure::{self, Hash, Seed};
use super::rounds::Places;
use super::{Prize, Problem, Round, prize};

const MAX_MIX_CHARS: usize = 200;
const MAX_MIX_VALUES: usize = 20;

/// One ball that has left the drum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Its place in the order, from 0.
    pub index: usize,
    /// The name of what it wins.
    pub prize: String,
    /// Whether the result was set aside, as when the winner is absent. The ball does not go back.
    #[serde(default)]
    pub void: bool,
}

/// A draw, secret included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draw {
    pub(super) seed: Seed,
    pub(super) commitment: Hash,
    pub(super) prizes: Vec<Prize>,
    pub(super) rounds: Vec<Round>,
    places: Places,
    pub(super) mix: Vec<String>,
    pub(super) order: Vec<u32>,
    pub(super) drawn: usize,
    /// How many balls had been drawn at each result's void. Without rounds that is not kept: 0.
    pub(super) voided: BTreeMap<usize, usize>,
    pub(super) ended: bool,
}

impl Draw {
    /// Fills the drum. `seed` must come from the system's randomness and stay secret.
    pub fn new(prizes: Vec<Prize>, seed: Seed) -> Result<Self, Problem> {
        Self::with_rounds(prizes, Vec::new(), seed)
    }

    /// The same, with awards for the balls to win. They are sealed in the commitment.
    pub fn with_rounds(
        prizes: Vec<Prize>,
        rounds: Vec<Round>,
        seed: Seed,
    ) -> Result<Self, Problem> {
        Self::mixed(prizes, rounds, seed, Vec::new())
    }

    pub(super) fn mixed(
        prizes: Vec<Prize>,
        rounds: Vec<Round>,
        seed: Seed,
        mix: Vec<String>,
    ) -> Result<Self, Problem> {
        prize::check(&prizes)?;
        let is_bad = |text: &String| text.trim().is_empty() || text.chars().count() > MAX_MIX_CHARS;
        if mix.len() > MAX_MIX_VALUES || mix.iter().any(is_bad) {
            return Err(Problem::BadMix { limit: MAX_MIX_CHARS, times: MAX_MIX_VALUES });
        }
        Ok(Self {
            places: Places::new(&rounds)?,
            commitment: procedure::commitment(&seed, &prizes, &rounds),
            order: procedure::order(&seed, &prizes, &rounds, &mix),
            seed,
            prizes,
            rounds,
            mix,
            drawn: 0,
            voided: BTreeMap::new(),
            ended: false,
        })
    }

    /// The hash to publish before the first ball, as 64 hex digits.
    pub fn commitment(&self) -> String {
        hex::encode(self.commitment)
    }

    /// Shuffles again with a value from the audience. It adds to earlier values and replaces none.
    pub fn mix(&mut self, value: &str) -> Result<(), Problem> {
        self.check_open()?;
        if self.drawn > 0 {
            return Err(Problem::MixTooLate);
        }
        let mix = [&self.mix[..], &[value.into()]].concat();
        *self = Self::mixed(self.prizes.clone(), self.rounds.clone(), self.seed, mix)?;
        Ok(())
    }

    /// Takes the next ball, or `None` if the drum is empty or no round has a place open.
    pub fn next_ball(&mut self) -> Result<Option<Outcome>, Problem> {
        self.check_open()?;
        Ok(self.advance().then(|| self.outcome(self.drawn - 1)))
    }

    pub(super) fn advance(&mut self) -> bool {
        let goes = self.remaining() > 0 && (self.rounds.is_empty() || self.places.take());
        self.drawn += usize::from(goes);
        goes
    }

    /// Marks a result void, which opens its place in its round again. It stays in the record.
    pub fn void(&mut self, index: usize) -> Result<(), Problem> {
        self.check_open()?;
        if index >= self.drawn {
            return Err(Problem::NotDrawn { index: index.to_string() });
        }
        if self.rounds.is_empty() {
            self.voided.insert(index, 0);
        } else if !self.voided.contains_key(&index) {
            self.voided.insert(index, self.drawn);
            self.places.give_up(index);
        }
        Ok(())
    }

    /// The rounds, as they were committed to.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// For each ball drawn so far, its round. Empty in a draw without rounds.
    pub fn drawn_rounds(&self) -> &[u32] {
        &self.places.taken
    }

    /// For each round, how many of its places have no winner.
    pub fn open_places(&self) -> &[u32] {
        &self.places.open
    }

    /// For each ball drawn so far, its prize's place in the list.
    pub fn drawn_entries(&self) -> &[u32] {
        &self.order[..self.drawn]
    }

    /// How many balls are still in the drum.
    pub fn remaining(&self) -> usize {
        self.order.len() - self.drawn
    }

    /// The list, as it was committed to.
    pub fn prizes(&self) -> &[Prize] {
        &self.prizes
    }

    pub(super) fn outcome(&self, index: usize) -> Outcome {
        let prize = self.prizes[self.order[index] as usize].name.clone();
        Outcome { index, prize, void: self.voided.contains_key(&index) }
    }

    fn check_open(&self) -> Result<(), Problem> {
        if self.ended { Err(Problem::Ended) } else { Ok(()) }
    }
}
