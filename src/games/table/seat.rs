//! One chair: who is in it, their stack and bet, and what they last did.

use super::people::{ordinal, regular};
use super::scene::Scene;
use crate::games::poker::sorted_places;
use crate::widget::{CardTag, Icon, brief_amount};
use arcade_play::table::Sitter;
use arcade_rules::poker::Hand;
use arcade_rules::table::{Event, Phase, Player, Round};
use arcade_rules::{Card, Chips};
use leptos::prelude::*;

/// All of a chair that shows.
#[derive(Clone, Default, PartialEq)]
pub struct Look {
    pub class: String,
    pub name: String,
    face: Option<&'static str>,
    style: &'static str,
    stack: String,
    has_button: bool,
    /// Its bet, or what it has won.
    amount: String,
    note: String,
    pub has_cards: bool,
    pub shown: Option<Hand>,
}

fn note(player: &Player, phase: Phase) -> String {
    let round = if player.drew.is_some() {
        Round::AfterDraw
    } else {
        Round::BeforeDraw
    };
    let deed = match player.moves(round).last() {
        _ if player.is_all_in() => "all in",
        _ if phase != Phase::Betting(round) => "",
        Some(made) if made.raised && made.wagers == 0 => "bet",
        Some(made) if made.raised => "raise",
        Some(made) if made.was_free => "check",
        Some(_) => "call",
        None if player.bet > Chips::ZERO => "blind",
        None => "",
    };
    // The chips say the rest.
    let deed = if player.drew.is_some() && player.bet > Chips::ZERO && !player.is_all_in() {
        ""
    } else {
        deed
    };
    let drew = player.drew.map(|count| {
        if count == 0 {
            "pat".into()
        } else {
            format!("drew {count}")
        }
    });
    match (player.shown, drew) {
        (Some(hand), _) => hand.category().short_name().into(),
        _ if player.has_folded => "folded".into(),
        (_, Some(drew)) if !deed.is_empty() => format!("{drew}, {deed}"),
        (_, drew) => drew.unwrap_or(deed.into()),
    }
}

impl Look {
    pub fn of(scene: &Scene, chair: usize) -> Look {
        let room = &scene.room;
        let Some(sitter) = room.setup.sitters().get(chair) else {
            return Look::default();
        };
        let character = match sitter {
            Sitter::Character(character) => Some(*character),
            Sitter::Person => None,
        };
        let (player, phase) = (
            room.player(chair),
            room.board.map_or(Phase::Over, |board| board.phase()),
        );
        let (bet, won) = player
            .map(|player| (player.bet, player.won))
            .unwrap_or_default();
        let has_cards = player.is_some_and(|player| !player.has_folded);
        let has_just_drawn = matches!(scene.event, Some(Event::Drew { seat, count: 1.. }) if room.chair(seat) == chair);
        let states = [
            (room.to_act() == Some(chair), " to-act"),
            (room.board.is_some() && !has_cards, " out"),
            (won > Chips::ZERO, " winner"),
            (has_just_drawn, " drawing"),
        ];
        Look {
            class: states
                .into_iter()
                .filter(|state| state.0)
                .map(|state| state.1)
                .collect(),
            name: scene.names[chair].clone(),
            face: character.map(|character| regular(character).face),
            style: character.map_or("", |character| character.word()),
            stack: room.places[chair]
                .filter(|&place| place > 1)
                .map_or_else(|| brief_amount(room.stack(chair)), ordinal),
            has_button: room.button == chair,
            amount: match (bet, won) {
                (Chips::ZERO, Chips::ZERO) => String::new(),
                (_, Chips::ZERO) => brief_amount(bet),
                _ => ["+", &brief_amount(won)].concat(),
            },
            note: player.map(|player| note(player, phase)).unwrap_or_default(),
            has_cards,
            shown: player.and_then(|player| player.shown),
        }
    }
}

fn part(look: Memo<Look>, read: fn(&Look) -> String) -> Signal<String> {
    Signal::derive(move || read(&look.read()))
}

/// The face, the name and the stack.
#[component]
pub fn Plate(look: Memo<Look>) -> impl IntoView {
    let face = Memo::new(move |_| look.read().face);
    let initial = part(look, |look| {
        look.name
            .chars()
            .take(usize::from(look.face.is_none()))
            .collect()
    });
    view! {
        <div class="plate">
            <div class="face" aria-hidden="true">
                {move || face.get().map(|name| view! { <Icon name /> })}
                {initial}
            </div>
            <p class="name">
                {part(look, |look| look.name.clone())} " " <small>{part(look, |look| look.style.into())}</small>
            </p>
            <b>{part(look, |look| look.stack.clone())}</b>
            <i class="dealer-button" role="img" aria-label="The button" hidden=move || !look.read().has_button></i>
        </div>
    }
}

#[component]
pub fn Deeds(look: Memo<Look>) -> impl IntoView {
    view! {
        <p class="deeds">
            <span>{part(look, |look| look.note.clone())}</span>
            " "
            <b>{part(look, |look| look.amount.clone())}</b>
        </p>
    }
}

/// The chair that is so many to the left of the viewer's.
#[component]
pub fn OtherSeat(shown: Signal<Scene>, step: usize) -> impl IntoView {
    let chairs = Memo::new(move |_| shown.read().room.setup.sitters().len());
    let look = Memo::new(move |_| {
        let scene = shown.read();
        Look::of(&scene, (scene.viewer + step) % chairs.get())
    });
    let hand = Memo::new(move |_| look.read().shown);
    let cards = move || {
        let cards = hand
            .get()
            .map(|hand| sorted_places(hand).map(|place| hand.0[place]));
        cards
            .into_iter()
            .flatten()
            .map(|card: Card| view! { <CardTag card /> })
            .collect_view()
    };
    view! {
        <div
            class=move || format!("chair at-{}{}", spot(step, chairs.get()), look.read().class)
            role="group"
            aria-label=part(look, |look| format!("{}'s hand", look.name))
            hidden=move || chairs.get() <= step
        >
            <Plate look />
            <div class="held">
                <span
                    class="backs"
                    role="img"
                    aria-label="Five face-down cards"
                    hidden=move || !look.read().has_cards || hand.read().is_some()
                    inner_html="<i></i><i></i><i></i><i></i><i></i>"
                ></span>
                {cards}
            </div>
            <Deeds look />
        </div>
    }
}

/// Where round the oval a chair is drawn: 0 at the foot, and on clockwise to 5.
pub fn spot(step: usize, chairs: usize) -> u8 {
    let spots: &[u8] = match chairs {
        2 => &[0, 3],
        3 => &[0, 2, 4],
        4 => &[0, 1, 3, 5],
        5 => &[0, 1, 2, 4, 5],
        _ => &[0, 1, 2, 3, 4, 5],
    };
    spots.get(step).copied().unwrap_or_default()
}
