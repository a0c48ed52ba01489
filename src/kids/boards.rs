//! The three boards for two. Each is drawn again when its size changes.

use super::room::Picture;
use super::scene::{Scene, Spot};
use crate::widget::{CardImage, Entrance};
use arcade_kids::Side;
use leptos::prelude::*;

/// What a board shows, and whom it tells of a tap.
#[derive(Clone, Copy)]
pub struct Spots {
    pub scene: Memo<Scene>,
    /// Whether it is the computer's turn.
    pub is_waiting: Signal<bool>,
    /// The opponent's picture.
    pub rival: Signal<&'static str>,
    pub rivals_name: Signal<&'static str>,
    pub play: Callback<u8>,
}

impl Spots {
    fn each(self) -> impl Iterator<Item = (u8, Memo<Spot>)> {
        let spot = move |place: usize| {
            Memo::new(move |_| {
                self.scene
                    .read()
                    .spots
                    .get(place)
                    .cloned()
                    .unwrap_or_default()
            })
        };
        (0..self.scene.read_untracked().spots.len()).map(move |place| (place as u8, spot(place)))
    }

    fn face(self, side: Side) -> &'static str {
        if side == Side::Player {
            "child"
        } else {
            self.rival.get()
        }
    }
}

fn class_of(owner: Option<Side>) -> &'static str {
    owner.map_or("free", |side| ["own", "other"][side as usize])
}

#[component]
fn SpotButton(
    spots: Spots,
    place: u8,
    spot: Memo<Spot>,
    #[prop(optional)] key: Option<String>,
    children: Children,
) -> impl IntoView {
    let is_open = move || spot.read().is_open && !spots.is_waiting.get();
    let label = move || {
        let spot = spot.read();
        let card = spot.card.map(|card| format!(", {}", card.name()));
        let owner = spot.owner.map(|side| match side {
            Side::Player => ", yours".into(),
            Side::Computer => format!(", {}'s", spots.rivals_name.get()),
        });
        [
            spot.name.clone(),
            card.unwrap_or_default(),
            owner.unwrap_or_default(),
        ]
        .concat()
    };
    view! {
        <button
            class=move || [class_of(spot.read().owner), if spot.read().is_lit { " lit" } else { "" }].concat()
            aria-label=label
            aria-disabled=move || (!is_open()).to_string()
            aria-keyshortcuts=key
            data-next-move=is_open
            on:click=move |_| {
                if untrack(is_open) {
                    spots.play.run(place)
                }
            }
        >
            {children()}
        </button>
    }
}

#[component]
pub fn GridBoard(spots: Spots) -> impl IntoView {
    let square = move |(place, spot): (u8, Memo<Spot>)| {
        let owner = Memo::new(move |_| spot.read().owner);
        let mark = move || {
            owner
                .get()
                .map(|side| view! { <Picture name=["x", "o"][side as usize] /> })
        };
        view! {
            <SpotButton spots place spot key=(place + 1).to_string()>
                {mark}
            </SpotButton>
        }
    };
    view! { <div class="board squares">{spots.each().map(square).collect_view()}</div> }
}

#[component]
pub fn DotsBoard(spots: Spots) -> impl IntoView {
    let size = spots.scene.read_untracked().size?;
    let square = move |square: u8| {
        let owner = Memo::new(move |_| {
            spots
                .scene
                .read()
                .boxes
                .get(usize::from(square))
                .copied()
                .flatten()
        });
        view! {
            <div
                class=move || ["box ", class_of(owner.get())].concat()
                style=("--column", (square % size.side()).to_string())
                style=("--row", (square / size.side()).to_string())
            >
                {move || owner.get().map(|side| view! { <Picture name=spots.face(side) /> })}
            </div>
        }
    };
    let line = move |(place, spot)| {
        let (column, row, is_upright) = size.start_of(place);
        view! {
            <div
                class="line"
                class:upright=is_upright
                style=("--column", column.to_string())
                style=("--row", row.to_string())
            >
                <SpotButton spots place spot>
                    <i></i>
                </SpotButton>
            </div>
        }
    };
    Some(view! {
        <div class="board sheet-of-dots" style=("--side", size.side().to_string())>
            {(0..size.boxes()).map(square).collect_view()}
            {spots.each().map(line).collect_view()}
        </div>
    })
}

#[component]
pub fn PairsBoard(
    spots: Spots,
    /// Whether two cards that were no pair are still face up.
    is_looking: Signal<bool>,
) -> impl IntoView {
    let card = move |(place, spot): (u8, Memo<Spot>)| {
        let spot = Memo::new(move |_| {
            let spot = spot.get();
            Spot {
                card: spot.card.filter(|_| !spot.is_missed || is_looking.get()),
                ..spot
            }
        });
        let (card, keeper) = (
            Memo::new(move |_| spot.read().card),
            Memo::new(move |_| spot.read().owner),
        );
        let entrance = |is_up| {
            if is_up {
                Entrance::Turned(0)
            } else {
                Entrance::None
            }
        };
        view! {
            <SpotButton spots place spot>
                {move || view! { <CardImage card=card.get() entrance=entrance(card.get().is_some()) /> }}
                {move || keeper.get().map(|side| view! { <Picture name=spots.face(side) /> })}
            </SpotButton>
        }
    };
    let count = spots.scene.read_untracked().spots.len();
    view! { <div class=format!("board face-down of-{count}")>{spots.each().map(card).collect_view()}</div> }
}
