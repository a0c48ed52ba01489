//! Saves that had to make way, kept until the player deletes them.

use super::storage;

/// Their names are this, the save's own name, a colon and a number.
pub const PREFIX: &str = "set-aside:";

/// Stores a text beside the save called `name`. Gives its place, if there was room.
pub fn keep(name: &str, text: &str) -> Option<String> {
    let mut places = (1u32..).map(|number| format!("{PREFIX}{name}:{number}"));
    let free = places.find(|place| storage::read(place).is_none_or(|kept| kept == text))?;
    storage::write(&free, text).then_some(free)
}

#[derive(Clone, PartialEq)]
pub struct Kept {
    /// Its name in storage.
    pub place: String,
    /// The name of the save that it was.
    pub home: String,
    pub text: String,
}

/// The save that a name in storage was set aside from, if it is such a name.
pub fn home_of(place: &str) -> Option<&str> {
    Some(
        place
            .strip_prefix(PREFIX)?
            .trim_end_matches(|letter: char| letter.is_ascii_digit() || ":+".contains(letter)),
    )
}

pub fn all() -> Vec<Kept> {
    let kept = |place: String| {
        Some(Kept {
            home: home_of(&place)?.into(),
            text: storage::read(&place)?,
            place,
        })
    };
    storage::names().into_iter().filter_map(kept).collect()
}
