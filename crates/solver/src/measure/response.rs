//! A best response, as a side that can be seated.

use super::choices::Choices;
use super::search::Search;
use crate::deals::DEALS;
use arcade_dealers::{Dealer, House, Mix};
use arcade_rules::poker::{Action, Board, Round, Seat, View};
use std::collections::HashMap;

/// The strategy that wins the most from a given opponent, with deep stacks.
///
/// It tells apart all 134,459 starting hands and all 7,462 final strengths, and tries every bet
/// and all 32 discards. It ignores the effect of one hand's cards on the other's: each side is
/// taken to be dealt, and to draw, from a deck of its own. It takes the opponent to treat all
/// suits and places alike, and to bet after the draw by its strength and the board alone.
pub struct BestResponse {
    dollars_per_hand: f64,
    choices: HashMap<Board, Choices>,
}

impl BestResponse {
    /// How many times [`BestResponse::find`] reports progress: once for each way to the draw.
    pub const STEPS: u64 = 36;

    /// Finds the best play in `seat`, on rayon's threads.
    ///
    /// # Panics
    /// If the opponent offers no action, or an illegal one, on its turn.
    pub fn find(seat: Seat, opponent: &(dyn Dealer + Sync), progress: impl Fn() + Sync) -> Self {
        let (dollars_per_hand, choices) = Search::run(seat, opponent, &progress);
        BestResponse {
            dollars_per_hand,
            choices,
        }
    }

    /// What it expects to win.
    pub fn dollars_per_hand(&self) -> f64 {
        self.dollars_per_hand
    }
}

/// Where it has no plan, because of other stacks or another opponent, it plays as [`House`] does.
impl Dealer for BestResponse {
    fn mix(&self, view: &View) -> Mix {
        let choices = self.choices.get(&view.board).filter(|_| view.is_to_act());
        let (Some(choices), Some(hand)) = (choices, view.hand()) else {
            return House.mix(view);
        };
        if view.board.round() == Round::AfterDraw {
            return Mix::only(choices.action(hand.strength().index()));
        }
        let (start, places) = DEALS.identify(hand);
        Mix::only(match choices.action(start) {
            Action::Draw(discards) => Action::Draw(discards.iter().map(|at| places[at]).collect()),
            action => action,
        })
    }
}
