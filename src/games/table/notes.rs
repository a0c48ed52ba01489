//! What the poker table keeps in a ledger, and what its coach says of a decision.

use super::played::Due;
use crate::browser::worker::Calculator;
use crate::chart::dollars;
use crate::games::poker::sorted_places;
use crate::ledger::{Decision, Entry, Habit, Ledger};
use crate::widget::card_in_words;
use arcade_coach::table::{Advice, Estimate};
use arcade_dealers::table::{Rung, Spot};
use arcade_rules::Chips;
use arcade_rules::poker::{Category, Places};
use arcade_rules::table::{Action, Phase, Round};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::sync::Arc;

// Ledgers store a variant by its position: add new ones at the end.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
enum Deed {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
    Draw,
}

/// The kind of move that was made, and the kind that was advised.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub struct Lapse {
    phase: Phase,
    chosen: Deed,
    best: Deed,
}

pub type Notes = Ledger<Lapse>;

/// The advice, its verdict and the ledger all ask about the same spot, and sampling it is slow.
pub fn advice_for(spot: &Spot) -> Arc<Advice> {
    thread_local! {
        static LAST: RefCell<Option<Arc<Advice>>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| {
        last.take_if(|last| last.spot != *spot);
        last.get_or_insert_with(|| Arc::new(Advice::of(spot)))
            .clone()
    })
}

/// Such as `Call $10` or `Keep K♠ K♥`.
pub fn name_of(spot: &Spot, action: Action) -> String {
    match action {
        Action::Draw(Places::NONE) => "Keep all five".into(),
        Action::Draw(Places::ALL) => "Draw five".into(),
        Action::Draw(discards) => {
            let hand = spot.view.holding.hand;
            let kept = sorted_places(hand)
                .into_iter()
                .filter(|&place| !discards.contains(place));
            kept.fold("Keep".into(), |words, place| {
                format!("{words} {}", card_in_words(hand.0[place]))
            })
        }
        _ => spot.view.board.label(action).to_string(),
    }
}

pub fn judge(due: &Due, action: Action) -> Decision<Lapse> {
    let (advice, board) = (advice_for(&due.spot), &due.spot.view.board);
    let deed = |action| match action {
        Action::Fold => Deed::Fold,
        Action::Call if board.to_call() == Chips::ZERO => Deed::Check,
        Action::Call => Deed::Call,
        Action::RaiseTo(_) if board.high_bet() == Chips::ZERO => Deed::Bet,
        Action::RaiseTo(_) => Deed::Raise,
        Action::Draw(_) => Deed::Draw,
    };
    let verdict = advice.judge(action);
    Decision {
        hand: due.hand,
        place: due.place,
        habit: Lapse {
            phase: board.phase(),
            chosen: deed(action),
            best: deed(advice.best),
        },
        chosen: name_of(&due.spot, action),
        best: name_of(&due.spot, advice.best),
        cost: verdict.cost.mean.max(0.0),
        is_mistake: verdict.is_mistake,
    }
}

pub fn verdict(made: &Decision<Lapse>) -> String {
    let Decision { chosen, best, .. } = made;
    match made.is_mistake {
        true => format!(
            "{chosen} cost about {}. {best} was better.",
            dollars(made.cost.round().max(1.0))
        ),
        false if chosen == best => format!("{chosen} was my choice too."),
        false => format!("{chosen}: no clear error, though my choice was {best}."),
    }
}

/// Such as `31%`.
pub fn percent(chance: f64) -> String {
    format!("{}%", (chance * 100.0).round() as i32)
}

/// Such as `31%, give or take 3`.
pub fn sampled_percent(chance: Estimate) -> String {
    format!(
        "{}, give or take\u{a0}{}",
        percent(chance.mean),
        ((chance.margin() * 100.0).ceil() as i32).max(1)
    )
}

/// Why the advice is what it is.
pub fn reason(advice: &Advice) -> String {
    let (board, hand) = (&advice.spot.view.board, advice.spot.view.holding.hand);
    let (is_early, is_free) = (
        board.phase() == Phase::Betting(Round::BeforeDraw),
        board.to_call() == Chips::ZERO,
    );
    let (is_drawing, has_the_odds) = (
        Rung::dealt(hand).is_draw(),
        advice.chance.mean >= advice.needed(),
    );
    let is_favourite = advice.chance.mean * board.still_in().count() as f64 > 1.0;
    let owing = board.seats_where(|player| {
        !player.has_folded && player.stack > Chips::ZERO && player.bet < board.high_bet()
    });
    let words = match advice.best {
        Action::Draw(Places::NONE) => "A draw is unlikely to do better.",
        Action::Draw(discards) if is_drawing && discards.count() == 1 => {
            "One card makes the straight or flush about one time in five or six."
        }
        Action::Draw(discards)
            if discards.others() != hand.counting() || hand.category() == Category::HighCard =>
        {
            "Of the draws, it is among the likeliest to win."
        }
        Action::Draw(_) => "Keep what matches, and give it every chance to improve.",
        Action::RaiseTo(_) if is_favourite => {
            "You win more than your share of these pots, so make it bigger."
        }
        Action::RaiseTo(_) => "It wins at once if they fold, and you may be best if they do not.",
        Action::Call if is_free && advice.chance.mean > 0.5 => {
            "You may be best, but a bet gains little: mostly better hands would call."
        }
        Action::Call if is_free => "It costs nothing to stay in.",
        Action::Call if has_the_odds => "The pot pays enough for your chance.",
        Action::Call if is_early && is_drawing => {
            "The pot alone is a little small, but a draw that comes in wins more bets."
        }
        Action::Call if owing.count() > 1 => {
            "Those still to act will fold or add to the pot, which makes up the price."
        }
        Action::Fold if !has_the_odds => "The pot does not pay enough for your chance.",
        Action::Fold if is_early && advice.spot.behind() > 0 => {
            "The price is about fair, but others act after you, and there are more bets to pay."
        }
        Action::Fold if is_early => {
            "The price is about fair, but there are more bets to pay after the draw."
        }
        Action::Call | Action::Fold => "It is close.",
    };
    words.into()
}

impl Lapse {
    /// As a leak.
    pub fn describe(self) -> String {
        let doing =
            |deed| ["folding", "checking", "calling", "betting", "raising", ""][deed as usize];
        let stage = match self.phase {
            Phase::Betting(Round::BeforeDraw) => "Before",
            Phase::Betting(Round::AfterDraw) => "After",
            _ => return "Keeping the wrong cards at the draw".into(),
        };
        match self.chosen == self.best {
            true => format!("{stage} the draw, {} the wrong amount", doing(self.chosen)),
            false => format!(
                "{stage} the draw, {} where {} was better",
                doing(self.chosen),
                doing(self.best)
            ),
        }
    }
}

impl Habit for Lapse {
    const VERSION: u32 = 1;
    type Unpriced = (Due, Action);
    type Opponent = ();

    async fn price(
        (due, action): (Due, Action),
        (): (),
        _: Calculator,
    ) -> Result<Option<Entry<Lapse>>, String> {
        let is_legal = due.spot.view.is_to_act() && due.spot.view.board.check(action).is_ok();
        Ok(is_legal.then(|| Entry::Decision(judge(&due, action), 0.0)))
    }
}
