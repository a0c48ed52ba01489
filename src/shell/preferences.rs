//! The switches on the settings page.

use crate::browser::listen;
use crate::save::{Saved, Slot};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

pub const SAVE: &str = "preferences";

/// Each is off at first. Its place in this list is its bit in the save, so add at the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Muted,
    FastDealer,
    FourColours,
    NoShortcuts,
    BlackjackCoach,
    PokerCoach,
    ShowCount,
    HideHints,
    CoachOffered,
    CoachByIndices,
    CoachByExactCards,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Preferences(u32);

impl Saved for Preferences {
    const VERSION: u32 = 1;
}

thread_local! {
    static CURRENT: ArcRwSignal<u32> = ArcRwSignal::default();
}

impl Preference {
    /// Tracked, so a view that asks follows the switch.
    pub fn is_on(self) -> bool {
        CURRENT.with(Get::get) & (1 << self as u32) != 0
    }

    pub fn is_on_now(self) -> bool {
        untrack(|| self.is_on())
    }

    pub fn set(self, on: bool) {
        let mut slot = Slot::open(SAVE.into(), Preferences::default);
        slot.value.0 = slot.value.0 & !(1 << self as u32) | u32::from(on) << self as u32;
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
    CURRENT.with(|current| {
        if current.get_untracked() != preferences.0 {
            current.set(preferences.0);
        }
    });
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
