//! A large link with a picture, as the lobby lists them.

use super::{CardStrip, Icon};
use crate::save::{self, Summary, Unreadable};
use arcade_rules::Chips;
use leptos::{either::EitherOf3, prelude::*};

#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    /// As text, such as `As Kh`.
    Cards(&'static str),
    Icon(&'static str),
    /// An icon in its own colours.
    Face(&'static str),
}

/// How the player stands at a table.
#[derive(Clone, PartialEq)]
pub struct Standing {
    pub save: String,
    pub is_played: bool,
    pub summary: Result<Summary, Unreadable>,
}

#[derive(Clone, PartialEq)]
pub struct Tile {
    pub name: String,
    /// The rest of its name, which its place on the page shows to the eye.
    pub game: &'static str,
    pub blurb: String,
    /// Takes the blurb's place on the way back by the last link, if that has settings of its own.
    pub last_link_says: Option<String>,
    pub link: String,
    pub picture: Picture,
    pub standing: Option<Standing>,
}

impl Tile {
    pub fn new(name: &str, blurb: &str, link: &str, picture: Picture) -> Tile {
        Tile {
            name: name.into(),
            game: "",
            blurb: blurb.into(),
            last_link_says: None,
            link: link.into(),
            picture,
            standing: None,
        }
    }

    /// With how the player stands at the table that has this save, read without its game's code.
    pub fn of_table(self, save: String, version: u32, starting_balance: Chips) -> Tile {
        let saved = save::summary(&save, version);
        let standing = Standing {
            save,
            is_played: matches!(saved, Some(Ok(_))),
            summary: saved.unwrap_or(Ok(Summary {
                balance: starting_balance,
                waiting: false,
            })),
        };
        Tile {
            standing: Some(standing),
            ..self
        }
    }
}

#[component]
pub fn TileLink(tile: Tile, #[prop(optional)] call: &'static str) -> impl IntoView {
    let picture = match tile.picture {
        Picture::Cards(cards) => EitherOf3::A(view! { <CardStrip class="fan" cards /> }),
        Picture::Icon(name) => EitherOf3::B(view! { <Icon name /> }),
        Picture::Face(name) => EitherOf3::C(view! {
            <div class="face">
                <Icon name />
            </div>
        }),
    };
    let (purse, flag) = match tile.standing.map(|standing| standing.summary) {
        Some(Ok(summary)) => (
            format!("Balance {}", summary.balance),
            if summary.waiting { "Hand waiting" } else { "" },
        ),
        Some(Err(Unreadable::Damaged)) => (String::new(), "Save damaged"),
        Some(Err(Unreadable::Newer)) => (String::new(), "Saved by a newer version"),
        None => (String::new(), ""),
    };
    view! {
        <a class=if call.is_empty() { "tile" } else { "tile hero" } href=tile.link>
            <div class="picture" aria-hidden="true">
                {picture}
            </div>
            <h3>{tile.name} " " <span class="of-game">{tile.game}</span></h3>
            <p class="blurb">{tile.blurb}</p>
            <p class="state">
                <span class="purse">{purse}</span>
                " "
                <span class="flag">{flag}</span>
            </p>
            {(!call.is_empty()).then(|| view! { <span class="button primary">{call}</span> })}
        </a>
    }
}
