//! What a hand holds before the draw: what is made, and what might be.

use arcade_rules::poker::{Category, Hand, Places};
use arcade_rules::{Card, Rank, Suit};

/// Four cards that one more could make a straight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StraightDraw {
    pub keep: Places,
    /// Whether either of two ranks completes it.
    pub open: bool,
    /// The top card of the best straight it can make.
    pub top: Rank,
}

/// A hand, looked over.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    pub hand: Hand,
    pub category: Category,
    /// As [`Hand::ranks`].
    pub ranks: [Rank; 5],
}

impl Reading {
    pub fn of(hand: Hand) -> Reading {
        Reading {
            hand,
            category: hand.category(),
            ranks: hand.ranks(),
        }
    }

    /// The `count` most important cards: sets first, then the highest.
    pub fn best(&self, count: usize) -> Places {
        let mut kept = Places::NONE;
        for &rank in &self.ranks[..count] {
            let next = |&place: &usize| self.hand.0[place].rank() == rank && !kept.contains(place);
            kept = kept.toggled((0..5).find(next).unwrap_or(5));
        }
        kept
    }

    /// The cards of a suit of which there are exactly `count`, for a count of three or more.
    pub fn suited(&self, count: u8) -> Option<Places> {
        let of_suit = |suit: Suit| self.hand.places(|card| card.suit() == suit);
        let mut suits = Suit::ALL.into_iter().map(of_suit);
        suits.find(|places| places.count() == count)
    }

    /// The best four cards towards a straight, in a hand of a pair or less.
    pub fn straight_draw(&self) -> Option<StraightDraw> {
        if self.category > Category::Pair || most_in_a_straight(self.hand.0) < 4 {
            return None;
        }
        let draws = (0..5).filter_map(|thrown| {
            let keep = Places::ALL.toggled(thrown);
            let held = rank_bits(self.hand.cards_in(keep));
            let mut outs = 0;
            let mut top = None;
            for (straight, rank) in straights() {
                if (straight & held).count_ones() == 4 {
                    outs |= straight & !held;
                    top = Some(rank);
                }
            }
            let open = outs.count_ones() > 1;
            Some((
                StraightDraw {
                    keep,
                    open,
                    top: top?,
                },
                held,
            ))
        });
        let best = draws.max_by_key(|&(draw, held)| (draw.open, draw.top, held));
        best.map(|(draw, _)| draw)
    }

    /// Four to a flush or to an open straight.
    pub fn strong_draw(&self) -> Option<Places> {
        let open = || self.straight_draw().filter(|draw| draw.open);
        self.suited(4).or_else(|| open().map(|draw| draw.keep))
    }

    /// What the books say to keep.
    pub fn standard_keep(&self) -> Places {
        match self.category {
            Category::HighCard => self.strong_draw().unwrap_or_else(|| match self.ranks {
                [Rank::Ace, second, ..] if second < Rank::Queen => self.best(1),
                _ => self.best(2),
            }),
            _ => self.hand.counting(),
        }
    }
}

pub(crate) fn rank_bits(cards: impl IntoIterator<Item = Card>) -> u16 {
    let bit = |card: Card| 1 << card.rank() as u16;
    cards.into_iter().fold(0, |bits, card| bits | bit(card))
}

/// The ranks of each straight, as bits, and its top card; lowest first.
pub(crate) fn straights() -> impl Iterator<Item = (u16, Rank)> {
    let wheel = (0b1_0000_0000_1111, Rank::Five);
    core::iter::once(wheel).chain((0..9).map(|low| (0b11111 << low, Rank::ALL[low + 4])))
}

fn most_in_a_straight(cards: [Card; 5]) -> u32 {
    let held = rank_bits(cards);
    let counts = straights().map(|(straight, _)| (straight & held).count_ones());
    counts.max().unwrap_or(0)
}
