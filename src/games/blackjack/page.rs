//! The Blackjack page.

use super::balance_dialog::BalanceDialog;
use super::bet::{Bet, BettingSpot};
use super::coach::Coach;
use super::rules_dialog::RulesDialog;
use super::{
    Blackjack, Felt, controls::Controls, history::history, open_table::OpenTable, rail::Rail,
};
use crate::browser::lazy::{Lazy, lazy};
use crate::browser::link::Link;
use crate::games::WebGame;
use crate::page::Page;
use crate::widget::{Dialog, Extras, LastHand, Show, TableFrame};
use leptos::prelude::*;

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
    provide_context(Bet::new(table));
    let presenter = table.host.presenter;
    let record = (!table.host.is_practice)
        .then(|| ["#/record?game=blackjack&table=", table.kind.key()].concat());
    let plaque = Signal::derive(move || match table.next_rules() {
        rules if rules == table.kind.rules() && table.linked_rules.read().is_none() => "",
        _ if table.linked_rules.read().is_some() => "Rules from a link",
        _ if table.host.is_practice => "Changed rules",
        _ => "Your own rules",
    });
    let page = view! {
        <TableFrame
            title=Blackjack::TITLE
            subtitle=table.kind.title()
            class="blackjack"
            record
            coach=Blackjack::COACH
            extras
            lines=presenter.lines
        >
            <Rail />
            <Felt shown=presenter.shown is_live=presenter.is_live plaque>
                <Show when=move || table.is_betting()>
                    <BettingSpot />
                </Show>
            </Felt>
            <Controls />
        </TableFrame>
    };
    Ok(page.into_any())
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
        <BalanceDialog />
        <Dialog name="Last hand">
            <LastHand history=untrack(last_hand) />
        </Dialog>
    }
}
