//! The player's moves in this round, each beside the right one.

use super::super::open_table::OpenTable;
use super::{is_a_loss, standard};
use crate::browser::worker::Calculator;
use arcade_odds::{Indices, Standards};
use arcade_rules::blackjack::{Move, View};
use arcade_worker::AdviseByStandard;
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Judged {
    pub view: View,
    pub chosen: Move,
    pub standards: Standards,
}

impl Judged {
    /// Tracked, as is [`Judged::loss`]: both follow the standard.
    pub fn right(&self) -> Move {
        self.standards.best(standard())
    }

    /// In bets. `None` unless it was a mistake.
    pub fn loss(&self) -> Option<f64> {
        let cost = self.standards.cost(standard(), self.chosen);
        cost.filter(is_a_loss)
    }
}

/// In the order they were made, from one deal until the next. A move is `None` until it is priced.
#[derive(Clone, Copy)]
pub struct RoundsMoves(RwSignal<Vec<Option<Judged>>>);

impl RoundsMoves {
    pub fn follow(
        table: OpenTable,
        calculator: Calculator,
        indices: Signal<Option<Indices>>,
    ) -> RoundsMoves {
        let (moves, rounds) = (RwSignal::new(Vec::new()), StoredValue::new(0));
        Effect::new(move || {
            let turn = table.host.turn.read();
            let Some((view, Some(chosen))) = turn
                .as_ref()
                .map(|turn| (turn.before.alone(), turn.action.choice()))
            else {
                *rounds.write_value() += 1;
                return moves.set(Vec::new());
            };
            let (round, place) = (rounds.get_value(), moves.read_untracked().len());
            moves.write().push(None);
            let job = AdviseByStandard(view.clone(), indices.get_untracked());
            calculator.ask(&job, move |answer| {
                if let (true, Ok(Some(standards))) = (rounds.get_value() == round, answer) {
                    moves.write()[place] = Some(Judged {
                        view,
                        chosen,
                        standards,
                    });
                }
            });
        });
        RoundsMoves(moves)
    }

    pub fn is_empty(self) -> bool {
        self.0.read().is_empty()
    }

    pub fn last(self) -> Option<Judged> {
        self.0.read().last()?.clone()
    }

    pub fn last_mistake(self) -> Option<Judged> {
        let moves = self.0.read();
        moves
            .iter()
            .flatten()
            .rfind(|made| made.loss().is_some())
            .cloned()
    }
}
