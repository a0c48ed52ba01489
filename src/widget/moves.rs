//! The buttons that play moves.

use super::{For, passing_memo};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// The likeliest move. It takes the focus when that has nowhere else to be.
    Main,
    Plain,
}

/// A move that the table shows a button for.
#[derive(Clone, PartialEq)]
pub struct Offer<A> {
    pub action: A,
    pub label: String,
    /// Its shortcut. No two offers in a row share one.
    pub key: char,
    /// A few more words, such as why it is not enabled. May be empty.
    pub note: String,
    pub weight: Weight,
    pub is_enabled: bool,
    /// Whether the coach would play it.
    pub is_advised: bool,
}

impl<A> Offer<A> {
    pub fn new(action: A, label: impl Into<String>, key: char, weight: Weight) -> Offer<A> {
        Offer {
            action,
            label: label.into(),
            key,
            note: String::new(),
            weight,
            is_enabled: true,
            is_advised: false,
        }
    }
}

/// A row of buttons. One that is not enabled keeps its place and the focus.
#[component]
pub fn Moves<A>(
    class: &'static str,
    offers: Signal<Vec<Offer<A>>>,
    #[prop(into)] on_choose: Callback<(A,)>,
) -> impl IntoView
where
    A: Clone + PartialEq + Send + Sync + 'static,
{
    let keys = move || {
        offers
            .read()
            .iter()
            .map(|offer| offer.key as usize)
            .collect::<Vec<_>>()
    };
    let button = move |key: usize| {
        let offer = passing_memo(move || {
            offers
                .get()
                .into_iter()
                .find(|offer| offer.key as usize == key)
        });
        view! { <MoveButton offer on_choose /> }
    };
    view! {
        <div class=class>
            <For each=keys key=|key| *key children=button />
        </div>
    }
}

#[component]
fn MoveButton<A>(offer: Memo<Option<Offer<A>>>, on_choose: Callback<(A,)>) -> impl IntoView
where
    A: Clone + PartialEq + Send + Sync + 'static,
{
    let part = |read: fn(&Offer<A>) -> String| {
        Signal::derive(move || offer.read().as_ref().map(read).unwrap_or_default())
    };
    let class = part(|offer| {
        let look = match (offer.is_enabled, offer.weight) {
            (false, _) => "button off",
            (true, Weight::Main) => "button primary",
            (true, Weight::Plain) => "button",
        };
        [look, if offer.is_advised { " advised" } else { "" }].concat()
    });
    let is_next = move || {
        offer
            .read()
            .as_ref()
            .is_some_and(|offer| offer.is_enabled && offer.weight == Weight::Main)
    };
    let (key, note) = (
        part(|offer| offer.key.into()),
        part(|offer| offer.note.clone()),
    );
    let press = move |_| {
        if let Some(offer) = offer
            .try_get_untracked()
            .flatten()
            .filter(|offer| offer.is_enabled)
        {
            on_choose.run((offer.action,));
        }
    };
    view! {
        <button
            class=class
            aria-disabled=part(|offer| (!offer.is_enabled).to_string())
            aria-keyshortcuts=key
            aria-description=note
            data-next-move=is_next
            on:click=press
        >
            {part(|offer| offer.label.clone())}
            <small aria-hidden="true">{note}</small>
            <kbd aria-hidden="true" data-key=key></kbd>
        </button>
    }
}
