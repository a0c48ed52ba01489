//! The table that a link asks for.

use crate::browser::link::Link;
use arcade_dealers::table::Character;
use arcade_play::table::{BUY_IN, Format, Setup, Sitter, Table};
use arcade_rules::table::{MOST_SEATS, Stakes};
use arcade_rules::{Chips, Deck, Excerpt, Seed};
use std::ops::RangeInclusive;

pub const LONGEST_NAME: usize = 12;
/// Who fills the chairs that a link leaves open, in turn.
pub const USUAL: [Character; MOST_SEATS - 1] = [
    Character::Loose,
    Character::Tight,
    Character::Wild,
    Character::Tricky,
    Character::Strong,
];
const USUAL_SEATS: usize = 4;

#[derive(Clone, PartialEq)]
pub struct Invitation {
    pub setup: Setup,
    /// The people's, in the order of their chairs.
    pub names: Vec<String>,
}

fn take_number(
    link: &mut Link,
    key: &str,
    range: RangeInclusive<usize>,
) -> Result<Option<usize>, String> {
    let read = |text: String| {
        let complaint = || {
            format!(
                "{key} cannot be {}: use {} to {}",
                Excerpt::of(&text),
                range.start(),
                range.end()
            )
        };
        text.trim()
            .parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(complaint)
    };
    link.take(key).map(read).transpose()
}

fn take_list<T>(
    link: &mut Link,
    key: &str,
    read: fn(&str) -> Result<T, String>,
) -> Result<Option<Vec<T>>, String> {
    link.take(key)
        .map(|list| list.split(',').map(|item| read(item.trim())).collect())
        .transpose()
}

fn read_sitter(word: &str) -> Result<Sitter, String> {
    match word.eq_ignore_ascii_case("person") {
        true => Ok(Sitter::Person),
        false => word
            .parse()
            .map(Sitter::Character)
            .map_err(|error| format!("{error}, or person")),
    }
}

fn read_name(name: &str) -> Result<String, String> {
    match name.chars().count() > LONGEST_NAME {
        true => Err(format!(
            "the name {} is longer than the limit of {LONGEST_NAME} letters",
            Excerpt::of(name)
        )),
        false => Ok(name.into()),
    }
}

impl Invitation {
    pub fn take(link: &mut Link) -> Result<Invitation, String> {
        let seats = take_number(link, "seats", 2..=MOST_SEATS)?;
        let people = take_number(link, "people", 1..=seats.unwrap_or(MOST_SEATS))?;
        let others = take_list(link, "against", read_sitter)?.unwrap_or_else(|| {
            let people = people.unwrap_or(1);
            let usual =
                std::iter::repeat_n(Sitter::Person, people - 1).chain(USUAL.map(Sitter::Character));
            usual
                .take(seats.unwrap_or(USUAL_SEATS.max(people)) - 1)
                .collect()
        });
        let format = match link
            .take("format")
            .map(|word| word.trim().to_ascii_lowercase())
            .as_deref()
        {
            None | Some("rebuys") => Format::Rebuys,
            Some("tournament") => Format::Tournament,
            Some(other) => {
                return Err(format!(
                    "format cannot be {}: use rebuys or tournament",
                    Excerpt::of(other)
                ));
            }
        };
        let betting = link.take_parsed("betting")?.unwrap_or_default();
        let setup = Setup::new(others, betting, format).map_err(|error| error.to_string())?;
        if seats.is_some_and(|seats| seats != setup.sitters().len())
            || people.is_some_and(|people| people != setup.people().count())
        {
            return Err("against lists every seat but the first, and here it does not agree with seats or people".into());
        }
        Ok(Invitation {
            setup,
            names: take_list(link, "names", read_name)?.unwrap_or_default(),
        })
    }

    /// The practice table that the link asks for, if it does.
    pub fn take_practice(&self, link: &mut Link) -> Result<Option<Table>, String> {
        let Some(practice) = link.take_practice()? else {
            return Ok(None);
        };
        let (mut deck, chairs) = (
            Deck::single(Seed::from_number(practice.seed)),
            self.setup.sitters().len(),
        );
        deck.stack(&practice.cards)
            .map_err(|error| error.to_string())?;
        let stacks = take_list(link, "stacks", |stack| {
            stack.parse::<Chips>().map_err(|error| error.to_string())
        })?;
        let stacks = stacks.unwrap_or(vec![BUY_IN; chairs]);
        if stacks.len() != chairs {
            return Err(format!(
                "stacks lists {} amounts for {chairs} seats",
                stacks.len()
            ));
        }
        let blind = link
            .take_parsed("blind")?
            .unwrap_or(Stakes::default().small_blind);
        let button = take_number(link, "button", 1..=chairs)?.unwrap_or(chairs);
        let table =
            Table::new(self.setup, deck, practice.seed).arranged(&stacks, blind, button - 1);
        table.map(Some).map_err(|error| error.to_string())
    }

    pub fn link(&self) -> String {
        let word = |sitter: &Sitter| match sitter {
            Sitter::Person => "person",
            Sitter::Character(character) => character.word(),
        };
        let others: Vec<_> = self.setup.sitters()[1..].iter().map(word).collect();
        let mut link = format!("#/poker?against={}", others.join(","));
        if self.setup.is_shared() && !self.names.is_empty() {
            link = format!(
                "{link}&names={}",
                js_sys::encode_uri_component(&self.names.join(","))
            );
        }
        if self.setup.format == Format::Tournament {
            link += "&format=tournament";
        }
        format!("{link}&betting={}", self.setup.betting)
    }
}
