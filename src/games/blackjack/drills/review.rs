//! One mistake, in the list at the end of a drill.

use crate::widget::CardTag;
use arcade_rules::Card;
use arcade_rules::blackjack::{Move, View};
use leptos::prelude::*;

/// The cards, the right move, and a few words.
pub fn misplayed(view: &View, right: Move, words: String) -> impl IntoView + use<> {
    let tags = |cards: &[Card]| {
        cards
            .iter()
            .map(|&card| view! { <CardTag card /> })
            .collect_view()
    };
    view! {
        <li class="mistake">
            <p class="dealt">
                {view.active_hand().map(|hand| tags(&hand.cards))} " against " {tags(&view.dealer)}
                <b>{right.label(view.rules.table)}</b>
            </p>
            {words}
        </li>
    }
}
