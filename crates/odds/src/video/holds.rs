//! The 32 holds of one hand. Draws are counted by their ranks, and the suited ones set apart, so a
//! hand takes some 20,000 steps in place of 2,598,960.

use super::{Kind, PARTS, PARTS_PER_DRAW};
use arcade_rules::poker::{Hand, Places};
use arcade_rules::video::Pays;
use arcade_rules::{Card, Rank, Suit};
use std::cmp::Reverse;

/// One way to play a hand.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hold {
    /// The cards kept.
    pub places: Places,
    /// What a player would call them.
    pub kind: Kind,
    parts: u64,
}

impl Hold {
    /// What it returns for each coin, on average.
    pub fn value(&self) -> f64 {
        self.parts as f64 / PARTS as f64
    }
}

/// Every way to play a hand, the best first. Of equal ones, the one that keeps more is first.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Holds([Hold; 32]);

/// A draw, built up rank by rank.
#[derive(Clone, Copy)]
struct Draw {
    /// Of each rank, with the cards held.
    counts: [u8; 13],
    ways: u64,
    /// The ways to draw its wild cards, and the suits in which all the other cards can be had.
    wild_ways: u64,
    suits: u8,
}

struct Counter<'a> {
    pays: &'a Pays,
    /// For each rank, a bit for each suit that is still in the deck.
    left: [u8; 13],
}

impl Counter<'_> {
    /// All that is paid, over every way to finish the draw with so many cards of these ranks.
    fn total(&self, draw: Draw, wanted: u8, ranks: &[Rank]) -> u64 {
        let family = self.pays.family();
        if wanted == 0 {
            let pay = |is_suited| {
                family
                    .line_of_ranks(draw.counts, is_suited)
                    .map_or(0, |line| u64::from(self.pays.pay(line)))
            };
            let suited = draw.wild_ways * u64::from(draw.suits.count_ones());
            return (draw.ways - suited) * pay(false)
                + if suited > 0 { suited * pay(true) } else { 0 };
        }
        let mut total = 0;
        for (place, &rank) in ranks.iter().enumerate() {
            let left = self.left[rank as usize];
            let mut ways = 1;
            for taken in 1..=wanted.min(left.count_ones() as u8) {
                ways = ways * u64::from(left.count_ones() as u8 + 1 - taken) / u64::from(taken);
                let mut next = Draw {
                    ways: draw.ways * ways,
                    ..draw
                };
                next.counts[rank as usize] += taken;
                match next.counts[rank as usize] {
                    _ if family.is_wild(rank) => next.wild_ways = ways,
                    1 => next.suits &= left,
                    _ => next.suits = 0,
                }
                total += self.total(next, wanted - taken, &ranks[place + 1..]);
            }
        }
        total
    }
}

impl Holds {
    /// Prices five different cards.
    pub fn of(pays: &Pays, hand: Hand) -> Holds {
        let (family, bit) = (pays.family(), |card: Card| 1 << card.suit() as u8);
        let every_suit = (1 << Suit::ALL.len()) - 1;
        let mut counter = Counter {
            pays,
            left: [every_suit; 13],
        };
        for card in hand.0 {
            counter.left[card.rank() as usize] &= !bit(card);
        }
        let mut every = Places::every();
        let mut holds = std::array::from_fn(|_| {
            let places = every.next().unwrap_or_default();
            let mut draw = Draw {
                counts: [0; 13],
                ways: 1,
                wild_ways: 1,
                suits: every_suit,
            };
            for card in hand.cards_in(places) {
                draw.counts[card.rank() as usize] += 1;
                if !family.is_wild(card.rank()) {
                    draw.suits &= bit(card);
                }
            }
            let total = counter.total(draw, 5 - places.count(), &Rank::ALL);
            Hold {
                places,
                kind: Kind::of(family, &hand, places),
                parts: total * PARTS_PER_DRAW[usize::from(places.count())],
            }
        });
        holds.sort_unstable_by_key(|hold: &Hold| {
            (
                Reverse((hold.parts, hold.places.count())),
                hold.places.bits(),
            )
        });
        Holds(holds)
    }

    /// All 32, the best first.
    pub fn all(&self) -> &[Hold; 32] {
        &self.0
    }

    /// The best, or one of the equal best.
    pub fn best(&self) -> Hold {
        self.0[0]
    }

    /// The hold of these places.
    pub fn get(&self, places: Places) -> Hold {
        self.0
            .into_iter()
            .find(|hold| hold.places == places)
            .unwrap_or(self.0[31])
    }

    /// What holding these gives up for each coin. It is exactly zero for each of the best.
    pub fn cost(&self, places: Places) -> f64 {
        self.best().value() - self.get(places).value()
    }

    /// The best hold that is worse than the best, and that a player might really choose instead.
    pub fn rival(&self) -> Option<Hold> {
        let best = self.best();
        let tempts = |hold: &Hold| hold.parts < best.parts && hold.kind.tempts_beside(best.kind);
        self.0.into_iter().find(tempts)
    }
}
