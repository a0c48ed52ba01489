//! Above the felt: the balance, the tally and the shoe.

use super::open_table::OpenTable;
use crate::widget::{DialogButton, Money};
use leptos::prelude::*;

#[component]
pub fn Rail() -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let tally = move || table.view(|view| view.tally);
    let shuffle_is_due = move || {
        table.view(|view| view.rules.has_cut_card() && view.cut_card_passed())
            && table.host.saved(|save| save.shuffle_is_due())
    };
    let shoe_use = move || table.view(|view| view.shoe_use().filter(|_| view.rules.has_cut_card()));
    let cards_left = move || {
        shoe_use().map(|(dealt, size)| {
            format!("Shoe: {} of {size} cards left", size.saturating_sub(dealt))
        })
    };
    let dealt = move || {
        shoe_use()
            .map_or(0, |(dealt, size)| dealt * 100 / size)
            .to_string()
    };
    view! {
        <div class="rail">
            <Money name="Balance" caption="Balance" amount=Signal::derive(move || table.view(|view| view.balance)) />
            <DialogButton icon="edit" label="Set balance" />
            <div class="tally">
                <p>{move || format!("Wins {}", tally().wins)}</p>
                <p>{move || format!("Losses {}", tally().losses)}</p>
                <p>{move || format!("Ties {}", tally().ties)}</p>
            </div>
            <p class="shuffle" aria-live="polite">
                {move || if shuffle_is_due() { "Shuffle next hand" } else { "" }}
            </p>
            <div
                class=move || if shoe_use().is_some() && !shuffle_is_due() { "gauge" } else { "gauge absent" }
                role="note"
                title=move || cards_left().unwrap_or_default()
                style=("--dealt", dealt)
                style=("--cut", move || table.view(|view| view.rules.penetration).to_string())
            ></div>
            <div class="shoe"></div>
        </div>
    }
}
