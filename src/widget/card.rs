//! Playing cards, and rows of them.

use super::For;
use super::card_art::picture;
use arcade_rules::{Card, parse_cards};
use leptos::prelude::*;

/// A row longer than this folds in two, so that every corner index stays readable.
const LONGEST_ROW: usize = 8;

/// How a card arrives at its place.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Entrance {
    #[default]
    None,
    /// From the shoe, after this many other cards.
    Dealt(u8),
    /// Where it lies, after this many other cards.
    Turned(u8),
    /// From this many places to the right.
    Moved(i8),
}

/// A card in a row.
#[derive(Clone, Copy, PartialEq)]
pub struct Laid {
    pub place: usize,
    /// Face down if `None`.
    pub card: Option<Card>,
    pub entrance: Entrance,
}

impl Laid {
    /// A card stays in the page, and so is not dealt again, while this stays the same.
    pub fn key(&self) -> usize {
        self.place * 53 + self.card.map_or(52, Card::index)
    }
}

impl Entrance {
    /// What was only found in a save does not move.
    pub fn only_if(self, is_live: Signal<bool>) -> Entrance {
        if is_live.get_untracked() {
            self
        } else {
            Entrance::None
        }
    }
}

/// Cards written as text, such as `As Kh`, as a picture that says nothing to a screen reader.
#[component]
pub fn CardStrip(class: &'static str, cards: &'static str) -> impl IntoView {
    let cards = parse_cards(cards)
        .flatten()
        .map(|card| view! { <CardImage card=Some(card) /> });
    view! {
        <div class=class aria-hidden="true">
            {cards.collect_view()}
        </div>
    }
}

/// A card, face down if `None`.
#[component]
pub fn CardImage(card: Option<Card>, #[prop(optional)] entrance: Entrance) -> impl IntoView {
    let (class, by) = match entrance {
        Entrance::None => ("card", 0),
        Entrance::Dealt(after) if card.is_none() => ("card dealt", after as i8),
        Entrance::Dealt(after) => ("card dealt turned", after as i8),
        Entrance::Turned(after) => ("card turned", after as i8),
        Entrance::Moved(places) => ("card moved", places),
    };
    let name = card.map_or("Face-down card".into(), |card| card.name().to_string());
    view! {
        <span
            class=class
            role="img"
            aria-label=name
            style=("--by", by.to_string())
            style=("background-image", format!("url(\"{}\")", picture(card)))
        ></span>
    }
}

/// Such as `10♥`. Its sign is followed by the mark that keeps a phone from drawing it as an emoji.
pub fn card_in_words(card: Card) -> String {
    let sign = ['♣', '♦', '♥', '♠'][card.suit() as usize];
    format!("{}{sign}\u{fe0e}", card.rank().label())
}

/// With spaces between them.
pub fn cards_in_words(cards: &[Card]) -> String {
    cards
        .iter()
        .map(|&card| card_in_words(card))
        .collect::<Vec<_>>()
        .join(" ")
}

/// A card as a line of text would show it: its rank and a small suit sign.
#[component]
pub fn CardTag(card: Card) -> impl IntoView {
    let (rank, suit) = (card.rank().label(), card.suit().name());
    let markup = format!(
        r##"{rank}<svg viewBox="-12 -12 24 24" aria-hidden="true"><use href="#{suit}"/></svg>"##
    );
    view! { <span class=format!("tag {suit}") role="img" aria-label=card.name().to_string() inner_html=markup></span> }
}

/// Room for `count` [`CardPlace`]s side by side, over `outlines` empty ones. They overlap as far as
/// they must.
#[component]
pub fn CardRow(
    #[prop(into)] count: Signal<usize>,
    #[prop(into)] outlines: Signal<usize>,
    children: Children,
) -> impl IntoView {
    let shape = Signal::derive(move || {
        let places = count.get().max(outlines.get()).max(1);
        let rows = if places > LONGEST_ROW { 2 } else { 1 };
        let columns = places.div_ceil(rows);
        [columns, rows, count.get().clamp(1, columns)]
    });
    let measure = |which: usize| Signal::derive(move || shape.get()[which].to_string());
    view! {
        <div class="cards">
            <div
                class="row"
                style=("--columns", measure(0))
                style=("--rows", measure(1))
                style=("--filled", measure(2))
            >
                <For each=move || count.get()..outlines.get() key=|place| *place let:place>
                    <div class="place outline" style=("--place", place.to_string())></div>
                </For>
                {children()}
            </div>
        </div>
    }
}

#[component]
pub fn CardPlace(place: usize, children: Children) -> impl IntoView {
    view! {
        <div class="place" style=("--place", place.to_string())>
            {children()}
        </div>
    }
}
