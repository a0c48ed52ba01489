//! The rules of thumb that beginners are taught, and the hands that they are drilled on.

use crate::prices::Holds;
use arcade_dealers::{Baseline, Dealer, House, Mix};
use arcade_rules::poker::{Action, BET_STEP, Category, Game, Round, Seat, Step, View};
use arcade_rules::{Chips, Deck, Seed};

/// A player who knows [`Lesson::RULES`] and nothing else.
#[derive(Clone, Copy, Debug)]
pub struct Lesson;

impl Lesson {
    /// As the lesson words them.
    pub const RULES: [&str; 5] = [
        "Bet with two pair or better, about as much as is in the pot. Raise with three of a kind or better. Otherwise check when it is free.",
        "Before the draw, call with any pair, or with four cards to a flush or a straight. With less, call $10 at most.",
        "Keep your matched cards, and draw the rest. With none, keep four to a flush or four in a row, or else your highest cards.",
        "After the draw, call with a pair of jacks or better. With a smaller pair, call $10 at most. Fold the rest.",
        "Whoever stands pat probably has a straight or better. Without one yourself, check and fold.",
    ];

    /// A decision for the drill: one of either seat's, in a hand that [`House`] plays against
    /// itself. `below` gives a random number under its bound.
    pub fn spot(mut below: impl FnMut(usize) -> usize) -> View {
        let mut game = Game::new(Deck::single(Seed::from_number(below(1 << 30) as u64)));
        let (seat, mut spots, mut next) = (Seat::BOTH[below(2)], Vec::new(), Some(Action::Deal));
        while let Some(actor) = next.and_then(|action| game.apply(action).ok().and(game.to_act())) {
            let view = game.view(actor);
            spots.extend((actor == seat).then_some(view));
            next = House.choose(&view, below(1 << 30) as u32);
        }
        // The house never folds when it may check, so both seats have had a turn.
        spots[below(spots.len())]
    }
}

impl Dealer for Lesson {
    fn mix(&self, view: &View) -> Mix {
        let (board, passive) = (&view.board, Baseline::AlwaysCall.mix(view));
        let Some(hand) = view
            .hand()
            .filter(|_| view.is_to_act() && board.step() != Step::Draw(view.seat))
        else {
            return passive;
        };
        let (made, to_call) = (hand.category(), board.to_call());
        let is_free = to_call == Chips::ZERO;
        let is_beaten = board.drew(view.seat.other()) == Some(0) && made < Category::Straight;
        let size = (board.pot() + to_call).min(board.max_wager());
        let wager = if board.step() == Step::Bet {
            Action::Bet(size)
        } else {
            Action::Raise(size)
        };
        let wagers_with = if is_free {
            Category::TwoPair
        } else {
            Category::ThreeOfAKind
        };
        if made >= wagers_with && !is_beaten && board.check(wager).is_ok() {
            return Mix::only(wager);
        }
        let is_cheap = to_call <= BET_STEP;
        let calls = match (board.round(), Holds::kind(hand.strength().index())) {
            _ if is_beaten => false,
            (Round::BeforeDraw, 0) => is_cheap || arcade_dealers::layout::survey(hand).1,
            (Round::AfterDraw, 0) => false,
            (Round::AfterDraw, 1) => is_cheap,
            _ => true,
        };
        if is_free || calls {
            passive
        } else {
            Mix::only(Action::Fold)
        }
    }
}
