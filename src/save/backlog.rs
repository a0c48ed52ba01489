//! What a table's coach has yet to price. It is stored with each move, so that none goes unrecorded
//! because the player was quick, or left.

use super::{Saved, Slot};
use crate::browser::listen;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// About 1,200 rounds of Blackjack. Past it, the oldest make way.
const LONGEST: usize = 3_000;

/// Each in its game's own form, the latest last.
#[derive(Default, Deserialize, Serialize)]
pub struct Unpriced(Vec<Vec<u8>>);

impl Saved for Unpriced {
    const VERSION: u32 = 1;

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Unpriced {
    pub fn name(table: &str) -> String {
        ["unpriced:", table].concat()
    }
}

/// Change it only in this tab's turn at the saves.
#[derive(Clone, Copy)]
pub struct Backlog {
    slot: StoredValue<Slot<Unpriced>, LocalStorage>,
    changed: RwSignal<()>,
}

impl Backlog {
    /// That of the table with this save, or of a practice table.
    pub fn open(table: Option<&str>) -> Backlog {
        let slot = Slot::beside(table.map(Unpriced::name), "unpriced");
        let backlog = Backlog {
            slot: StoredValue::new_local(slot),
            changed: RwSignal::new(()),
        };
        listen("storage", move |_| _ = backlog.change(&mut |_| false));
        backlog
    }

    /// `change` says whether it changed anything, and so does this.
    fn change(self, change: &mut dyn FnMut(&mut Vec<Vec<u8>>) -> bool) -> bool {
        let mut slot = self.slot.write_value();
        let (was_behind, has_changed) = (slot.refresh(), change(&mut slot.value.0));
        if has_changed {
            slot.save();
        }
        if was_behind || has_changed {
            self.changed.notify();
        }
        has_changed
    }

    pub fn add(self, item: &impl Serialize) {
        let mut item = postcard::to_allocvec(item).ok();
        self.change(&mut |items| {
            if items.len() >= LONGEST {
                items.remove(0);
            }
            items.extend(item.take());
            true
        });
    }

    /// Returns false if another tab has already taken it.
    pub fn take(self, item: &[u8]) -> bool {
        self.change(&mut |items| {
            let place = items.iter().rposition(|other| other == item);
            place.map(|place| items.remove(place)).is_some()
        })
    }

    /// Reads the items, the latest last. Tracked.
    pub fn with<T>(self, read: impl FnOnce(&[Vec<u8>]) -> T) -> T {
        self.changed.track();
        read(&self.slot.read_value().value.0)
    }
}
