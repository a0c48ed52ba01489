//! The discard tray.

use leptos::prelude::*;

/// It would hold the whole shoe.
#[component]
pub fn Tray(
    #[prop(into)] decks: Signal<u8>,
    #[prop(into)] cards: Signal<u32>,
    /// Whether each deck has a mark.
    #[prop(into)]
    is_ruled: Signal<bool>,
) -> impl IntoView {
    let per_mille = move || (cards.get() * 1_000 / (52 * u32::from(decks.get()))).to_string();
    let name = move || {
        let halves = (cards.get() + 13) / 26;
        let half = if halves % 2 == 1 { ".5" } else { "" };
        format!(
            "Discard tray: about {}{half} of {} decks",
            halves / 2,
            decks.get()
        )
    };
    view! {
        <div
            class=Signal::derive(move || if is_ruled.get() { "discards ruled" } else { "discards" }.to_owned())
            role="note"
            aria-label=Signal::derive(name)
            style=("--decks", Signal::derive(move || decks.get().to_string()))
            style=("--per-mille", Signal::derive(per_mille))
        >
            <i></i>
        </div>
    }
}
