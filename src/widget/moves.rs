//! The buttons that play moves.

use super::{For, passing_memo};
use crate::shell::taps::DOUBLE_TAP_MS;
use gloo_timers::callback::Timeout;
use leptos::{html, prelude::*};
use web_sys::MouseEvent;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// The likeliest move. It takes the focus when that has nowhere else to be.
    Main,
    /// It takes the focus as `Main` does, but does not look recommended.
    Likely,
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

/// The place in a row that has just been tapped. Whichever button is there stays down for as long
/// as a second tap would be ignored, so that a lit button always works.
#[derive(Clone, Copy)]
struct Rest {
    row: NodeRef<html::Div>,
    /// How far along the row, from 0 to 1.
    at: RwSignal<Option<f64>>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Rest {
    fn begin(self, tap: &MouseEvent) {
        let row = self.row.get_untracked().filter(|_| tap.detail() > 0);
        let row = row.map(|row| row.get_bounding_client_rect());
        self.at
            .set(row.map(|row| (f64::from(tap.client_x()) - row.x()) / row.width()));
        let end: Box<dyn FnOnce()> = Box::new(move || self.at.set(None));
        self.timer.set_value(Some(Timeout::new(DOUBLE_TAP_MS, end)));
    }

    fn covers(self, place: usize, places: usize) -> bool {
        self.at
            .get()
            .is_some_and(|at| (at * places as f64) as usize == place)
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
    let rest = Rest {
        row: NodeRef::new(),
        at: RwSignal::new(None),
        timer: StoredValue::new_local(None),
    };
    let keys = move || {
        offers
            .read()
            .iter()
            .map(|offer| offer.key as usize)
            .collect::<Vec<_>>()
    };
    let button = move |key: usize| {
        let find = move || {
            let offers = offers.try_get()?;
            let place = offers.iter().position(|offer| offer.key as usize == key)?;
            let mut offer = offers[place].clone();
            if offer.weight == Weight::Main && offers.iter().any(|other| other.is_advised) {
                offer.weight = Weight::Likely;
            }
            Some((offer, rest.covers(place, offers.len())))
        };
        let look = passing_memo(move || {
            find()
                .map(|(offer, is_resting)| Look::of(offer, is_resting))
                .unwrap_or_default()
        });
        let press = move |tap: MouseEvent| {
            if let Some((offer, _)) = untrack(find).filter(|(offer, _)| offer.is_enabled) {
                rest.begin(&tap);
                on_choose.run((offer.action,));
            }
        };
        view! { <MoveButton look press=Box::new(press) /> }
    };
    view! {
        <div class=class node_ref=rest.row>
            <For each=keys key=|key| *key children=button />
        </div>
    }
}

/// All of an offer that shows.
#[derive(Default, PartialEq)]
struct Look {
    class: String,
    label: String,
    key: char,
    note: String,
    is_lit: bool,
    is_next: bool,
}

impl Look {
    fn of<A>(offer: Offer<A>, is_resting: bool) -> Look {
        let class = [
            match (offer.is_enabled, offer.weight) {
                (false, _) => "button off",
                (true, Weight::Main) => "button primary",
                _ if offer.is_advised => "button primary",
                _ => "button",
            },
            if offer.is_advised { " advised" } else { "" },
            if is_resting { " resting" } else { "" },
        ];
        Look {
            class: class.concat(),
            is_lit: offer.is_enabled && !is_resting,
            is_next: offer.is_enabled && offer.weight != Weight::Plain,
            label: offer.label,
            key: offer.key,
            note: offer.note,
        }
    }
}

#[component]
fn MoveButton(look: Memo<Look>, press: Box<dyn Fn(MouseEvent)>) -> impl IntoView {
    let part = |read: fn(&Look) -> String| Signal::derive(move || read(&look.read()));
    let (key, note) = (part(|look| look.key.into()), part(|look| look.note.clone()));
    view! {
        <button
            class=part(|look| look.class.clone())
            aria-disabled=part(|look| (!look.is_lit).to_string())
            aria-keyshortcuts=key
            aria-description=note
            data-next-move=move || look.read().is_next
            on:click=press
        >
            {part(|look| look.label.clone())}
            <small aria-hidden="true">{note}</small>
            <kbd aria-hidden="true" data-key=key></kbd>
        </button>
    }
}
