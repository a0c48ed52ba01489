//! Simple players to measure dealers against.

use crate::mix::wager;
use crate::reading::Reading;
use crate::{Dealer, Mix};
use arcade_rules::poker::{Action, Step, View};

/// A player with one idea. Those that are not random discard by the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Baseline {
    /// Checks, and calls everything.
    AlwaysCall,
    /// Bets or raises the most it may, and calls everything.
    AlwaysBet,
    /// Takes any legal action with equal chance.
    Random,
}

impl Dealer for Baseline {
    fn mix(&self, view: &View) -> Mix {
        let Some(hand) = view.hand().filter(|_| view.is_to_act()) else {
            return Mix::EMPTY;
        };
        Mix::only(match (self, view.board.step()) {
            (Baseline::Random, _) => {
                return view.legal_actions().map(|action| (action, 1)).collect();
            }
            (_, Step::Draw(_)) => Action::Draw(Reading::of(hand).standard_keep().others()),
            (Baseline::AlwaysCall, _) => wager(&view.board, 0),
            (Baseline::AlwaysBet, _) => wager(&view.board, 5),
        })
    }
}
