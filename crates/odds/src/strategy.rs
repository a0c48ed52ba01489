//! The best play for the cards in the hand, as tables.

use crate::analysis::{Analysis, best};
use crate::composition::{ACE, KINDS, kind};
use crate::dealer::{FIVE_CARD_SCORE, score};
use crate::hands::{BUST, Hand};
use arcade_rules::blackjack::{Move, Rules, View};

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
    /// A bit for each up card against which the player hits.
    hits: u16,
    pub player_score: u8,
    pub dealer_score: u8,
}

impl State {
    const BUST: State = State {
        next: [BUST; 12],
        hits: 0,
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

/// What to do with two cards against an up card.
#[derive(Clone, Copy)]
pub struct Opening {
    pub hand: u16,
    pub best: Move,
    /// Whether to double, if the hand is not split or surrendered.
    pub doubles: bool,
    /// For a pair, how many hands to split into.
    pub hands: u8,
    pub is_natural: bool,
}

pub struct Strategy {
    pub rules: Rules,
    states: Box<[State; ROOM]>,
    /// By first card, second card and up card.
    pub openings: Box<[[[Opening; KINDS]; KINDS]; KINDS]>,
}

impl Strategy {
    pub fn new(analysis: &Analysis) -> Strategy {
        let (rules, values) = (*analysis.rules(), &analysis.values);
        let mut states = Box::new([State::BUST; ROOM]);
        for ((state, hand), &hits) in states.iter_mut().zip(values.hands.iter()).zip(&values.hits) {
            *state = State::of(&rules, hand, hits);
        }
        let openings = |first: usize, second| {
            let hand = values.hands.of_two(first, second);
            let (options, doubles) = (analysis.options(hand), values.doubles(hand));
            std::array::from_fn(|up| Opening {
                hand: hand as u16,
                best: best(&options, up, |_| true).0,
                doubles: doubles[up],
                hands: analysis
                    .splits
                    .get(first)
                    .map_or(1, |split| split.hands[up]),
                is_natural: values.hands[hand].is_two_card_21(),
            })
        };
        let openings =
            std::array::from_fn(|first| std::array::from_fn(|second| openings(first, second)));
        Strategy {
            rules,
            states,
            openings: Box::new(openings),
        }
    }

    #[inline(always)]
    pub fn state(&self, hand: u16) -> &State {
        &self.states[usize::from(hand) % ROOM]
    }

    pub fn may_draw_after_splitting(&self, pair: usize) -> bool {
        pair != ACE || self.rules.hit_split_aces
    }

    /// The move to make at a real table. Insurance is always declined.
    pub fn choose(&self, view: &View) -> Option<Move> {
        let is_legal = |choice| view.check(choice).is_ok();
        if is_legal(Move::Decline) {
            return Some(Move::Decline);
        }
        view.check(Move::Stand).ok()?;
        let (cards, up) = (&view.active_hand()?.cards, kind(*view.dealer.first()?));
        let opening = self.openings[kind(*cards.first()?)][kind(*cards.get(1)?)][up];
        let hand = cards[2..].iter().fold(opening.hand, |hand, &card| {
            self.state(hand).next[kind(card)]
        });
        let splits = match view.hands.len() {
            1 => opening.best == Move::Split,
            hands => hands < opening.hands.into(),
        };
        let wishes = [
            (Move::Surrender, opening.best == Move::Surrender),
            (Move::Split, splits),
            (Move::Double, opening.doubles),
            (Move::Hit, self.state(hand).hits(up)),
        ];
        let wish = wishes
            .into_iter()
            .find(|&(choice, wished)| wished && is_legal(choice));
        Some(wish.map_or(Move::Stand, |(choice, _)| choice))
    }
}
