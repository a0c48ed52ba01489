//! Blackjack on the web.

mod balance_dialog;
mod bet;
mod betting;
pub mod coach;
mod controls;
mod drills;
mod experiments;
mod explanation;
mod felt;
mod full_table;
mod hand;
mod history;
mod listing;
mod narration;
mod open_table;
mod others_select;
mod pacing;
mod page;
mod people;
mod rail;
mod record;
mod rules_dialog;
mod rules_editor;
mod rules_link;
mod save;
mod side_bets;
pub(crate) mod sitting;
pub(crate) mod skill;
mod stake;
mod table_dialog;
mod tray;

pub use controls::offers;
pub use drills::{carry_over_quiz, first_progress};
pub use felt::Felt;
pub use others_select::{OthersSelect, describe_others};
pub use pacing::Pace;
pub use rules_editor::{RulesEditor, describe_changes, setting_label};
pub use rules_link::{read_rules, rules_query};
pub use save::BlackjackSave;

use super::{Shelf, WebGame};
use crate::browser::lazy::{Lazy, ready};
use crate::browser::link::Link;
use crate::page::{OpenPage, Page};
use crate::save::{Recent, SaveKind};
use crate::shell::Preference;
use crate::sitting::FreeTable;
use crate::train::Drills;
use leptos::prelude::*;

pub struct Blackjack;

impl WebGame for Blackjack {
    const PAGE: &str = "blackjack";
    const TITLE: &str = "Blackjack";
    const COACH: Preference = Preference::OfGame(4);
    const EXPERIMENTS: &[crate::lab::Question] = experiments::QUESTIONS;
    const DRILLS: Option<Drills> = Some(drills::DRILLS);

    fn shelves(recent: &Recent) -> Vec<Shelf> {
        vec![Shelf {
            door: Self::TITLE,
            title: "Choose a table",
            tiles: listing::tiles(recent),
        }]
    }

    /// It is part of the first download.
    fn table() -> Lazy<OpenPage> {
        ready(page::table)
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
        view! {
            <coach::Settings />
            <table_dialog::PaceSelect />
        }
        .into_any()
    }
}
