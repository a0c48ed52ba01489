//! The switches on the settings page.

use crate::browser::{listen, tab_signal::TabSignal};
use crate::save::{Saved, Slot};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use std::cell::Cell;

pub const SAVE: &str = "preferences";

/// Each is off at first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Muted,
    FastDealer,
    FourColours,
    NoShortcuts,
    HideHints,
    CoachOffered,
    /// A game's own, by its bit in the save. docs/saves.md lists those that are taken.
    OfGame(u8),
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Preferences(u32);

impl Saved for Preferences {
    const VERSION: u32 = 1;
}

thread_local! {
    static CURRENT: Cell<u32> = const { Cell::new(0) };
    static CHANGED: TabSignal = TabSignal::default();
}

impl Preference {
    fn mask(self) -> u32 {
        1 << match self {
            Preference::Muted => 0,
            Preference::FastDealer => 1,
            Preference::FourColours => 2,
            Preference::NoShortcuts => 3,
            Preference::HideHints => 7,
            Preference::CoachOffered => 8,
            Preference::OfGame(bit) => bit,
        }
    }

    /// Tracked, so a view that asks follows the switch.
    pub fn is_on(self) -> bool {
        CHANGED.with(TabSignal::track);
        self.is_on_now()
    }

    pub fn is_on_now(self) -> bool {
        CURRENT.get() & self.mask() != 0
    }

    pub fn set(self, on: bool) {
        let mut slot = Slot::open(SAVE.into(), Preferences::default);
        slot.value.0 = slot.value.0 & !self.mask() | if on { self.mask() } else { 0 };
        slot.save();
        publish(slot.value);
    }

    pub fn toggle(self) {
        self.set(!self.is_on_now());
    }
}

/// Reads the preferences now, and whenever another tab changes them.
pub fn follow() {
    reload();
    listen("storage", |_| reload());
}

pub fn reload() {
    publish(Slot::open(SAVE.into(), Preferences::default).value);
}

fn publish(preferences: Preferences) {
    if CURRENT.replace(preferences.0) != preferences.0 {
        CHANGED.with(TabSignal::notify);
    }
    if let Some(root) = document().document_element() {
        for (class, preference) in [
            ("four-colours", Preference::FourColours),
            ("no-shortcuts", Preference::NoShortcuts),
        ] {
            _ = root
                .class_list()
                .toggle_with_force(class, preference.is_on_now());
        }
    }
}
