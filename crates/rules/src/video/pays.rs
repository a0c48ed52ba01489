//! Pay tables, and how they are written.

use super::{Family, Line};
use crate::{Chips, Excerpt};
use core::{fmt, str::FromStr};

/// The largest bet, which alone gets the royal flush's whole pay.
pub const MOST_COINS: u8 = 5;
/// The most that a row can pay for each coin.
pub const LARGEST_PAY: u16 = 10_000;
/// What a royal flush pays for each coin at fewer than [`MOST_COINS`].
const SHORT_ROYAL: u16 = 250;

/// What comes back for each coin, the stake included.
///
/// It parses from a name such as `jacks-9/6`, where the numbers are what a full house and a flush
/// pay, or from a family and every row from the top, as in `jacks:800,50,25,9,6,4,3,2,1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pays {
    family: Family,
    /// For each of the family's lines, then zeros.
    rows: [u16; 13],
}

impl Default for Pays {
    fn default() -> Pays {
        Pays::usual(Family::Jacks)
    }
}

impl Pays {
    /// The machines to choose from.
    pub fn machines() -> [Pays; 5] {
        let [jacks, bonus, double_double, deuces] = Family::ALL.map(Pays::usual);
        [
            jacks,
            jacks.with(Line::FullHouse, 8).with(Line::Flush, 5),
            bonus,
            double_double,
            deuces,
        ]
    }

    /// A family's best-known table.
    pub const fn usual(family: Family) -> Pays {
        let rows = match family {
            Family::Jacks => [800, 50, 25, 9, 6, 4, 3, 2, 1, 0, 0, 0, 0],
            Family::Bonus => [800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1, 0, 0],
            Family::DoubleDouble => [800, 50, 400, 160, 160, 80, 50, 9, 6, 4, 3, 1, 1],
            Family::Deuces => [800, 200, 25, 15, 9, 5, 3, 2, 2, 1, 0, 0, 0],
        };
        Pays { family, rows }
    }

    /// Its kind of machine.
    pub const fn family(&self) -> Family {
        self.family
    }

    /// Each row from the top, with its pay.
    pub fn rows(&self) -> impl Iterator<Item = (Line, u16)> + use<> {
        self.family.lines().iter().copied().zip(self.rows)
    }

    /// A row's pay. A row that this family lacks pays nothing.
    pub fn pay(&self, line: Line) -> u16 {
        self.rows().find(|row| row.0 == line).map_or(0, |row| row.1)
    }

    /// The same table with one row changed, to at most [`LARGEST_PAY`].
    #[must_use]
    pub fn with(mut self, line: Line, pay: u16) -> Pays {
        if let Some(place) = self.rows().position(|row| row.0 == line) {
            self.rows[place] = pay.min(LARGEST_PAY);
        }
        self
    }

    /// What each coin gets in a bet of so many.
    #[must_use]
    pub fn at(self, coins: u8) -> Pays {
        match coins {
            MOST_COINS.. => self,
            _ => self.with(
                Line::RoyalFlush,
                self.pay(Line::RoyalFlush).min(SHORT_ROYAL),
            ),
        }
    }

    /// What a full house and a flush pay, if nothing else sets it apart from its family's usual table.
    fn nickname(&self) -> Option<(u16, u16)> {
        let [house, flush] = [Line::FullHouse, Line::Flush].map(|line| self.pay(line));
        let named = Pays::usual(self.family)
            .with(Line::FullHouse, house)
            .with(Line::Flush, flush);
        (named == *self && self.family != Family::Deuces).then_some((house, flush))
    }

    /// Such as `9/6 Jacks or Better`.
    pub fn title(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match (self.nickname(), self.family.title()) {
            (Some((house, flush)), family) => write!(f, "{house}/{flush} {family}"),
            (None, family) if self == Pays::usual(self.family) => f.write_str(family),
            (None, family) => write!(f, "Edited {family}"),
        })
    }
}

impl fmt::Display for Pays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family.key())?;
        match self.nickname() {
            Some((house, flush)) => write!(f, "-{house}/{flush}"),
            None if *self == Pays::usual(self.family) => f.write_str("-full"),
            None => (self.rows().enumerate()).try_for_each(|(place, (_, pay))| {
                write!(f, "{}{pay}", if place == 0 { ':' } else { ',' })
            }),
        }
    }
}

/// Why text is not a pay table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePaysError {
    /// It names no machine.
    #[error(
        "{0} is not a pay table: use jacks-9/6, jacks-8/5, bonus-8/5, double-double-9/6 or \
         deuces-full, or list the pays from the top, as in jacks:800,50,25,9,6,4,3,2,1"
    )]
    Name(Excerpt),
    /// A pay is not a whole number up to [`LARGEST_PAY`].
    #[error("{0} is not a pay: use a whole number from 0 to {LARGEST_PAY}, for each coin")]
    Pay(Excerpt),
    /// It lists this many pays, and its family has another number of rows.
    #[error("{} has {} rows, not {}: list each once, and write 4000 without a comma", .0.title(), .0.lines().len(), .1)]
    Rows(Family, usize),
}

/// Reads one row's pay, such as `25` or `4,000`.
pub fn read_pay(text: &str) -> Result<u16, ParsePaysError> {
    let amount = text
        .parse::<Chips>()
        .ok()
        .filter(|amount| amount.is_multiple_of(Chips::dollars(1)));
    let pay = amount.and_then(|amount| u16::try_from(amount.cents() / 100).ok());
    pay.filter(|&pay| pay <= LARGEST_PAY)
        .ok_or_else(|| ParsePaysError::Pay(Excerpt::of(text.trim())))
}

impl FromStr for Pays {
    type Err = ParsePaysError;

    fn from_str(text: &str) -> Result<Pays, ParsePaysError> {
        let (text, unknown) = (text.trim(), || ParsePaysError::Name(Excerpt::of(text)));
        let after_key = |family: Family| {
            let (key, rest) = text.split_at_checked(family.key().len())?;
            key.eq_ignore_ascii_case(family.key())
                .then_some((family, rest))
        };
        let (family, rest) = Family::ALL
            .into_iter()
            .find_map(after_key)
            .ok_or_else(unknown)?;
        let mut pays = Pays::usual(family);
        if let Some(list) = rest.trim_start().strip_prefix(':') {
            let listed = list.split([',', ';', '/']).count();
            if listed != family.lines().len() {
                return Err(ParsePaysError::Rows(family, listed));
            }
            for (row, pay) in pays.rows.iter_mut().zip(list.split([',', ';', '/'])) {
                *row = read_pay(pay)?;
            }
            return Ok(pays);
        }
        let rest = rest.trim_start_matches(['-', ' ']);
        match rest.split_once(['/', '-']) {
            Some((house, flush))
                if family != Family::Deuces && house.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                Ok(pays
                    .with(Line::FullHouse, read_pay(house)?)
                    .with(Line::Flush, read_pay(flush)?))
            }
            None if rest.is_empty() || rest.eq_ignore_ascii_case("full") => Ok(pays),
            _ => Err(unknown()),
        }
    }
}
