//! One tap inside the lobby: a game's tables, and everything else.

use super::following;
use crate::browser::link::Link;
use crate::games;
use crate::page::Page;
use crate::widget::{Frame, Picture, Tile, TileLink};
use arcade_rules::Excerpt;
use leptos::prelude::*;

/// A name, a blurb, a link and an icon.
const MORE: [[&str; 4]; 3] = [
    [
        "Your ratings",
        "How well you play each game, with luck left out.",
        "#/ratings",
        "record",
    ],
    [
        "Odds lab",
        "Ask a question of the cards, and get the exact answer.",
        "#/lab",
        "lab",
    ],
    [
        "Build a touch-screen arcade",
        "Try it here, then put it on an Arduino.",
        "#/console",
        "console",
    ],
];

fn shelf(tiles: Vec<Tile>) -> impl IntoView {
    view! { <div class="tiles">{tiles.into_iter().map(|tile| view! { <TileLink tile /> }).collect_view()}</div> }
}

pub fn tables(mut link: Link) -> Page {
    let game = link.take("game").unwrap_or("blackjack".into());
    link.finish()?;
    let title = ["Blackjack", "Poker"]
        .into_iter()
        .find(|title| title.eq_ignore_ascii_case(game.trim()));
    let title = title.ok_or_else(|| {
        format!(
            "game cannot be {}: use blackjack or poker",
            Excerpt::of(&game)
        )
    })?;
    let shelves = following(games::shelves);
    let shelves = move || {
        let own = shelves().into_iter().filter(|shelf| shelf.door == title);
        own.map(|own| {
            view! {
                <h2 class="group-name">{own.title}</h2>
                {shelf(own.tiles)}
            }
        })
        .collect_view()
    };
    Ok(view! {
        <Frame title class="shelves">
            {shelves}
        </Frame>
    }
    .into_any())
}

pub fn more(link: Link) -> Page {
    link.finish()?;
    let tiles =
        MORE.map(|[name, blurb, link, icon]| Tile::new(name, blurb, link, Picture::Icon(icon)));
    let page = view! {
        <Frame title="More" class="shelves">
            <h2 class="group-name">"Explore and make"</h2>
            {shelf(tiles.into())}
        </Frame>
    };
    Ok(page.into_any())
}
