//! How to play at this table.

use super::explanation::{explain, explain_full_table};
use super::open_table::OpenTable;
use super::side_bets::{edge, percent};
use super::table_dialog::CHOOSE_A_TABLE;
use crate::widget::{Button, Dialog, Dialogs, Points, Switch};
use arcade_rules::Decks;
use arcade_rules::blackjack::{FiveCard, SideBet, Table};
use leptos::prelude::*;

#[component]
pub fn RulesDialog() -> impl IntoView {
    view! {
        <Dialog name="Rules" title="How to play">
            <HowToPlay />
        </Dialog>
    }
}

fn explain_side_bet(bet: SideBet, decks: Decks) -> String {
    let what = match bet {
        SideBet::PerfectPairs => {
            "is a bet that your first two cards are a pair: of one suit (perfect), of one colour, or mixed"
        }
        SideBet::TwentyOnePlusThree => "is a bet that they and the dealer's card make a poker hand",
    };
    let lines = bet
        .lines()
        .iter()
        .map(|line| format!("{} {}", line.name(), line.pays()));
    let (lines, edge) = (
        lines.collect::<Vec<_>>().join(", "),
        edge(bet, decks, &[0; 52]),
    );
    let verb = if edge < 0 { "gains" } else { "costs" };
    format!(
        "{bet} {what}. It pays, to 1: {lines}. On average it {verb} {} of its stake.",
        percent(edge)
    )
}

#[component]
fn HowToPlay() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let points = move || {
        let rules = table.next_table().0;
        let waits = table.view(|view| view.rules != rules);
        let first = waits.then(|| "These rules begin with the next round.".to_owned());
        first.into_iter().chain(explain(&rules)).collect::<Vec<_>>()
    };
    let at_a_full_table = move || {
        let (rules, setup) = table.next_table();
        let sides = SideBet::ALL.into_iter().filter(|_| setup.side_bets);
        let mut points = explain_full_table(&setup);
        points.extend(sides.map(|bet| explain_side_bet(bet, rules.decks)));
        points
    };
    let five_cards = move |on| {
        let (mut rules, setup) = untrack(|| table.next_table());
        rules.five_card = if on { FiveCard::Both } else { FiveCard::Off };
        _ = table.change_table(rules, setup);
    };
    view! {
        <Show when=move || table.kind == Table::Classic>
            <Switch
                label="Five-card rule"
                on=Signal::derive(move || table.next_table().0.five_card != FiveCard::Off)
                on_change=five_cards
            />
        </Show>
        <Points points=Signal::derive(points) />
        <Show when=move || table.kind == Table::Casino>
            <h3>"Spots and bets"</h3>
            <Points points=Signal::derive(at_a_full_table) />
        </Show>
        <div class="buttons">
            <a class="button" href="#/train?step=rules">
                "Learn by playing a few hands"
            </a>
            <Button on_press=|| Dialogs::show(CHOOSE_A_TABLE)>"Change the table"</Button>
        </div>
    }
}
