//! What happens at the table, as the player sees it.

use super::{Move, Outcome};
use crate::{Card, Chips};

/// One thing that happened. No event gives the hole card away before it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The balance was set to this.
    BalanceSet(Chips),
    /// The table was cleared and this bet placed.
    Started(Chips),
    /// All cards that are not on the table were shuffled.
    Shuffled,
    /// The hand whose turn it is got a card.
    PlayerCard(Card),
    /// The dealer got a card face up.
    DealerCard(Card),
    /// The dealer got a card face down.
    HoleDealt,
    /// The player must insure or decline.
    InsuranceOffered,
    /// Insurance won or lost this much.
    InsuranceSettled(Chips),
    /// It is the turn of the hand with this index.
    Turn(u8),
    /// The player made a move.
    Moved(Move),
    /// The player's turn is over, and the dealer shows the hole card.
    HoleTurned(Card),
    /// A hand was paid or taken.
    HandSettled {
        /// Its index.
        hand: u8,
        /// Who won, and why.
        outcome: Outcome,
        /// What it won or lost.
        net: Chips,
    },
    /// The round is over, and won or lost this much in all.
    RoundOver(Chips),
}

/// The events of one action. The longest case, splitting into four hands that all end by
/// themselves before a dealer's longest draw, needs fewer than 40.
pub type Events = heapless::Vec<Event, 40>;
