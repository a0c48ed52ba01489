//! A shoe for simulation: kinds, not cards, and a fast generator.

use crate::composition::{KINDS, kind};
use arcade_rules::{Card, CardSource, Decks};
use rand::{Rng, rngs::Xoshiro256PlusPlus};

/// A power of two above eight decks, so that an index can be masked and not checked.
pub const ROOM: usize = 512;

/// Shuffles one card at a time, by Fisher-Yates, so an unused card costs nothing.
pub struct FastShoe {
    cards: [u8; ROOM],
    size: usize,
    /// The cards before this have been dealt.
    dealt: usize,
    /// How far a draw moves `dealt`: 1, or 0 in the infinite shoe.
    advance: usize,
    round_start: usize,
    /// The shoe is shuffled after a round that deals more than this.
    cut: usize,
    ran_out: bool,
    random: Xoshiro256PlusPlus,
}

impl FastShoe {
    pub fn new(decks: Decks, penetration: u8, random: Xoshiro256PlusPlus) -> FastShoe {
        FastShoe::labelled(decks, penetration, random, kind)
    }

    /// [`FastShoe::draw`] gives each card's label. The labels do not change the order of dealing.
    fn labelled(
        decks: Decks,
        penetration: u8,
        random: Xoshiro256PlusPlus,
        label: fn(Card) -> usize,
    ) -> FastShoe {
        let count = usize::from(decks.count().unwrap_or(1));
        let of_kind = |wanted| {
            Card::ALL
                .into_iter()
                .filter(move |&card| kind(card) == wanted)
        };
        let sorted = (0..KINDS).flat_map(of_kind);
        let labels = sorted.flat_map(|card| std::iter::repeat_n(label(card) as u8, count));
        let mut cards = [0; ROOM];
        cards
            .iter_mut()
            .zip(labels)
            .for_each(|(card, label)| *card = label);
        let (size, advance) = (52 * count, usize::from(decks != Decks::INFINITE));
        let cut = size * usize::from(penetration) / 100;
        FastShoe {
            cards,
            size,
            dealt: 0,
            advance,
            round_start: 0,
            cut,
            ran_out: false,
            random,
        }
    }

    /// Returns whether the cards were shuffled.
    #[inline(always)]
    pub fn begin_round(&mut self) -> bool {
        let is_due = self.dealt > self.cut || self.ran_out;
        if is_due {
            self.shuffle();
        }
        self.round_start = self.dealt;
        is_due
    }

    #[inline(always)]
    pub fn shuffle(&mut self) {
        (self.dealt, self.round_start, self.ran_out) = (0, 0, false);
    }

    #[inline(always)]
    pub fn cards_left(&self) -> usize {
        self.size - self.dealt
    }

    #[cfg(test)]
    pub fn undealt(&self) -> &[u8] {
        &self.cards[self.dealt..self.size]
    }

    /// The kinds dealt in this round.
    pub fn on_table(&self) -> &[u8] {
        &self.cards[self.round_start..self.dealt]
    }

    /// Returns whether the shoe had run out, and the discards were shuffled.
    #[inline(always)]
    fn refill(&mut self) -> bool {
        let is_empty = self.dealt == self.size;
        if is_empty {
            keep_table_out(&mut self.cards[..self.size], self.round_start);
            (self.dealt, self.round_start, self.ran_out) = (self.size - self.round_start, 0, true);
        }
        is_empty
    }

    #[inline(always)]
    pub fn draw(&mut self) -> usize {
        self.refill();
        let place = self.dealt + self.below((self.size - self.dealt) as u32);
        let card = self.cards[place % ROOM];
        self.cards.swap(self.dealt % ROOM, place % ROOM);
        self.dealt += self.advance;
        card.into()
    }

    /// Lemire's unbiased method.
    #[inline(always)]
    fn below(&mut self, bound: u32) -> usize {
        loop {
            let wide = u64::from(self.random.next_u32()) * u64::from(bound);
            if wide as u32 >= bound || wide as u32 >= bound.wrapping_neg() % bound {
                return (wide >> 32) as usize;
            }
        }
    }
}

/// Deals what a [`FastShoe`] would, as real cards.
pub struct SuitedShoe(FastShoe);

impl SuitedShoe {
    pub fn new(decks: Decks, penetration: u8, random: Xoshiro256PlusPlus) -> SuitedShoe {
        SuitedShoe(FastShoe::labelled(decks, penetration, random, Card::index))
    }
}

impl CardSource for SuitedShoe {
    fn draw(&mut self) -> Card {
        Card::ALL[self.0.draw()]
    }

    fn begin_round(&mut self) -> bool {
        self.0.begin_round()
    }

    fn refill(&mut self) -> bool {
        self.0.refill()
    }
}

/// Moves this round's cards to the front, leaving the discards to be drawn.
#[cold]
fn keep_table_out(cards: &mut [u8], round_start: usize) {
    cards.rotate_left(round_start);
}
