//! The commitment, the shuffle and the seal.
//!
//! `docs/draw-procedure.md` specifies every byte, and records that people already hold depend on
//! it. So any change here must be a new version, with the existing versions kept beside it.

use chacha20::ChaCha20;
use chacha20::cipher::{KeyIvInit, StreamCipher};
use sha2::{Digest, Sha256};

use super::{Draw, Prize, Round};

/// The secret that decides the order of the balls.
pub type Seed = [u8; 32];
/// A SHA-256 hash.
pub type Hash = [u8; 32];

/// The version of the procedure, of the saved draw and of the record. Only a draw with rounds needs
/// version 2.
pub fn version(rounds: &[Round]) -> u32 {
    if rounds.is_empty() { 1 } else { 2 }
}

/// The hash that binds the organiser to the seed, the prizes and the rounds, without giving the
/// seed away.
pub fn commitment(seed: &Seed, prizes: &[Prize], rounds: &[Round]) -> Hash {
    let mut message = Message::new("garapon commitment", seed, rounds);
    message.add_number(prizes.len() as u32);
    for prize in prizes {
        message.add_text(&prize.name);
        message.add_number(prize.count);
        message.add_text(prize.color.as_deref().unwrap_or(""));
    }
    // Version 1 has no list of rounds, not even an empty one.
    if !rounds.is_empty() {
        message.add_number(rounds.len() as u32);
        for round in rounds {
            message.add_text(&round.award);
            message.add_number(round.winners);
        }
    }
    message.hash()
}

/// The hash that binds the organiser to what the commitment could not cover: the audience's values,
/// how many balls were drawn, and the voids. Everything else in a record follows from these.
pub fn seal(draw: &Draw) -> Hash {
    let mut message = Message::new("garapon seal", &draw.seed, &draw.rounds);
    message.add_bytes(&draw.commitment);
    message.add_texts(&draw.mix_values);
    message.add_number(draw.drawn_count as u32);
    message.add_number(draw.voided_at.len() as u32);
    for (&index, &voided_at) in &draw.voided_at {
        message.add_number(index as u32);
        message.add_number(voided_at as u32);
    }
    message.hash()
}

/// Returns every ball in the order in which it leaves, each as an index into `prizes`.
pub fn order(seed: &Seed, prizes: &[Prize], rounds: &[Round], mix_values: &[String]) -> Vec<u32> {
    let mut message = Message::new("garapon order", seed, rounds);
    message.add_bytes(&commitment(seed, prizes, rounds));
    message.add_texts(mix_values);
    let key = message.hash();

    let mut balls = Vec::new();
    for (prize_index, prize) in (0..).zip(prizes) {
        balls.extend(std::iter::repeat_n(prize_index, prize.count as usize));
    }
    shuffle(&mut balls, key);
    balls
}

/// The Fisher–Yates shuffle, with random numbers from the ChaCha20 keystream of `key`.
fn shuffle(balls: &mut [u32], key: Hash) {
    let nonce = [0; 12];
    let mut keystream = ChaCha20::new(&key.into(), &nonce.into());
    let mut next_word = || {
        let mut bytes = [0; 4];
        keystream.apply_keystream(&mut bytes);
        u32::from_le_bytes(bytes)
    };
    // Each position takes one of the remaining balls, all of which are equally likely.
    for position in 0..balls.len() {
        let remaining = (balls.len() - position) as u32;
        let chosen = position + uniform_below(remaining, &mut next_word) as usize;
        balls.swap(position, chosen);
    }
}

/// Returns a uniform random number in `0..bound`, by rejection sampling. A plain remainder would
/// favour small numbers, so words past the last whole multiple of `bound` are thrown away.
fn uniform_below(bound: u32, mut next_word: impl FnMut() -> u32) -> u32 {
    const POSSIBLE_WORDS: u64 = 1 << 32;
    let usable_words = POSSIBLE_WORDS - POSSIBLE_WORDS % u64::from(bound);
    loop {
        let word = next_word();
        if u64::from(word) < usable_words {
            return word % bound;
        }
    }
}

/// The input of a SHA-256 hash. Every text and list in it is preceded by its length, so different
/// inputs never give the same bytes.
struct Message(Sha256);

impl Message {
    /// Every message begins with its purpose, so that one kind of hash cannot pass for another.
    fn new(purpose: &str, seed: &Seed, rounds: &[Round]) -> Self {
        let mut message = Self(Sha256::new());
        message.add_text(purpose);
        message.add_number(version(rounds));
        message.add_bytes(seed);
        message
    }

    fn add_bytes(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn add_number(&mut self, number: u32) {
        self.add_bytes(&number.to_be_bytes());
    }

    fn add_text(&mut self, text: &str) {
        self.add_number(text.len() as u32);
        self.add_bytes(text.as_bytes());
    }

    fn add_texts(&mut self, texts: &[String]) {
        self.add_number(texts.len() as u32);
        for text in texts {
            self.add_text(text);
        }
    }

    fn hash(self) -> Hash {
        self.0.finalize().into()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn prizes_of_one_ball(count: usize) -> Vec<Prize> {
        (0..count).map(|n| Prize { name: n.to_string(), count: 1, color: None }).collect()
    }

    fn seed(number: u32) -> Seed {
        let mut seed = [0; 32];
        seed[..4].copy_from_slice(&number.to_le_bytes());
        seed
    }

    /// Pearson's statistic for `samples` that should fall evenly on `outcomes` different values.
    fn chi_square(outcomes: usize, samples: impl Iterator<Item = Vec<u32>>) -> f64 {
        let mut seen = HashMap::<_, f64>::new();
        for sample in samples {
            *seen.entry(sample).or_default() += 1.0;
        }
        assert_eq!(seen.len(), outcomes);
        let expected = seen.values().sum::<f64>() / outcomes as f64;
        seen.values().map(|count| (count - expected).powi(2) / expected).sum()
    }

    /// The central 99.8% of the chi-square distribution with 119 degrees of freedom.
    const PLAUSIBLE: std::ops::Range<f64> = 76.9..172.5;

    #[test]
    fn every_order_of_five_balls_is_equally_likely() {
        let prizes = prizes_of_one_ball(5);
        let by_seed = chi_square(120, (0..60_000).map(|n| order(&seed(n), &prizes, &[], &[])));
        assert!(PLAUSIBLE.contains(&by_seed), "{by_seed}");
        let mixed = |n: u32| order(&seed(0), &prizes, &[], &[n.to_string()]);
        let by_mix = chi_square(120, (0..60_000).map(mixed));
        assert!(PLAUSIBLE.contains(&by_mix), "{by_mix}");
    }

    #[test]
    fn the_top_prize_is_equally_likely_at_every_place() {
        let mut prizes = prizes_of_one_ball(2);
        prizes[1].count = 119;
        let statistic = chi_square(120, (0..24_000).map(|n| order(&seed(n), &prizes, &[], &[])));
        assert!(PLAUSIBLE.contains(&statistic), "{statistic}");
    }

    #[test]
    fn words_that_would_bias_the_remainder_are_thrown_away() {
        // 2³² = 429,496,729 × 10 + 6, so the last six words are unusable.
        let mut words = [u32::MAX, u32::MAX - 5, u32::MAX - 6].into_iter();
        assert_eq!(uniform_below(10, || words.next().unwrap()), 9);
        assert_eq!(words.next(), None);
        assert_eq!(uniform_below(16, || u32::MAX), 15);
    }
}
