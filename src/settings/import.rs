//! Putting a file's saves in place, and taking that back. Nothing is thrown away: whatever makes
//! way is set aside.

use super::{
    backup::Saves,
    catalogue::{companions, find},
};
use crate::save::{Envelope, Saved, set_aside, storage};
use serde::{Deserialize, Serialize};

const NO_ROOM: &str = "this browser's storage is full or blocked";

/// One save that an import changed.
#[derive(Clone, Deserialize, Serialize)]
struct Change {
    name: String,
    /// Where the save that it replaced was set aside, if there was one.
    replaced: Option<String>,
    /// The check of the text that was put in, if any, which tells whether it has been played on since.
    check: Option<u32>,
}

/// The imports that can be undone, the latest last.
#[derive(Default, Deserialize, Serialize)]
pub struct Imports(Vec<Vec<Change>>);

impl Saved for Imports {
    const VERSION: u32 = 1;
}

impl Imports {
    pub const SAVE: &str = "imports";

    fn read() -> Imports {
        storage::read(Imports::SAVE)
            .and_then(|text| Envelope::open(&text).ok())
            .unwrap_or_default()
    }

    fn write(&self) -> Option<()> {
        if self.0.is_empty() {
            storage::remove(Imports::SAVE);
            return Some(());
        }
        write(Imports::SAVE, &Envelope::seal(self).to_string())
    }
}

fn write(name: &str, text: &str) -> Option<()> {
    storage::write(name, text).then_some(())
}

/// The same for two texts of one save, however their JSON is laid out.
fn check_of(text: &str) -> Option<u32> {
    Envelope::parse(text, u32::MAX)
        .ok()
        .map(|envelope| envelope.check())
}

fn is_stored(name: &str, text: &str) -> bool {
    match set_aside::home_of(name) {
        Some(home) => set_aside::all()
            .iter()
            .any(|kept| kept.home == home && kept.text == text),
        None => storage::read(name).is_some_and(|stored| check_of(&stored) == check_of(text)),
    }
}

/// The file's text of a save, with what is stored if the two are to be merged.
fn merged(name: &str, text: &str) -> String {
    let both = || (find(name)?.merge)(&storage::read(name)?, text);
    both().unwrap_or_else(|| text.into())
}

/// Those of a file's saves that are not here already, and all that it has about their hands.
pub fn news(mut saves: Saves) -> Saves {
    let new = saves
        .iter()
        .filter(|(name, text)| !is_stored(name, &merged(name, text)));
    let wanted: Vec<_> = new
        .flat_map(|(name, _)| [companions(name), vec![name.clone()]].concat())
        .collect();
    saves.retain(|(name, _)| wanted.contains(name));
    saves
}

/// The names in storage that these saves take over: their own, and any about the hands they replace.
fn places_of(saves: &Saves) -> Vec<String> {
    let games = saves
        .iter()
        .filter(|(name, _)| set_aside::home_of(name).is_none());
    let mut names: Vec<_> = games
        .flat_map(|(name, _)| [companions(name), vec![name.clone()]].concat())
        .collect();
    names.sort();
    names.dedup();
    names
}

/// The saves here that these would take the place of.
pub fn would_replace(saves: &Saves) -> Saves {
    let stored = |name: String| storage::read(&name).map(|text| (name, text));
    places_of(saves).into_iter().filter_map(stored).collect()
}

/// Makes a whole change to storage, or puts everything back as it was.
fn all_or_nothing(change: impl FnOnce() -> Option<()>) -> Result<(), String> {
    let before: Saves = storage::names()
        .into_iter()
        .filter_map(|name| Some((name.clone(), storage::read(&name)?)))
        .collect();
    if change().is_some() {
        return Ok(());
    }
    let is_unchanged = |name: &String| {
        before
            .iter()
            .any(|(old, text)| old == name && storage::read(name).as_ref() == Some(text))
    };
    storage::names()
        .iter()
        .filter(|name| !is_unchanged(name))
        .for_each(|name| storage::remove(name));
    before
        .iter()
        .for_each(|(name, text)| _ = storage::write(name, text));
    Err(NO_ROOM.into())
}

pub fn install(saves: &Saves) -> Result<(), String> {
    all_or_nothing(|| {
        let (mut imports, mut changes) = (Imports::read(), Vec::new());
        for (name, text) in saves {
            if let Some(home) = set_aside::home_of(name) {
                set_aside::keep(home, text)?;
            }
        }
        for name in places_of(saves) {
            let text = saves
                .iter()
                .find(|save| save.0 == name)
                .map(|save| merged(&name, &save.1));
            let text = text.as_deref();
            let replaced = match storage::read(&name) {
                Some(old) => Some(set_aside::keep(&name, &old)?),
                None => None,
            };
            match text {
                Some(text) => write(&name, text)?,
                None => storage::remove(&name),
            }
            let check = text.and_then(check_of);
            changes.push(Change {
                name,
                replaced,
                check,
            });
        }
        imports
            .0
            .extend(Some(changes).filter(|changes| !changes.is_empty()));
        imports.write()
    })
}

pub fn can_undo() -> bool {
    !Imports::read().0.is_empty()
}

/// Takes back the latest import. A game that has been played on since is set aside.
pub fn undo() -> Result<(), String> {
    all_or_nothing(|| {
        let mut imports = Imports::read();
        for change in imports.0.pop().unwrap_or_default() {
            let original = change.replaced.as_deref().map(storage::read);
            // The player has deleted the original, or swapped it back in.
            if original == Some(None) {
                continue;
            }
            if let Some(played) =
                storage::read(&change.name).filter(|text| check_of(text) != change.check)
            {
                set_aside::keep(&change.name, &played)?;
            }
            storage::remove(&change.name);
            if let Some((place, text)) = change.replaced.zip(original.flatten()) {
                storage::remove(&place);
                write(&change.name, &text)?;
            }
        }
        imports.write()
    })
}

/// Puts a set-aside save in use. The game that was in use is set aside with its notes, so
/// neither is lost.
pub fn swap_in(kept: &set_aside::Kept) -> Result<(), String> {
    all_or_nothing(|| {
        if let Some(current) = storage::read(&kept.home).filter(|current| *current != kept.text) {
            set_aside::keep(&kept.home, &current)?;
        }
        for name in companions(&kept.home) {
            if let Some(notes) = storage::read(&name) {
                set_aside::keep(&name, &notes)?;
                storage::remove(&name);
            }
        }
        write(&kept.home, &kept.text)?;
        discard(kept);
        Some(())
    })
}

/// Its place may be used again, so no import may go on pointing at it.
pub fn discard(kept: &set_aside::Kept) {
    storage::remove(&kept.place);
    let mut imports = Imports::read();
    imports
        .0
        .iter_mut()
        .for_each(|changes| changes.retain(|change| change.replaced.as_ref() != Some(&kept.place)));
    imports.0.retain(|changes| !changes.is_empty());
    imports.write();
}
