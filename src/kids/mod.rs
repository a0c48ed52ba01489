//! The kids' own page: four games that fill the screen, with nothing to read.

mod boards;
mod duel;
mod hold;
mod menu;
mod room;
mod save;
mod scene;
mod simon;
mod small_hands;
mod tunes;
mod versus;

pub use save::KidsSave;

use crate::browser::{history, link::Link, memory};
use crate::page::Page;
use arcade_rules::Excerpt;
use duel::Kind;
use leptos::prelude::*;
use save::Playroom;

const MENU: &str = "#/kids";

#[derive(Clone, Copy)]
struct Game {
    key: &'static str,
    title: &'static str,
    /// `None` for Simon, which is for one.
    kind: Option<Kind>,
}

#[rustfmt::skip]
const GAMES: [Game; 4] = [
    Game { key: "tic-tac-toe", title: "Tic Tac Toe", kind: Some(Kind::TicTacToe) },
    Game { key: "pairs", title: "Pairs", kind: Some(Kind::Pairs) },
    Game { key: "simon", title: "Simon", kind: None },
    Game { key: "dots", title: "Dots and Boxes", kind: Some(Kind::Dots) },
];

pub fn page(mut link: Link) -> Page {
    let find = |key: String| {
        let game = GAMES
            .into_iter()
            .find(|game| game.key.eq_ignore_ascii_case(key.trim()));
        game.ok_or_else(|| {
            format!(
                "game cannot be {}: use tic-tac-toe, simon, dots or pairs",
                Excerpt::of(&key)
            )
        })
    };
    let game = link.take("game").map(find).transpose()?;
    link.finish()?;
    provide_context(Playroom::open());
    let Some(Game { title, kind, .. }) = game else {
        return Ok(menu::Menu().into_any());
    };
    if memory::recall::<bool>("has a menu").is_none() {
        history::put_behind(MENU);
        memory::remember("has a menu", &true);
    }
    Ok(match kind {
        Some(kind) => view! { <versus::Versus title kind /> }.into_any(),
        None => view! { <simon::SimonGame title /> }.into_any(),
    })
}
