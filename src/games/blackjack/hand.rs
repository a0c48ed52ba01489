//! One hand on the felt: its cards, its total and what it won.

use super::narration::hand_number;
use super::people::{Person, neighbour};
use crate::widget::{CardImage, CardPlace, CardRow, Entrance, For, Gain, Icon, Laid, passing_memo};
use arcade_rules::blackjack::{FullView, Spot, Step, Table, total};
use arcade_rules::{Card, Chips};
use leptos::prelude::*;

/// What a drill shows in place of each hand's total.
pub type Relabel = Option<fn(&[Card]) -> String>;

/// What any felt's parts are drawn from.
#[derive(Clone, Copy)]
pub struct Scene {
    pub shown: Signal<FullView>,
    /// Whether changes are played out, or only appear.
    pub is_live: Signal<bool>,
    pub relabel: Signal<Relabel>,
}

/// All of a hand that shows.
#[derive(Default, PartialEq)]
struct Look {
    class: &'static str,
    name: String,
    cards: Vec<Laid>,
    outlines: usize,
    badge: Badge,
    net: Option<Chips>,
}

#[derive(Default, PartialEq)]
struct Badge {
    class: &'static str,
    words: String,
    /// For a small hand.
    brief: String,
}

impl Badge {
    fn of(cards: &[Card], is_natural: bool, relabel: Relabel) -> Badge {
        let total = total(cards).plain();
        let plain = |words: String| ("total", words.clone(), words);
        let (class, words, brief) = match relabel {
            _ if cards.is_empty() => plain(String::new()),
            Some(label) => plain(label(cards)),
            _ if is_natural => ("total natural", "Blackjack".into(), "BJ".into()),
            _ if total.is_bust() => ("total bust", format!("Bust {total}"), total.to_string()),
            _ => ("total", total.to_string(), total.points.to_string()),
        };
        Badge {
            class,
            words,
            brief,
        }
    }
}

/// The empty places drawn on the felt for a hand.
fn outlines(view: &FullView) -> usize {
    match view.rules.table {
        _ if view.hands.len() > 1 => 0,
        Table::Classic => 6,
        Table::Console => 5,
        _ if view.dealer.is_empty() => 2,
        _ => 0,
    }
}

/// Where one spot is dealt to, the first four cards come in one beat, and are spaced out here.
fn dealt(view: &FullView, after: u8) -> Entrance {
    Entrance::Dealt(if view.spots().len() > 1 { 0 } else { after })
}

fn dealers(view: &FullView, relabel: Relabel) -> Look {
    let cards = view
        .dealer
        .iter()
        .copied()
        .map(Some)
        .chain(view.hole_down.then_some(None));
    let laid = |(place, card): (usize, Option<Card>)| {
        let entrance = match (place, card) {
            (0, _) => dealt(view, 1),
            (1, None) => dealt(view, 3),
            (1, _) => Entrance::Turned(0),
            _ => Entrance::Dealt(0),
        };
        Laid {
            place,
            card,
            entrance,
        }
    };
    let is_natural = view.dealer.len() == 2 && view.dealer_total().points == 21;
    Look {
        class: "hand dealer",
        name: "Dealer's hand".into(),
        cards: cards.enumerate().map(laid).collect(),
        outlines: outlines(view),
        badge: Badge::of(&view.dealer, is_natural, relabel),
        net: None,
    }
}

fn players(view: &FullView, spot: &Spot, index: usize, relabel: Relabel) -> Look {
    let hand = spot.hands.get(index).cloned().unwrap_or_default();
    let laid = |(place, &card)| {
        let entrance = match (place, hand.split) {
            (0, true) => Entrance::Moved(-1),
            (1, false) => dealt(view, 2),
            _ => Entrance::Dealt(0),
        };
        Laid {
            place,
            card: Some(card),
            entrance,
        }
    };
    let (owner, number) = match neighbour(spot.owner) {
        Some(person) => (
            [person.name, "'s"].concat(),
            hand.split.then_some(index + 1),
        ),
        None => ("Your".into(), hand_number(view, spot, index as u8)),
    };
    let is_one_of_several = hand.split || view.spots().len() > 1;
    let has_turn = matches!(view.step, Step::Playing | Step::Insurance)
        && (view.seat, usize::from(view.active)) == (spot.seat, index);
    let net = hand
        .result
        .map(|(_, net)| net)
        .filter(|_| is_one_of_several);
    Look {
        class: if has_turn && is_one_of_several {
            "hand active"
        } else {
            "hand"
        },
        name: match number {
            Some(number) => format!("{owner} hand {number}"),
            None => owner + " hand",
        },
        cards: hand.cards.iter().enumerate().map(laid).collect(),
        outlines: if view.spots().len() > 1 {
            0
        } else {
            outlines(view)
        },
        badge: Badge::of(&hand.cards, hand.is_natural(), relabel),
        net: net.filter(|_| spot.is_own()),
    }
}

#[component]
pub fn DealersHand(scene: Scene, person: Option<Person>) -> impl IntoView {
    let look = passing_memo(move || dealers(&scene.shown.read(), scene.relabel.get()));
    let who = person.map_or("Dealer", |person| person.name);
    view! { <HandOnFelt look who face=person.map(|person| person.face) is_live=scene.is_live /> }
}

/// The spot at a seat, or with `None` the only one, which is there even before the deal.
pub fn spot_at(view: &FullView, seat: Option<u8>) -> Option<&Spot> {
    match seat {
        Some(seat) => view.spots().iter().find(|spot| spot.seat == seat),
        None => Some(view),
    }
}

/// A spot's hands, side by side.
#[component]
pub fn Hands(scene: Scene, seat: Option<u8>) -> impl IntoView {
    let count = Memo::new(move |_| {
        spot_at(&scene.shown.read(), seat).map_or(0, |spot| spot.hands.len().max(1))
    });
    let hand = move |index| {
        let look = passing_memo(move || {
            let view = scene.shown.read();
            let look = |spot| players(&view, spot, index, scene.relabel.get());
            spot_at(&view, seat).map(look).unwrap_or_default()
        });
        view! { <HandOnFelt look who="You" face=None is_live=scene.is_live /> }
    };
    let class =
        move || ["hands single", "hands two", "hands many"][count.get().clamp(1, 3) - 1].to_owned();
    view! {
        <div class=Signal::derive(class)>
            <For each=move || 0..count.get() key=|index| *index children=hand />
        </div>
    }
}

#[component]
fn HandOnFelt(
    look: Memo<Look>,
    who: &'static str,
    face: Option<&'static str>,
    is_live: Signal<bool>,
) -> impl IntoView {
    let part = |read: fn(&Look) -> String| Signal::derive(move || read(&look.read()));
    view! {
        <div class=part(|look| look.class.into()) role="group" aria-label=part(|look| look.name.clone())>
            <div class="caption">
                {face.map(|name| view! { <Icon name /> })} <p class="who">{who}</p>
                <p class=part(|look| look.badge.class.into()) data-brief=part(|look| look.badge.brief.clone())>
                    <span>{part(|look| look.badge.words.clone())}</span>
                </p>
            </div>
            <CardRow
                count=Signal::derive(move || look.read().cards.len())
                outlines=Signal::derive(move || look.read().outlines)
            >
                <For each=move || look.read().cards.clone() key=Laid::key let:laid>
                    <CardPlace place=laid.place>
                        <CardImage card=laid.card entrance=laid.entrance.only_if(is_live) />
                    </CardPlace>
                </For>
            </CardRow>
            <Gain net=Signal::derive(move || look.read().net) brief=true />
        </div>
    }
}
