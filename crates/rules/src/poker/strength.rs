//! How good five cards are.

use crate::Card;
use core::fmt;

/// The perfect hash, which a 16-bit chip has no room for.
#[cfg(not(target_pointer_width = "16"))]
mod tables {
    include!("hash.rs");
    include!(concat!(env!("OUT_DIR"), "/ranking.rs"));

    const _: () = assert!(
        size_of_val(&KEYS) + size_of_val(&MULTIPLIERS) + size_of_val(&CLASSES) <= 16_000,
        "the tables must suit a microcontroller"
    );

    /// The class of the ranks alone, and whether the cards are all of one suit.
    #[inline]
    pub fn classify(cards: &[crate::Card; 5]) -> (u16, bool) {
        // Each suit's counter starts at 3, so only five of a suit reach its top bit.
        let sum = cards.iter().fold(0x3333, |sum: u64, card| {
            sum.wrapping_add(KEYS[card.index() % KEYS.len()])
        });
        let class = CLASSES[slot(sum, MULTIPLIERS[bucket(sum)])];
        (class, sum & 0x8888 != 0)
    }
}

#[cfg(target_pointer_width = "16")]
use super::counting::classify;
#[cfg(not(target_pointer_width = "16"))]
use tables::classify;

/// The kinds of hand, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
}

impl Category {
    /// Every category, in the order of `category as usize`.
    pub const ALL: [Category; 9] = [
        Category::HighCard,
        Category::Pair,
        Category::TwoPair,
        Category::ThreeOfAKind,
        Category::Straight,
        Category::Flush,
        Category::FullHouse,
        Category::FourOfAKind,
        Category::StraightFlush,
    ];

    /// The weakest hand of this kind.
    pub const fn weakest(self) -> Strength {
        Strength([0, 1277, 4137, 4995, 5853, 5863, 7140, 7296, 7452][self as usize])
    }

    /// The name, such as `Two pair`.
    pub const fn name(self) -> &'static str {
        match self {
            Category::HighCard => "High card",
            Category::Pair => "Pair",
            Category::TwoPair => "Two pair",
            Category::ThreeOfAKind => "Three of a kind",
            Category::Straight => "Straight",
            Category::Flush => "Flush",
            Category::FullHouse => "Full house",
            Category::FourOfAKind => "Four of a kind",
            Category::StraightFlush => "Straight flush",
        }
    }

    /// The name in at most eleven letters, such as `3 of a kind`.
    pub const fn short_name(self) -> &'static str {
        match self {
            Category::ThreeOfAKind => "3 of a kind",
            Category::FourOfAKind => "4 of a kind",
            Category::StraightFlush => "Str. flush",
            _ => self.name(),
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One of the 7,462 classes of equally good hands. The greater wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u16);

impl Strength {
    /// How many classes there are.
    pub const COUNT: usize = 7462;

    /// Ranks five different cards, in any order. Repeated cards get a meaningless strength.
    #[inline]
    pub fn of(cards: &[Card; 5]) -> Strength {
        match classify(cards) {
            (class, false) => Strength(class),
            (class, true) => Strength(class).suited(),
        }
    }

    /// Flushes are in the order of high cards, and straight flushes in the order of straights.
    #[cold]
    fn suited(self) -> Strength {
        let above_straights = self.0.wrapping_sub(Category::Straight.weakest().0);
        match self.category() {
            Category::HighCard => Strength(Category::Flush.weakest().0 + self.0),
            Category::Straight => Strength(Category::StraightFlush.weakest().0 + above_straights),
            _ => self,
        }
    }

    /// From 0, for 7-5-4-3-2, to 7,461, for a royal flush.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The strength with this [`index`](Strength::index), if it is below [`Strength::COUNT`].
    pub fn from_index(index: usize) -> Option<Strength> {
        (index < Strength::COUNT).then_some(Strength(index as u16))
    }

    /// The kind of hand.
    pub fn category(self) -> Category {
        let reached = |category: &&Category| category.weakest() <= self;
        Category::ALL[Category::ALL[1..].iter().filter(reached).count()]
    }
}
