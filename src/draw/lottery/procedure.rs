//! The commitment, the shuffle and the seal. `docs/draw-procedure.md` specifies every byte, and
//! records in people's hands depend on it: a change here is a new version, beside these two.

use chacha20::ChaCha20;
use chacha20::cipher::{KeyIvInit, StreamCipher};
use sha2::{Digest, Sha256};

use super::{Draw, Prize, Round};

/// The version of the procedure, the saved draw and the record: only rounds need the second.
pub fn version(rounds: &[Round]) -> u32 {
    if rounds.is_empty() { 1 } else { 2 }
}

/// The secret that decides the order.
pub type Seed = [u8; 32];
pub type Hash = [u8; 32];

/// SHA-256 over fields that carry their lengths, so that no two inputs run together the same way.
struct Message(Sha256);

impl Message {
    fn new(purpose: &str, seed: &Seed, rounds: &[Round]) -> Self {
        Self(Sha256::new()).text(purpose).number(version(rounds)).bytes(seed)
    }

    fn bytes(self, bytes: &[u8]) -> Self {
        Self(self.0.chain_update(bytes))
    }

    fn number(self, number: u32) -> Self {
        self.bytes(&number.to_be_bytes())
    }

    fn text(self, text: &str) -> Self {
        self.number(text.len() as u32).bytes(text.as_bytes())
    }

    fn list<T>(self, items: &[T], add: impl FnMut(Self, &T) -> Self) -> Self {
        items.iter().fold(self.number(items.len() as u32), add)
    }

    fn hash(self) -> Hash {
        self.0.finalize().into()
    }
}

/// Binds the organiser to the seed, the prizes and the rounds without giving the seed away.
pub fn commitment(seed: &Seed, prizes: &[Prize], rounds: &[Round]) -> Hash {
    let message = Message::new("garapon commitment", seed, rounds).list(prizes, |message, it| {
        message.text(&it.name).number(it.count).text(it.color.as_deref().unwrap_or(""))
    });
    if rounds.is_empty() {
        return message.hash();
    }
    message.list(rounds, |message, it| message.text(&it.award).number(it.winners)).hash()
}

/// Binds the organiser to what the commitment could not: the audience's values, how many balls
/// were drawn, and the voids. All else in a record follows from these.
pub fn seal(draw: &Draw) -> Hash {
    let voids: Vec<_> = draw.voided.iter().collect();
    Message::new("garapon seal", &draw.seed, &draw.rounds)
        .bytes(&draw.commitment)
        .list(&draw.mix, |message, value| message.text(value))
        .number(draw.drawn as u32)
        .list(&voids, |message, &(&index, &at)| message.number(index as u32).number(at as u32))
        .hash()
}

/// Every ball in the order in which it leaves, each as its prize's place in the list.
pub fn order(seed: &Seed, prizes: &[Prize], rounds: &[Round], mix: &[String]) -> Vec<u32> {
    let key = Message::new("garapon order", seed, rounds)
        .bytes(&commitment(seed, prizes, rounds))
        .list(mix, |message, value| message.text(value))
        .hash();
    let mut stream = ChaCha20::new(&key.into(), &[0; 12].into());
    let mut next_word = || {
        let mut word = [0; 4];
        stream.apply_keystream(&mut word);
        u32::from_le_bytes(word)
    };

    let mut balls: Vec<u32> =
        (0..).zip(prizes).flat_map(|(entry, prize)| (0..prize.count).map(move |_| entry)).collect();
    // Fisher–Yates: each place takes one of the balls that are left, all equally likely.
    for place in 0..balls.len() {
        let left = (balls.len() - place) as u32;
        balls.swap(place, place + below(left, &mut next_word) as usize);
    }
    balls
}

/// A uniform number in `0..bound`. A plain remainder would favour the small ones, so words past
/// the last whole multiple of `bound` are thrown away.
fn below(bound: u32, mut next_word: impl FnMut() -> u32) -> u32 {
    const WORDS: u64 = 1 << 32;
    let usable = WORDS - WORDS % u64::from(bound);
    loop {
        let word = next_word();
        if u64::from(word) < usable {
            return word % bound;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    fn singles(count: usize) -> Vec<Prize> {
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
        samples.for_each(|sample| *seen.entry(sample).or_default() += 1.0);
        assert_eq!(seen.len(), outcomes);
        let expected = seen.values().sum::<f64>() / outcomes as f64;
        seen.values().map(|count| (count - expected).powi(2) / expected).sum()
    }

    /// The central 99.8% of the chi-square distribution with 119 degrees of freedom.
    const PLAUSIBLE: std::ops::Range<f64> = 76.9..172.5;

    #[test]
    fn every_order_of_five_balls_is_equally_likely() {
        let prizes = singles(5);
        let by_seed = chi_square(120, (0..60_000).map(|n| order(&seed(n), &prizes, &[], &[])));
        assert!(PLAUSIBLE.contains(&by_seed), "{by_seed}");
        let mixed = |n: u32| order(&seed(0), &prizes, &[], &[n.to_string()]);
        let by_mix = chi_square(120, (0..60_000).map(mixed));
        assert!(PLAUSIBLE.contains(&by_mix), "{by_mix}");
    }

    #[test]
    fn the_top_prize_is_equally_likely_at_every_place() {
        let mut prizes = singles(2);
        prizes[1].count = 119;
        let statistic = chi_square(120, (0..24_000).map(|n| order(&seed(n), &prizes, &[], &[])));
        assert!(PLAUSIBLE.contains(&statistic), "{statistic}");
    }

    #[test]
    fn words_that_would_bias_the_remainder_are_thrown_away() {
        // 2³² = 429,496,729 × 10 + 6, so the last six words are unusable.
        let mut words = [u32::MAX, u32::MAX - 5, u32::MAX - 6].into_iter();
        assert_eq!(below(10, || words.next().unwrap()), 9);
        assert_eq!(words.next(), None);
        assert_eq!(below(16, || u32::MAX), 15);
    }
}
