//! The Blackjack page.

use super::balance_dialog::BalanceDialog;
use super::bet::Bet;
use super::betting::betting_spot;
use super::coach::Coach;
use super::pacing::hurry;
use super::rules_dialog::RulesDialog;
use super::table_dialog::{CHOOSE_A_TABLE, TableDialog};
use super::{
    Blackjack, Felt, controls::Controls, history::history, open_table::OpenTable, rail::Rail,
};
use crate::browser::lazy::{Lazy, lazy};
use crate::browser::link::Link;
use crate::browser::listen;
use crate::games::WebGame;
use crate::page::Page;
use crate::widget::{Dialog, Extras, LastHand, TableFrame};
use arcade_rules::blackjack::{Preset, Table};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

fn extras() -> Lazy<Extras> {
    lazy!(
        details,
        Extras,
        Extras {
            coach: || view! { <Coach /> }.into_any(),
            dialogs: || view! { <Dialogs /> }.into_any(),
        }
    )
}

pub fn table(link: Link) -> Page {
    let table = OpenTable::from_link(link)?;
    provide_context(table);
    let bet = Bet::new(table);
    provide_context(bet);
    let presenter = table.host.presenter;
    let record = (!table.host.is_practice)
        .then(|| ["#/record?game=blackjack&table=", table.kind.key()].concat());
    let company = (table.kind == Table::Casino).then(|| Signal::derive(move || bet.company()));
    let hint = Signal::derive(move || bet.hint());
    listen_to_the_felt(table);
    let page = view! {
        <TableFrame
            title=Blackjack::TITLE
            subtitle=table.kind.title()
            class="blackjack"
            record
            hands=Signal::derive(move || table.host.saved(|save| save.record.hands))
            coach=Blackjack::COACH
            extras
            lines=presenter.lines
        >
            <Rail />
            <Felt
                shown=presenter.shown
                is_live=presenter.is_live
                company
                plaque=Signal::derive(move || plaque(table))
                hint
                betting=betting_spot
            />
            <Controls />
        </TableFrame>
    };
    Ok(page.into_any())
}

/// A tap on the placard opens the choice of tables. One elsewhere hurries the neighbours, as the
/// right arrow does.
pub fn listen_to_the_felt(table: OpenTable) {
    listen("click", move |event| {
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let is_on = |selector| {
            target
                .as_ref()
                .is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))))
        };
        if is_on(".placard") && !table.is_sitting {
            crate::widget::Dialogs::show(CHOOSE_A_TABLE);
        } else if is_on(".felt") {
            hurry(table.host.presenter);
        }
    });
    listen("keydown", move |event| {
        if event
            .dyn_ref::<KeyboardEvent>()
            .is_some_and(|key| key.key() == "ArrowRight")
        {
            hurry(table.host.presenter);
        }
    });
}

fn plaque(table: OpenTable) -> &'static str {
    let (rules, setup) = table.next_table();
    let is_this = |preset: &&Preset| (preset.rules(), preset.limits()) == (rules, setup.limits);
    match Preset::ALL.iter().find(is_this) {
        _ if table.linked.read().is_some() => "Rules from a link",
        Some(preset) => preset.name(),
        _ if rules == table.kind.rules() => "",
        _ if table.host.is_practice => "Changed rules",
        _ => "Your own rules",
    }
}

#[component]
fn Dialogs() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let last_hand = move || {
        table
            .host
            .saved(|save| save.record.recent.last().map(history))
    };
    view! {
        <RulesDialog />
        <TableDialog />
        <BalanceDialog />
        <Dialog name="Last hand">
            <LastHand history=untrack(last_hand) />
        </Dialog>
    }
}
