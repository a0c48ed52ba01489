//! What a full table has beside its rules: limits, company and side bets. None of it changes how a
//! hand is best played.

use super::{MOST_OWN_SPOTS, SEATS, STARTING_BALANCE};
use crate::{Chips, Excerpt};
use core::fmt;

/// The smallest and the largest opening bet on one spot. It displays as `$15 to $2,000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    // In dollars, to be small on a microcontroller.
    pub(super) min: u32,
    pub(super) max: u32,
}

impl Limits {
    /// Any bet that a game takes.
    pub const NONE: Limits = Limits::dollars(1, (Chips::LIMIT.cents() / 100) as u32);

    /// From `min` to `max` dollars.
    pub const fn dollars(min: u32, max: u32) -> Limits {
        Limits { min, max }
    }

    /// The smallest bet.
    pub const fn min(self) -> Chips {
        Chips::dollars(self.min as i64)
    }

    /// The largest bet. Doubles, splits and insurance may pass it.
    pub const fn max(self) -> Chips {
        Chips::dollars(self.max as i64)
    }

    /// Whether there is a largest bet to speak of.
    pub const fn has_max(self) -> bool {
        self.max < Limits::NONE.max
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.has_max() {
            true => write!(f, "{} to {}", self.min(), self.max()),
            false => write!(f, "{} and up", self.min()),
        }
    }
}

/// How a full table is set.
///
/// ```
/// use arcade_rules::blackjack::Setup;
///
/// let mut setup = Setup::ALONE;
/// setup.set("others", "4")?;
/// setup.set("min", "$15")?;
/// setup.check()?;
/// assert_eq!(setup.to_string(), "&others=4&min=15");
/// # Ok::<(), arcade_rules::blackjack::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// How many spots the player has on sitting down.
    pub spots: u8,
    /// How many neighbours there are.
    pub others: u8,
    /// Whether side bets are taken.
    pub side_bets: bool,
    /// What may be bet on one spot.
    pub limits: Limits,
}

impl Setup {
    /// One spot, no neighbours, no side bets and no limits.
    pub const ALONE: Setup = Setup {
        spots: 1,
        others: 0,
        side_bets: false,
        limits: Limits::NONE,
    };

    /// The names that [`Setup::set`] takes.
    pub const KEYS: [&str; 5] = ["spots", "others", "side-bets", "min", "max"];

    /// Changes one setting, and says whether `key` is one of [`Setup::KEYS`]. Call
    /// [`Setup::check`] after the last.
    pub fn set(&mut self, key: &str, value: &str) -> Result<bool, SetupError> {
        let is = |name: &&str| name.eq_ignore_ascii_case(key.trim());
        let Some(key) = Setup::KEYS.into_iter().find(is) else {
            return Ok(false);
        };
        let bad = |allowed| SetupError::BadValue(key, Excerpt::of(value), allowed);
        let count = |least: u8, most: u8| {
            let count = value.trim().parse().ok();
            count.filter(|count| (least..=most).contains(count))
        };
        let dollars = |most: Chips| {
            let (amount, one) = (value.parse::<Chips>().ok()?, Chips::dollars(1));
            let is_allowed = (one..=most).contains(&amount) && amount.is_multiple_of(one);
            is_allowed.then_some((amount.cents() / 100) as u32)
        };
        match key {
            "spots" => self.spots = count(1, MOST_OWN_SPOTS).ok_or_else(|| bad("1, 2 or 3"))?,
            "others" => self.others = count(0, SEATS as u8 - 1).ok_or_else(|| bad("0 to 6"))?,
            "side-bets" => {
                let is = |word: &str| word.eq_ignore_ascii_case(value.trim());
                let is_on = (is("on") || is("off")).then(|| is("on"));
                self.side_bets = is_on.ok_or_else(|| bad("off or on"))?;
            }
            // A fresh start must cover the smallest bet.
            "min" => {
                let least = dollars(STARTING_BALANCE);
                self.limits.min = least.ok_or_else(|| bad("whole dollars from $1 to $500"))?;
            }
            _ => self.limits.max = dollars(Chips::LIMIT).ok_or_else(|| bad("whole dollars"))?,
        }
        Ok(true)
    }

    /// Whether the settings agree with one another.
    pub fn check(&self) -> Result<(), SetupError> {
        if usize::from(self.spots) + usize::from(self.others) > SEATS {
            Err(SetupError::Crowded(self.spots, self.others))
        } else if self.limits.min > self.limits.max {
            Err(SetupError::Limits(self.limits.min(), self.limits.max()))
        } else {
            Ok(())
        }
    }
}

/// What differs from [`Setup::ALONE`], as the end of a link: `&others=4&min=15`.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = |it: &Setup| {
            let Limits { min, max } = it.limits;
            [
                it.spots.into(),
                it.others.into(),
                it.side_bets.into(),
                min,
                max,
            ]
        };
        let values = numbers(self).into_iter().zip(numbers(&Setup::ALONE));
        for (key, (value, usual)) in Setup::KEYS.into_iter().zip(values) {
            match key {
                _ if value == usual => {}
                "side-bets" => f.write_str("&side-bets=on")?,
                _ => write!(f, "&{key}={value}")?,
            }
        }
        Ok(())
    }
}

/// Why a table cannot be set so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupError {
    #[error("{0} cannot be {1}: use {2}")]
    BadValue(&'static str, Excerpt, &'static str),
    #[error("spots={0} and others={1} need more than the table's seven spots")]
    Crowded(u8, u8),
    #[error("the min of {0} is above the max of {1}")]
    Limits(Chips, Chips),
}
