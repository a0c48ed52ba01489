//! Beside a Blackjack table: its dialogs and its coach. The table loads this when it is first
//! needed, and reports to it after every change.

mod balance;
mod calculator;
mod coach;
mod counting;
mod explanation;
mod judge;
mod rules_dialog;
mod strategy_chart;
mod table;

use card_arcade::blackjack::history;
use card_arcade::blackjack::tableside::{News, Report};
use card_arcade::preferences::Preference;
use card_arcade::widget::{dialog, last_hand, when};
use card_arcade::{page, preferences};
use leptos::prelude::*;
use std::cell::Cell;
use table::Table;
use wasm_bindgen::prelude::*;

thread_local! {
    static TABLE: Cell<Option<Table>> = const { Cell::new(None) };
}

#[wasm_bindgen]
pub fn report(report: &[u8], answer: js_sys::Function) {
    let Ok(report) = postcard::from_bytes::<Report>(report) else {
        return;
    };
    // The table's own buttons change preferences, and a tab gets no event for its own writes.
    preferences::reload();
    if TABLE.get().is_none() {
        let first = report.clone();
        page::mount("tableside", move || {
            let table = Table::new(first, answer);
            TABLE.set(Some(table));
            let last_round =
                move |_| last_hand(table.last_round.read_value().as_deref().map(history));
            let parts = vec![
                when(
                    || Preference::BlackjackCoach.is_on(),
                    move || coach::coach(table),
                ),
                rules_dialog::rules_dialog(table),
                balance::balance_dialog(table),
                dialog(table.hand_open, "Last hand", last_round),
            ];
            parts.into_any()
        });
    }
    let Some(table) = TABLE.get() else { return };
    match report.news.clone() {
        Some(News::OpenLastHand(round)) => {
            table.last_round.set_value(round);
            table.hand_open.set(true);
        }
        Some(News::OpenRules) => table.rules_open.set(true),
        Some(News::OpenBalance) => table.balance_open.set(true),
        _ if !Preference::BlackjackCoach.is_on_now() => {}
        Some(News::Chose(choice)) => judge::judge_move(table, report.view.clone(), choice),
        Some(News::Settled { rules, bet, net }) => judge::count_round(table, rules, bet, net),
        None if report.view.dealer.is_empty() => table.verdict.set(None),
        None => {}
    }
    table.report.set(report);
}

#[wasm_bindgen(js_name = closePage)]
pub fn close() {
    TABLE.set(None);
    page::close();
}

fn main() {}
