//! What a hand is worth.

use crate::{Card, Rank};
use core::fmt;

/// A card's points, with the ace as 1 and faces as 10.
#[inline]
pub const fn points(card: Card) -> u8 {
    match card.rank() {
        Rank::Ace => 1,
        Rank::Jack | Rank::Queen | Rank::King => 10,
        rank => rank as u8 + 2,
    }
}

/// A hand's total. It displays as `17` or `soft 17`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Total {
    /// The highest count that is not over 21, if there is one.
    pub points: u8,
    /// Whether an ace still counts 11.
    pub soft: bool,
}

impl Total {
    /// The total of cards that make `hard` with every ace as 1.
    #[inline]
    pub const fn from_hard(hard: u8, has_ace: bool) -> Total {
        // Two aces at 11 would make 22, so at most one stays there.
        let soft = has_ace && hard <= 11;
        let points = if soft { hard + 10 } else { hard };
        Total { points, soft }
    }

    /// Whether it is over 21.
    #[inline]
    pub const fn is_bust(self) -> bool {
        self.points > 21
    }

    /// The total as a badge shows it: 21 is just `21`, soft or not.
    #[must_use]
    pub const fn plain(self) -> Total {
        Total {
            points: self.points,
            soft: self.soft && self.points != 21,
        }
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.soft { "soft " } else { "" }, self.points)
    }
}

/// The total of some cards. Aces count 11, and drop to 1 one at a time while it is over 21.
///
/// ```
/// # use arcade_rules::{blackjack::total, parse_cards};
/// let cards: Vec<_> = parse_cards("As Ah 5d").flatten().collect();
/// assert_eq!(total(&cards).to_string(), "soft 17");
/// ```
#[inline]
pub fn total(cards: &[Card]) -> Total {
    let points = cards.iter().map(|&card| points(card));
    let hard = points.clone().fold(0, u8::saturating_add);
    Total::from_hard(hard, points.into_iter().any(|points| points == 1))
}

pub(super) fn is_two_card_21(cards: &[Card]) -> bool {
    cards.len() == 2 && total(cards).points == 21
}
