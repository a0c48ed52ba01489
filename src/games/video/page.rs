//! The video poker page.

use super::dialogs::{MACHINES, VideoDialogs};
use super::{
    VideoPoker, coach::Coach, controls::Controls, machine::Machine, open_table::OpenTable,
};
use crate::browser::lazy::{Lazy, lazy};
use crate::browser::link::Link;
use crate::games::WebGame;
use crate::page::Page;
use crate::widget::{Dialogs, Extras, Icon, Money, TableFrame};
use leptos::prelude::*;

fn extras() -> Lazy<Extras> {
    lazy!(
        details,
        Extras,
        Extras {
            coach: || view! { <Coach /> }.into_any(),
            dialogs: || view! { <VideoDialogs /> }.into_any(),
        }
    )
}

pub fn table(link: Link) -> Page {
    let table = OpenTable::from_link(link)?;
    provide_context(table);
    let (presenter, record) = (
        table.host.presenter,
        (!table.host.is_practice).then(|| "#/record?game=video".into()),
    );
    let credits = Signal::derive(move || presenter.shown.get().credits);
    // The word "Practice" shares this line.
    let subtitle = if table.host.is_practice {
        "$1"
    } else {
        "$1 coins"
    };
    let page = view! {
        <TableFrame
            title=VideoPoker::TITLE
            subtitle
            class="video"
            record
            hands=Signal::derive(move || table.host.saved(|save| save.record.hands))
            coach=VideoPoker::COACH
            extras
            lines=presenter.lines
        >
            <div class="rail">
                <Money name="Balance" caption="Credits" amount=credits />
                <button class="button quiet" title=MACHINES data-opens=MACHINES on:click=|_| Dialogs::show(MACHINES)>
                    {move || table.shown_pays().title().to_string()}
                    <Icon name="next" />
                </button>
            </div>
            <Machine
                shown=presenter.shown
                is_live=presenter.is_live
                pays=Signal::derive(move || table.shown_pays())
                coins=Signal::derive(move || table.coins())
                holding=table.holding
            />
            <Controls />
        </TableFrame>
    };
    Ok(page.into_any())
}
