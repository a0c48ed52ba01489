//! The poker felt: both hands, the pot and what was said.

use super::character::Character;
use super::marks::{Markable, Marks};
use super::scene::{Scene, sorted_places};
use super::{Persona, narration::situation};
use crate::widget::{
    CardImage, CardPlace, CardRow, ChipStack, Entrance, For, Fortune, Laid, Moment, Money,
    passing_memo,
};
use arcade_rules::Chips;
use arcade_rules::poker::{Hand, Seat};
use leptos::{either::Either, prelude::*};

const BIG_POT: Chips = Chips::dollars(150);

#[component]
pub fn Felt(
    #[prop(into)] shown: Signal<Scene>,
    /// Whether changes are played out, or only appear.
    #[prop(into)]
    is_live: Signal<bool>,
    persona: Persona,
    #[prop(optional)] marks: Option<Marks>,
) -> impl IntoView {
    let view = move || shown.read().view;
    let outcome = Memo::new(move |_| {
        view()
            .board
            .outcome()
            .map(|outcome| (outcome.pot, outcome.net_for(view().seat)))
    });
    let result = Signal::derive(move || {
        let (pot, net) = outcome.get()?;
        let cry = (pot >= BIG_POT && net > Chips::ZERO).then_some("Big pot");
        Some(Fortune { net, cry })
    });
    let pot = Signal::derive(move || outcome.get().map_or(view().board.pot(), |(pot, _)| pot));
    let pot_class = move || match outcome.get() {
        None => "stake",
        Some(_) if !is_live.get_untracked() => "stake paid",
        Some((_, net)) if net < Chips::ZERO => "stake to-dealer",
        Some(_) => "stake to-player",
    };
    let words = Memo::new(move |_| situation(&view(), persona.name));
    view! {
        <div class="felt poker">
            <div class="cloth">
                <SeatedHand shown is_live persona=Some(persona) marks=None />
                <div class="centre">
                    <div class="pot">
                        <div class=pot_class>
                            <div class="circle">
                                <ChipStack amount=pot />
                            </div>
                        </div>
                        <Money name="Pot" caption="Pot" amount=Signal::derive(move || view().board.pot()) />
                    </div>
                    <div class="message">
                        <Moment result is_live />
                        <p class="status" role="status">
                            {move || words.get().0}
                            <span class="unseen">". "</span>
                            <small>{move || words.get().1}</small>
                        </p>
                    </div>
                </div>
                <SeatedHand shown is_live persona=None marks />
            </div>
        </div>
    }
}

/// A seat's hand, if the player can see it.
fn known_hand(scene: &Scene, seat: Seat) -> Option<Hand> {
    let shown = scene
        .view
        .board
        .showdown()
        .map(|showdown| showdown.hand(seat));
    shown
        .or(scene.view.hand().filter(|_| seat == scene.view.seat))
        .filter(|_| scene.view.board.is_dealt())
}

/// Each card on the felt, with its place in the hand.
fn layout(scene: &Scene, seat: Seat) -> Vec<(Laid, usize)> {
    let (hand, is_yours) = (known_hand(scene, seat), seat == scene.view.seat);
    let order = if is_yours {
        scene.order()
    } else {
        hand.map(sorted_places)
    }
    .unwrap_or([0, 1, 2, 3, 4]);
    let as_dealt = scene
        .view
        .holding
        .map(|holding| sorted_places(holding.dealt))
        .unwrap_or(order);
    let laid = |(position, place): (usize, usize)| {
        let entrance = match as_dealt.iter().position(|&dealt| dealt == place) {
            _ if !is_yours && hand.is_some() => Entrance::Turned(0),
            Some(was) if is_yours && was != position => Entrance::Moved(was as i8 - position as i8),
            _ => Entrance::Dealt(position as u8),
        };
        (
            Laid {
                place: position,
                card: hand.map(|hand| hand.0[place]),
                entrance,
            },
            place,
        )
    };
    let is_there = |&(_, place): &(usize, usize)| {
        scene.view.board.is_dealt() && !scene.gaps[seat].contains(place)
    };
    order
        .into_iter()
        .enumerate()
        .filter(is_there)
        .map(laid)
        .collect()
}

fn note(scene: &Scene, seat: Seat) -> String {
    let board = scene.view.board;
    match board.drew(seat) {
        _ if board.showdown().is_some() || !board.is_dealt() => String::new(),
        _ if board.is_all_in(seat) => "all in".into(),
        _ if seat == scene.view.seat => String::new(),
        Some(0) => "stood pat".into(),
        Some(count) => format!("drew {count}"),
        None if seat == Seat::Player => "acts first".into(),
        None => String::new(),
    }
}

/// The opponent's hand if there is a persona, and otherwise the player's.
#[component]
fn SeatedHand(
    shown: Signal<Scene>,
    is_live: Signal<bool>,
    persona: Option<Persona>,
    marks: Option<Marks>,
) -> impl IntoView {
    let seat = move || {
        if persona.is_some() {
            shown.read().view.seat.other()
        } else {
            shown.read().view.seat
        }
    };
    let table = Signal::derive(move || (shown.read().view.board, seat()));
    let hand_name = move || {
        known_hand(&shown.read(), seat())
            .map(|hand| hand.name().to_string())
            .unwrap_or_default()
    };
    let card = move |(laid, place): (Laid, usize)| {
        let counts = passing_memo(move || {
            let showdown = shown.read().view.board.showdown();
            showdown.map(|showdown| showdown.counting(seat()).contains(place))
        });
        let class = move || match counts.get() {
            Some(true) => "holder counts",
            Some(false) => "holder idle",
            None => "holder",
        };
        let image =
            move || view! { <CardImage card=laid.card entrance=laid.entrance.only_if(is_live) /> };
        let held = match marks.zip(laid.card) {
            Some((marks, card)) => Either::Left(view! {
                <Markable marks card place position=laid.place>
                    {image()}
                </Markable>
            }),
            None => Either::Right(image()),
        };
        view! {
            <CardPlace place=laid.place>
                <div class=class>{held}</div>
            </CardPlace>
        }
    };
    view! {
        <div
            class=if persona.is_some() { "hand dealer" } else { "hand" }
            role="group"
            aria-label=if persona.is_some() { "Dealer's hand" } else { "Your hand" }
        >
            <div class="caption">
                {persona.map(|persona| view! { <Character persona table /> })}
                <p class="who">{persona.map_or("You", |persona| persona.name)}</p> <p class="total">{hand_name}</p>
                <p class="note">{move || note(&shown.read(), seat())}</p>
            </div>
            <CardRow
                count=Signal::derive(move || if shown.read().view.board.is_dealt() { 5 } else { 0 })
                outlines=5usize
            >
                <For
                    each=move || layout(&shown.read(), seat())
                    key=|(laid, place)| laid.key() * 5 + place
                    children=card
                />
            </CardRow>
        </div>
    }
}
