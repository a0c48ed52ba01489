//! Who sits at a table, and what they play.

use arcade_dealers::table::Character;
use arcade_rules::table::{Betting, MOST_SEATS};

/// Who is in a chair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum Sitter {
    Person,
    Character(Character),
}

/// How a game ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Format {
    /// It does not: whoever cannot cover the big blind buys in again.
    #[default]
    Rebuys,
    /// The blinds rise until one sitter has all the chips, or no person has any.
    Tournament,
}

/// The sitters and the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    sitters: [Sitter; MOST_SEATS],
    chairs: usize,
    /// How large a bet may be.
    pub betting: Betting,
    /// How the game ends.
    pub format: Format,
}

/// A table of this many chairs cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a table has 2 to 6 seats, not {0}")]
pub struct SetupError(usize);

impl Setup {
    /// A person in the first chair, and `others` clockwise from there.
    pub fn new(
        others: impl IntoIterator<Item = Sitter>,
        betting: Betting,
        format: Format,
    ) -> Result<Setup, SetupError> {
        let mut setup = Setup {
            sitters: [Sitter::Person; MOST_SEATS],
            chairs: 1,
            betting,
            format,
        };
        for sitter in others {
            if let Some(chair) = setup.sitters.get_mut(setup.chairs) {
                *chair = sitter;
            }
            setup.chairs += 1;
        }
        setup
            .is_sound()
            .then_some(setup)
            .ok_or(SetupError(setup.chairs))
    }

    /// One person against characters.
    pub fn against(
        others: &[Character],
        betting: Betting,
        format: Format,
    ) -> Result<Setup, SetupError> {
        Setup::new(
            others.iter().copied().map(Sitter::Character),
            betting,
            format,
        )
    }

    /// By chair.
    pub fn sitters(&self) -> &[Sitter] {
        &self.sitters[..self.chairs.min(MOST_SEATS)]
    }

    /// The chairs that people are in.
    pub fn people(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.sitters().len()).filter(|&chair| self.sitters[chair] == Sitter::Person)
    }

    /// Whether more than one person plays, so that each must hide their cards.
    pub fn is_shared(&self) -> bool {
        self.people().count() > 1
    }

    pub(super) fn is_sound(&self) -> bool {
        (2..=MOST_SEATS).contains(&self.chairs)
    }
}
