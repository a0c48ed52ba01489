//! The poker table on the web: two to six seats, with characters or friends.

mod coach;
mod controls;
mod dialogs;
mod felt;
mod history;
mod invitation;
mod notes;
mod open_table;
mod own_hand;
mod page;
mod people;
mod played;
mod record;
mod save;
mod scene;
mod seat;
mod setup_form;
mod sitting;

pub use save::TableSave;

use super::{Shelf, WebGame};
use crate::browser::lazy::{Lazy, lazy};
use crate::browser::link::Link;
use crate::page::{OpenPage, Page};
use crate::save::{Recent, SaveKind, Saved};
use crate::shell::Preference;
use crate::sitting::FreeTable;
use crate::widget::{Picture, PreferenceSwitch, Tile};
use arcade_play::table::BUY_IN;
use leptos::prelude::*;
use save::Kind;

pub struct PokerTable;

impl WebGame for PokerTable {
    const PAGE: &str = "poker";
    const TITLE: &str = "Poker table";
    const COACH: Preference = Preference::OfGame(12);

    fn shelves(recent: &Recent) -> Vec<Shelf> {
        let tile = |kind: Kind| {
            let (blurb, picture) = match kind {
                Kind::Rebuys => (
                    "Two to six seats, with blinds and re-raises.",
                    Picture::Face("ben"),
                ),
                Kind::Tournament => (
                    "The blinds rise, and the last one in wins.",
                    Picture::Face("june"),
                ),
                Kind::Friends => ("Pass one phone round the table.", Picture::Face("cleo")),
            };
            Tile::new(kind.title(), blurb, kind.way_back(recent), picture).of_table(
                kind.save().into(),
                TableSave::VERSION,
                BUY_IN,
            )
        };
        vec![Shelf {
            door: "Poker",
            title: "Five Card Draw at a table",
            tiles: Kind::ALL.map(tile).into(),
        }]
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
        let saves = |kind: Kind| {
            SaveKind::of_table::<TableSave, notes::Notes>(
                kind.save().into(),
                kind.ledger(),
                kind.title(),
            )
        };
        Kind::ALL.map(saves).concat()
    }

    fn settings() -> AnyView {
        view! { <PreferenceSwitch label="Poker table coach" preference=Self::COACH /> }.into_any()
    }
}
