//! Who is at the table. The faces are in art/people.svg.

use arcade_dealers::table::Character;
use arcade_play::table::{Setup, Sitter};
use std::sync::Arc;

/// By chair.
pub type Names = Arc<[String]>;

pub struct Regular {
    pub name: &'static str,
    /// An icon's name.
    pub face: &'static str,
    /// Follows the name, to make a sentence.
    pub habit: &'static str,
}

pub fn regular(character: Character) -> Regular {
    let (name, face, habit) = match character {
        Character::Tight => (
            "Gus",
            "gus",
            "plays few hands. When he raises, believe him.",
        ),
        Character::Loose => (
            "Ben",
            "ben",
            "calls too much. Bet your good hands, and seldom bluff him.",
        ),
        Character::Wild => (
            "Ivo",
            "ivo",
            "raises with anything. Let him bet, and call him down.",
        ),
        Character::Tricky => (
            "Cleo",
            "cleo",
            "hides good hands, and may stand pat on nothing.",
        ),
        Character::Strong => ("June", "june", "plays soundly, and learns how you play."),
    };
    Regular { name, face, habit }
}

/// `friends` are the people's names, in the order of their chairs.
pub fn names(setup: &Setup, friends: &[String]) -> Names {
    let sitters = setup.sitters();
    let name = |(chair, sitter): (usize, &Sitter)| {
        let earlier = sitters[..chair]
            .iter()
            .filter(|other| *other == sitter)
            .count();
        match (sitter, friends.get(earlier).filter(|name| !name.is_empty())) {
            (Sitter::Person, _) if !setup.is_shared() => "You".into(),
            (Sitter::Person, Some(name)) => name.clone(),
            (Sitter::Person, None) => format!("Player {}", earlier + 1),
            (Sitter::Character(character), _) if earlier == 0 => regular(*character).name.into(),
            (Sitter::Character(character), _) => {
                format!("{} {}", regular(*character).name, earlier + 1)
            }
        }
    };
    sitters.iter().enumerate().map(name).collect()
}

/// Such as `2nd`.
pub fn ordinal(place: u8) -> String {
    format!(
        "{place}{}",
        ["th", "st", "nd", "rd"]
            .get(usize::from(place))
            .unwrap_or(&"th")
    )
}
