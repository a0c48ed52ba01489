//! Every hand, as a table that a card moves through.

use crate::chart::playbook::{FINISHED, page};
use crate::composition::KINDS;
use crate::exact::dealer::{FIVE_CARD_SCORE, score};
use crate::exact::hands::{BUST, Hand};
use crate::exact::values::Values;
use arcade_rules::blackjack::Rules;

/// A power of two above the number of hands, so that an index can be masked and not checked.
const ROOM: usize = 4096;
/// Scores compare as hands do: a bust player loses even to a bust dealer.
pub const PLAYER_BUST: u8 = 0;
const DEALER_BUST: u8 = 1;
pub const PLAYER_FIVE_CARDS: u8 = FIVE_CARD_SCORE + 1;
pub const DEALER_DRAWS: u8 = 0;

/// A hand, or a bust, in half a cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct State {
    pub next: [u16; 12],
    /// A bit for each up card against which the best play is to hit.
    hits: u16,
    /// Where a playbook has this hand.
    pub page: u8,
    pub is_natural: bool,
    pub player_score: u8,
    pub dealer_score: u8,
}

impl State {
    const BUST: State = State {
        next: [BUST; 12],
        hits: 0,
        page: FINISHED,
        is_natural: false,
        player_score: PLAYER_BUST,
        dealer_score: DEALER_BUST,
    };

    fn of(rules: &Rules, hand: &Hand, hits: [bool; KINDS]) -> State {
        let five_cards = rules.player_has_five_cards(hand.total, hand.cards);
        State {
            next: std::array::from_fn(|kind| *hand.next.get(kind).unwrap_or(&BUST)),
            hits: hits
                .iter()
                .rev()
                .fold(0, |bits, &hit| bits << 1 | u16::from(hit)),
            page: page(rules, hand.total, hand.cards, hand.pair()),
            is_natural: hand.is_two_card_21(),
            player_score: if five_cards {
                PLAYER_FIVE_CARDS
            } else {
                hand.total.points
            },
            dealer_score: score(rules, hand.total, hand.cards).unwrap_or(DEALER_DRAWS),
        }
    }

    #[inline(always)]
    pub fn hits(&self, up: usize) -> bool {
        self.hits >> up & 1 == 1
    }
}

pub struct States {
    all: Box<[State; ROOM]>,
    /// By first card and second card.
    of_two: [[u16; KINDS]; KINDS],
}

impl States {
    pub fn new(values: &Values) -> States {
        let mut all = Box::new([State::BUST; ROOM]);
        for ((state, hand), &hits) in all.iter_mut().zip(values.hands.iter()).zip(&values.hits) {
            *state = State::of(&values.rules, hand, hits);
        }
        let with = |first| std::array::from_fn(|second| values.hands.of_two(first, second) as u16);
        States {
            all,
            of_two: std::array::from_fn(with),
        }
    }

    #[inline(always)]
    pub fn of_two(&self, first: usize, second: usize) -> &State {
        &self.all[usize::from(self.of_two[first][second]) % ROOM]
    }

    #[inline(always)]
    pub fn after(&self, state: &State, kind: usize) -> &State {
        &self.all[usize::from(state.next[kind]) % ROOM]
    }
}
