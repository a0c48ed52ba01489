//! Random deals of the cards that the player has not seen.

use crate::opponent::Discards;
use crate::range::Range;
use crate::starts::{CardSet, STARTS, bits};
use arcade_rules::Card;
use arcade_rules::poker::{Hand, Places, Strength};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The opponent's cards, and the replacements that each side would get, all from one deck.
#[derive(Clone, Copy)]
pub struct Deal {
    /// The opponent's place among [`STARTS`].
    pub start: usize,
    theirs: Hand,
    their_draw: [Card; 5],
    own_draw: [Card; 5],
    /// What the opponent has ended with, if it has already drawn.
    pub drawn: Option<Strength>,
}

impl Deal {
    #[inline]
    pub fn their_final(&self, discards: Places) -> Strength {
        replaced(self.theirs, discards, &self.their_draw)
    }

    #[inline]
    pub fn own_final(&self, hand: Hand, discards: Places) -> Strength {
        replaced(hand, discards, &self.own_draw)
    }
}

/// Every place has a replacement of its own, which is as likely as any other card.
#[inline]
fn replaced(hand: Hand, discards: Places, draw: &[Card; 5]) -> Strength {
    Strength::of(&std::array::from_fn(|at| {
        [hand.0[at], draw[at]][usize::from(discards.contains(at))]
    }))
}

/// Deals from a range. The seed is fixed, so a decision always gets the same advice.
pub struct Dealing<'a> {
    range: &'a Range,
    /// The starts that are possible, each with the running total of the weights.
    totals: Vec<(usize, f64)>,
    deck: Vec<Card>,
    random: Xoshiro256PlusPlus,
}

impl<'a> Dealing<'a> {
    pub fn new(range: &'a Range) -> Dealing<'a> {
        let possible = range
            .weights()
            .enumerate()
            .filter(|&(_, weight)| weight > 0.0);
        let totals = possible.scan(0.0, |total, (start, weight)| {
            *total += weight;
            Some((start, *total))
        });
        Dealing {
            range,
            totals: totals.collect(),
            deck: range.seen.others(),
            random: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }

    /// Deals at even steps through the range, from a random beginning. That is as fair as dealing
    /// each at random, and leaves less to luck.
    pub fn batch(&mut self, size: usize) -> Vec<Deal> {
        let step = self.totals.last().map_or(0.0, |last| last.1) / size as f64;
        let (offset, mut place) = (self.random.random::<f64>(), 0);
        let deal = |number: usize| {
            let point = (number as f64 + offset) * step;
            while self.totals[place].1 < point && place + 1 < self.totals.len() {
                place += 1;
            }
            self.deal(self.totals[place].0)
        };
        (0..size).map(deal).collect()
    }

    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.random.next_u32()) * bound as u64) >> 32) as usize
    }

    fn deal(&mut self, start: usize) -> Deal {
        let hands = self.range.hands[start];
        let bit = bits(hands).nth(self.below(hands.count_ones() as usize));
        let theirs = STARTS[start].renamed(bit.expect("the start is possible"));
        let (held, mut taken) = (CardSet::from_iter(theirs.0), 0);
        let mut draw = |_| loop {
            let place = taken + self.below(self.deck.len() - taken);
            self.deck.swap(taken, place);
            taken += 1;
            if !held.contains(self.deck[taken - 1]) {
                break self.deck[taken - 1];
            }
        };
        let (their_draw, own_draw) = (
            std::array::from_fn(&mut draw),
            std::array::from_fn(&mut draw),
        );
        let deal = Deal {
            start,
            theirs,
            their_draw,
            own_draw,
            drawn: None,
        };
        let range = self.range;
        let drawn = (range.drew.as_ref())
            .map(|(discards, count)| deal.their_final(self.pick(discards, *count, start)));
        Deal { drawn, ..deal }
    }

    /// One of a start's ways to draw this many.
    fn pick(&mut self, discards: &Discards, count: u8, start: usize) -> Places {
        let (mut chosen, mut total) = (Places::NONE, 0.0);
        discards.each(start, |places, chance| {
            if places.count() == count {
                total += chance;
                if self.random.random::<f32>() * total <= chance {
                    chosen = places;
                }
            }
        });
        chosen
    }
}
