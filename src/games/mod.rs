//! The list of games. Each game's folder gives the same few items, and the functions here gather
//! one of them from every game. A binary links only the ones that it calls.

pub mod blackjack;
pub mod poker;

/// An array of what each game gives for this expression.
macro_rules! each_game {
    ($($item:tt)+) => { [blackjack::$($item)+, poker::$($item)+] };
}

use crate::browser::link::Link;
use crate::page::{Page, no_such_page};
use crate::save::{Recent, SaveKind};
use crate::widget::Tile;
use arcade_rules::Excerpt;

/// Each game's title and its tables, for the lobby.
pub fn tables(recent: &Recent) -> Vec<(&'static str, Vec<Tile>)> {
    each_game!(TITLE)
        .into_iter()
        .zip(each_game!(tiles(recent)))
        .collect()
}

/// Every save that a game keeps.
pub fn saves() -> Vec<SaveKind> {
    each_game!(saves()).concat()
}

fn place_of(page: &str) -> Option<usize> {
    each_game!(PAGE)
        .iter()
        .position(|known| known.eq_ignore_ascii_case(page))
}

/// Any game's table, with its coach and dialogs.
pub fn coached_table(link: Link) -> Page {
    let place = place_of(&link.page).ok_or_else(|| no_such_page(&link.page))?;
    each_game!(coached_table)[place](link)
}

/// Any game's record.
pub fn record(mut link: Link) -> Page {
    let game = link.take("game").unwrap_or(blackjack::PAGE.into());
    let unknown = || {
        format!(
            "game cannot be {}: use {}",
            Excerpt::of(&game),
            each_game!(PAGE).join(" or ")
        )
    };
    each_game!(record)[place_of(&game).ok_or_else(unknown)?](link)
}
