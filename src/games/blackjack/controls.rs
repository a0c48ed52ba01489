//! The buttons under a Blackjack table: only those of the present step.

use super::bet::{Bet, ChipTray};
use super::open_table::OpenTable;
use crate::browser::focus;
use crate::widget::{Moves, Offer, Show, Weight};
use arcade_rules::Chips;
use arcade_rules::blackjack::{
    Action, Move, Outcome, Refusal, STARTING_BALANCE, Step, Table, View,
};
use leptos::prelude::*;

const CONSOLATIONS: [&str; 4] = [
    "Bad luck! The next hand may be kinder.",
    "Never mind: it happens to the best.",
    "Hard luck. A fresh deal awaits.",
    "Sorry! Better luck next time.",
];

fn offer(view: &View, choice: Move) -> Offer<Action> {
    let label = choice.label(view.rules.table);
    let (key, weight) = match choice {
        Move::Hit => ('H', Weight::Main),
        Move::Stand => (char::from(label.as_bytes()[0]), Weight::Main),
        Move::Double => ('X', Weight::Plain),
        Move::Split => ('L', Weight::Plain),
        Move::Surrender => ('R', Weight::Plain),
        Move::Insure => ('I', Weight::Plain),
        _ => ('N', Weight::Main),
    };
    let has_natural = view.active_hand().is_some_and(|hand| hand.is_natural());
    let (wins, stakes) = view.rules.natural.ratio();
    let blackjack_pays = view.bet.scaled(wins, stakes);
    let note = match (view.check(choice), choice) {
        (Err(Refusal::CannotCover { stake, .. }), _) => format!("Balance under {stake}"),
        (_, Move::Insure) if view.offers_even_money() => {
            format!("Even money: win {}", view.bet)
        }
        (_, Move::Decline) if has_natural => format!("Win {blackjack_pays}, or tie"),
        _ => String::new(),
    };
    Offer {
        note,
        is_enabled: view.check(choice).is_ok(),
        ..Offer::new(choice.into(), label, key, weight)
    }
}

/// The moves to show: the occasional ones, and the usual ones under them.
pub fn offers(view: &View) -> [Vec<Offer<Action>>; 2] {
    let is_on_offer = |&choice: &Move| {
        matches!(
            view.check(choice),
            Ok(()) | Err(Refusal::CannotCover { .. })
        )
    };
    let among = |moves: &[Move]| {
        moves
            .iter()
            .copied()
            .filter(is_on_offer)
            .map(|choice| offer(view, choice))
            .collect()
    };
    let occasional = among(&[Move::Double, Move::Split, Move::Surrender]);
    [
        occasional,
        among(&[Move::Hit, Move::Stand, Move::Insure, Move::Decline]),
    ]
}

fn table_offers(table: OpenTable) -> [Vec<Offer<Action>>; 2] {
    let [mut upper, mut lower] = table.view(offers);
    let least = Action::Deal(table.kind.bet_step());
    let deal = Offer {
        is_enabled: table.allows(least),
        ..Offer::new(least, "Deal", 'D', Weight::Main)
    };
    if table.allows(Action::FreshStart) {
        let fresh = Offer::new(
            Action::FreshStart,
            format!("Fresh start with {STARTING_BALANCE}"),
            'F',
            Weight::Main,
        );
        lower.push(Offer {
            note: "You are out of chips".into(),
            ..fresh
        });
    } else if deal.is_enabled && table.kind != Table::Classic {
        lower.push(deal.clone());
    }
    if table.kind == Table::Classic {
        let usual = [Move::Hit, Move::Stand].map(|choice| table.view(|view| offer(view, choice)));
        upper.extend(lower.drain(..).filter(|other| !usual.contains(other)));
        lower.push(deal);
        lower.extend(usual);
    }
    for offer in upper.iter_mut().chain(&mut lower) {
        offer.is_enabled &= !table.is_busy();
        offer.is_advised = table.advised.get().map(Action::Play) == Some(offer.action);
    }
    [upper, lower]
}

#[component]
pub fn Controls() -> impl IntoView {
    let (table, bet) = (expect_context::<OpenTable>(), expect_context::<Bet>());
    let rows = Memo::new(move |_| table_offers(table));
    let choose = move |action| match action {
        Action::Deal(_) => bet.deal(),
        action => table.host.act(action),
    };
    let is_consoled = RwSignal::new(false);
    let bust = Memo::new(move |_| {
        let was_played_here = matches!(&*table.host.turn.read(), Some(turn) if matches!(turn.action, Action::Play(_)));
        table.view(bust_total).filter(|_| was_played_here)
    });
    Effect::new(move || is_consoled.set(bust.get().is_none()));
    let consoles = move || !is_consoled.get() && bust.get().is_some();
    let can_bet = move || table.is_betting() && table.view(|view| view.largest_bet()) > Chips::ZERO;
    view! {
        <div class="controls">
            <div class="upper">
                <Show when=move || can_bet() && !consoles()>
                    <ChipTray />
                </Show>
                <Moves
                    class="moves"
                    offers=Signal::derive(move || if consoles() { Vec::new() } else { rows.read()[0].clone() })
                    on_choose=choose
                />
                <Show when=consoles>
                    <Consolation total=bust.get_untracked().unwrap_or_default() is_consoled />
                </Show>
            </div>
            <Moves class="moves actions" offers=Signal::derive(move || rows.read()[1].clone()) on_choose=choose />
        </div>
    }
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

#[component]
fn Consolation(total: u8, is_consoled: RwSignal<bool>) -> impl IntoView {
    let losses = untrack(|| expect_context::<OpenTable>().view(|view| view.tally.losses));
    let words = CONSOLATIONS[losses.saturating_sub(1) as usize % CONSOLATIONS.len()];
    let message = format!("Bust with {total}. {words}");
    let dismiss = move |_| {
        is_consoled.set(true);
        focus::rescue();
    };
    focus::move_to("[role=alertdialog] button");
    view! {
        <div class="bust-box" role="alertdialog" aria-label=message.clone()>
            <p>{message.clone()}</p>
            <button class="button" aria-keyshortcuts="Escape" on:click=dismiss>
                "OK"
            </button>
        </div>
    }
}
