//! What the panel shows, in words, for screen readers and the keys.

use super::cable::{Cable, Model};
use arcade_console::{Button, Caption, Console, Control, Screen, Text};
use arcade_dealers::Dealer;
use arcade_rules::Card;
use arcade_rules::poker::{BySeat, Seat};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Readout {
    pub screen: Screen,
    pub buttons: Vec<Button>,
    pub size: (u16, u16),
    pub model: Model,
    pub takes_touches: bool,
    pub is_found: bool,
    pub is_physical: bool,
    pub is_meddled_with: bool,
    pub baud: u32,
    pub answer: String,
    status: String,
    hands: BySeat<(Vec<Option<Card>>, Text)>,
    figures: Vec<(String, String)>,
}

impl Readout {
    pub fn of(cable: &Cable) -> Readout {
        let console = &cable.console;
        let hand = |seat| {
            let caption = if seat == Seat::Player {
                Caption::PlayerHand
            } else {
                Caption::DealerHand
            };
            (console.cards(seat).collect(), console.caption(caption))
        };
        Readout {
            screen: console.screen(),
            buttons: console.buttons().collect(),
            size: cable.panel.size(),
            model: cable.model,
            takes_touches: cable.takes_touches(),
            is_found: console.panel().is_some(),
            is_physical: cable.port.is_some(),
            is_meddled_with: cable.is_meddled_with,
            baud: cable.baud(),
            answer: cable.answer.clone(),
            status: status(console),
            hands: BySeat::from_fn(hand),
            figures: figures(console),
        }
    }

    pub fn button(&self, control: Control) -> Option<&Button> {
        self.buttons.iter().find(|button| button.control == control)
    }
}

fn status(console: &Console<&dyn Dealer>) -> String {
    let screen = console.screen();
    let parts: Vec<String> = if screen == screen.menu() {
        let waiting =
            |game: Screen| Some(format!("{}: {}", game.title(), console.summary(game)?.1?));
        let greeting = format!("{} menu. Choose a game", screen.title());
        [greeting]
            .into_iter()
            .chain(screen.games().filter_map(waiting))
            .collect()
    } else {
        let captions = [Caption::Status, Caption::Detail].map(|caption| console.caption(caption));
        captions
            .iter()
            .filter(|text| !text.is_empty())
            .map(Text::to_string)
            .collect()
    };
    parts.join(". ").replace("!.", "!")
}

fn figures(console: &Console<&dyn Dealer>) -> Vec<(String, String)> {
    let mut figures = Vec::new();
    console.figures(|name, figure| figures.push((name.into(), figure.to_string())));
    let kind = if console.screen() == Screen::Menu {
        "balance"
    } else {
        "score"
    };
    for game in console.screen().games() {
        let named =
            |(summary, _): (Text, _)| (format!("{} {kind}", game.title()), summary.to_string());
        figures.extend(console.summary(game).map(named));
    }
    figures
}

/// The game, for those who cannot see the canvas.
#[component]
pub fn Spoken(readout: RwSignal<Readout>) -> impl IntoView {
    let news = Memo::new(move |_| readout.read().status.clone());
    let figures = Memo::new(move |_| readout.read().figures.clone());
    view! {
        <div class="unseen">
            <Show when=move || readout.read().screen.menu() == Screen::Menu>
                <Show when=move || readout.read().screen != Screen::Video>
                    <SpokenHand readout seat=Seat::Dealer name="Dealer's hand" />
                </Show>
                <SpokenHand readout seat=Seat::Player name="Your hand" />
            </Show>
            <p role="status">{news}</p>
            <For each=move || figures.get() key=Clone::clone let((name, figure))>
                <p role="group" aria-label=name>
                    {figure}
                </p>
            </For>
        </div>
    }
}

#[component]
fn SpokenHand(readout: RwSignal<Readout>, seat: Seat, name: &'static str) -> impl IntoView {
    let hand = Memo::new(move |_| readout.read().hands[seat].clone());
    let names = move || -> Vec<String> {
        let name = |card: &Option<Card>| {
            card.map_or("Face-down card".into(), |card| card.name().to_string())
        };
        hand.read().0.iter().map(name).collect()
    };
    let sentence = move || match names().join(", ") {
        cards if cards.is_empty() => cards,
        cards => format!("{name}: {cards}. {}", hand.read().1),
    };
    view! {
        <div role="group" aria-label=name>
            <For each=move || names().into_iter().enumerate() key=Clone::clone let((_, card))>
                <span role="img" aria-label=card></span>
            </For>
        </div>
        <p aria-live="polite" aria-atomic="true">
            {sentence}
        </p>
    }
}
