//! The figures behind a piece of advice, and the choice of what to be graded by.

use super::{super::Blackjack, SHOW_COUNT};
use crate::chart::signed_dollars;
use crate::games::WebGame;
use crate::shell::Preference;
use crate::widget::{PreferenceSwitch, Select};
use arcade_odds::{Standard, Standards};
use arcade_rules::blackjack::{Step, View};
use leptos::prelude::*;

const BY_INDICES: Preference = Preference::OfGame(9);
const BY_EXACT_CARDS: Preference = Preference::OfGame(10);

/// What the player is learning. Tracked.
pub fn standard() -> Standard {
    match (BY_EXACT_CARDS.is_on(), BY_INDICES.is_on()) {
        (true, _) => Standard::Exact,
        (_, true) => Standard::Indices,
        _ => Standard::Chart,
    }
}

#[component]
pub fn Settings() -> impl IntoView {
    view! {
        <PreferenceSwitch label="Blackjack coach" preference=Blackjack::COACH />
        <StandardSelect />
        <p class="hint">
            "The chart is basic strategy: the best move for your total against the dealer's card. "
            "With the count, it gives way to index plays: moves that change at a Hi-Lo true count. "
            "The exact cards are all that you have seen since the shuffle, which only a computer can weigh."
        </p>
        <PreferenceSwitch label="Show the Hi-Lo count at a shoe table" preference=SHOW_COUNT />
    }
}

#[component]
fn StandardSelect() -> impl IntoView {
    let options = [
        (Standard::Chart, "The chart"),
        (Standard::Indices, "Chart and count"),
        (Standard::Exact, "The exact cards"),
    ];
    let choose = |chosen: Standard| {
        BY_INDICES.set(chosen == Standard::Indices);
        BY_EXACT_CARDS.set(chosen == Standard::Exact);
    };
    let options = options
        .map(|(standard, words)| (standard, words.to_owned()))
        .to_vec();
    view! { <Select label="Grade Blackjack by" options value=Signal::derive(standard) on_change=choose /> }
}

#[component]
pub fn Details(advice: Memo<Option<(View, Standards)>>) -> impl IntoView {
    let values = move || {
        advice
            .get()
            .map(|(view, standards)| view! { <MoveValues view standards /> })
    };
    view! {
        {values}
        <p hidden=move || advice.read().is_some()>"While there is advice to give, each move's value is here."</p>
    }
}

#[component]
fn MoveValues(view: View, standards: Standards) -> impl IntoView {
    let (table, bet, exact) = (view.rules.table, view.bet, standards.exact);
    let row = |(choice, value): (arcade_rules::blackjack::Move, f64)| {
        view! {
            <tr>
                <th scope="row">
                    {choice.label(table)} <small>{(choice == standards.chart).then_some(" the chart's move")}</small>
                </th>
                <td>{signed_dollars(value * bet.as_dollars())}</td>
            </tr>
        }
    };
    let bust = (view.step == Step::Playing).then(|| {
        format!(
            "A hit would bust this hand {:.0}% of the time.",
            exact.bust_chance * 100.0
        )
    });
    view! {
        <table class="values">
            <caption>{format!("What each move wins on average, for your {bet} bet and the cards seen")}</caption>
            <tbody>{exact.values.iter().copied().map(row).collect_view()}</tbody>
        </table>
        <p>{bust} {(!exact.exact).then_some(" The dollars are approximate, as the shoe may run out.")}</p>
    }
}
