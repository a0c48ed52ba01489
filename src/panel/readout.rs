//! What the panel shows, in words, for screen readers and the keys.

use super::bench::Bench;
use crate::widget::erased::{group, live, status};
use arcade_console::{Button, Caption, Control, Screen, Text};
use arcade_rules::Card;
use arcade_rules::poker::{BySeat, Seat};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Readout {
    pub screen: Screen,
    pub buttons: Vec<Button>,
    pub takes_touches: bool,
    pub is_found: bool,
    pub is_physical: bool,
    pub baud: u32,
    status: String,
    hands: BySeat<(Vec<Option<Card>>, Text)>,
    amounts: Vec<(&'static str, String)>,
}

impl Readout {
    pub fn of(bench: &Bench) -> Readout {
        let console = &bench.console;
        let screen = console.screen();
        let amounts = [
            ("Balance", Caption::Balance),
            ("Dealer's balance", Caption::DealerBalance),
            ("Blackjack balance", Caption::BlackjackBalance),
            ("Five Card Draw balance", Caption::DrawBalance),
        ];
        let mut amounts =
            Vec::from(amounts.map(|(name, caption)| (name, console.caption(caption).to_string())));
        if let Some((word, amount)) = console.caption(Caption::Stake).split_once(' ') {
            let name = ["Bet", "Pot", "Ante"]
                .into_iter()
                .find(|name| *name == word);
            amounts.extend(name.map(|name| (name, amount.into())));
        }
        amounts.retain(|(_, amount)| !amount.is_empty());
        let hand = |seat| {
            let caption = if seat == Seat::Player {
                Caption::PlayerHand
            } else {
                Caption::DealerHand
            };
            (console.cards(seat).collect(), console.caption(caption))
        };
        let (news, detail) = (
            console.caption(Caption::Status),
            console.caption(Caption::Detail),
        );
        Readout {
            screen,
            buttons: console.buttons().collect(),
            takes_touches: bench.takes_touches(),
            is_found: console.panel().is_some(),
            is_physical: bench.port.is_some(),
            baud: console.baud(),
            status: match screen {
                Screen::Menu => "Card Arcade menu. Choose a game".into(),
                _ if detail.is_empty() => news.to_string(),
                _ => format!("{news}. {detail}"),
            },
            hands: BySeat::from_fn(hand),
            amounts,
        }
    }

    pub fn button(&self, control: Control) -> Option<&Button> {
        self.buttons.iter().find(|button| button.control == control)
    }
}

pub fn spoken(readout: RwSignal<Readout>) -> AnyView {
    let news = Memo::new(move |_| readout.read().status.clone());
    let amounts = Memo::new(move |_| readout.read().amounts.clone());
    let amount = |(name, amount): (&'static str, String)| {
        view! { <p role="group" aria-label=name>{amount}</p> }.into_any()
    };
    let parts = vec![
        hand(readout, Seat::Dealer, "Dealer's hand"),
        hand(readout, Seat::Player, "Your hand"),
        status(news.into()),
        live(move || {
            amounts
                .get()
                .into_iter()
                .map(amount)
                .collect::<Vec<_>>()
                .into_any()
        }),
    ];
    group("unseen", parts)
}

fn hand(readout: RwSignal<Readout>, seat: Seat, name: &'static str) -> AnyView {
    let hand = Memo::new(move |_| readout.read().hands[seat].clone());
    let names = move || -> Vec<String> {
        let name = |card: &Option<Card>| {
            card.map_or("Face-down card".into(), |card| card.name().to_string())
        };
        hand.read().0.iter().map(name).collect()
    };
    let cards = live(move || {
        let image = |name| view! { <span role="img" aria-label=name></span> }.into_any();
        names()
            .into_iter()
            .map(image)
            .collect::<Vec<_>>()
            .into_any()
    });
    let sentence = Signal::derive(move || match names().join(", ") {
        cards if cards.is_empty() => cards,
        cards => format!("{name}: {cards}. {}", hand.read().1),
    });
    view! {
        <div role="group" aria-label=name>{cards}</div>
        <p aria-live="polite" aria-atomic="true">{sentence}</p>
    }
    .into_any()
}
