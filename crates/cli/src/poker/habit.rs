//! Simple habits that a player might try against the solved dealer.

use arcade_dealers::{Baseline, Dealer, Mix, Solved};
use arcade_rules::poker::{Action, Category, Hand, Places, Step, View};
use arcade_rules::{Chips, Rank};

pub struct AlwaysPat;

impl Dealer for AlwaysPat {
    fn mix(&self, view: &View) -> Mix {
        if view.board.step() == Step::Draw(view.seat) {
            return Mix::only(Action::Draw(Places::NONE));
        }
        Baseline::AlwaysBet.mix(view)
    }
}

pub struct FoldToRaise<'a>(pub Solved<'a>);

impl Dealer for FoldToRaise<'_> {
    fn mix(&self, view: &View) -> Mix {
        if view.is_to_act() && view.board.step() == Step::CallOrFold {
            return Mix::only(Action::Fold);
        }
        self.0.mix(view)
    }
}

pub struct NeverBluff<'a>(pub Solved<'a>);

impl Dealer for NeverBluff<'_> {
    fn mix(&self, view: &View) -> Mix {
        let mix = self.0.mix(view);
        let is_weak =
            |hand: Hand| (hand.category(), hand.ranks()[0]) < (Category::Pair, Rank::Jack);
        if !view.hand().is_some_and(is_weak) {
            return mix;
        }
        let honest = |action| match action {
            Action::Bet(_) => Action::CHECK,
            Action::Raise(_) if view.board.to_call() == Chips::ZERO => Action::Call,
            Action::Raise(_) => Action::Fold,
            other => other,
        };
        let weighted = |(action, chance): (Action, f64)| (honest(action), (chance * 1e4) as u16);
        mix.iter().map(weighted).collect()
    }
}
