//! Where the human sits at poker.

use core::{fmt, str::FromStr};

use arcade_rules::{Excerpt, poker::Seat};

/// Which seat the human takes. It displays and parses as `first`, `second` or `alternate`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Seating {
    /// Always [`Seat::Player`], which bets and draws first.
    #[default]
    First,
    /// Always [`Seat::Dealer`], which answers and may raise.
    Second,
    /// The first seat for a match's first hand, then each in turn.
    Alternate,
}

impl Seating {
    /// Every seating.
    pub const ALL: [Seating; 3] = [Seating::First, Seating::Second, Seating::Alternate];

    /// Its name in links.
    pub const fn as_str(self) -> &'static str {
        match self {
            Seating::First => "first",
            Seating::Second => "second",
            Seating::Alternate => "alternate",
        }
    }

    /// The human's seat in the first hand of a match.
    pub const fn opening_seat(self) -> Seat {
        match self {
            Seating::First | Seating::Alternate => Seat::Player,
            Seating::Second => Seat::Dealer,
        }
    }
}

impl fmt::Display for Seating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Text that names no [`Seating`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a seat: use first, second or alternate")]
pub struct ParseSeatingError(Excerpt);

impl FromStr for Seating {
    type Err = ParseSeatingError;

    fn from_str(text: &str) -> Result<Seating, ParseSeatingError> {
        let is_named = |seating: &Seating| seating.as_str().eq_ignore_ascii_case(text.trim());
        let named = Seating::ALL.into_iter().find(is_named);
        named.ok_or_else(|| ParseSeatingError(Excerpt::of(text)))
    }
}
