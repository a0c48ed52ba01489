//! Five cards, and what they are called.

use super::{Category, Places, Strength};
use crate::{Card, CardList, ParseCardError, Rank, parse_cards};
use core::{cmp::Reverse, fmt, str::FromStr};

/// Five cards, as they lie from left to right.
///
/// ```
/// use arcade_rules::poker::Hand;
///
/// let hand: Hand = "Ks 7d Kh 2c As".parse()?;
/// assert_eq!(hand.name().to_string(), "Pair of kings");
/// assert!(hand.counting().iter().eq([0, 2]));
/// assert!(hand.strength() > "Qs Qd Ah Kc Js".parse::<Hand>()?.strength());
/// # Ok::<(), arcade_rules::poker::ParseHandError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hand(pub [Card; 5]);

impl Hand {
    /// How good it is.
    #[inline]
    pub fn strength(&self) -> Strength {
        Strength::of(&self.0)
    }

    /// Its kind.
    pub fn category(&self) -> Category {
        self.strength().category()
    }

    /// The places for which `wanted` holds of the card.
    pub fn places(&self, wanted: impl Fn(Card) -> bool) -> Places {
        (0..5).filter(|&place| wanted(self.0[place])).collect()
    }

    /// The cards in these places.
    pub fn cards_in(self, places: Places) -> impl Iterator<Item = Card> + Clone {
        places.iter().map(move |place| self.0[place])
    }

    /// The cards that make the hand what it is called, without kickers.
    pub fn counting(&self) -> Places {
        match self.category() {
            Category::HighCard => self.places(|card| card.rank() == self.ranks()[0]),
            Category::Straight | Category::Flush | Category::StraightFlush => Places::ALL,
            _ => self.places(|card| self.count_of(card.rank()) > 1),
        }
    }

    /// The five ranks in the order in which they break ties: sets first, then from the highest.
    /// The ace of A-2-3-4-5 comes last.
    pub fn ranks(&self) -> [Rank; 5] {
        let mut ranks = self.0.map(Card::rank);
        let mut importance = ranks.map(|rank| Reverse((self.count_of(rank), rank)));
        // An insertion sort: the library's costs kilobytes on a microcontroller.
        for end in 1..5 {
            for place in (0..end).rev() {
                if importance[place] > importance[place + 1] {
                    importance.swap(place, place + 1);
                    ranks.swap(place, place + 1);
                }
            }
        }
        if ranks == [Rank::Ace, Rank::Five, Rank::Four, Rank::Three, Rank::Two] {
            ranks.rotate_left(1);
        }
        ranks
    }

    fn count_of(&self, rank: Rank) -> u8 {
        self.places(|card| card.rank() == rank).count()
    }

    /// What it is called, such as `Pair of kings` or `Flush, ace high`.
    pub fn name(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let (category, ranks) = (self.category(), self.ranks());
            let [top, _, third, fourth, _] = ranks.map(plural);
            match category {
                Category::HighCard => write!(f, "{} high", capitalised(ranks[0].name())),
                Category::Pair => write!(f, "Pair of {top}"),
                Category::TwoPair => write!(f, "Two pair, {top} and {third}"),
                Category::ThreeOfAKind | Category::FourOfAKind => write!(f, "{category}, {top}"),
                Category::FullHouse => write!(f, "Full house, {top} over {fourth}"),
                Category::StraightFlush if ranks[0] == Rank::Ace => f.write_str("Royal flush"),
                _ => write!(f, "{category}, {} high", ranks[0].name()),
            }
        })
    }
}

pub(super) fn plural(rank: Rank) -> &'static str {
    [
        "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens", "jacks",
        "queens", "kings", "aces",
    ][rank as usize]
}

pub(super) fn capitalised(words: &'static str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let mut letters = words.chars();
        let initial = letters.next().unwrap_or(' ').to_ascii_uppercase();
        write!(f, "{initial}{}", letters.as_str())
    })
}

/// The cards, such as `Ks 7d Kh 2c As`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        CardList(&self.0).fmt(f)
    }
}

/// Why text is not a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseHandError {
    /// A word is not a card.
    #[error(transparent)]
    Card(ParseCardError),
    /// It lists this many cards, not five.
    #[error("a hand has five cards, not {0}")]
    Count(usize),
    /// It lists this card twice.
    #[error("{} ({}) is listed twice", .0, .0.name())]
    Repeated(Card),
}

impl FromStr for Hand {
    type Err = ParseHandError;

    fn from_str(text: &str) -> Result<Hand, ParseHandError> {
        let mut cards = heapless::Vec::<Card, 5>::new();
        let mut count = 0;
        for card in parse_cards(text) {
            let card = card.map_err(ParseHandError::Card)?;
            if cards.contains(&card) {
                return Err(ParseHandError::Repeated(card));
            }
            cards.push(card).ok();
            count += 1;
        }
        match cards.into_array() {
            Ok(cards) if count == 5 => Ok(Hand(cards)),
            _ => Err(ParseHandError::Count(count)),
        }
    }
}
