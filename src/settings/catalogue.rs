//! Every kind of save that an export carries.

use crate::save::{Recent, SaveKind, Unreadable};
use crate::shell::preferences::{self, Preferences};
use crate::{games, panel, train::Progress};

pub fn find(name: &str) -> Option<SaveKind> {
    let others = vec![
        SaveKind::of::<Preferences>(preferences::SAVE, "Your settings"),
        SaveKind::of::<Recent>(Recent::SAVE, "Where you last played"),
        SaveKind::of::<Progress>(Progress::SAVE, "Your training"),
    ];
    [games::saves(), panel::saves(), others]
        .concat()
        .into_iter()
        .find(|kind| kind.name == name)
}

/// Whether `text` would open as the save called `name`. An unknown name is a newer release's.
pub fn check(name: &str, text: &str) -> Result<(), Unreadable> {
    find(name).map_or(Err(Unreadable::Newer), |kind| (kind.check)(text))
}

/// What a player would call a save, with its balance if it has one.
pub fn describe(name: &str, text: &str) -> String {
    let title = find(name).map_or(name.into(), |kind| kind.title);
    match crate::save::Envelope::parse(text, u32::MAX).map(|envelope| envelope.summary.balance) {
        Ok(balance) if balance > arcade_rules::Chips::ZERO => {
            format!("{title} (balance {balance})")
        }
        _ => title,
    }
}
