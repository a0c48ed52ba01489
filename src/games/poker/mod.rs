//! Five Card Draw on the web.

mod character;
pub(crate) mod coach;
mod controls;
mod dialogs;
mod drills;
mod experiments;
mod felt;
mod history;
mod listing;
mod marks;
mod narration;
mod open_table;
mod opponent;
mod page;
mod record;
mod rerun;
mod save;
mod scene;
mod sitting;
mod wager;

pub use controls::offer;
pub use dialogs::Ranking;
pub use felt::Felt;
pub use marks::Marks;
pub use opponent::{Arrival, Opponent, Persona, download_strategy, strategy_file};
pub use save::DrawSave;
pub use scene::{Scene, sorted_places};

use super::{Shelf, WebGame};
use crate::browser::lazy::{Lazy, lazy};
use crate::browser::link::Link;
use crate::page::{OpenPage, Page};
use crate::save::{Recent, SaveKind};
use crate::shell::Preference;
use crate::sitting::FreeTable;
use crate::train::Drills;
use crate::widget::PreferenceSwitch;
use leptos::prelude::*;

pub struct FiveCardDraw;

impl WebGame for FiveCardDraw {
    const PAGE: &str = "draw";
    const TITLE: &str = "Five Card Draw";
    const COACH: Preference = Preference::OfGame(5);
    const EXPERIMENTS: &[crate::lab::Question] = experiments::QUESTIONS;
    const DRILLS: Option<Drills> = Some(drills::DRILLS);

    fn shelves(recent: &Recent) -> Vec<Shelf> {
        let shelf = |title, tiles| Shelf {
            door: "Poker",
            title,
            tiles,
        };
        vec![
            shelf("Five Card Draw, one against one", listing::tiles(recent)),
            shelf("A match of twenty hands", listing::matches()),
        ]
    }

    fn table() -> Lazy<OpenPage> {
        lazy!(tables, OpenPage, page::table)
    }

    fn record(link: Link) -> Page {
        record::record(link)
    }

    fn free_table(link: Link) -> Result<FreeTable, String> {
        sitting::free_table(link)
    }

    fn saves() -> Vec<SaveKind> {
        listing::saves()
    }

    fn settings() -> AnyView {
        view! { <PreferenceSwitch label="Poker coach" preference=Self::COACH /> }.into_any()
    }
}
