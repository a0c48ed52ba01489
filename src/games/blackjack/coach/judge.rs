//! The word on the player's last move.

use super::super::open_table::OpenTable;
use super::{is_a_loss, standard, wording};
use crate::browser::worker::Calculator;
use crate::shell::Preference;
use arcade_odds::Indices;
use arcade_rules::blackjack::{Action, Step};
use arcade_worker::AdviseByStandard;
use leptos::prelude::*;

/// Empty once its hand is no longer the one in play.
pub fn verdict(
    table: OpenTable,
    calculator: Calculator,
    indices: Signal<Option<Indices>>,
) -> Signal<String> {
    let last_move = Memo::new(move |_| {
        let turn = table.host.turn.read();
        match turn.as_ref()?.action {
            Action::Play(chosen) => Some((turn.as_ref()?.before.clone(), chosen)),
            _ => None,
        }
    });
    let answer =
        calculator.follow(move || Some(AdviseByStandard(last_move.get()?.0, indices.get())));
    let words = move || {
        let ((view, chosen), standards) = (last_move.get()?, answer.get()?.ok()??);
        let right = standards.best(standard());
        let loss = standards.cost(standard(), chosen).filter(is_a_loss);
        let cost = loss.map(|loss| loss * view.bet.as_dollars());
        let is_current = table.view(|now| now.step != Step::Playing || now.active == view.active);
        let is_worth_saying = chosen != right || Preference::HideHints.is_on();
        (is_current && is_worth_saying).then(|| wording::verdict(&view, chosen, right, cost))
    };
    Signal::derive(move || words().unwrap_or_default())
}
