//! Poker's tables in the lobby, and its saves in the catalogue.

use super::{DrawSave, Persona, coach::Notes};
use crate::save::{self, Recent, SaveKind, Saved};
use crate::widget::{Picture, Tile};
use arcade_dealers::DealerName;
use arcade_rules::poker::STARTING_STACK;

/// A match goes on as it was last played. A new one is the fair one, with the seats taken in turn.
pub fn link_to(dealer: DealerName, recent: &Recent) -> String {
    let name = DrawSave::name(dealer);
    let seat = if save::summary(&name, DrawSave::VERSION).is_some() {
        ""
    } else {
        "&seat=alternate"
    };
    recent.link_to(&name).map_or_else(
        || ["#/draw?dealer=", dealer.as_str(), seat].concat(),
        String::from,
    )
}

pub fn tiles(recent: &Recent) -> Vec<Tile> {
    let tile = |dealer| {
        let persona = Persona::of(dealer);
        let level = ["Easy", "Medium", "Hard"][dealer as usize];
        let blurb = [level, ". ", persona.manner].concat();
        let tile = Tile::new(
            persona.name,
            &blurb,
            &link_to(dealer, recent),
            Picture::Face(persona.face),
        );
        Tile {
            game: "at poker",
            ..tile.of_table(DrawSave::name(dealer), DrawSave::VERSION, STARTING_STACK)
        }
    };
    DealerName::ALL.map(tile).into()
}

pub fn matches() -> Vec<Tile> {
    let tile = |dealer| {
        let Persona { name, face, .. } = Persona::of(dealer);
        let link = ["#/sitting?at=", &name.to_ascii_lowercase()].concat();
        Tile::new(
            &["Match with ", name].concat(),
            "The coach marks it at the end.",
            &link,
            Picture::Face(face),
        )
    };
    DealerName::ALL.map(tile).into()
}

pub fn saves() -> Vec<SaveKind> {
    let kinds = |dealer| {
        let title = format!("Poker against {}", Persona::of(dealer).name);
        SaveKind::of_table::<DrawSave, Notes>(DrawSave::name(dealer), Notes::name(dealer), &title)
    };
    DealerName::ALL.into_iter().flat_map(kinds).collect()
}
