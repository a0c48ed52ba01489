//! What the table asks of the player now and then, in place of the bet box.

use crate::{controls::move_button, seat::Seat};
use arcade_rules::blackjack::{Action, Move, Outcome, STARTING_BALANCE, Step, Table, View};
use card_arcade::focus;
use card_arcade::widget::{ActionButton, group, when};
use leptos::prelude::*;

const CONSOLATIONS: [&str; 4] = [
    "Bad luck! The next hand may be kinder.",
    "Never mind: it happens to the best.",
    "Hard luck. A fresh deal awaits.",
    "Sorry! Better luck next time.",
];

/// Whether a prompt is showing, and the prompt.
pub fn prompt(seat: Seat) -> (Signal<bool>, AnyView) {
    let insurance = move || seat.view(|view| view.step == Step::Insurance);
    let bust = move || seat.played_here.get() && seat.view(bust_total).is_some();
    let broke = move || !bust() && seat.allows(Action::FreshStart);
    let prompts = vec![
        when(insurance, move || {
            group(
                "cover",
                vec![
                    move_button(seat, Move::Insure),
                    move_button(seat, Move::Decline),
                ],
            )
        }),
        when(bust, move || consolation(seat)),
        when(broke, move || group("cover", vec![fresh_start(seat)])),
    ];
    (
        Signal::derive(move || insurance() || bust() || broke()),
        prompts.into_any(),
    )
}

fn bust_total(view: &View) -> Option<u8> {
    match (view.rules.table, view.step, view.hands.as_slice()) {
        (Table::Classic, Step::Betting, [only]) => match only.result {
            Some((Outcome::PlayerBust(total), _)) => Some(total),
            _ => None,
        },
        _ => None,
    }
}

fn consolation(seat: Seat) -> AnyView {
    let (total, losses) =
        seat.view(|view| (bust_total(view).unwrap_or_default(), view.tally.losses));
    let words = CONSOLATIONS[losses.saturating_sub(1) as usize % CONSOLATIONS.len()];
    let message = format!("Bust with {total}. {words}");
    let dismiss = move |_| {
        focus::rescue();
        seat.played_here.set(false);
    };
    focus::move_to("[role=alertdialog] button");
    view! {
        <div class="cover bust-box" role="alertdialog" aria-label=message.clone()>
            <p>{message.clone()}</p>
            <button class="button" aria-keyshortcuts="Escape" on:click=dismiss>"OK"</button>
        </div>
    }
    .into_any()
}

fn fresh_start(seat: Seat) -> AnyView {
    let button = ActionButton {
        class: "primary",
        label: format!("Fresh start with {STARTING_BALANCE}").into(),
        key: String::from("F").into(),
        enabled: true.into(),
        reason: String::from("You are out of chips").into(),
        press: Box::new(move || seat.act(Action::FreshStart)),
    };
    button.draw()
}
