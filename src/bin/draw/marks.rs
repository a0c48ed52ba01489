//! Marking cards for discard.

use crate::seat::Seat;
use arcade_rules::Card;
use arcade_rules::poker::{Action, Places};
use card_arcade::sound::Sound;
use leptos::prelude::*;

/// Every card of the player's is a button throughout, so that it keeps its place and the focus.
pub fn markable(seat: Seat, place: usize, card: Card, image: AnyView) -> AnyView {
    // Read here, for the hand that draws this. See `widget::live`.
    let may_mark = seat.allows(Action::Draw(Places::NONE));
    let is_marked = seat.marks.get().contains(place);
    let toggle = move |_| {
        if untrack(|| seat.allows(Action::Draw(Places::NONE))) {
            seat.marks.update(|marks| *marks = marks.toggled(place));
            Sound::Card.play();
        }
    };
    let key = (place + 1).to_string();
    view! {
        <button
            class="markable"
            aria-label=card.name().to_string()
            aria-pressed=may_mark.then(|| is_marked.to_string())
            aria-disabled=(!may_mark).to_string()
            aria-keyshortcuts=key.clone()
            tabindex=if may_mark { "0" } else { "-1" }
            on:click=toggle
        >
            {image}
            <kbd aria-hidden="true" data-key=key.clone()></kbd>
        </button>
    }
    .into_any()
}
