//! Every set of cards that is not over 21, linked by drawing a card.

use crate::composition::{ACE, Composition, KINDS};
use arcade_rules::blackjack::Total;

/// Stands for any hand over 21.
pub const BUST: u16 = u16::MAX;
/// The index of the hand with no cards.
pub const EMPTY: usize = 0;

#[derive(Clone, Debug)]
pub struct Hand {
    pub counts: [u8; KINDS],
    pub cards: usize,
    pub total: Total,
    /// The hand after drawing each kind, or [`BUST`].
    pub next: [u16; KINDS],
}

impl Hand {
    /// Each kind that does not bust it, with the hand that it makes.
    pub fn draws(&self) -> impl Iterator<Item = (usize, usize)> {
        let safe = self.next.iter().take_while(|&&next| next != BUST);
        safe.map(|&next| usize::from(next)).enumerate()
    }

    pub fn is_two_card_21(&self) -> bool {
        self.cards == 2 && self.total.points == 21
    }

    /// The kind of which it is a pair.
    pub fn pair(&self) -> Option<usize> {
        let kind = self.counts.iter().position(|&count| count == 2);
        kind.filter(|_| self.cards == 2)
    }
}

/// In lexicographic order of their counts, so a hand comes before all that it can become.
pub struct Hands(Vec<Hand>);

impl Hands {
    pub fn all() -> Hands {
        let mut sets = Vec::new();
        list([0; KINDS], 0, 0, &mut sets);
        let keys: Vec<_> = sets.iter().map(|&(counts, _)| key(counts)).collect();
        // Adding the same card keeps hands in order, so each kind's search goes on from its last.
        let mut places = [0; KINDS];
        let hand = |&(counts, hard): &([u8; KINDS], u8)| Hand {
            counts,
            cards: counts.iter().map(|&count| usize::from(count)).sum(),
            total: Total::from_hard(hard, counts[ACE] > 0),
            next: std::array::from_fn(|kind| {
                if usize::from(hard) + kind >= 21 {
                    return BUST;
                }
                let mut more = counts;
                more[kind] += 1;
                let wanted = key(more);
                while keys[places[kind]] < wanted {
                    places[kind] += 1;
                }
                places[kind] as u16
            }),
        };
        Hands(sets.iter().map(hand).collect())
    }

    /// The hand of these kinds, unless it is bust.
    pub fn find(&self, kinds: impl IntoIterator<Item = usize>) -> Option<usize> {
        kinds.into_iter().try_fold(EMPTY, |hand, kind| {
            let next = self[hand].next[kind];
            (next != BUST).then_some(next.into())
        })
    }

    /// The chance of each hand being the first so many cards of the shoe.
    pub fn chances(&self, shoe: Composition) -> Vec<f64> {
        let mut chances = vec![0.0; self.len()];
        chances[EMPTY] = 1.0;
        for (index, hand) in self.iter().enumerate() {
            let next_card = shoe.without_hand(&hand.counts).chances();
            for (kind, next) in hand.draws() {
                chances[next] += chances[index] * next_card[kind];
            }
        }
        chances
    }

    pub fn of_two(&self, first: usize, second: usize) -> usize {
        self[usize::from(self[EMPTY].next[first])].next[second].into()
    }
}

impl std::ops::Deref for Hands {
    type Target = [Hand];

    fn deref(&self) -> &[Hand] {
        &self.0
    }
}

fn key(counts: [u8; KINDS]) -> u64 {
    counts
        .iter()
        .fold(0, |key, &count| key << 5 | u64::from(count))
}

fn list(mut counts: [u8; KINDS], kind: usize, hard: u8, sets: &mut Vec<([u8; KINDS], u8)>) {
    if kind == KINDS {
        return sets.push((counts, hard));
    }
    for hard in (hard..=21).step_by(kind + 1) {
        list(counts, kind + 1, hard, sets);
        counts[kind] += 1;
    }
}
