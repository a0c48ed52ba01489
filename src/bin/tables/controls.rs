//! The buttons under a Blackjack table. Each has a fixed place, whatever the step.

use crate::{bet, prompts, seat::Seat};
use arcade_rules::blackjack::{Action, Doubling, Move, Refusal, Rules, Step};
use card_arcade::widget::{ActionButton, group, when};
use leptos::prelude::*;

pub fn controls(seat: Seat) -> AnyView {
    let deal = ActionButton {
        class: "primary",
        label: String::from("Deal").into(),
        key: String::from("D").into(),
        enabled: Signal::derive(move || bet::can_bet(seat)),
        reason: Signal::default(),
        press: Box::new(move || seat.deal()),
    };
    let actions = vec![
        deal.draw(),
        move_button(seat, Move::Hit),
        move_button(seat, Move::Stand),
    ];
    let in_round = move || seat.view(|view| view.step != Step::Betting);
    let shows_extras = move || in_round() && seat.view(|view| !extra_moves(&view.rules).is_empty());
    let extras = when(shows_extras, move || {
        let moves = seat.view(|view| extra_moves(&view.rules));
        group(
            "cover",
            moves
                .into_iter()
                .map(|choice| move_button(seat, choice))
                .collect(),
        )
    });
    let (prompt_shows, prompt) = prompts::prompt(seat);
    let rows = vec![
        group(
            "layers stake-row",
            vec![bet::bet_box(seat, prompt_shows), prompt],
        ),
        group(
            "layers chip-row",
            vec![bet::chip_tray(seat, Signal::derive(shows_extras)), extras],
        ),
        group("actions", actions),
    ];
    group("controls", rows)
}

fn extra_moves(rules: &Rules) -> Vec<Move> {
    let offered = [
        (Move::Double, rules.double != Doubling::None),
        (Move::Split, rules.hands > 1),
        (Move::Surrender, rules.surrender),
    ];
    offered
        .into_iter()
        .filter(|offer| offer.1)
        .map(|offer| offer.0)
        .collect()
}

pub fn move_button(seat: Seat, choice: Move) -> AnyView {
    let label = choice.label(seat.table);
    let key = match choice {
        Move::Double => "X",
        Move::Split => "L",
        Move::Surrender => "R",
        _ => &label[..1],
    };
    let reason = move || match seat.view(|view| view.check(choice)) {
        Err(Refusal::CannotCover { stake, .. }) => format!("Balance under {stake}"),
        _ => String::new(),
    };
    let button = ActionButton {
        class: if matches!(choice, Move::Hit | Move::Stand) {
            "primary"
        } else {
            ""
        },
        label: label.to_owned().into(),
        key: key.to_owned().into(),
        enabled: Signal::derive(move || seat.allows(Action::Play(choice))),
        reason: Signal::derive(reason),
        press: Box::new(move || seat.act(Action::Play(choice))),
    };
    button.draw()
}
