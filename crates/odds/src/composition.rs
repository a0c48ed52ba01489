//! What a shoe holds, by points.

use arcade_rules::{Card, Decks, blackjack::points};

/// Aces, twos to nines, and ten-valued cards. An index into these is a card's "kind".
pub const KINDS: usize = 10;
pub const ACE: usize = 0;
pub const TEN: usize = 9;

/// A number for each up card, by kind.
pub type ByUp = [f64; KINDS];

pub fn kind(card: Card) -> usize {
    usize::from(points(card)) - 1
}

/// An up card's points as a chart writes them, with the ace as 11.
pub const fn face_value(kind: usize) -> u8 {
    if kind == ACE { 11 } else { kind as u8 + 1 }
}

/// The kind with these points. An ace is 1 or 11.
pub const fn kind_worth(points: u8) -> usize {
    (points as usize + KINDS - 1) % KINDS
}

/// How many cards of a kind one deck holds.
pub const fn per_deck(kind: usize) -> u16 {
    if kind == TEN { 16 } else { 4 }
}

#[derive(Clone, Copy, Debug)]
pub struct Composition {
    pub counts: [f64; KINDS],
    pub size: f64,
    /// What dealing a card takes from its count: 1, or 0 from the infinite shoe.
    pub depletion: f64,
}

impl Composition {
    pub fn full(decks: Decks) -> Composition {
        let count = f64::from(decks.count().unwrap_or(1));
        Composition {
            counts: std::array::from_fn(|kind| count * f64::from(per_deck(kind))),
            size: 52.0 * count,
            depletion: if decks == Decks::INFINITE { 0.0 } else { 1.0 },
        }
    }

    /// Counts stop at zero: such a shoe is only ever reached with no chance.
    pub fn without(mut self, kind: usize, number: f64) -> Composition {
        let taken = (number * self.depletion).min(self.counts[kind]);
        self.counts[kind] -= taken;
        self.size -= taken;
        self
    }

    pub fn without_seen(self, seen: [u16; KINDS]) -> Composition {
        (0..KINDS).fold(self, |shoe, kind| shoe.without(kind, seen[kind].into()))
    }

    #[inline]
    pub fn without_hand(self, counts: &[u8; KINDS]) -> Composition {
        // Unlike `f64::max`, this has no case for NaN, and is one vector instruction.
        let at_least_none = |count: f64| if count > 0.0 { count } else { 0.0 };
        let left = |kind: usize| self.counts[kind] - f64::from(counts[kind]) * self.depletion;
        let counts: [f64; KINDS] = std::array::from_fn(|kind| at_least_none(left(kind)));
        Composition {
            counts,
            size: counts.iter().sum(),
            ..self
        }
    }

    /// The points of all its cards, with aces as 1.
    pub fn points(&self) -> f64 {
        (1..)
            .zip(self.counts)
            .map(|(points, count)| f64::from(points) * count)
            .sum()
    }

    /// The chance that the next card is of each kind.
    pub fn chances(&self) -> [f64; KINDS] {
        let each = 1.0 / self.size.max(1.0);
        self.counts.map(|count| count * each)
    }

    /// The chance that the dealer shows each card and has a natural.
    pub fn naturals(&self) -> ByUp {
        let pairs = self.size * (self.size - self.depletion);
        let mut naturals = [0.0; KINDS];
        naturals[ACE] = self.counts[ACE] * self.counts[TEN] / pairs.max(1.0);
        naturals[TEN] = naturals[ACE];
        naturals
    }

    /// The chance that the dealer shows each card and has no natural.
    pub fn live(&self) -> ByUp {
        let (chances, naturals) = (self.chances(), self.naturals());
        std::array::from_fn(|up| chances[up] - naturals[up])
    }

    /// The chance that the dealer shows each card and the player gets to play the hand.
    pub fn played(&self, peek: bool) -> ByUp {
        if peek { self.live() } else { self.chances() }
    }
}
