//! The machine's buttons: the bet, and one button to deal and to draw.

use super::open_table::OpenTable;
use crate::shell::Sound;
use crate::widget::{Moves, Offer, Weight};
use arcade_rules::video::{Action, COIN, MOST_COINS, STARTING_BALANCE};
use leptos::prelude::*;

fn main_offer(table: OpenTable) -> Offer<Action> {
    let (view, held) = (table.view.get(), table.holding.places());
    let (action, label, note) = match view.waiting() {
        Some(_) => (
            Action::Draw(held),
            "Draw".into(),
            format!("Holding {}", held.count()),
        ),
        None if view.check(Action::FreshStart).is_ok() => (
            Action::FreshStart,
            format!("Fresh start with {STARTING_BALANCE}"),
            "You are out of coins".into(),
        ),
        None => (
            Action::Deal(table.pays.get(), table.coins()),
            "Deal".into(),
            String::new(),
        ),
    };
    Offer {
        note,
        ..Offer::new(action, label, 'D', Weight::Main)
    }
}

#[component]
pub fn Controls() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let can_bet = move || {
        table
            .view
            .get()
            .check(Action::Deal(table.pays.get(), 1))
            .is_ok()
    };
    let next_bet = move |_| {
        if can_bet() {
            table.bet(table.coins() % table.view.get().most_coins().min(MOST_COINS) + 1);
            Sound::Chips.play();
        }
    };
    view! {
        <div class="controls">
            <button
                class="button coins"
                class:off=move || !can_bet()
                aria-disabled=move || (!can_bet()).to_string()
                aria-description="Adds a coin, and after five starts again at one"
                aria-keyshortcuts="B"
                data-repeats
                on:click=next_bet
            >
                {move || format!("Bet {}", COIN.scaled(table.coins().into(), 1))}
                <span aria-hidden="true">
                    {(1..=MOST_COINS)
                        .map(|coin| view! { <i class:lit=move || { coin <= table.coins() }></i> })
                        .collect_view()}
                </span>
                <kbd aria-hidden="true" data-key="B"></kbd>
            </button>
            <Moves
                class="moves actions"
                offers=Signal::derive(move || vec![main_offer(table)])
                on_choose=move |action| table.host.act(action)
            />
        </div>
    }
}
