//! Perfect Pairs and 21+3.

use super::setting::choices;
use crate::{Card, Chips, Excerpt, Rank};
use core::{fmt, str::FromStr};

/// A bet on a spot's first cards, settled straight after the deal.
///
/// ```
/// use arcade_rules::blackjack::{Line, SideBet};
///
/// let cards = ["8h".parse()?, "8d".parse()?, "8s".parse()?];
/// assert_eq!(SideBet::PerfectPairs.line(cards), Line::ColouredPair);
/// assert_eq!(SideBet::TwentyOnePlusThree.line(cards).pays(), 30);
/// # Ok::<(), arcade_rules::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SideBet {
    /// That the spot's two cards are a pair.
    PerfectPairs,
    /// That they and the dealer's up card make a poker hand.
    TwentyOnePlusThree,
}

/// The best thing that a side bet's cards make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Line {
    Nothing,
    PerfectPair,
    ColouredPair,
    MixedPair,
    SuitedTrips,
    StraightFlush,
    Trips,
    Straight,
    Flush,
}

impl Line {
    /// What each dollar wins: -1 for nothing.
    pub const fn pays(self) -> i8 {
        [-1, 25, 12, 6, 100, 40, 30, 10, 5][self as usize]
    }

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        [
            "nothing",
            "perfect pair",
            "coloured pair",
            "mixed pair",
            "suited three of a kind",
            "straight flush",
            "three of a kind",
            "straight",
            "flush",
        ][self as usize]
    }

    /// What `stake` wins or loses on it.
    pub const fn net(self, stake: Chips) -> Chips {
        Chips::from_cents(stake.cents().saturating_mul(self.pays() as i64))
    }
}

impl SideBet {
    /// Both, in the order of `bet as usize`.
    pub const ALL: [SideBet; 2] = [SideBet::PerfectPairs, SideBet::TwentyOnePlusThree];

    /// Its name on the command line.
    pub const fn key(self) -> &'static str {
        ["pairs", "21+3"][self as usize]
    }

    /// Its name as a title.
    pub const fn title(self) -> &'static str {
        ["Perfect Pairs", "21+3"][self as usize]
    }

    /// The lines that win, the best first.
    pub const fn lines(self) -> &'static [Line] {
        use Line::*;
        match self {
            SideBet::PerfectPairs => &[PerfectPair, ColouredPair, MixedPair],
            SideBet::TwentyOnePlusThree => &[SuitedTrips, StraightFlush, Trips, Straight, Flush],
        }
    }

    /// What a spot's two cards and the dealer's up card make.
    pub fn line(self, [first, second, up]: [Card; 3]) -> Line {
        let (is_pair, is_suited) = (first.rank() == second.rank(), first.suit() == second.suit());
        if self == SideBet::PerfectPairs {
            return match is_pair {
                false => Line::Nothing,
                true if is_suited => Line::PerfectPair,
                true if first.suit().is_red() == second.suit().is_red() => Line::ColouredPair,
                true => Line::MixedPair,
            };
        }
        let bit = |rank: Rank| 1u16 << rank as u8;
        let ranks = bit(first.rank()) | bit(second.rank()) | bit(up.rank());
        let is_straight = ranks >> ranks.trailing_zeros() == 0b111
            || ranks == bit(Rank::Ace) | bit(Rank::Two) | bit(Rank::Three);
        let is_flush = is_suited && first.suit() == up.suit();
        match (ranks.is_power_of_two(), is_straight, is_flush) {
            (true, _, true) => Line::SuitedTrips,
            (_, true, true) => Line::StraightFlush,
            (true, ..) => Line::Trips,
            (_, true, _) => Line::Straight,
            (.., true) => Line::Flush,
            _ => Line::Nothing,
        }
    }
}

impl fmt::Display for SideBet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.title())
    }
}

/// Text that is not a side bet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a side bet: use {}", .0, choices(SideBet::ALL.iter().map(|bet| bet.key())))]
pub struct ParseSideBetError(Excerpt);

impl FromStr for SideBet {
    type Err = ParseSideBetError;

    fn from_str(text: &str) -> Result<SideBet, ParseSideBetError> {
        let is = |word: &str| word.eq_ignore_ascii_case(text.trim());
        let mut bets = SideBet::ALL.into_iter();
        bets.find(|bet| is(bet.key()) || is(bet.title()))
            .ok_or_else(|| ParseSideBetError(Excerpt::of(text)))
    }
}
