//! The buttons under the poker table: Fold, Check, and one whose meaning follows the step.

use crate::seat::Seat;
use arcade_rules::Chips;
use arcade_rules::poker::{self, Action, BET_STEP, MAX_BET, Step};
use card_arcade::notice;
use card_arcade::widget::{ActionButton, amount_input, group, live};
use leptos::prelude::*;

pub fn controls(seat: Seat) -> AnyView {
    let fixed = |action: Action, key: &str| ActionButton {
        class: "",
        label: seat.board().label(action).to_string().into(),
        key: key.to_owned().into(),
        enabled: Signal::derive(move || seat.allows(action)),
        reason: Signal::default(),
        press: Box::new(move || seat.act(action)),
    };
    let buttons = [
        main_button(seat),
        fixed(Action::CHECK, "K"),
        fixed(Action::Fold, "F"),
    ];
    let actions = group("actions", buttons.map(ActionButton::draw).into());
    group("controls", vec![bet_sizes(seat), actions])
}

fn typed_bet(seat: Seat) -> Result<Chips, String> {
    let bet = seat
        .bet
        .get()
        .parse::<Chips>()
        .map_err(|error| error.to_string())?;
    let most = seat.board().max_wager();
    // A usual size that the stacks no longer cover becomes the most they do; the button says so.
    let is_capped = seat.board().step() == Step::Bet
        && bet > most
        && bet <= MAX_BET
        && bet.is_multiple_of(BET_STEP);
    Ok(if is_capped { most } else { bet })
}

/// What the main button would do, or `None` while it is the dealer's turn or the bet is unreadable.
fn main_action(seat: Seat) -> Option<Action> {
    match seat.board().step() {
        Step::Deal => Some(Action::Deal),
        Step::MatchOver => Some(Action::NewMatch),
        Step::Bet => typed_bet(seat)
            .ok()
            .filter(|&bet| bet > Chips::ZERO)
            .map(Action::Bet),
        Step::CallOrFold => Some(Action::Call),
        Step::Draw(poker::Seat::Player) => Some(Action::Draw(seat.marks.get())),
        _ => None,
    }
}

fn place_bet(seat: Seat) {
    let check = |bet| {
        seat.board()
            .check(Action::Bet(bet))
            .map(|()| bet)
            .map_err(|refusal| refusal.to_string())
    };
    match typed_bet(seat).and_then(check) {
        Ok(bet) => seat.act(Action::Bet(bet)),
        Err(cause) => notice::refuse(format!("That bet cannot be placed: {cause}.")),
    }
}

fn main_button(seat: Seat) -> ActionButton {
    let is_betting = move || seat.board().step() == Step::Bet;
    let label = Signal::derive(move || match main_action(seat) {
        Some(action) => seat.board().label(action).to_string(),
        None if is_betting() => "Bet".into(),
        None => "Wait…".into(),
    });
    let enabled = move || match main_action(seat) {
        // A bad amount can still be pressed, to learn what is wrong with it.
        _ if is_betting() => seat.allows(Action::CHECK) && typed_bet(seat) != Ok(Chips::ZERO),
        action => action.is_some_and(|action| seat.allows(action)),
    };
    let press = move || match main_action(seat) {
        _ if is_betting() => place_bet(seat),
        Some(action) => seat.act(action),
        None => {}
    };
    let key = move || {
        label
            .read()
            .chars()
            .take(1)
            .filter(|&initial| initial != 'W')
            .collect()
    };
    ActionButton {
        class: "primary",
        label,
        key: Signal::derive(key),
        enabled: Signal::derive(enabled),
        reason: Signal::default(),
        press: Box::new(move || untrack(press)),
    }
}

fn bet_sizes(seat: Seat) -> AnyView {
    let choose = move |bet: Chips| {
        seat.bet
            .set((bet.clamp(Chips::ZERO, MAX_BET).cents() / 100).to_string())
    };
    let on_key = move |key: &str| {
        untrack(|| match key {
            "Enter" if seat.allows(Action::CHECK) => place_bet(seat),
            "ArrowUp" => choose(typed_bet(seat).unwrap_or_default() + BET_STEP),
            "ArrowDown" => choose(typed_bet(seat).unwrap_or_default() - BET_STEP),
            _ => {}
        });
    };
    let sizes = (1..)
        .map(|steps| BET_STEP.scaled(steps, 1))
        .take_while(|&bet| bet <= MAX_BET);
    let size = move |bet: Chips| {
        live(move || {
            let is_out_of_reach =
                seat.board().step() == Step::Bet && bet > seat.board().max_wager();
            view! {
                <button
                    class=if is_out_of_reach { "button quiet off" } else { "button quiet" }
                    aria-disabled=is_out_of_reach.to_string()
                    aria-pressed=(typed_bet(seat) == Ok(bet)).to_string()
                    on:click=move |_| choose(bet)
                >
                    {bet.to_string()}
                </button>
            }
            .into_any()
        })
    };
    let parts = [amount_input("Bet amount", seat.bet, on_key)]
        .into_iter()
        .chain(sizes.map(size));
    group("bet-sizes", parts.collect())
}
