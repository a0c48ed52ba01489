//! The list of games. Each folder gives a [`WebGame`], and the functions here gather one of its
//! items from every game, so that a page downloads only the items that it uses.

pub mod blackjack;
pub mod poker;
mod video;

/// `each_game!(Game => expression)`: an array of the expression for each game in turn.
macro_rules! each_game {
    ($game:ident => $item:expr) => {
        each_game!($game => $item; blackjack::Blackjack, poker::FiveCardDraw, video::VideoPoker)
    };
    ($game:ident => $item:expr; $($each:ty),+) => {
        [$({
            type $game = $each;
            $item
        }),+]
    };
}

use crate::browser::{lazy::Lazy, link::Link};
use crate::lab::Question;
use crate::page::{OpenPage, Page};
use crate::save::{Recent, SaveKind};
use crate::shell::Preference;
use crate::train::Drills;
use crate::widget::Tile;
use arcade_rules::Excerpt;
use leptos::prelude::AnyView;

/// All that the rest of the app knows of a game.
pub trait WebGame {
    /// Its word in links.
    const PAGE: &str;
    const TITLE: &str;
    /// The switch of its coach.
    const COACH: Preference;
    /// Its questions in the lab.
    const EXPERIMENTS: &[Question] = &[];
    /// What Train teaches of it.
    const DRILLS: Option<Drills> = None;

    /// Its tables, for the lobby.
    fn tiles(recent: &Recent) -> Vec<Tile>;
    fn table() -> Lazy<OpenPage>;
    fn record(link: Link) -> Page;
    fn saves() -> Vec<SaveKind>;
    /// Its fields on the settings page.
    fn settings() -> AnyView;
}

pub const COACHES: &[Preference] = &each_game!(Game => Game::COACH);

/// Each game's title and its tables.
pub fn tables(recent: &Recent) -> Vec<(&'static str, Vec<Tile>)> {
    each_game!(Game => (Game::TITLE, Game::tiles(recent))).into()
}

pub fn saves() -> Vec<SaveKind> {
    each_game!(Game => Game::saves()).concat()
}

/// The title and the questions of each game that has any.
pub fn experiments() -> Vec<(&'static str, &'static [Question])> {
    let games = each_game!(Game => (Game::TITLE, Game::EXPERIMENTS)).into_iter();
    games.filter(|game| !game.1.is_empty()).collect()
}

pub fn drills() -> Vec<Drills> {
    each_game!(Game => Game::DRILLS)
        .into_iter()
        .flatten()
        .collect()
}

pub fn settings() -> Vec<AnyView> {
    each_game!(Game => Game::settings()).into()
}

const PAGES: &[&str] = &each_game!(Game => Game::PAGE);

fn place_of(page: &str) -> Option<usize> {
    PAGES
        .iter()
        .position(|known| known.eq_ignore_ascii_case(page))
}

pub fn table(page: &str) -> Option<Lazy<OpenPage>> {
    Some(each_game!(Game => Game::table as fn() -> _)[place_of(page)?]())
}

pub fn record(mut link: Link) -> Page {
    let game = link.take("game").unwrap_or(PAGES[0].into());
    let unknown = || {
        format!(
            "game cannot be {}: use {}",
            Excerpt::of(&game),
            PAGES.join(" or ")
        )
    };
    each_game!(Game => Game::record as OpenPage)[place_of(&game).ok_or_else(unknown)?](link)
}

#[test]
fn each_coach_has_a_switch_of_its_own() {
    for (place, coach) in COACHES.iter().enumerate() {
        assert!(!COACHES[..place].contains(coach));
    }
}
