//! The opponents that the coach knows.

use arcade_dealers::{Dealer, DealerName, Easy, House, Solved, Temperament, TemperamentError};
use arcade_rules::Excerpt;
use std::{fmt, str::FromStr};

/// Whom the player is up against. It displays and parses as a dealer's name, or as
/// `custom:loose=8,bold=5,bluff=2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "String", try_from = "String"))]
pub enum Rival {
    /// One of ours.
    Named(DealerName),
    /// The house, with its sliders moved.
    Custom(Temperament),
}

/// Text that names no rival.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RivalError {
    /// It is no dealer's name.
    #[error("{0} is not a dealer: choose easy, house, solved or custom:loose=8,bold=5,bluff=2")]
    Name(Excerpt),
    /// A custom dealer's slider is wrong.
    #[error(transparent)]
    Slider(#[from] TemperamentError),
}

impl Rival {
    /// The dealer itself, to be seated.
    pub fn dealer<'a>(self, solution: Solved<'a>) -> Box<dyn Dealer + Sync + 'a> {
        match self {
            Rival::Named(DealerName::Easy) => Box::new(Easy),
            Rival::Named(DealerName::House) => Box::new(House),
            Rival::Named(DealerName::Solved) => Box::new(solution),
            Rival::Custom(temperament) => Box::new(temperament),
        }
    }
}

impl From<DealerName> for Rival {
    fn from(name: DealerName) -> Rival {
        Rival::Named(name)
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rival::Named(name) => name.fmt(f),
            Rival::Custom(temperament) => write!(f, "custom:{temperament:#}"),
        }
    }
}

impl FromStr for Rival {
    type Err = RivalError;

    fn from_str(text: &str) -> Result<Rival, RivalError> {
        let (name, sliders) = text.split_once([':', '&']).unwrap_or((text, ""));
        if name.trim().eq_ignore_ascii_case("custom") {
            return Ok(Rival::Custom(sliders.parse()?));
        }
        let name = text.parse::<DealerName>();
        name.map(Rival::from)
            .map_err(|_| RivalError::Name(Excerpt::of(text)))
    }
}

#[cfg(feature = "serde")]
impl From<Rival> for String {
    fn from(rival: Rival) -> String {
        rival.to_string()
    }
}

#[cfg(feature = "serde")]
impl TryFrom<String> for Rival {
    type Error = RivalError;

    fn try_from(text: String) -> Result<Rival, RivalError> {
        text.parse()
    }
}
