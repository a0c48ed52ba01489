//! Where the player has been playing, for the lobby.

use super::{Saved, Slot};
use serde::{Deserialize, Serialize};

/// The name of each table's save and the link that it was last played by, the latest first.
#[derive(Default, Deserialize, Serialize)]
pub struct Recent(pub Vec<(String, String)>);

impl Saved for Recent {
    const VERSION: u32 = 1;
}

impl Recent {
    pub const SAVE: &str = "recent";

    pub fn open() -> Slot<Recent> {
        Slot::open(Recent::SAVE.into(), Recent::default)
    }

    /// The link by which a table was last played.
    pub fn link_to(&self, save: &str) -> Option<&str> {
        let (_, link) = self.0.iter().find(|table| table.0 == save)?;
        // An imported file could hold any address.
        link.starts_with("#/").then_some(link)
    }

    pub fn note(save: &str, link: &str) {
        let mut slot = Recent::open();
        let tables = &mut slot.value.0;
        tables.retain(|table| table.0 != save);
        tables.insert(0, (save.into(), link.into()));
        slot.save();
    }
}
