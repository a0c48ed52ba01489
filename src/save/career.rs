//! The save of the tour, today's shoe and the ratings.

use super::{Envelope, SaveKind, Saved, Summary};
use arcade_tour::Career;

pub const CAREER: &str = "tour";

impl Saved for Career {
    const VERSION: u32 = 1;

    fn summary(&self) -> Summary {
        Summary {
            balance: self.bankroll(),
            waiting: self.on_tour().is_some(),
        }
    }
}

/// An import adds to it, so that an old file cannot take back a result.
pub fn career_kind() -> SaveKind {
    SaveKind {
        merge: |stored, imported| {
            let [stored, imported] = [stored, imported].map(Envelope::open::<Career>);
            Some(Envelope::seal(&stored.ok()?.merged(imported.ok()?)).to_string())
        },
        ..SaveKind::of::<Career>(CAREER, "The tour, today's shoe and your ratings")
    }
}
