//! One named save, kept in step with storage and with other tabs.

use super::{Envelope, Saved, Summary, Unreadable, storage};
use crate::notice;
use std::cell::Cell;

/// Names that start with this hold saves that could not be read.
pub const SET_ASIDE: &str = "set-aside:";

/// Why an action is dropped when [`Slot::refresh`] finds a change.
pub const CHANGED_ELSEWHERE: &str = "this table has just changed in another tab";

/// To change a saved game: [`Slot::refresh`], and stop if it returns true, since the player
/// chose from an old picture; change `value`; [`Slot::save`]. Refresh on `storage` events too.
pub struct Slot<T> {
    pub value: T,
    /// `None` at a practice table.
    place: Option<Place>,
    fresh: Box<dyn Fn() -> T>,
}

impl<T: Saved> Slot<T> {
    /// Reads the save of this name, or starts with `fresh()`.
    pub fn open(name: String, fresh: impl Fn() -> T + 'static) -> Slot<T> {
        let mut place = Place { name, known: None };
        place.known = storage::read(&place.name);
        Slot {
            value: Self::read(&mut place).unwrap_or_else(&fresh),
            place: Some(place),
            fresh: Box::new(fresh),
        }
    }

    /// A slot that reads and writes nothing.
    pub fn practice(value: T) -> Slot<T> {
        Slot {
            value,
            place: None,
            fresh: Box::new(|| unreachable!("a practice slot is never read")),
        }
    }

    /// Takes over what another tab has saved, if it has. Returns whether `value` changed.
    pub fn refresh(&mut self) -> bool {
        let Some(place) = &mut self.place else {
            return false;
        };
        let changed = place.catch_up();
        if changed {
            self.value = Self::read(place).unwrap_or_else(&self.fresh);
        }
        changed
    }

    pub fn save(&mut self) {
        if let Some(place) = &mut self.place {
            place.write(Envelope::seal(&self.value).to_string());
        }
    }

    fn read(place: &mut Place) -> Option<T> {
        let value = Envelope::parse(place.known.as_ref()?).and_then(|envelope| envelope.open());
        value.map_err(|why| place.set_aside(why)).ok()
    }
}

/// The part of a slot that is the same for every type of save.
struct Place {
    name: String,
    /// The text as this tab last read or wrote it.
    known: Option<String>,
}

thread_local! {
    static WARNED: Cell<bool> = const { Cell::new(false) };
}

impl Place {
    fn catch_up(&mut self) -> bool {
        let stored = storage::read(&self.name);
        let changed = stored != self.known;
        self.known = stored;
        changed
    }

    fn write(&mut self, text: String) {
        // An unreadable save that there was no room to move is still in its place.
        let occupied = storage::is_unsaved(&[SET_ASIDE, &self.name].concat());
        let written = !occupied && storage::write(&self.name, &text);
        if !written {
            storage::keep_in_tab(&self.name, &text);
        }
        // Once for each spell of failure, not after every card.
        if !WARNED.replace(!written) && !written {
            let cause = if storage::is_blocked() {
                "blocked"
            } else {
                "full"
            };
            notice::warn(format!(
                "Cannot save: this browser's storage is {cause}. You can play on until you close the tab."
            ));
        }
        self.known = Some(text);
    }

    fn set_aside(&mut self, why: Unreadable) {
        let text = self.known.clone().unwrap_or_default();
        let base = [SET_ASIDE, &self.name].concat();
        let mut names = (1u32..).map(|number| format!("{base}:{number}"));
        let free = names.find(|name| storage::read(name).is_none_or(|kept| kept == text));
        if free.is_some_and(|name| storage::write(&name, &text)) {
            storage::remove(&self.name);
            self.known = None;
        } else {
            storage::keep_in_tab(&base, &text);
        }
        notice::warn(format!(
            "Your save ({}) {why}. It has been set aside, not overwritten; Settings lists it.",
            self.name
        ));
    }
}

/// What a save says of itself, if there is one and it is intact.
pub fn summary(name: &str) -> Option<Summary> {
    Some(Envelope::parse(&storage::read(name)?).ok()?.summary)
}
