//! Repeatable luck.

use arcade_rules::Seed;

/// A source of chance that is saved with its game, so that a game resumes as it would have gone on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Dice(u32);

impl Dice {
    /// Dice whose rolls all follow from `seed`.
    pub const fn new(seed: u32) -> Dice {
        Dice(seed)
    }

    /// A number below `bound`, or 0 if that is 0.
    pub fn roll(&mut self, bound: u8) -> u8 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        self.peek(0, bound)
    }

    /// One of `options`, each as likely as another.
    pub fn choose(&mut self, mut options: impl Iterator<Item = u8> + Clone) -> Option<u8> {
        let count = options.clone().count() as u8;
        options.nth(self.roll(count).into())
    }

    /// The `index`th of a series of numbers below `bound`, which stays the same until the next roll.
    pub(crate) fn peek(self, index: u8, bound: u8) -> u8 {
        Seed::from_number(self.0.into()).pick(index.into(), bound.max(1).into()) as u8
    }
}

impl From<Seed> for Dice {
    fn from(seed: Seed) -> Dice {
        Dice(seed.pick(0, u32::MAX))
    }
}
