//! The buttons under the poker table, and the size of a pot-limit bet.

use super::open_table::OpenTable;
use super::{save::Request, scene::Scene};
use crate::widget::{Moves, Offer, Weight};
use arcade_play::table::{BUY_IN, Format};
use arcade_rules::Chips;
use arcade_rules::poker::Places;
use arcade_rules::table::{Action, Betting, Board};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Ask(Request),
    TakeDevice,
}

fn offer(board: &Board, action: Action, key: char, weight: Weight) -> Offer<Choice> {
    let player = board
        .to_act()
        .map(|seat| board.players()[seat])
        .unwrap_or_default();
    let note = match action {
        Action::Draw(Places::NONE) => "Keep all five",
        Action::Call if board.to_call() == player.stack => "All in",
        Action::RaiseTo(to) if to == player.all_in_at() => "All in",
        _ => "",
    };
    Offer {
        note: note.into(),
        is_enabled: board.check(action).is_ok(),
        ..Offer::new(
            Choice::Ask(Request::Play(action)),
            board.label(action).to_string(),
            key,
            weight,
        )
    }
}

fn idle(label: &str, key: char) -> Offer<Choice> {
    Offer {
        is_enabled: false,
        ..Offer::new(Choice::TakeDevice, label, key, Weight::Plain)
    }
}

fn next_hand(table: OpenTable, scene: &Scene) -> Offer<Choice> {
    let (room, is_busy) = (&scene.room, table.host.presenter.busy.get());
    if room.is_finished() {
        return Offer::new(
            Choice::Ask(Request::Restart(table.wanted)),
            "New tournament",
            'N',
            Weight::Main,
        );
    }
    let buyer = room
        .setup
        .people()
        .find(|&chair| room.rebuy(chair) > Chips::ZERO);
    let note = match buyer {
        _ if is_busy => "Skip to the next hand".into(),
        Some(chair) => format!("{} will buy back up to {BUY_IN}", scene.names[chair]),
        None if room.setup == table.wanted => String::new(),
        None if room.setup.format == Format::Tournament => {
            "Finish this tournament first, or give it up".into()
        }
        None => "At the new table".into(),
    };
    Offer {
        note,
        ..Offer::new(
            Choice::Ask(Request::Deal(table.wanted)),
            "Deal",
            'D',
            Weight::Main,
        )
    }
}

fn offers(table: OpenTable, size: Option<Chips>) -> Vec<Offer<Choice>> {
    let (scene, is_busy) = (
        table.host.presenter.shown.read(),
        table.host.presenter.busy.get(),
    );
    let advised = table.advised.get();
    let mut offers = match (scene.room.board.filter(|_| table.can_act()), table.marks()) {
        _ if table.is_passing() => {
            vec![Offer::new(
                Choice::TakeDevice,
                format!("I am {}", scene.names[scene.viewer]),
                'I',
                Weight::Main,
            )]
        }
        (Some(board), Some(marks)) => {
            let coachs = advised.map(|action| Offer {
                label: "As advised".into(),
                note: board.label(action).to_string(),
                ..offer(&board, action, 'K', Weight::Plain)
            });
            coachs
                .into_iter()
                .chain([offer(&board, Action::Draw(marks), 'D', Weight::Main)])
                .collect()
        }
        (Some(board), None) => {
            let (word, key) = if board.high_bet() == Chips::ZERO {
                ("Bet", 'B')
            } else {
                ("Raise", 'R')
            };
            vec![
                offer(&board, Action::Fold, 'F', Weight::Plain),
                offer(
                    &board,
                    Action::Call,
                    if board.to_call() == Chips::ZERO {
                        'K'
                    } else {
                        'C'
                    },
                    Weight::Main,
                ),
                size.map_or(idle(word, key), |to| {
                    offer(&board, Action::RaiseTo(to), key, Weight::Plain)
                }),
            ]
        }
        _ if is_busy && !scene.people_have_folded() => {
            vec![idle("Fold", 'F'), idle("Call", 'C'), idle("Raise", 'R')]
        }
        _ => vec![next_hand(table, &scene)],
    };
    let is_advised = |offer: &&mut Offer<Choice>| {
        advised.is_some_and(|action| offer.action == Choice::Ask(Request::Play(action)))
    };
    if let Some(offer) = offers.iter_mut().find(is_advised) {
        offer.is_advised = true;
    }
    offers
}

#[component]
pub fn Controls() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let board = move || {
        table
            .host
            .presenter
            .shown
            .read()
            .room
            .board
            .filter(|_| table.can_act())
    };
    let limits = Memo::new(move |_| board()?.raise_limits().ok());
    let chosen = RwSignal::new(None);
    // The size chosen for this turn, or else the coach's, or else the least.
    let size = Memo::new(move |_| {
        let (least, most) = limits.get()?;
        let size = match (chosen.get(), table.advised.get()) {
            (Some((turn, size)), _) if turn == table.turn.get() => size,
            (_, Some(Action::RaiseTo(size))) => size,
            _ => least,
        };
        Some(size.clamp(least, most))
    });
    let choose_size =
        move |size: Option<Chips>| chosen.set(size.map(|size| (table.turn.get_untracked(), size)));
    let has_sizes = Memo::new(move |_| limits.get().is_some_and(|(least, most)| least < most));
    let is_limit =
        Memo::new(move |_| table.host.presenter.shown.read().room.setup.betting == Betting::Limit);
    let whole = |amount: Option<Chips>| (amount.unwrap_or_default().cents() / 100).to_string();
    let part_of_pot = move |label: &'static str, halves: u32| {
        let choose =
            move |_| choose_size(untrack(board).and_then(|board| board.raise_of_pot(halves, 2)));
        view! {
            <button class="button quiet" on:click=choose>
                {label}
            </button>
        }
    };
    // The slider is drawn afresh for each turn, so that its ends are set before its value.
    let slider = move || {
        let (least, most) = limits.get().unzip();
        view! {
            <input
                type="range"
                aria-label="Bet amount"
                min=whole(least)
                max=whole(most)
                prop:value=move || whole(size.get())
                aria-valuetext=move || size.get().unwrap_or_default().to_string()
                on:input=move |event| choose_size(event_target_value(&event).parse().ok())
            />
        }
    };
    let choose = move |choice| match choice {
        Choice::Ask(request) => table.act(request),
        Choice::TakeDevice => table.take_device(),
    };
    view! {
        <div class=move || if is_limit.get() { "controls no-sizes" } else { "controls" }>
            <div class="upper">
                <div class="sizes" hidden=move || !has_sizes.get()>
                    {slider}
                    {part_of_pot("Half pot", 1)}
                    {part_of_pot("Pot", 2)}
                </div>
            </div>
            <Moves class="moves actions" offers=Signal::derive(move || offers(table, size.get())) on_choose=choose />
        </div>
    }
}
