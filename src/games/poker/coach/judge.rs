//! Pricing each choice that the player makes, and keeping it with the hand.

use super::super::open_table::OpenTable;
use super::{Choice, Notes, question};
use crate::browser::{memory::remembered, worker::Calculator};
use crate::save;
use arcade_coach::Advice;
use arcade_rules::poker::{Action, View};
use leptos::prelude::*;

/// Judges every turn from now on. Gives the choices made in the hand that is on the table.
pub fn follow_play(
    table: OpenTable,
    calculator: Calculator,
    priced: Memo<Option<(View, Advice)>>,
) -> Signal<Vec<Choice>> {
    let save_name = (!table.host.is_practice).then(|| Notes::name(table.opponent.name));
    let notes = match save_name.as_deref().and_then(save::peek) {
        Some(Ok(kept)) => RwSignal::new(kept),
        _ => remembered("review", Notes::default()),
    };
    let save_name = StoredValue::new(save_name);
    let hand = Memo::new(move |_| table.host.saved(|save| save.latest_hand()));
    let keep = move |choice: Choice| {
        notes.write().add(choice.clone());
        if let Some(name) = save_name.get_value() {
            save::update(name, |notes: &mut Notes| notes.add(choice));
        }
    };
    // The table has moved on by the time a turn is seen, and `priced` with it.
    let last_priced = StoredValue::new(None);
    Effect::new(move || {
        if let Some(priced) = priced.get() {
            last_priced.set_value(Some(priced));
        }
    });
    let judge = move |view: View, action: Action| {
        let hand = hand.get_untracked();
        if let Some((_, advice)) = last_priced.get_value().filter(|priced| priced.0 == view) {
            keep(Choice::new(hand, &view, action, &advice));
        } else if let Some(job) = question(table.opponent.rival(), &view) {
            calculator.ask(&job, move |answer| {
                if let Ok(Ok(advice)) = answer {
                    keep(Choice::new(hand, &view, action, &advice));
                }
            });
        }
    };
    let decision = move || {
        table
            .host
            .turn
            .read()
            .as_ref()
            .map(|turn| (turn.before, turn.action))
            .filter(|turn| turn.0.is_to_act())
    };
    Effect::watch(
        decision,
        move |turn, _, _| turn.map(|(view, action)| judge(view, action)),
        false,
    );
    Signal::derive(move || {
        let mut choices = notes.read().of_hand(hand.get());
        choices.sort_by_key(|choice| choice.place);
        choices
    })
}
