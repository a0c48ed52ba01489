//! Above the felt: the balance, the tally, and the way to another table.

use super::open_table::OpenTable;
use super::table_dialog::CHOOSE_A_TABLE;
use crate::widget::{DialogButton, Dialogs, Icon, Money};
use leptos::prelude::*;

#[component]
pub fn Rail() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let tally = move || table.view(|view| view.tally);
    view! {
        <div class="rail">
            <Money name="Balance" caption="Balance" amount=Signal::derive(move || table.view(|view| view.balance)) />
            <DialogButton icon="edit" label="Set balance" />
            <div class="tally">
                <p>{move || format!("Wins {}", tally().wins)}</p>
                <p>{move || format!("Losses {}", tally().losses)}</p>
                <p>{move || format!("Ties {}", tally().ties)}</p>
            </div>
            <ShuffleNotice />
            <button
                class="tool"
                aria-label=CHOOSE_A_TABLE
                title=CHOOSE_A_TABLE
                data-opens=CHOOSE_A_TABLE
                on:click=|_| Dialogs::show(CHOOSE_A_TABLE)
            >
                <Icon name="table" />
                <span class="words">{CHOOSE_A_TABLE}</span>
                <span class="word">"Table"</span>
            </button>
        </div>
    }
}

#[component]
pub fn ShuffleNotice() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let is_due = move || {
        table.view(|view| view.rules.has_cut_card() && view.cut_card_passed())
            && table.host.saved(|save| save.shuffle_is_due())
    };
    view! {
        <p class="shuffle" aria-live="polite">
            {move || if is_due() { "Shuffle next hand" } else { "" }}
        </p>
    }
}
