//! The dealers that a player can choose.

use arcade_rules::Excerpt;
use core::{fmt, str::FromStr};

/// A dealer as links, saves and the command line name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum DealerName {
    /// [`Easy`](crate::Easy).
    Easy,
    /// [`House`](crate::House).
    #[default]
    House,
    /// The dealer that plays the solver's strategy.
    Solved,
}

impl DealerName {
    /// Every dealer, easiest first.
    pub const ALL: [DealerName; 3] = [DealerName::Easy, DealerName::House, DealerName::Solved];

    /// `easy`, `house` or `solved`.
    pub const fn as_str(self) -> &'static str {
        match self {
            DealerName::Easy => "easy",
            DealerName::House => "house",
            DealerName::Solved => "solved",
        }
    }
}

impl fmt::Display for DealerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Text that names no dealer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a dealer: choose easy, house or solved")]
pub struct ParseDealerError(Excerpt);

impl FromStr for DealerName {
    type Err = ParseDealerError;

    fn from_str(text: &str) -> Result<DealerName, ParseDealerError> {
        DealerName::ALL
            .into_iter()
            .find(|name| name.as_str().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseDealerError(Excerpt::of(text)))
    }
}
