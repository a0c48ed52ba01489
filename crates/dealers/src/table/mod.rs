//! The characters of the poker table, and how they read it.
//!
//! Each works out what the others are likely to hold from their betting and their draws, and from
//! that what each move is worth. Their styles are what they then do about it.

mod character;
mod ladder;
mod range;
mod reputation;
mod worth;

pub use character::{Character, ParseCharacterError, sound_move};
pub use ladder::{ByRung, Rung, standard_discards};
pub use range::Range;
pub use reputation::Reputation;

use arcade_rules::table::{MOST_SEATS, View};

/// A decision: the view of the seat to act, and how each seat has been seen to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Spot {
    /// The hand so far.
    pub view: View,
    /// By seat.
    pub reputations: [Reputation; MOST_SEATS],
}

impl Spot {
    /// The other seats that are still in, each with what it may hold.
    pub fn ranges(&self) -> heapless::Vec<Range, MOST_SEATS> {
        let View { board, seat, .. } = &self.view;
        let others = board.still_in().without(*seat).iter();
        others
            .map(|other| Range::of(board, other, &self.reputations[other]))
            .collect()
    }

    /// How many of those still in act after this seat, once the draw is over.
    pub fn behind(&self) -> usize {
        self.view
            .board
            .still_in()
            .iter()
            .filter(|&other| other > self.view.seat)
            .count()
    }
}
