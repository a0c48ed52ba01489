//! What the bets are made with: the circles on the felt, and the chips and tools under it.

use super::bet::Bet;
use super::side_bets::SideCircle;
use crate::widget::{AmountInput, Chip, ChipStack, For, Show, brief_amount, passing_memo};
use arcade_rules::Chips;
use arcade_rules::blackjack::{MIDDLE_SEAT, SideBet};
use leptos::prelude::*;

/// What lies on a seat between rounds. A table of one spot has no seats.
pub fn betting_spot(seat: Option<u8>) -> AnyView {
    let (bet, place) = (expect_context::<Bet>(), seat.unwrap_or(MIDDLE_SEAT));
    let is_own = move || bet.on_seat(place).is_some();
    let takes_sides = move || bet.table.view(|view| view.setup.side_bets);
    view! {
        <Show when=move || bet.table.is_betting() && (is_own() || bet.can_take(place))>
            <BettingCircle seat=place />
        </Show>
        <Show when=move || bet.table.is_betting() && is_own() && takes_sides()>
            <SideCircles seat=place />
        </Show>
    }
    .into_any()
}

#[component]
fn SideCircles(seat: u8) -> impl IntoView {
    let bet = expect_context::<Bet>();
    // A small screen has room for one spot's, and they are the same for all.
    let is_first = passing_memo(move || (0..seat).all(|earlier| bet.on_seat(earlier).is_none()));
    view! {
        <div class=Signal::derive(move || {
            if is_first.get() { "sides" } else { "sides further" }.to_owned()
        })>{SideBet::ALL.map(|side| view! { <SideCircle side /> })}</div>
    }
}

#[derive(PartialEq)]
struct Look {
    class: &'static str,
    name: String,
    amount: Chips,
    label: String,
}

fn look(bet: Bet, seat: u8) -> Look {
    let (number, amount) = (seat + 1, bet.on_seat(seat));
    let (class, name) = match amount {
        None => ("betting free", format!("Take spot {number}")),
        Some(_) if bet.spots() == 1 => ("betting target", "Take back a chip".into()),
        Some(amount) if bet.picked() == Some(seat) => (
            "betting target chosen",
            format!("Leave spot {number}, with {amount}"),
        ),
        Some(amount) => (
            if bet.is_target(seat) {
                "betting target"
            } else {
                "betting"
            },
            format!("Choose spot {number}, with {amount}"),
        ),
    };
    let label = amount
        .filter(|&amount| amount > Chips::ZERO)
        .map(brief_amount);
    Look {
        class,
        name,
        amount: amount.unwrap_or_default(),
        label: label.unwrap_or_default(),
    }
}

#[component]
fn BettingCircle(seat: u8) -> impl IntoView {
    let bet = expect_context::<Bet>();
    let look = passing_memo(move || look(bet, seat));
    let flight = passing_memo(move || bet.flight.get().filter(|_| bet.is_target(seat)));
    let name = Signal::derive(move || look.read().name.clone());
    view! {
        <button
            class=Signal::derive(move || look.read().class.to_owned())
            aria-label=name
            title=name
            data-repeats=move || look.read().name.starts_with("Take back")
            on:click=move |_| bet.tap(seat)
        >
            <span class="circle">
                <ChipStack amount=Signal::derive(move || look.read().amount) />
                <For each=move || flight.get() key=|flight| flight.number let:flight>
                    <span class="flying" style=("--from", format!("{}px {}px", flight.from.0, flight.from.1))>
                        <Chip dollars=flight.dollars />
                    </span>
                </For>
            </span>
            <span class="amount-staked">{Signal::derive(move || look.read().label.clone())}</span>
        </button>
    }
}

/// Repeat, double, clear and the typed bet.
#[component]
pub fn BetTools() -> impl IntoView {
    let bet = expect_context::<Bet>();
    let small = |label: &'static str, press: fn(Bet)| {
        let name = [label, " the bet"].concat();
        view! {
            <button class="button quiet" aria-label=name data-repeats=label != "×2" on:click=move |_| press(bet)>
                {label}
            </button>
        }
    };
    let typed = passing_memo(move || bet.typed());
    let class = move || {
        ["bet-tools", "bet-tools long", "bet-tools longest"]
            [typed.read().len().saturating_sub(3).div_ceil(2).min(2)]
    };
    let step = move |by: i64| {
        let stepped = bet.amount() + Chips::from_cents(bet.table.kind.bet_step().cents() * by);
        bet.change(stepped.max(bet.table.view(|view| view.smallest_bet())));
    };
    view! {
        <div class=Signal::derive(move || {
            class().to_owned()
        })>
            {small("Clear", Bet::clear)} {small("Repeat", Bet::repeat)}
            {small("×2", |bet| bet.change(bet.amount().scaled(2, 1)))}
            <AmountInput
                label="Bet amount"
                value=typed
                on_input=move |text| bet.type_in(text)
                on_enter=move || bet.deal()
                on_step=step
            />
        </div>
    }
}

/// The chips that suit the limits. With neighbours, one makes room for Sit out.
fn rack(bet: Bet) -> Vec<i64> {
    let (least, others) = bet
        .table
        .view(|view| (view.smallest_bet(), view.setup.others));
    let chips = match least < Chips::dollars(50) {
        true => [1, 5, 10, 25, 50, 100],
        false => [5, 10, 25, 50, 100, 500],
    };
    let fits = |&dollars: &i64| {
        Chips::dollars(dollars).is_multiple_of(bet.table.kind.bet_step())
            && (others == 0 || dollars != 50)
    };
    chips.into_iter().filter(fits).collect()
}

#[component]
pub fn ChipTray() -> impl IntoView {
    let bet = expect_context::<Bet>();
    let (rack, is_idle) = (
        passing_memo(move || rack(bet)),
        passing_memo(move || !bet.table.is_betting()),
    );
    let chip = move |dollars| {
        view! {
            <button
                class="chip-button"
                aria-label=format!("Add {}", Chips::dollars(dollars))
                disabled=move || is_idle.get()
                data-repeats
                on:click=move |event| bet.add(dollars, &event_target(&event))
            >
                <Chip dollars />
            </button>
        }
    };
    view! {
        <div class="tray">
            <For each=move || rack.get() key=|&dollars| dollars as usize children=chip />
        </div>
    }
}
