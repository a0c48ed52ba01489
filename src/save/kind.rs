//! A save's entry in the catalogue that exports and imports go by.

use super::{Envelope, Saved, Unreadable};

#[derive(Clone)]
pub struct SaveKind {
    /// Its name in storage and in an export.
    pub name: String,
    /// What a player would call it.
    pub title: String,
    /// Whether a text would open as this save.
    pub check: fn(&str) -> Result<(), Unreadable>,
}

impl SaveKind {
    pub fn of<T: Saved>(name: impl Into<String>, title: impl Into<String>) -> SaveKind {
        SaveKind {
            name: name.into(),
            title: title.into(),
            check: |text| Envelope::open::<T>(text).map(drop),
        }
    }
}
