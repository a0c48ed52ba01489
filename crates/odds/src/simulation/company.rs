//! Who is at the table, and how fast that makes it.

use arcade_rules::Excerpt;
use std::{fmt, str::FromStr};

/// The betting spots of a table.
pub(crate) const SPOTS: u8 = 7;
/// The dealer's own included. MacDonald and Eadington's figure for a casino dealer.
const HANDS_AN_HOUR: f64 = 350.0;

/// How many other players there are, from 0 to 6. Each takes one spot, and plays by the chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Others(u8);

/// Why these players cannot sit down together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CompanyError {
    /// The text is no number from 0 to 6.
    #[error("{0} is not a number of other players: use 0 to 6")]
    Number(Excerpt),
    /// The player's own spots, and the other players.
    #[error("{0} spots of your own and {1} other players do not fit a table of seven spots")]
    Crowded(u8, u8),
}

impl Others {
    /// From none to a full table.
    pub fn all() -> impl Iterator<Item = Others> {
        (0..SPOTS).map(Others)
    }

    /// How many.
    pub fn count(self) -> u8 {
        self.0
    }

    /// Checks that they leave room for this many spots.
    pub fn leave_room_for(self, spots: u8) -> Result<(), CompanyError> {
        let fits = self.0 + spots <= SPOTS;
        fits.then_some(())
            .ok_or(CompanyError::Crowded(spots, self.0))
    }

    /// The rounds dealt in an hour, when the player takes this many spots on average.
    pub fn rounds_per_hour(self, spots: f64) -> u64 {
        (HANDS_AN_HOUR / (f64::from(self.0) + spots + 1.0)).round() as u64
    }
}

impl FromStr for Others {
    type Err = CompanyError;

    fn from_str(text: &str) -> Result<Others, CompanyError> {
        let count = text.trim().parse().ok().filter(|&count| count < SPOTS);
        count
            .map(Others)
            .ok_or_else(|| CompanyError::Number(Excerpt::of(text)))
    }
}

impl fmt::Display for Others {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
