//! What happens at the table, as the player sees it.

use super::{Line, Move, Outcome, Owner, SideBet};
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
    /// The round is over, and the player won or lost this much in all.
    RoundOver(Chips),
    /// A full table was cleared for its bets.
    Cleared,
    /// A bet opened the next spot.
    Placed {
        /// Where it is.
        seat: u8,
        /// Whose it is.
        owner: Owner,
        /// The main bet.
        bet: Chips,
    },
    /// This much was put on a side bet of the spot just opened.
    SidePlaced(SideBet, Chips),
    /// The dealer turned to the spot with this index. Until the next, events are about that spot.
    Spot(u8),
    /// A side bet was paid or taken.
    SideSettled(SideBet, Line),
}

/// The events of one action at a table of one spot. The longest case, splitting into four hands that all end by
/// themselves before a dealer's longest draw, needs fewer than 40.
pub type Events = heapless::Vec<Event, 40>;
