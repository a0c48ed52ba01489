//! The machine's screen: the pay table, five cards, and what they came to.

use super::{pay_table::PayTable, save::Scene, wording::situation};
use crate::browser::memory::remembered;
use crate::shell::Sound;
use crate::widget::{CardImage, Entrance, For};
use arcade_rules::Card;
use arcade_rules::poker::{Hand, Places};
use arcade_rules::video::{Line, Pays};
use leptos::prelude::*;

/// The cards that the player has marked. The game hears of them only with the draw.
#[derive(Clone, Copy)]
pub struct Holding {
    /// The hand that is waiting for its draw.
    hand: Signal<Option<Hand>>,
    /// With the hand that they were made in, so that they cannot outlive it.
    marks: RwSignal<Option<(Hand, Places)>>,
    advised: Signal<Option<Places>>,
}

impl Holding {
    pub fn new(hand: Signal<Option<Hand>>, advised: Signal<Option<Places>>) -> Holding {
        Holding {
            hand,
            marks: remembered("held", None),
            advised,
        }
    }

    pub fn places(self) -> Places {
        let marks = self
            .marks
            .get()
            .filter(|marks| Some(marks.0) == self.hand.get());
        marks.map_or(Places::NONE, |marks| marks.1)
    }

    pub fn clear(self) {
        self.marks.set(None);
    }

    fn toggle(self, place: usize) {
        if let Some(hand) = self.hand.get_untracked() {
            self.marks
                .set(Some((hand, untrack(|| self.places()).toggled(place))));
            Sound::Card.play();
        }
    }
}

#[component]
pub fn Machine(
    #[prop(into)] shown: Signal<Scene>,
    /// Whether changes are played out, or only appear.
    #[prop(into)]
    is_live: Signal<bool>,
    #[prop(into)] pays: Signal<Pays>,
    #[prop(into)] coins: Signal<u8>,
    #[prop(optional)] holding: Option<Holding>,
    /// Words in place of the usual ones.
    #[prop(optional, into)]
    caption: Signal<Option<String>>,
) -> impl IntoView {
    let hand = Memo::new(move |_| shown.with(|scene| scene.play.map(|play| (scene.number, play))));
    // A finished hand is not lit on the glass of a machine that it was not played on.
    let lit = Signal::derive(move || {
        hand.get()
            .filter(|hand| hand.1.pays == pays.get())?
            .1
            .line()
    });
    let class = move || {
        let play = hand.get().map(|hand| hand.1);
        let look = match play.map(|play| (play.net(), play.line())) {
            Some((Some(_), Some(Line::RoyalFlush))) => "royal",
            Some((Some(net), _)) if net.cents() > 0 => "winner",
            Some((Some(_), None)) => "over",
            _ => "",
        };
        [
            "felt machine ",
            look,
            if is_live.get_untracked() { " live" } else { "" },
        ]
        .concat()
    };
    let is_royal = move || {
        hand.get()
            .is_some_and(|(_, play)| play.draw.is_some() && play.line() == Some(Line::RoyalFlush))
    };
    view! {
        <div class=class>
            <div class="screen">
                <PayTable pays coins lit />
                <p class="status" role="status">
                    {move || caption.get().unwrap_or_else(|| situation(hand.get().map(|hand| hand.1)))}
                </p>
                <div class="slots" role="group" aria-label="Your hand">
                    {(0..5).map(|place| view! { <Slot place hand is_live holding /> }).collect_view()}
                </div>
            </div>
            <div class="jackpot" aria-hidden="true" hidden=move || !(is_royal() && is_live.get_untracked())>
                <b>"Royal flush!"</b>
                {(0..18).map(|coin| view! { <i style=("--coin", coin.to_string())></i> }).collect_view()}
            </div>
        </div>
    }
}

/// Each place is a button throughout, so that it keeps the focus.
#[component]
fn Slot(
    place: usize,
    hand: Memo<Option<(u32, arcade_rules::video::Play)>>,
    is_live: Signal<bool>,
    holding: Option<Holding>,
) -> impl IntoView {
    let card = Memo::new(move |_| {
        hand.get()
            .map(|(number, play)| (number, play.hand().0[place]))
    });
    let is_open = move || holding.is_some_and(|holding| holding.hand.read().is_some());
    let is_held = Memo::new(move |_| match hand.get().and_then(|hand| hand.1.draw) {
        Some((held, _)) => held.contains(place),
        None => holding.is_some_and(|holding| holding.places().contains(place)),
    });
    let is_advised = move || {
        holding
            .and_then(|holding| holding.advised.get())
            .is_some_and(|places| places.contains(place))
    };
    let is_wild = move || {
        hand.get()
            .is_some_and(|(_, play)| play.pays.family().is_wild(play.hand().0[place].rank()))
    };
    let key = |card: &Option<(u32, Card)>| {
        card.map_or(0, |(number, card)| {
            (number as usize % 1_000 + 1) * 52 + card.index()
        })
    };
    let image = move |card: Option<(u32, Card)>| {
        let entrance = card
            .map_or(Entrance::None, |_| Entrance::Turned(place as u8))
            .only_if(is_live);
        view! { <CardImage card=card.map(|card| card.1) entrance /> }
    };
    let shortcut = (place + 1).to_string();
    view! {
        <button
            class="slot"
            class:held=is_held
            class:advised=is_advised
            class:wild=is_wild
            aria-label=move || card.get().map_or("Face-down card".into(), |card| card.1.name().to_string())
            aria-pressed=move || is_open().then(|| is_held.get().to_string())
            aria-description=move || is_advised().then_some("The coach would hold it")
            aria-disabled=move || (!is_open()).to_string()
            aria-keyshortcuts=shortcut.clone()
            tabindex=move || if is_open() { "0" } else { "-1" }
            style=("--place", place.to_string())
            on:click=move |_| holding.iter().for_each(|holding| holding.toggle(place))
        >
            <b aria-hidden="true">"HELD"</b>
            <For each=move || [card.get()] key children=image />
            <kbd aria-hidden="true" data-key=shortcut.clone()></kbd>
        </button>
    }
}
