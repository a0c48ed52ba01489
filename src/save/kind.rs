//! A save's entry in the catalogue that exports and imports go by.

use super::{Envelope, Saved, Unpriced, Unreadable};

#[derive(Clone)]
pub struct SaveKind {
    /// Its name in storage and in an export.
    pub name: String,
    /// What a player would call it.
    pub title: String,
    /// Whether a text would open as this save.
    pub check: fn(&str) -> Result<(), Unreadable>,
    /// The name of the save whose hands it is about. An import replaces them together.
    pub about: Option<String>,
    /// What an import puts in place, given the stored text and the file's, if that is not the file's.
    pub merge: fn(&str, &str) -> Option<String>,
}

impl SaveKind {
    pub fn of<T: Saved>(name: impl Into<String>, title: impl Into<String>) -> SaveKind {
        SaveKind {
            name: name.into(),
            title: title.into(),
            check: |text| Envelope::open::<T>(text).map(drop),
            about: None,
            merge: |_, _| None,
        }
    }

    /// A table's game, its coach's ledger and its backlog.
    pub fn of_table<Game: Saved, Ledger: Saved>(
        name: String,
        ledger: String,
        title: &str,
    ) -> [SaveKind; 3] {
        let companion = |kind| SaveKind {
            about: Some(name.clone()),
            ..kind
        };
        [
            SaveKind::of::<Game>(&name, title),
            companion(SaveKind::of::<Ledger>(
                ledger,
                format!("{title}: the coach's notes"),
            )),
            companion(SaveKind::of::<Unpriced>(
                Unpriced::name(&name),
                format!("{title}: decisions not yet priced"),
            )),
        ]
    }
}
