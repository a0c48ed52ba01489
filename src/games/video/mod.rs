//! Video poker on the web.

mod coach;
mod controls;
mod dialogs;
mod drills;
mod experiment;
mod fanfare;
mod machine;
mod notes;
mod open_table;
mod page;
mod pay_table;
mod record;
mod save;
mod sitting;
mod wording;

use super::{Shelf, WebGame};
use crate::browser::lazy::{Lazy, lazy};
use crate::browser::link::Link;
use crate::page::{OpenPage, Page};
use crate::save::{Recent, SaveKind, Saved};
use crate::shell::Preference;
use crate::sitting::FreeTable;
use crate::widget::{Picture, PreferenceSwitch, Tile};
use arcade_rules::video::STARTING_BALANCE;
use leptos::prelude::*;
use notes::Notes;
pub use save::VideoSave;

pub struct VideoPoker;

impl WebGame for VideoPoker {
    const PAGE: &str = "video";
    const TITLE: &str = "Video poker";
    const COACH: Preference = Preference::OfGame(11);
    const DRILLS: Option<crate::train::Drills> = Some(drills::DRILLS);
    const EXPERIMENTS: &[crate::lab::Question] = &[experiment::QUESTION];

    fn shelves(recent: &Recent) -> Vec<Shelf> {
        let link = recent.link_to(VideoSave::NAME).unwrap_or("#/video");
        let blurb = "Hold, draw, and hope for a royal flush.";
        let tile = Tile::new("Video poker", blurb, link, Picture::Cards("Th Jh Qh Kh Ah"));
        let tiles =
            vec![tile.of_table(VideoSave::NAME.into(), VideoSave::VERSION, STARTING_BALANCE)];
        vec![Shelf {
            door: Self::TITLE,
            title: Self::TITLE,
            tiles,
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
        SaveKind::of_table::<VideoSave, Notes>(
            VideoSave::NAME.into(),
            Notes::NAME.into(),
            Self::TITLE,
        )
        .into()
    }

    fn settings() -> AnyView {
        view! { <PreferenceSwitch label="Video poker coach" preference=Self::COACH /> }.into_any()
    }
}
