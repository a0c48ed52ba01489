//! The two sides of the table.

use core::{fmt, ops};

/// A side of the table, which says who acts first. A human may sit in either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Bets and draws first, and never raises.
    Player,
    /// Answers each bet, and may raise it.
    Dealer,
}

impl Seat {
    /// Both seats, in the order of play.
    pub const BOTH: [Seat; 2] = [Seat::Player, Seat::Dealer];

    /// The opponent.
    pub const fn other(self) -> Seat {
        match self {
            Seat::Player => Seat::Dealer,
            Seat::Dealer => Seat::Player,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Seat::Player => "Player",
            Seat::Dealer => "Dealer",
        })
    }
}

/// A value for each seat, indexed by [`Seat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub struct BySeat<T> {
    pub player: T,
    pub dealer: T,
}

impl<T> BySeat<T> {
    /// Makes the player's value, then the dealer's.
    pub fn from_fn(mut make: impl FnMut(Seat) -> T) -> BySeat<T> {
        BySeat {
            player: make(Seat::Player),
            dealer: make(Seat::Dealer),
        }
    }

    /// Converts both values.
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> BySeat<U> {
        BySeat {
            player: convert(self.player),
            dealer: convert(self.dealer),
        }
    }
}

impl<T> ops::Index<Seat> for BySeat<T> {
    type Output = T;
    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::Player => &self.player,
            Seat::Dealer => &self.dealer,
        }
    }
}

impl<T> ops::IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::Player => &mut self.player,
            Seat::Dealer => &mut self.dealer,
        }
    }
}
