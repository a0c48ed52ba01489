//! The poker table's page.

use super::dialogs::{SETUP, TableDialogs};
use super::{
    PokerTable, coach::Coach, controls::Controls, felt::Felt, open_table::OpenTable, save::Kind,
};
use crate::browser::lazy::{Lazy, ready};
use crate::browser::link::Link;
use crate::games::WebGame;
use crate::page::Page;
use crate::widget::{DialogButton, Extras, Money, TableFrame};
use arcade_rules::table::Betting;
use leptos::prelude::*;

fn extras() -> Lazy<Extras> {
    ready(Extras {
        coach: || view! { <Coach /> }.into_any(),
        dialogs: || view! { <TableDialogs /> }.into_any(),
    })
}

pub fn table(link: Link) -> Page {
    let table = OpenTable::from_link(link)?;
    provide_context(table);
    let (presenter, kind) = (table.host.presenter, Kind::of(&table.wanted));
    let balance =
        Signal::derive(move || presenter.shown.with(|scene| scene.room.stack(scene.viewer)));
    // A sitting's card is for one player.
    let hands = Signal::derive(move || {
        if kind == Kind::Friends {
            0
        } else {
            table.host.saved(|save| save.record.hands)
        }
    });
    let page = view! {
        <TableFrame
            title=if kind == Kind::Tournament { kind.title() } else { PokerTable::TITLE }
            subtitle=if table.wanted.betting == Betting::Limit { "Limit" } else { "Pot-limit" }
            class="poker-table"
            record=(!table.host.is_practice).then(|| kind.record_link())
            hands
            coach=PokerTable::COACH
            extras
            lines=presenter.lines
        >
            <div class="rail">
                <Money name="Balance" caption="Balance" amount=balance />
                <DialogButton icon="ranking" label="What beats what" shows_label=true />
                <DialogButton icon="edit" label=SETUP shows_label=true />
            </div>
            <Felt shown=presenter.shown is_live=presenter.is_live table />
            <Controls />
        </TableFrame>
    };
    Ok(page.into_any())
}
