//! Cutting a run into pieces that can be done in any order.

use super::shoe::SuitedShoe;
use arcade_rules::{CardSource, Seed, blackjack::Rules};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// One piece of a run: some rounds or hands, from a fresh shoe and a random stream of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Batch {
    seed: u64,
    index: u64,
    size: u64,
}

impl Batch {
    /// How many rounds or hands it has.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The cards that a [`Simulator`](crate::Simulator) deals in this batch, for a real game.
    pub fn shoe(&self, rules: &Rules) -> impl CardSource + use<> {
        SuitedShoe::new(rules.decks, rules.penetration, self.stream())
    }

    pub(crate) fn stream(&self) -> Xoshiro256PlusPlus {
        stream(self.seed, self.index)
    }
}

/// ChaCha spreads the seed, so that neighbouring seeds and batches share nothing.
pub(crate) fn stream(seed: u64, index: u64) -> Xoshiro256PlusPlus {
    let word =
        |word: usize| Seed::from_number(seed).pick(index.wrapping_mul(8) + word as u64, u32::MAX);
    let words: [[u8; 4]; 8] = std::array::from_fn(|place| word(place).to_le_bytes());
    Xoshiro256PlusPlus::from_seed(std::array::from_fn(|place| words[place / 4][place % 4]))
}

/// A run of so many rounds or hands from one seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Batches {
    seed: u64,
    total: u64,
}

impl Batches {
    /// The size of every batch but the last. Changing it changes what a seed gives.
    const SIZE: u64 = 50_000;

    /// A run of `total` in all.
    pub fn new(seed: u64, total: u64) -> Batches {
        Batches { seed, total }
    }

    /// The seed that it is dealt from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many batches there are.
    pub fn count(&self) -> u64 {
        self.total.div_ceil(Self::SIZE)
    }

    /// A batch by its number, from 0. Those past the end are empty.
    pub fn get(&self, index: u64) -> Batch {
        let left = self.total.saturating_sub(index.saturating_mul(Self::SIZE));
        Batch {
            seed: self.seed,
            index,
            size: left.min(Self::SIZE),
        }
    }
}
