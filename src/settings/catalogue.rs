//! Every kind of save that an export carries.

use crate::save::{Recent, SaveKind, Unreadable};
use crate::shell::preferences::{self, Preferences};
use crate::{games, kids::KidsSave, panel, sitting::CareerSave, train::Progress};

fn all() -> Vec<SaveKind> {
    let others = vec![
        SaveKind::of::<Preferences>(preferences::SAVE, "Your settings"),
        SaveKind::of::<Recent>(Recent::SAVE, "Where you last played"),
        SaveKind::of::<Progress>(Progress::SAVE, "Your training"),
        SaveKind::of::<KidsSave>(KidsSave::NAME, "The kids' games"),
        CareerSave::kind(),
    ];
    [games::saves(), panel::saves(), others].concat()
}

pub fn find(name: &str) -> Option<SaveKind> {
    all().into_iter().find(|kind| kind.name == name)
}

/// The names of the saves that are about this one's hands.
pub fn companions(name: &str) -> Vec<String> {
    let kinds = all()
        .into_iter()
        .filter(|kind| kind.about.as_deref() == Some(name));
    kinds.map(|kind| kind.name).collect()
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
