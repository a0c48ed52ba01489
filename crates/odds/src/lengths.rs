//! How many cards a hand takes.

use crate::composition::Composition;
use crate::{Batch, hands::Hands, shoe::FastShoe};
use arcade_rules::{Decks, blackjack::Total};

/// One more than the most cards that a hand can have: twenty-one aces and another.
const BINS: usize = 23;

/// Hands, counted by their number of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Lengths {
    /// At each index, the hands that ended with so many cards.
    pub counts: [u64; BINS],
    /// The hands that held five cards at 21 or less, whatever came after.
    pub five_card_hands: u64,
}

impl Lengths {
    #[inline]
    pub(crate) fn add_hand(&mut self, cards: usize, bust: bool) {
        self.counts[cards] += 1;
        self.five_card_hands += u64::from(cards - usize::from(bust) >= 5);
    }

    /// How many hands had this many cards or more.
    pub fn at_least(&self, cards: usize) -> u64 {
        self.counts.iter().skip(cards).sum()
    }

    /// The most cards in any hand.
    pub fn longest(&self) -> usize {
        self.counts
            .iter()
            .rposition(|&count| count > 0)
            .unwrap_or(0)
    }
}

impl std::ops::Add for Lengths {
    type Output = Lengths;

    fn add(self, other: Lengths) -> Lengths {
        Lengths {
            counts: std::array::from_fn(|cards| self.counts[cards] + other.counts[cards]),
            five_card_hands: self.five_card_hands + other.five_card_hands,
        }
    }
}

/// Deals a batch of hands, each from a freshly shuffled shoe, until each passes 21.
pub fn pass_21(decks: Decks, batch: Batch) -> Lengths {
    let (mut shoe, mut lengths) = (FastShoe::new(decks, 0, batch.stream()), Lengths::default());
    for _ in 0..batch.size() {
        shoe.begin_round();
        // Two cards cannot bust, and near 21 an ace counts 1 whether or not it once was 11.
        let (mut hard, mut cards) = (shoe.draw() + shoe.draw() + shoe.draw() + 3, 3);
        while !Total::from_hard(hard as u8, false).is_bust() {
            (hard, cards) = (hard + shoe.draw() + 1, cards + 1);
        }
        lengths.add_hand(cards, true);
    }
    lengths
}

/// At each index, the exact chance that it takes so many cards to pass 21.
pub fn exact_lengths(decks: Decks) -> [f64; BINS] {
    let (hands, shoe) = (Hands::all(), Composition::full(decks));
    let mut lengths = [0.0; BINS];
    for (hand, chance) in hands.iter().zip(hands.chances(shoe)) {
        let next_card = shoe.without_hand(&hand.counts).chances();
        lengths[hand.cards + 1] += chance * next_card[hand.draws().count()..].iter().sum::<f64>();
    }
    lengths
}

/// The most cards that it can take to pass 21.
pub fn longest_possible(decks: Decks) -> usize {
    exact_lengths(decks)
        .iter()
        .rposition(|&chance| chance > 0.0)
        .unwrap_or(0)
}
