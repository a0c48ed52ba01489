//! What a seat may do, and when.

use super::stakes::{chips, steps};
use super::{BET_STEP, Board, Event, Places, Seat, Step};
use crate::Chips;
use core::fmt;

/// A move by whichever seat is to act.
// Saves store a variant by its position: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    /// Ante and deal the next hand.
    Deal,
    /// Between hands: start again with $500 each.
    NewMatch,
    /// The player opens a round. A bet of $0 is a check.
    Bet(Chips),
    /// The dealer matches the bet and adds this much.
    Raise(Chips),
    /// Match the bet or raise. The dealer calls a check for nothing.
    Call,
    /// Give up the pot.
    Fold,
    /// Replace the cards in these places.
    Draw(Places),
}

impl Action {
    /// A bet of nothing.
    pub const CHECK: Action = Action::Bet(Chips::ZERO);
}

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It does not belong to this step.
    #[error("{}", what_is_due(*.0))]
    OutOfTurn(Step),
    /// The amount is not a multiple of $10 within these limits.
    #[error("the amount is {least} to {most}, in steps of {BET_STEP}")]
    Amount {
        /// The least that may be bet or raised.
        least: Chips,
        /// The most.
        most: Chips,
    },
    /// Calling leaves one side with nothing to raise.
    #[error("a call puts one side all in, so there is no raise")]
    CannotRaise,
}

fn what_is_due(step: Step) -> &'static str {
    match step {
        Step::Deal => "no hand is in play: deal first",
        Step::Bet => "it is the player's turn to bet or fold",
        Step::Answer => "it is the dealer's turn to fold, call or raise",
        Step::CallOrFold => "it is the player's turn to call or fold",
        Step::Draw(Seat::Player) => "it is the player's turn to draw",
        Step::Draw(Seat::Dealer) => "it is the dealer's turn to draw",
        Step::Resolving => "nobody is to act just now",
        Step::MatchOver => "the match is over: start a new one",
    }
}

impl Board {
    /// Whether the action is allowed now, and if not, why.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        let most = self.max_wager();
        let within = |amount: Chips, least: Chips| {
            ((least..=most).contains(&amount) && amount.is_multiple_of(BET_STEP))
                .then_some(())
                .ok_or(Refusal::Amount { least, most })
        };
        match (self.step(), action) {
            (Step::Bet, Action::Bet(amount)) => within(amount, Chips::ZERO),
            (Step::Answer, Action::Raise(_)) if most == Chips::ZERO => Err(Refusal::CannotRaise),
            (Step::Answer, Action::Raise(amount)) => within(amount, BET_STEP),
            (Step::Deal, Action::Deal)
            | (Step::Deal | Step::MatchOver, Action::NewMatch)
            | (Step::Bet | Step::Answer | Step::CallOrFold, Action::Fold)
            | (Step::Answer | Step::CallOrFold, Action::Call)
            | (Step::Draw(_), Action::Draw(_)) => Ok(()),
            (step, _) => Err(Refusal::OutOfTurn(step)),
        }
    }

    /// The first event that an action would bring about, if it is allowed.
    pub fn announce(&self, action: Action) -> Result<Event, Refusal> {
        self.check(action)?;
        let seat = self.to_act().unwrap_or(Seat::Player);
        Ok(match action {
            Action::Deal => Event::Anted,
            Action::NewMatch => Event::MatchStarted,
            Action::Bet(amount) => Event::Bet(amount),
            Action::Raise(amount) => Event::Raised(amount),
            Action::Call => Event::Called {
                seat,
                amount: self.to_call(),
            },
            Action::Fold => Event::Folded(seat),
            Action::Draw(discards) => Event::Drew {
                seat,
                count: discards.count(),
            },
        })
    }

    /// Every action that [`Board::check`] allows: a fold first, then by rising amount.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        let board = *self;
        let amounts = (0..=steps(self.max_wager())).map(chips);
        [Action::Deal, Action::NewMatch, Action::Fold, Action::Call]
            .into_iter()
            .chain(amounts.clone().map(Action::Bet))
            .chain(amounts.map(Action::Raise))
            .chain(Places::every().map(Action::Draw))
            .filter(move |&action| board.check(action).is_ok())
    }

    /// What a button for the action says now: `Check`, `Bet $30`, `Call $20`, `Draw 3`.
    pub fn label(&self, action: Action) -> impl fmt::Display + use<> {
        let to_call = self.to_call();
        fmt::from_fn(move |f| match action {
            Action::Deal => f.write_str("Deal"),
            Action::NewMatch => f.write_str("New match"),
            Action::CHECK => f.write_str("Check"),
            Action::Bet(amount) => write!(f, "Bet {amount}"),
            Action::Raise(amount) => write!(f, "Raise {amount}"),
            Action::Call if to_call == Chips::ZERO => f.write_str("Check"),
            Action::Call => write!(f, "Call {to_call}"),
            Action::Fold => f.write_str("Fold"),
            Action::Draw(places) => write!(f, "Draw {}", places.count()),
        })
    }
}
