//! The kinds of machine: which hands pay, and which cards are wild.

use super::Line;
use crate::{Rank, poker::Hand};

/// The ranks of each straight, with bit `rank as usize` set for each, from A-2-3-4-5 to the royal.
pub const STRAIGHTS: [u16; 10] = [
    0x100f, 0x1f, 0x3e, 0x7c, 0xf8, 0x1f0, 0x3e0, 0x7c0, 0xf80, 0x1f00,
];

/// A kind of machine. Its pay tables all have the same rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Family {
    Jacks,
    Bonus,
    DoubleDouble,
    Deuces,
}

impl Family {
    /// Every family.
    pub const ALL: [Family; 4] = [
        Family::Jacks,
        Family::Bonus,
        Family::DoubleDouble,
        Family::Deuces,
    ];

    /// Its word in links and on the command line.
    pub const fn key(self) -> &'static str {
        ["jacks", "bonus", "double-double", "deuces"][self as usize]
    }

    /// As a machine's glass has it.
    pub const fn title(self) -> &'static str {
        [
            "Jacks or Better",
            "Bonus Poker",
            "Double Double Bonus",
            "Deuces Wild",
        ][self as usize]
    }

    /// The rows of its pay tables, from the top.
    pub const fn lines(self) -> &'static [Line] {
        use Line::*;
        match self {
            Family::Jacks => &[
                RoyalFlush,
                StraightFlush,
                FourOfAKind,
                FullHouse,
                Flush,
                Straight,
                ThreeOfAKind,
                TwoPair,
                JacksOrBetter,
            ],
            Family::Bonus => &[
                RoyalFlush,
                StraightFlush,
                FourAces,
                FourLow,
                FourOfAKind,
                FullHouse,
                Flush,
                Straight,
                ThreeOfAKind,
                TwoPair,
                JacksOrBetter,
            ],
            Family::DoubleDouble => &[
                RoyalFlush,
                StraightFlush,
                FourAcesWithKicker,
                FourLowWithKicker,
                FourAces,
                FourLow,
                FourOfAKind,
                FullHouse,
                Flush,
                Straight,
                ThreeOfAKind,
                TwoPair,
                JacksOrBetter,
            ],
            Family::Deuces => &[
                RoyalFlush,
                FourDeuces,
                WildRoyalFlush,
                FiveOfAKind,
                StraightFlush,
                FourOfAKind,
                FullHouse,
                Flush,
                Straight,
                ThreeOfAKind,
            ],
        }
    }

    /// Whether a card of this rank stands for any other.
    pub fn is_wild(self, rank: Rank) -> bool {
        self == Family::Deuces && rank == Rank::Two
    }

    /// The best row that a hand makes, if it makes one.
    pub fn line(self, hand: &Hand) -> Option<Line> {
        let (mut counts, mut suits) = ([0; 13], 0u8);
        for card in hand.0 {
            counts[card.rank() as usize] += 1;
            suits |= u8::from(!self.is_wild(card.rank())) << card.suit() as u8;
        }
        self.line_of_ranks(counts, suits.is_power_of_two())
    }

    /// The same, given how many of the five cards there are of each rank, and whether all that are
    /// not wild share a suit.
    pub fn line_of_ranks(self, mut counts: [u8; 13], is_suited: bool) -> Option<Line> {
        let wild = if self.is_wild(Rank::Two) {
            core::mem::take(&mut counts[0])
        } else {
            0
        };
        let (mut ranks, mut most, mut set, mut odd) = (0u16, 0, Rank::Two, Rank::Two);
        for (rank, count) in Rank::ALL.into_iter().zip(counts).filter(|rank| rank.1 > 0) {
            ranks |= 1 << rank as u8;
            if count > most {
                (most, set) = (count, rank);
            }
            if count == 1 {
                odd = rank;
            }
        }
        let fits = |straight: &u16| most == 1 && ranks & !straight == 0;
        let (is_straight, is_royal) =
            (STRAIGHTS.iter().any(fits), is_suited && fits(&STRAIGHTS[9]));
        Some(match (most + wild, ranks.count_ones()) {
            _ if is_royal && wild == 0 => Line::RoyalFlush,
            _ if wild == 4 => Line::FourDeuces,
            _ if is_royal => Line::WildRoyalFlush,
            (5, _) if wild > 0 => Line::FiveOfAKind,
            _ if is_straight && is_suited => Line::StraightFlush,
            (4, _) => self.four_of(set, odd),
            (_, 2) => Line::FullHouse,
            _ if is_suited => Line::Flush,
            _ if is_straight => Line::Straight,
            (3, _) => Line::ThreeOfAKind,
            _ if self == Family::Deuces => return None,
            (2, 3) => Line::TwoPair,
            (2, _) if set >= Rank::Jack => Line::JacksOrBetter,
            _ => return None,
        })
    }

    fn four_of(self, set: Rank, kicker: Rank) -> Line {
        let has_kicker =
            self == Family::DoubleDouble && (kicker <= Rank::Four || kicker == Rank::Ace);
        match (self, set) {
            (Family::Jacks | Family::Deuces, _) => Line::FourOfAKind,
            (_, Rank::Ace) if has_kicker => Line::FourAcesWithKicker,
            (_, Rank::Ace) => Line::FourAces,
            (_, Rank::Two | Rank::Three | Rank::Four) if has_kicker => Line::FourLowWithKicker,
            (_, Rank::Two | Rank::Three | Rank::Four) => Line::FourLow,
            _ => Line::FourOfAKind,
        }
    }
}
