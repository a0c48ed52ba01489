//! The poker felt: both hands, the pot and what was said.

use super::{Scene, narration::situation};
use crate::widget::{
    Entrance, card_image, card_row, chip_stack, gain, group, hand_group, live, money, text,
};
use arcade_rules::poker::{Board, Seat};
use arcade_rules::{Card, Chips};
use leptos::prelude::*;

/// Puts the picture of one of the player's cards, at a place, into whatever holds it.
pub type Wrap = dyn Fn(usize, Card, AnyView) -> AnyView + Send + Sync;

pub fn felt(shown: RwSignal<Scene>, wrap: Box<Wrap>) -> AnyView {
    let board = move || shown.read().view.board;
    let status = view! {
        <p class="status" role="status">
            {move || situation(&board()).0} <span class="unseen">". "</span>
            <small>{move || situation(&board()).1}</small>
        </p>
    };
    let winnings = live(move || {
        group(
            "side",
            board()
                .outcome()
                .map(|outcome| gain(outcome.net))
                .into_iter()
                .collect(),
        )
    });
    let parts = vec![
        live(move || hand(&shown.read(), Seat::Dealer, &|_, _, image| image)),
        group(
            "middle",
            vec![live(move || pot(&board())), status.into_any(), winnings],
        ),
        group(
            "hands",
            vec![live(move || hand(&shown.read(), Seat::Player, &*wrap))],
        ),
    ];
    group("felt poker", parts)
}

fn pot(board: &Board) -> AnyView {
    let stack = match board.outcome() {
        Some(outcome) if outcome.net < Chips::ZERO => chip_stack(outcome.pot, "to-dealer"),
        Some(outcome) => chip_stack(outcome.pot, "to-player"),
        None => chip_stack(board.pot(), ""),
    };
    group("side spot", vec![stack, money("Pot", "Pot", board.pot())])
}

fn hand(scene: &Scene, seat: Seat, wrap: &Wrap) -> AnyView {
    let board = &scene.view.board;
    let showdown = board.showdown();
    let known = match seat {
        Seat::Player => scene.view.hand(),
        Seat::Dealer => showdown.map(|showdown| showdown.hand(seat)),
    };
    let card = |place: usize| {
        if scene.gaps[seat].contains(place) {
            return ().into_any();
        }
        let dealt = Entrance::Dealt(place as u8);
        let image = match known.map(|hand| hand.0[place]) {
            Some(card) if seat == Seat::Dealer => card_image(Some(card), Entrance::Turned),
            Some(card) => wrap(place, card, card_image(Some(card), dealt)),
            None => card_image(None, dealt),
        };
        let class = match showdown.map(|showdown| showdown.counting(seat).contains(place)) {
            Some(true) => "holder counts",
            Some(false) => "holder idle",
            None => "holder",
        };
        group(class, vec![image])
    };
    let cards = (0..if board.is_dealt() { 5 } else { 0 })
        .map(card)
        .collect();

    let (name, who) = match seat {
        Seat::Player => ("Your hand", "You"),
        Seat::Dealer => ("Dealer's hand", "Dealer"),
    };
    let mut caption = vec![text("who", who.into())];
    caption.extend(known.map(|hand| text("total", hand.name().to_string())));
    caption.extend(board.drew(seat).map(|count| match count {
        0 => text("note", "stood pat".into()),
        _ => text("note", format!("drew {count}")),
    }));
    if board.is_all_in(seat) && showdown.is_none() {
        caption.push(text("note", "all in".into()));
    }
    hand_group(name.into(), "hand", caption, card_row(cards, 5))
}
