//! Money, as a whole number of cents.

use crate::Excerpt;
use core::{fmt, iter::Sum, ops, str::FromStr};

/// An amount of play money, or a loss when negative.
///
/// The operators saturate, so no amount can wrap round or panic; bets are capped at
/// [`Chips::LIMIT`], which keeps real play ten million maximum wins away from the ceiling.
///
/// ```
/// use arcade_rules::Chips;
///
/// let bet: Chips = "$1,005".parse()?;
/// assert_eq!(bet.scaled(3, 2).to_string(), "$1,507.50");
/// assert_eq!(format!("{:+}", bet), "+$1,005");
/// # Ok::<(), arcade_rules::ParseChipsError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chips(i64);

impl Chips {
    /// No money.
    pub const ZERO: Chips = Chips(0);
    /// The most that can be typed or bet.
    pub const LIMIT: Chips = Chips::dollars(100_000_000);

    /// This many dollars.
    pub const fn dollars(dollars: i64) -> Chips {
        Chips(dollars.saturating_mul(100))
    }

    /// This many cents.
    pub const fn from_cents(cents: i64) -> Chips {
        Chips(cents)
    }

    /// Reads an amount's digits, such as `1,000.50`, with no sign, no `$` and no limit.
    pub fn from_digits(digits: &str) -> Option<Chips> {
        read_cents(digits).filter(|_| !digits.is_empty()).map(Chips)
    }

    /// The amount in cents.
    pub const fn cents(self) -> i64 {
        self.0
    }

    /// The amount in dollars, for statistics and JSON.
    pub fn as_dollars(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// The amount without its sign.
    pub const fn abs(self) -> Chips {
        Chips(self.0.saturating_abs())
    }

    /// The amount times a fraction, with any part of a cent rounded down.
    ///
    /// # Panics
    /// If `denominator` is zero.
    pub const fn scaled(self, numerator: u32, denominator: u32) -> Chips {
        Chips(
            self.0
                .saturating_mul(numerator as i64)
                .div_euclid(denominator as i64),
        )
    }

    /// Whether the amount is a whole number of `step`s.
    pub fn is_multiple_of(self, step: Chips) -> bool {
        self.0.checked_rem(step.0) == Some(0)
    }
}

impl ops::Add for Chips {
    type Output = Chips;
    fn add(self, other: Chips) -> Chips {
        Chips(self.0.saturating_add(other.0))
    }
}

impl ops::Sub for Chips {
    type Output = Chips;
    fn sub(self, other: Chips) -> Chips {
        Chips(self.0.saturating_sub(other.0))
    }
}

impl ops::Neg for Chips {
    type Output = Chips;
    fn neg(self) -> Chips {
        Chips(self.0.saturating_neg())
    }
}

impl ops::AddAssign for Chips {
    fn add_assign(&mut self, other: Chips) {
        *self = *self + other;
    }
}

impl ops::SubAssign for Chips {
    fn sub_assign(&mut self, other: Chips) {
        *self = *self - other;
    }
}

impl Sum for Chips {
    fn sum<I: Iterator<Item = Chips>>(amounts: I) -> Chips {
        amounts.fold(Chips::ZERO, ops::Add::add)
    }
}

/// `$515`, `$507.50` or `-$1,000`; `{:+}` also marks a gain.
impl fmt::Display for Chips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn grouped(f: &mut fmt::Formatter<'_>, number: u64) -> fmt::Result {
            if number < 1000 {
                return write!(f, "{number}");
            }
            grouped(f, number / 1000)?;
            write!(f, ",{:03}", number % 1000)
        }
        f.write_str(match self.0 {
            ..=-1 => "-$",
            1.. if f.sign_plus() => "+$",
            _ => "$",
        })?;
        let cents = self.0.unsigned_abs();
        grouped(f, cents / 100)?;
        match cents % 100 {
            0 => Ok(()),
            rest => write!(f, ".{rest:02}"),
        }
    }
}

/// Why text is not an amount.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseChipsError {
    /// Nothing was written.
    Empty,
    /// It has a minus sign.
    Negative,
    /// It is not digits, with an optional `$`, commas between thousands, and cents.
    NotAnAmount(Excerpt),
    /// It is above [`Chips::LIMIT`].
    TooLarge,
}

impl fmt::Display for ParseChipsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the amount is empty: enter a number, such as 10"),
            Self::Negative => f.write_str("the amount cannot be negative"),
            Self::NotAnAmount(text) => write!(
                f,
                "{text} is not a number of dollars: use digits, such as 25 or $1,000"
            ),
            Self::TooLarge => write!(f, "the amount is over the limit of {}", Chips::LIMIT),
        }
    }
}

impl core::error::Error for ParseChipsError {}

impl FromStr for Chips {
    type Err = ParseChipsError;

    fn from_str(text: &str) -> Result<Chips, ParseChipsError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let number = text.strip_prefix('$').or(text.strip_suffix('$'));
        let number = number.unwrap_or(text).trim();
        if number.is_empty() {
            return Err(ParseChipsError::Empty);
        }
        if number.starts_with(['-', '−']) {
            return Err(ParseChipsError::Negative);
        }
        match read_cents(number).map(Chips) {
            None => Err(ParseChipsError::NotAnAmount(Excerpt::of(text))),
            Some(amount) if amount > Chips::LIMIT => Err(ParseChipsError::TooLarge),
            Some(amount) => Ok(amount),
        }
    }
}

/// Only groups of three may follow a separator, so `1,5` is refused and not read as 15.
fn read_cents(number: &str) -> Option<i64> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let mut groups = whole.split([',', ' ', '\u{a0}', '\u{202f}']);
    let first = groups.next()?.len();
    let grouped_well =
        first == whole.len() || ((1..=3).contains(&first) && groups.all(|group| group.len() == 3));
    if !grouped_well || fraction.len() > 2 || number == "." {
        return None;
    }
    whole
        .split([',', ' ', '\u{a0}', '\u{202f}'])
        .flat_map(str::bytes)
        .chain(fraction.bytes().chain(*b"00").take(2))
        .try_fold(0i64, |cents, byte| {
            let digit = (byte as char).to_digit(10)?;
            Some(cents.saturating_mul(10).saturating_add(digit.into()))
        })
}
