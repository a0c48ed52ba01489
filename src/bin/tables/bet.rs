//! Choosing the bet: by typing, with chips, or by clearing, doubling and repeating.

use crate::seat::Seat;
use arcade_rules::Chips;
use arcade_rules::blackjack::Action;
use card_arcade::sound::Sound;
use card_arcade::widget::{amount_input, button, chip_face};
use leptos::prelude::*;

pub fn can_bet(seat: Seat) -> bool {
    seat.allows(Action::Deal(seat.table.bet_step()))
}

fn typed(seat: Seat) -> Chips {
    seat.bet.get_untracked().parse().unwrap_or_default()
}

fn change(seat: Seat, bet: Chips) {
    seat.set_bet(bet);
    Sound::Chips.play();
}

/// Controls that something else may cover. They stay live during a round, for the next bet.
fn coverable(class: &'static str, covered: Signal<bool>, controls: Vec<AnyView>) -> AnyView {
    view! { <div class=class inert=covered>{controls}</div> }.into_any()
}

pub fn bet_box(seat: Seat, covered: Signal<bool>) -> AnyView {
    let step = seat.table.bet_step();
    let on_key = move |key: &str| match key {
        "Enter" if untrack(|| can_bet(seat)) => seat.deal(),
        "ArrowUp" => change(seat, typed(seat) + step),
        "ArrowDown" => change(seat, typed(seat) - step),
        _ => {}
    };
    let small = |text: &'static str, press: Box<dyn Fn()>| {
        button(
            "button quiet",
            Some([text, " the bet"].concat()),
            text.into_any(),
            press,
        )
    };
    let last_bet = move || untrack(|| seat.view(|view| view.bet));
    let controls = vec![
        amount_input("Bet amount", seat.bet, on_key),
        small("Clear", Box::new(move || seat.bet.set(String::new()))),
        small(
            "×2",
            Box::new(move || change(seat, typed(seat).scaled(2, 1))),
        ),
        small("Repeat", Box::new(move || change(seat, last_bet()))),
    ];
    coverable("bet-box", covered, controls)
}

pub fn chip_tray(seat: Seat, covered: Signal<bool>) -> AnyView {
    let step = seat.table.bet_step();
    let fits = |&dollars: &i64| Chips::dollars(dollars).is_multiple_of(step);
    let chip = |dollars| {
        let amount = Chips::dollars(dollars);
        let add = move || change(seat, typed(seat) + amount);
        button(
            "chip-button",
            Some(format!("Add {amount}")),
            chip_face(dollars),
            add,
        )
    };
    let chips = [1, 5, 10, 25, 50, 100].into_iter().filter(fits).map(chip);
    coverable("tray", covered, chips.collect())
}
