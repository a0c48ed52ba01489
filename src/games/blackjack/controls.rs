//! The buttons under a Blackjack table: the bet's between rounds, and the moves during one.

use super::bet::Bet;
use super::betting::{BetTools, ChipTray};
use super::open_table::OpenTable;
use super::save::Request;
use crate::browser::focus;
use crate::widget::{Moves, Offer, Show, Weight};
use arcade_rules::Chips;
use arcade_rules::blackjack::{
    Action, Doubling, FullView, Move, Outcome, Refusal, STARTING_BALANCE, Step, Table, View, Wagers,
};
use leptos::prelude::*;

/// A deal with no bet of the player's.
const SIT_OUT: Action = Action::Deal(Chips::ZERO);

const CONSOLATIONS: [&str; 4] = [
    "Bad luck! The next hand may be kinder.",
    "Never mind: it happens to the best.",
    "Hard luck. A fresh deal awaits.",
    "Sorry! Better luck next time.",
];

fn offer<const SPOTS: usize>(view: &View<SPOTS>, choice: Move) -> Offer<Action> {
    let label = choice.label(view.rules.table);
    let (key, weight) = match choice {
        Move::Hit => ('H', Weight::Likely),
        Move::Stand => (char::from(label.as_bytes()[0]), Weight::Likely),
        Move::Double => ('X', Weight::Plain),
        Move::Split => ('L', Weight::Plain),
        Move::Surrender => ('R', Weight::Plain),
        Move::Insure => ('I', Weight::Plain),
        _ => ('N', Weight::Likely),
    };
    let has_natural = view.has_natural();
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
        is_enabled: view.is_own() && view.check(choice).is_ok(),
        ..Offer::new(choice.into(), label, key, weight)
    }
}

/// The moves to show: the occasional ones, and the usual ones under them. Each that the rules have
/// keeps its place all through a round, whether or not it can be made.
pub fn offers<const SPOTS: usize>(view: &View<SPOTS>) -> [Vec<Offer<Action>>; 2] {
    let rules = &view.rules;
    let occasional = [
        (Move::Double, rules.double != Doubling::None),
        (Move::Split, rules.hands > 1),
        (Move::Surrender, rules.surrender),
    ];
    let occasional = occasional
        .into_iter()
        .filter(|it| it.1)
        .map(|it| offer(view, it.0));
    let both = |moves: [Move; 2]| moves.map(|choice| offer(view, choice)).into();
    match view.step {
        Step::Betting => Default::default(),
        Step::Insurance if view.is_own() => [Vec::new(), both([Move::Insure, Move::Decline])],
        _ => [occasional.collect(), both([Move::Hit, Move::Stand])],
    }
}

fn table_offers(table: OpenTable) -> [Vec<Offer<Action>>; 2] {
    let [mut upper, mut lower] = table.view(offers);
    let (least, others) = table.view(|view| (Action::Deal(view.smallest_bet()), view.setup.others));
    let deal = Offer {
        is_enabled: table.allows(least),
        ..Offer::new(least, "Deal", 'D', Weight::Main)
    };
    if table.allows(Action::FreshStart) {
        let label = format!("Fresh start with {STARTING_BALANCE}");
        let is_broke = table.view(|view| view.balance < view.rules.table.bet_step());
        lower.push(Offer {
            note: if is_broke {
                "You are out of chips"
            } else {
                "You cannot cover this table's minimum"
            }
            .into(),
            ..Offer::new(Action::FreshStart, label, 'F', Weight::Main)
        });
    } else if deal.is_enabled && table.kind != Table::Classic {
        lower.push(deal.clone());
        upper.extend(
            (others > 0 && !table.is_sitting)
                .then(|| Offer::new(SIT_OUT, "Sit out", 'O', Weight::Plain)),
        );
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
    let is_classic = table.kind == Table::Classic;
    let rows = Memo::new(move |_| table_offers(table));
    let choose = move |action| match action {
        SIT_OUT => table.host.act(Request::Deal(Wagers::default())),
        Action::Deal(_) => bet.deal(),
        action => table.host.act(action.into()),
    };
    let is_consoled = RwSignal::new(false);
    let bust = Memo::new(move |_| {
        let was_played_here =
            matches!(&*table.host.turn.read(), Some(turn) if turn.action.choice().is_some());
        table.view(bust_total).filter(|_| was_played_here)
    });
    Effect::new(move || is_consoled.set(bust.get().is_none()));
    let consoles = move || !is_consoled.get() && bust.get().is_some();
    let has_a_choice = |view: &FullView| {
        view.largest_bet() > Chips::ZERO && view.setup.limits.min() < view.setup.limits.max()
    };
    let can_bet = move || table.is_betting() && table.view(has_a_choice);
    // At the Classic table nothing comes or goes: what cannot be used is dimmed.
    let has_chips = move || (can_bet() || (is_classic && rows.read()[0].is_empty())) && !consoles();
    view! {
        <div class=if is_classic { "controls classic" } else { "controls" }>
            <div class="upper">
                <Show when=has_chips>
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
            <Show when=can_bet>
                <BetTools />
            </Show>
            <Moves class="moves actions" offers=Signal::derive(move || rows.read()[1].clone()) on_choose=choose />
        </div>
    }
}

fn bust_total(view: &FullView) -> Option<u8> {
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
