//! Repeatable luck for a dealer's mixed choices.

use arcade_rules::{Seed, poker::Board};

/// Seeds every choice of one hand, so that a saved or linked hand plays the same way again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice(pub u64);

impl Dice {
    /// The number for [`Dealer::choose`](crate::Dealer::choose) at this point of the hand.
    pub fn roll(self, board: &Board) -> u32 {
        self.nth(board.moves().count() as u64)
    }

    /// The dice for the hand after this one.
    #[must_use]
    pub fn next_hand(self) -> Dice {
        Dice(u64::from(self.nth(100)) << 32 | u64::from(self.nth(101)))
    }

    /// Counts down from the top, since a practice deck counts up through the same seed.
    fn nth(self, index: u64) -> u32 {
        Seed::from_number(self.0).pick(u64::MAX - index, u32::MAX)
    }
}
