//! One named save, kept in step with storage and with other tabs.

use super::{Envelope, Saved, Summary, Unreadable, set_aside, storage, unsaved};
use crate::browser::{boot, listen, memory, notice};
use leptos::prelude::{ReadSignal, Set, signal};
use serde::de::DeserializeOwned;

/// To change a saved game: [`Slot::refresh`], and stop if it returns true, since the player
/// chose from an old picture; change `value`; [`Slot::save`]. Refresh on `storage` events too.
pub struct Slot<T> {
    pub value: T,
    /// `None` at a practice table.
    place: Option<Place>,
    /// Its name in the visit's memory, at a practice table.
    note: &'static str,
    fresh: Box<dyn Fn() -> T>,
    lodging: Option<Box<dyn Lodging<T>>>,
}

/// Keeps a game inside another save, so that both change in one write.
pub trait Lodging<T> {
    /// The game, if another tab has changed it.
    fn news(&mut self) -> Option<T>;
    fn keep(&mut self, game: &mut T);
    /// Whether the game may still be played.
    fn is_open(&self) -> bool;
}

impl<T: Saved> Slot<T> {
    /// Reads the save of this name, or starts with `fresh()`.
    pub fn open(name: String, fresh: impl Fn() -> T + 'static) -> Slot<T> {
        let mut place = Place {
            known: unsaved::read(&name),
            name,
            is_occupied: false,
        };
        Slot {
            value: Self::read(&mut place).unwrap_or_else(&fresh),
            place: Some(place),
            note: "",
            fresh: Box::new(fresh),
            lodging: None,
        }
    }

    /// A slot that stores nothing, and lasts as long as the visit.
    pub fn practice(first: T) -> Slot<T> {
        Slot::for_the_visit("practice", first)
    }

    /// A further save of a table's. At a practice table it has no name, and lasts for the visit.
    pub fn beside(name: Option<String>, note: &'static str) -> Slot<T>
    where
        T: Default + 'static,
    {
        name.map_or_else(
            || Slot::for_the_visit(note, T::default()),
            |name| Slot::open(name, T::default),
        )
    }

    fn for_the_visit(note: &'static str, first: T) -> Slot<T> {
        Slot {
            value: memory::recall(note).unwrap_or(first),
            place: None,
            note,
            fresh: Box::new(|| unreachable!("a practice slot is never read")),
            lodging: None,
        }
    }

    pub fn lodged(value: T, lodging: Box<dyn Lodging<T>>) -> Slot<T> {
        Slot {
            value,
            place: None,
            note: "",
            fresh: Box::new(|| unreachable!("its lodging reads it")),
            lodging: Some(lodging),
        }
    }

    pub fn is_practice(&self) -> bool {
        self.place.is_none() && self.lodging.is_none()
    }

    pub fn is_open(&self) -> bool {
        self.lodging
            .as_ref()
            .is_none_or(|lodging| lodging.is_open())
    }

    /// `None` unless it is a save of its own.
    pub fn name(&self) -> Option<&str> {
        Some(&self.place.as_ref()?.name)
    }

    /// Takes over what another tab has saved, if it has. Returns whether `value` changed.
    pub fn refresh(&mut self) -> bool {
        let Some(place) = &mut self.place else {
            let news = self.lodging.as_mut().and_then(|lodging| lodging.news());
            return news.map(|value| self.value = value).is_some();
        };
        let changed = place.catch_up();
        if changed {
            self.value = Self::read(place).unwrap_or_else(&self.fresh);
        }
        changed
    }

    pub fn save(&mut self) {
        match &mut self.place {
            Some(place) if self.value.is_empty() && !place.is_occupied => place.clear(),
            Some(place) => place.write(Envelope::seal(&self.value).to_string()),
            None => match &mut self.lodging {
                Some(lodging) => lodging.keep(&mut self.value),
                None => memory::remember(self.note, &self.value),
            },
        }
    }

    fn read(place: &mut Place) -> Option<T> {
        Envelope::open(place.known.as_ref()?)
            .map_err(|why| place.set_aside(why))
            .ok()
    }
}

/// The part of a slot that is the same for every type of save.
struct Place {
    name: String,
    /// The text as this tab last read or wrote it.
    known: Option<String>,
    /// Whether storage holds an unreadable save that there was no room to move.
    is_occupied: bool,
}

impl Place {
    fn catch_up(&mut self) -> bool {
        let stored = unsaved::read(&self.name);
        let changed = stored != self.known;
        self.known = stored;
        changed
    }

    fn write(&mut self, text: String) {
        unsaved::write(&self.name, &text, std::mem::take(&mut self.is_occupied));
        self.known = Some(text);
    }

    fn clear(&mut self) {
        unsaved::remove(&self.name);
        self.known = None;
    }

    fn set_aside(&mut self, why: Unreadable) {
        let text = self.known.as_deref().unwrap_or_default();
        self.is_occupied = set_aside::keep(&self.name, text).is_none();
        if !self.is_occupied {
            storage::remove(&self.name);
            self.known = None;
        }
        notice::warn(format!(
            "Your save ({}) {why}. It has been set aside, not overwritten; Settings lists it.",
            self.name
        ));
    }
}

/// What a save says of itself, if there is one, without the code to open it.
pub fn summary(name: &str, newest_version: u32) -> Option<Result<Summary, Unreadable>> {
    Some(Envelope::parse(&unsaved::read(name)?, newest_version).map(|envelope| envelope.summary))
}

/// A save as it is stored, if there is one.
pub fn text(name: &str) -> Option<String> {
    unsaved::read(name)
}

/// Opens a save, if there is one, and leaves it where it is even if it cannot be read.
pub fn peek<T: Saved>(name: &str) -> Option<Result<T, Unreadable>> {
    Some(Envelope::open(&unsaved::read(name)?))
}

/// The first field of a save of this version, without the code to open the rest.
pub fn peek_start<T: DeserializeOwned>(name: &str, version: u32) -> Option<T> {
    Envelope::parse(&unsaved::read(name)?, version)
        .ok()?
        .start()
}

/// Changes a save that no page keeps open.
pub fn update<T: Saved + Default + 'static>(name: String, change: impl FnOnce(&mut T) + 'static) {
    boot::take_turn(Box::new(move || {
        let mut slot = Slot::open(name, T::default);
        change(&mut slot.value);
        slot.save();
    }));
}

/// A save that is only read, kept in step with other tabs.
pub fn follow<T: Saved + Send + Sync + 'static>(
    name: String,
    fresh: impl Fn() -> T + Clone + 'static,
) -> ReadSignal<T> {
    let (value, set_value) = signal(Slot::open(name.clone(), fresh.clone()).value);
    listen("storage", move |_| {
        set_value.set(Slot::open(name.clone(), fresh.clone()).value)
    });
    value
}

/// The name and text of all that is stored, or waiting in this tab to be.
pub fn everything() -> Vec<(String, String)> {
    let mut names = [storage::names(), unsaved::names()].concat();
    names.sort();
    names.dedup();
    names
        .into_iter()
        .filter_map(|name| unsaved::read(&name).map(|text| (name, text)))
        .collect()
}
