//! Blackjack's tables in the lobby, and its saves in the catalogue.

use super::{
    Blackjack, BlackjackSave, rules_editor::describe_changes, rules_link::read_table, skill::Skill,
};
use crate::browser::link::Link;
use crate::games::WebGame;
use crate::save::{self, Recent, SaveKind, Saved};
use crate::widget::{Picture, Tile};
use arcade_rules::blackjack::{STARTING_BALANCE, Table};

const TABLES: [(Table, &str, &str); 3] = [
    (
        Table::Casino,
        "As casinos deal it: double, split, surrender, insure.",
        "As Kh",
    ),
    (
        Table::Classic,
        "The simple game: one deck, hit or pass.",
        "Th 9c",
    ),
    (
        Table::Console,
        "The arcade machine's rules: five cards win.",
        "2c 4h 3s Ad 6c",
    ),
];

/// What a link says of the rules, if it sets any.
fn linked_rules(table: Table, link: &str) -> Option<String> {
    let mut link = Link::read(link).ok()?;
    link.take("table");
    let rules = read_table(table, link).ok()??.rules;
    Some(["Rules from a link. ", &describe_changes(&rules)].concat())
}

pub fn tiles(recent: &Recent) -> Vec<Tile> {
    let tile = |(table, blurb, cards): (Table, &str, _)| {
        let link = ["#/blackjack?table=", table.key()].concat();
        let mut tile = Tile {
            game: Blackjack::TITLE,
            ..Tile::new(table.title(), blurb, &link, Picture::Cards(cards))
        };
        let name = BlackjackSave::name(table);
        if let Some(Ok(save)) = save::peek::<BlackjackSave>(&name)
            && save.chosen_rules != table.rules()
        {
            tile.blurb = ["Your own rules. ", &describe_changes(&save.chosen_rules)].concat();
        }
        tile.last_link_says = recent
            .link_to(&name)
            .and_then(|link| linked_rules(table, link));
        tile.of_table(name, BlackjackSave::VERSION, STARTING_BALANCE)
    };
    TABLES.map(tile).into()
}

pub fn saves() -> Vec<SaveKind> {
    let kinds = |&table: &Table| {
        let title = format!("{} Blackjack", table.title());
        SaveKind::of_table::<BlackjackSave, Skill>(
            BlackjackSave::name(table),
            Skill::name(table),
            &title,
        )
    };
    Table::ALL.iter().flat_map(kinds).collect()
}
