//! Every kind of save, by name.

use super::{BlackjackSave, ConsoleSave, DrawSave, Envelope, Skill, Unreadable};
use crate::preferences::{self, Preferences};
use arcade_dealers::DealerName;
use arcade_rules::blackjack::Table;

/// Whether `text` would open as the save called `name`. An unknown name is a newer release's.
pub fn check(name: &str, text: &str) -> Result<(), Unreadable> {
    let envelope = Envelope::parse(text)?;
    if name == preferences::SLOT {
        envelope.open::<Preferences>().map(drop)
    } else if name == ConsoleSave::SLOT {
        envelope.open::<ConsoleSave>().map(drop)
    } else if Table::ALL
        .iter()
        .any(|&table| name == BlackjackSave::slot_name(table))
    {
        envelope.open::<BlackjackSave>().map(drop)
    } else if Table::ALL
        .iter()
        .any(|&table| name == Skill::slot_name(table))
    {
        envelope.open::<Skill>().map(drop)
    } else if DealerName::ALL
        .iter()
        .any(|&dealer| name == DrawSave::slot_name(dealer))
    {
        envelope.open::<DrawSave>().map(drop)
    } else {
        Err(Unreadable::Newer)
    }
}
