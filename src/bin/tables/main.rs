//! The first download: the lobby and the Blackjack tables.

mod bet;
mod controls;
mod lobby;
mod pacing;
mod prompts;
mod seat;
mod table;
mod tableside;

use arcade_rules::Excerpt;
use card_arcade::link::Link;
use leptos::prelude::AnyView;

card_arcade::page!(render);

fn render(link: Link) -> Result<AnyView, String> {
    match link.page.as_str() {
        "" => link.finish().map(|()| lobby::lobby()),
        "blackjack" => seat::Seat::take(link).map(table::table),
        page => Err(format!("there is no page called {}", Excerpt::of(page))),
    }
}
