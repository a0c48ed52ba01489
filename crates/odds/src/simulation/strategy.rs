//! The best play for the cards in the hand, as tables.

use super::policy::{Opening, Policy};
use super::states::State;
use crate::composition::KINDS;
use crate::exact::analysis::{Analysis, best};
use arcade_rules::blackjack::Move;

/// What to do with two cards against an up card.
#[derive(Clone, Copy)]
struct Plan {
    best: Move,
    /// Whether to double, if the hand is not split or surrendered.
    doubles: bool,
    /// For a pair, how many hands to split into.
    hands: u8,
}

/// Plans by first card, second card and up card.
pub struct BestPlay(Box<[[[Plan; KINDS]; KINDS]; KINDS]>);

impl BestPlay {
    pub fn new(analysis: &Analysis) -> BestPlay {
        let values = &analysis.values;
        let plans = |first: usize, second| {
            let hand = values.hands.of_two(first, second);
            let (options, doubles) = (analysis.options(hand), values.doubles(hand));
            let split = analysis.splits.get(first);
            std::array::from_fn(|up| Plan {
                best: best(&options, up, |_| true).0,
                doubles: doubles[up],
                hands: split.map_or(1, |split| split.hands[up]),
            })
        };
        let with = |first| std::array::from_fn(|second| plans(first, second));
        BestPlay(Box::new(std::array::from_fn(with)))
    }

    #[inline(always)]
    fn plan(&self, opening: Opening) -> Plan {
        self.0[opening.first][opening.second][opening.up]
    }
}

impl Policy for BestPlay {
    #[inline(always)]
    fn insures(&self, _count: i32) -> bool {
        false
    }

    #[inline(always)]
    fn surrenders(&self, opening: Opening, _count: i32) -> bool {
        self.plan(opening).best == Move::Surrender
    }

    #[inline(always)]
    fn splits(&self, opening: Opening, hands: usize, _count: i32) -> bool {
        match hands {
            1 => self.plan(opening).best == Move::Split,
            _ => hands < self.plan(opening).hands.into(),
        }
    }

    #[inline(always)]
    fn doubles(&self, opening: Opening, _count: i32) -> bool {
        self.plan(opening).doubles
    }

    #[inline(always)]
    fn hits(&self, state: &State, up: usize, _count: i32) -> bool {
        state.hits(up)
    }
}
