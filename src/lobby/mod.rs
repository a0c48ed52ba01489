//! The lobby: one screen, with everything a tap or two away.

mod career;
mod shelves;

pub use shelves::{more, tables};

use crate::browser::{focus, keeping::Keeping, link::Link, listen};
use crate::games;
use crate::page::Page;
use crate::save::Recent;
use crate::shell::Preference;
use crate::sitting::CareerSave;
use crate::widget::{Button, Frame, Icon, Layout, Picture, Show, Tile, TileLink};
use leptos::prelude::*;

const DOORS: [(&str, &str, Picture); 6] = [
    (
        "Blackjack",
        "#/tables?game=blackjack",
        Picture::Cards("As Kh"),
    ),
    ("Poker", "#/tables?game=poker", Picture::Face("fox")),
    ("Video poker", "#/video", Picture::Cards("Th Jh Qh Kh Ah")),
    ("Learn", "#/train", Picture::Icon("learn")),
    ("Kids", "#/kids", Picture::Icon("kids")),
    ("More", "#/more", Picture::Icon("lab")),
];

/// The table last played at, as it was opened then, or else one that has been played.
fn to_continue(tables: &[Tile], recent: &Recent) -> Option<Tile> {
    let is_of = |tile: &&Tile, save: &str| {
        tile.standing
            .as_ref()
            .is_some_and(|standing| standing.save == save)
    };
    let latest = recent.0.iter().find_map(|(save, _)| {
        if save == CareerSave::NAME {
            return career::unfinished();
        }
        let mut tile = tables.iter().find(|tile| is_of(tile, save))?.clone();
        tile.link = recent.link_to(save)?.into();
        tile.blurb = tile.last_link_says.take().unwrap_or(tile.blurb);
        Some(tile)
    });
    let is_played = |tile: &&Tile| {
        tile.standing
            .as_ref()
            .is_some_and(|standing| standing.is_played)
    };
    latest.or_else(|| tables.iter().find(is_played).cloned())
}

/// Reads the saves again whenever another tab changes them.
fn following<T>(read: fn(&Recent) -> T) -> impl Fn() -> T + Copy {
    let saves_changed = Trigger::new();
    listen("storage", move |_| saves_changed.notify());
    move || {
        saves_changed.track();
        read(&Recent::open().value)
    }
}

pub fn lobby(link: Link) -> Page {
    link.finish()?;
    let keeping = Keeping::follow();
    let hero = following(|recent| {
        let mut tables: Vec<_> = games::shelves(recent)
            .into_iter()
            .flat_map(|shelf| shelf.tiles)
            .collect();
        to_continue(&tables, recent).map_or_else(|| (tables.remove(0), false), |tile| (tile, true))
    });
    let hero = Memo::new(move |_| hero());
    let is_returning = move || hero.read().1;
    let progress = following(|_| career::tiles());
    let door = move |(name, link, picture): (&str, &str, Picture)| {
        let recent = Recent::open().value;
        let link = recent.link_to(&link[2..]).unwrap_or(link);
        view! { <TileLink tile=Tile::new(name, "", link, picture) /> }
    };
    let page = view! {
        <Frame title="Card Arcade" layout=Layout::Lobby>
            <h2 class="unseen" tabindex="-1">
                "Play"
            </h2>
            {move || view! { <TileLink tile=hero.get().0 call=if is_returning() { "Continue" } else { "Play now" } /> }}
            <div class="career">{move || progress().map(|tile| view! { <TileLink tile /> })}</div>
            <nav class="doors" aria-label="Games">
                {DOORS.map(door)}
            </nav>
            <Show when=|| !(Preference::CoachOffered.is_on() || games::COACHES.iter().any(|coach| coach.is_on()))>
                <CoachOffer />
            </Show>
            <div class="footnote">
                <Show when=move || !is_returning()>
                    <a class="newcomer" href="#/train?step=rules">
                        "Never played? Learn Blackjack in three minutes"
                    </a>
                </Show>
                <p>"Play money only. No accounts, ads or tracking."</p>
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
                " shows the best move, and why."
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
