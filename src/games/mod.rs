//! The list of games. Each folder gives a [`WebGame`], and the functions here gather one of its
//! items from every game, so that a page downloads only the items that it uses.

pub mod blackjack;
pub mod poker;
mod table;
mod video;

/// `each_game!(Game => expression)`: an array of the expression for each game in turn.
macro_rules! each_game {
    ($game:ident => $item:expr) => {
        each_game!($game => $item; blackjack::Blackjack, table::PokerTable, poker::FiveCardDraw, video::VideoPoker)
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
use crate::sitting::{Croupier, FreeTable, Seated};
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
    fn shelves(recent: &Recent) -> Vec<Shelf>;
    fn table() -> Lazy<OpenPage>;
    fn record(link: Link) -> Page;
    /// The table that a record's link names, for the card at the end of a sitting there.
    fn free_table(link: Link) -> Result<FreeTable, String>;
    fn saves() -> Vec<SaveKind>;
    /// Its fields on the settings page.
    fn settings() -> AnyView;
}

pub const COACHES: &[Preference] = &each_game!(Game => Game::COACH);

/// Tables of one kind.
pub struct Shelf {
    /// The lobby's word that they are behind.
    pub door: &'static str,
    pub title: &'static str,
    pub tiles: Vec<Tile>,
}

pub fn shelves(recent: &Recent) -> Vec<Shelf> {
    each_game!(Game => Game::shelves(recent))
        .into_iter()
        .flatten()
        .collect()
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

/// Takes `game`, and gives its place in the list.
fn take_game(link: &mut Link) -> Result<usize, String> {
    let game = link.take("game").unwrap_or(PAGES[0].into());
    place_of(&game).ok_or_else(|| {
        format!(
            "game cannot be {}: use {}",
            Excerpt::of(&game),
            PAGES.join(" or ")
        )
    })
}

pub fn record(mut link: Link) -> Page {
    each_game!(Game => Game::record as OpenPage)[take_game(&mut link)?](link)
}

pub fn free_table(mut link: Link) -> Result<FreeTable, String> {
    each_game!(Game => Game::free_table as fn(_) -> _)[take_game(&mut link)?](link)
}

/// Who deals this game in a sitting.
pub fn croupier(game: arcade_tour::Game) -> Box<dyn Croupier> {
    use arcade_tour::Game;
    match game {
        Game::Blackjack(rules, setup) => {
            blackjack::BlackjackSave::dealt_by(blackjack::sitting::Terms { rules, setup })
        }
        Game::Video(_) => video::VideoSave::dealt_by(game.pays().unwrap_or_default()),
        Game::Draw(dealer) => poker::DrawSave::dealt_by(dealer),
        Game::Tournament(others) => table::TableSave::dealt_by(others),
    }
}

#[test]
fn each_coach_has_a_switch_of_its_own() {
    for (place, coach) in COACHES.iter().enumerate() {
        assert!(!COACHES[..place].contains(coach));
    }
}
