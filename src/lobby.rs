//! The lobby: Play, Train, Explore and Make.

use crate::browser::{focus, keeping::Keeping, link::Link, listen};
use crate::games;
use crate::page::Page;
use crate::save::Recent;
use crate::shell::Preference;
use crate::widget::{Button, Frame, Icon, Layout, Picture, Show, Tile, TileLink};
use leptos::prelude::*;

/// A name, a blurb, a link and an icon.
type Entry = [&'static str; 4];

const KIDS: [Entry; 1] = [[
    "Kids' arcade",
    "Tic Tac Toe, Simon, Dots and Boxes, and Pairs.",
    "#/kids",
    "kids",
]];
const TRAIN: [Entry; 3] = [
    [
        "Learn Blackjack",
        "Never played? A few guided hands, in three minutes.",
        "#/train?step=rules",
        "learn",
    ],
    [
        "Drills",
        "From the strategy chart to counting a shoe, and poker too.",
        "#/train",
        "drill",
    ],
    [
        "Daily twenty",
        "Twenty decisions, the same for everyone today.",
        "#/train?step=daily",
        "daily",
    ],
];
const EXPLORE: [Entry; 1] = [[
    "Odds lab",
    "Ask a question of the cards, and get the exact answer.",
    "#/lab",
    "lab",
]];
const MAKE: [Entry; 1] = [[
    "Build a touch-screen arcade",
    "Try it here, then put it on an Arduino.",
    "#/console",
    "console",
]];

fn tiles(entries: &[Entry]) -> Vec<Tile> {
    entries
        .iter()
        .map(|&[name, blurb, link, icon]| Tile::new(name, blurb, link, Picture::Icon(icon)))
        .collect()
}

/// The table last played at, as it was opened then, or else one with a hand waiting.
fn to_continue(tables: &[Tile], recent: &Recent) -> Option<Tile> {
    let by_save = |save: &str| {
        tables.iter().find(|tile| {
            tile.standing
                .as_ref()
                .is_some_and(|standing| standing.save == save)
        })
    };
    let latest = recent.0.iter().find_map(|(save, _)| {
        let mut tile = by_save(save)?.clone();
        tile.link = recent.link_to(save)?.into();
        tile.blurb = tile.last_link_says.take().unwrap_or(tile.blurb);
        Some(tile)
    });
    latest.or_else(|| {
        tables
            .iter()
            .find(|tile| {
                tile.standing
                    .as_ref()
                    .is_some_and(|standing| standing.is_played)
            })
            .cloned()
    })
}

pub fn lobby(link: Link) -> Page {
    link.finish()?;
    let (saves_changed, keeping) = (Trigger::new(), Keeping::follow());
    listen("storage", move |_| saves_changed.notify());
    let games = move || {
        saves_changed.track();
        games::tables(&Recent::open().value)
    };
    let tables = move || {
        games()
            .into_iter()
            .flat_map(|game| game.1)
            .collect::<Vec<_>>()
    };
    let last_table = move || to_continue(&tables(), &Recent::open().value);
    let is_returning = move || last_table().is_some();
    let hero = move || match last_table() {
        Some(tile) => view! { <TileLink tile call="Continue" /> },
        None => view! { <TileLink tile=tables().remove(0) call="Play now" /> },
    };
    let game = |(title, tiles): (&'static str, Vec<Tile>)| {
        view! {
            <p class="group-name">{title}</p>
            <Tiles tiles />
        }
    };
    let page = view! {
        <Frame title="Card Arcade" layout=Layout::Lobby>
            <section class="play">
                <h2 tabindex="-1">"Play"</h2>
                {hero}
                <Show when=move || !is_returning()>
                    <a class="newcomer" href="#/train?step=rules">
                        "Never played? Learn Blackjack in three minutes"
                    </a>
                </Show>
                <Show when=|| !(Preference::CoachOffered.is_on() || games::COACHES.iter().any(|coach| coach.is_on()))>
                    <CoachOffer />
                </Show>
                {move || games().into_iter().chain([("For children", tiles(&KIDS))]).map(game).collect_view()}
            </section>
            <section class="train">
                <h2>"Train"</h2>
                <Tiles tiles=tiles(&TRAIN) />
            </section>
            <section class="explore">
                <h2>"Explore"</h2>
                <Tiles tiles=tiles(&EXPLORE) />
            </section>
            <section class="make">
                <h2>"Make"</h2>
                <Tiles tiles=tiles(&MAKE) />
            </section>
            <div class="footnote">
                <p>"Play money only. No accounts, ads or tracking: it all stays in this browser."</p>
                <p>{move || keeping.offline_state()}</p>
                <Show when=move || is_returning() && keeping.saves_are_at_risk()>
                    <p>
                        "This browser may delete your games if you stay away. " <a href="#/settings">"Export a copy"</a>
                        " to keep them."
                    </p>
                </Show>
            </div>
        </Frame>
    };
    Ok(page.into_any())
}

#[component]
fn Tiles(tiles: Vec<Tile>) -> impl IntoView {
    view! { <div class="tiles">{tiles.into_iter().map(|tile| view! { <TileLink tile /> }).collect_view()}</div> }
}

#[component]
fn CoachOffer() -> impl IntoView {
    let answer = |is_wanted: bool| {
        move || {
            if is_wanted {
                games::COACHES.iter().for_each(|coach| coach.set(true));
            }
            Preference::CoachOffered.set(true);
            focus::rescue();
        }
    };
    view! {
        <div class="offer">
            <Icon name="coach" />
            <p>
                <b>"The Coach"</b>
                " marks the best move and says why. This bulb switches it on or off at any table."
            </p>
            <Button class="button quiet" on_press=answer(true)>
                "Turn it on"
            </Button>
            <Button class="button quiet" on_press=answer(false)>
                "No thanks"
            </Button>
        </div>
    }
}
