//! What a table plays for.

use super::Round;
use crate::{Chips, Excerpt};
use core::{fmt, str::FromStr};

/// The most that a table seats.
pub const MOST_SEATS: usize = 6;
pub(super) const DOLLAR: Chips = Chips::dollars(1);

/// How large a bet may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Betting {
    /// A big blind before the draw and two after it, four times a round at most.
    #[default]
    Limit,
    /// Up to the pot.
    PotLimit,
}

/// `limit` or `pot-limit`.
impl fmt::Display for Betting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Betting::Limit => "limit",
            Betting::PotLimit => "pot-limit",
        })
    }
}

/// Text that names no kind of betting.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("betting cannot be {0}: use limit or pot-limit")]
pub struct ParseBettingError(Excerpt);

impl FromStr for Betting {
    type Err = ParseBettingError;

    fn from_str(text: &str) -> Result<Betting, ParseBettingError> {
        let is = |name: &str| text.trim().eq_ignore_ascii_case(name);
        if is("limit") {
            Ok(Betting::Limit)
        } else if is("pot-limit") || is("pot limit") {
            Ok(Betting::PotLimit)
        } else {
            Err(ParseBettingError(Excerpt::of(text)))
        }
    }
}

/// The betting and the blinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stakes {
    /// How large a bet may be.
    pub betting: Betting,
    /// Half the big blind.
    pub small_blind: Chips,
}

/// Limit, with blinds of $5 and $10.
impl Default for Stakes {
    fn default() -> Stakes {
        Stakes {
            betting: Betting::Limit,
            small_blind: Chips::dollars(5),
        }
    }
}

impl Stakes {
    /// Twice the small blind.
    pub fn big_blind(self) -> Chips {
        self.small_blind + self.small_blind
    }

    /// The least that is a full bet in a round.
    pub fn least_bet(self, round: Round) -> Chips {
        match (self.betting, round) {
            (Betting::Limit, Round::AfterDraw) => self.big_blind() + self.big_blind(),
            _ => self.big_blind(),
        }
    }

    /// Whether a hand can be dealt to these stacks, and if not, why.
    pub fn check(self, stacks: &[Chips]) -> Result<(), SeatingError> {
        let is_bad = |amount: &&Chips| **amount < DOLLAR || !amount.is_multiple_of(DOLLAR);
        match stacks.iter().chain([&self.small_blind]).find(is_bad) {
            _ if !(2..=MOST_SEATS).contains(&stacks.len()) => {
                Err(SeatingError::Seats(stacks.len()))
            }
            Some(&amount) => Err(SeatingError::Amount(amount)),
            None => Ok(()),
        }
    }
}

/// Why a hand cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeatingError {
    /// There are this many seats.
    #[error("a table has 2 to 6 seats, not {0}")]
    Seats(usize),
    /// A stack or the blind is this much.
    #[error("stacks and blinds are whole dollars, from $1: {0} is not")]
    Amount(Chips),
}
