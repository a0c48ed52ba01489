//! A betting spot: whose it is, what is staked on it, and its hands.

use super::{Line, Outcome, Total, total, total::is_two_card_21};
use crate::{Card, Chips};

/// The seats at a full table. Seat 0 is on the dealer's left, and is dealt to first.
pub const SEATS: usize = 7;
/// Where a player who is alone sits.
pub const MIDDLE_SEAT: u8 = 3;
/// The most spots that the player may take.
pub const MOST_OWN_SPOTS: u8 = 3;

/// The cards of one hand. Twenty-one aces and one more card is the longest there can be.
pub type Cards = heapless::Vec<Card, 22, u8>;

/// One of a spot's hands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hand {
    /// Its cards, in the order they came.
    pub cards: Cards,
    /// What rides on it.
    pub stake: Chips,
    /// Whether it came from a split.
    pub split: bool,
    /// Whether it was doubled.
    pub doubled: bool,
    /// Whether it was surrendered.
    pub surrendered: bool,
    /// How it ended and what it won, once it is settled.
    pub result: Option<(Outcome, Chips)>,
}

impl Hand {
    /// Its total.
    pub fn total(&self) -> Total {
        total(&self.cards)
    }

    /// Whether it is 21 in the first two cards of the round.
    pub fn is_natural(&self) -> bool {
        !self.split && is_two_card_21(&self.cards)
    }
}

/// Whose money is on a spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Owner {
    /// The one whose balance the game keeps.
    #[default]
    Player,
    /// Someone else, who can cover any stake. The number is for a front end to know them by.
    Neighbour(u8),
}

/// What is put on one spot before the deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wager {
    /// Whose it is.
    pub owner: Owner,
    /// The main bet.
    pub bet: Chips,
    /// By [`SideBet`](super::SideBet); zero where there is none.
    pub sides: [Chips; 2],
}

impl Wager {
    /// The player's bet, with no side bet.
    pub const fn of(bet: Chips) -> Wager {
        Wager {
            owner: Owner::Player,
            bet,
            sides: [Chips::ZERO; 2],
        }
    }

    /// The bet and the side bets together.
    pub fn total(&self) -> Chips {
        self.bet + self.sides[0] + self.sides[1]
    }
}

/// A round's wagers, by seat.
pub type Wagers = [Option<Wager>; SEATS];

/// A side bet on a spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Side {
    /// Zero if the bet was not made.
    pub stake: Chips,
    /// What the cards made, once it is settled.
    pub line: Option<Line>,
}

impl Side {
    /// What it won or lost, once it is settled.
    pub fn net(&self) -> Option<Chips> {
        Some(self.line?.net(self.stake))
    }
}

/// One bet in a round, and all that has come of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// Where it is, below [`SEATS`].
    pub seat: u8,
    /// Whose it is.
    pub owner: Owner,
    /// The opening bet of this round or the last.
    pub bet: Chips,
    /// The insurance at stake, until it is settled.
    pub insurance: Chips,
    /// What insurance won or lost, once it is settled.
    pub insurance_net: Option<Chips>,
    /// By [`SideBet`](super::SideBet).
    pub sides: [Side; 2],
    /// Its hands, in the order they are played.
    pub hands: heapless::Vec<Hand, 4, u8>,
    /// The index of the hand whose turn it is.
    pub active: u8,
}

impl Spot {
    /// Whether it is the player's.
    pub fn is_own(&self) -> bool {
        self.owner == Owner::Player
    }

    /// The hand whose turn it is, or was last.
    pub fn active_hand(&self) -> Option<&Hand> {
        self.hands.get(usize::from(self.active))
    }

    /// Whether it was dealt a natural.
    pub fn has_natural(&self) -> bool {
        self.hands.first().is_some_and(Hand::is_natural)
    }

    /// The cards of all its hands.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.hands.iter().flat_map(|hand| &hand.cards).copied()
    }

    /// What its hands and its insurance have won or lost so far.
    pub fn main_net(&self) -> Chips {
        let settled = self.hands.iter().filter_map(|hand| Some(hand.result?.1));
        settled.sum::<Chips>() + self.insurance_net.unwrap_or_default()
    }

    /// What its side bets have won or lost.
    pub fn side_net(&self) -> Chips {
        self.sides.iter().filter_map(Side::net).sum()
    }

    /// The money on it that is not yet settled.
    pub fn at_stake(&self) -> Chips {
        let hands = self.hands.iter().filter(|hand| hand.result.is_none());
        let sides = self.sides.iter().filter(|side| side.line.is_none());
        let stakes = hands.map(|hand| hand.stake);
        stakes.chain(sides.map(|side| side.stake)).sum::<Chips>() + self.insurance
    }
}
