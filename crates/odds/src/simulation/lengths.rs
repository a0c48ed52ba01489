//! How many cards a hand takes.

use super::{batch::Batch, shoe::FastShoe};
use crate::composition::{Composition, KINDS};
use crate::exact::hands::{BUST, EMPTY, Hands};
use crate::exact::values::Values;
use arcade_rules::Decks;
use arcade_rules::blackjack::{Table, Total};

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
        self.five_card_hands += u64::from(held_five(cards, bust));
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

/// The exact chances of what [`Lengths`] counts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ExactLengths {
    /// At each index, the chance of ending with so many cards.
    pub chances: [f64; BINS],
    /// The chance of holding five cards at 21 or less, whatever comes after.
    pub five_cards: f64,
}

impl ExactLengths {
    /// For a hand that takes cards until it passes 21.
    pub fn passing_21(decks: Decks) -> ExactLengths {
        let (hands, shoe) = (Hands::all(), Composition::full(decks));
        let mut lengths = ExactLengths::default();
        for (hand, chance) in hands.iter().zip(hands.chances(shoe)) {
            let next_card = shoe.without_hand(&hand.counts).chances();
            let busts: f64 = next_card[hand.draws().count()..].iter().sum();
            lengths.add(hand.cards + 1, true, chance * busts);
        }
        lengths
    }

    /// For a player who hits or stands by basic strategy, at the Classic table with these decks.
    pub fn basic_strategy(decks: Decks) -> ExactLengths {
        let mut rules = Table::Classic.rules();
        rules.decks = decks;
        let values = Values::new(&rules, Composition::full(decks));
        let mut lengths = ExactLengths::default();
        for up in 0..KINDS {
            // As in `Values`, the dealer's cards are taken to come last.
            let mut reached = vec![0.0; values.hands.len()];
            reached[EMPTY] = 1.0;
            for (index, hand) in values.hands.iter().enumerate() {
                let (chance, shoe) = (reached[index], values.shoe_after(index));
                if hand.cards == 2 {
                    lengths.add(2, false, chance * shoe.naturals()[up]);
                }
                if hand.cards >= 2 && !values.hits[index][up] {
                    lengths.add(hand.cards, false, chance * shoe.live()[up]);
                    continue;
                }
                for (kind, drawn) in shoe.chances().into_iter().enumerate() {
                    if hand.next[kind] == BUST {
                        let live = shoe.without(kind, 1.0).live()[up];
                        lengths.add(hand.cards + 1, true, chance * drawn * live);
                    } else {
                        reached[usize::from(hand.next[kind])] += chance * drawn;
                    }
                }
            }
        }
        lengths
    }

    fn add(&mut self, cards: usize, bust: bool, chance: f64) {
        self.chances[cards] += chance;
        if held_five(cards, bust) {
            self.five_cards += chance;
        }
    }

    /// The chance of this many cards or more.
    pub fn at_least(&self, cards: usize) -> f64 {
        self.chances.iter().skip(cards).sum()
    }

    /// The most cards that a hand can take.
    pub fn longest(&self) -> usize {
        let mut chances = self.chances.iter();
        chances.rposition(|&chance| chance > 0.0).unwrap_or(0)
    }
}

#[inline]
fn held_five(cards: usize, bust: bool) -> bool {
    cards - usize::from(bust) >= 5
}
