//! The Five Card Draw page.

use super::{
    FiveCardDraw, coach::Coach, controls::Controls, dialogs::PokerDialogs, felt::Felt,
    open_table::OpenTable,
};
use crate::browser::lazy::{Lazy, lazy};
use crate::browser::{focus, link::Link};
use crate::games::WebGame;
use crate::page::Page;
use crate::widget::{Button, DialogButton, Extras, Money, Show, TableFrame};
use arcade_rules::poker::Action;
use leptos::prelude::*;

fn extras() -> Lazy<Extras> {
    lazy!(
        details,
        Extras,
        Extras {
            coach: || view! { <Coach /> }.into_any(),
            dialogs: || view! { <PokerDialogs /> }.into_any(),
        }
    )
}

pub fn table(link: Link) -> Page {
    let table = OpenTable::from_link(link)?;
    let (presenter, dealer) = (table.host.presenter, table.opponent.name);
    let marks = table.marks();
    provide_context(table);
    let persona = table.opponent.persona();
    let record =
        (!table.host.is_practice).then(|| ["#/record?game=draw&dealer=", dealer.as_str()].concat());
    let page = view! {
        <TableFrame
            title=FiveCardDraw::TITLE
            subtitle=persona.name
            class="draw"
            record
            hands=Signal::derive(move || table.host.saved(|save| save.record.hands))
            coach=FiveCardDraw::COACH
            extras
            lines=presenter.lines
        >
            <Rail />
            <Felt shown=presenter.shown is_live=presenter.is_live persona marks />
            <Controls marks />
        </TableFrame>
    };
    Ok(page.into_any())
}

#[component]
fn Rail() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let stack = |is_yours: bool| {
        Signal::derive(move || {
            let view = table.view();
            view.board.stack(if is_yours {
                view.seat
            } else {
                view.seat.other()
            })
        })
    };
    let can_restart = move || {
        let has_begun = table.host.saved(|save| save.tally.hands > 0);
        has_begun && table.allows(Action::Deal) && !table.is_asking_to_restart()
    };
    let ask = move || {
        table.restart_asked.set(Some(table.view()));
        focus::rescue();
    };
    view! {
        <div class="rail">
            <Money name="Balance" caption="Balance" amount=stack(true) />
            <DialogButton icon="ranking" label="What beats what" shows_label=true />
            <Show when=can_restart>
                <Button class="tool restart" label="Restart match" on_press=ask>
                    "Restart"
                </Button>
            </Show>
            <Money name="Dealer's balance" caption=table.opponent.persona().name amount=stack(false) />
        </div>
    }
}
