//! What happens in public.

use super::{ANTE, Seat, Showdown};
use crate::Chips;
use core::fmt;

/// What one action brings about, in order.
pub type Events = heapless::Vec<Event, 4>;

/// Something both seats see. [`Board::apply`](super::Board::apply) plays it out.
///
/// It displays as `Dealer raises $20` or `Player calls $20`; with `{:#}`, as `You call $20`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event {
    /// The table is cleared, and both have $500.
    MatchStarted,
    /// The table is cleared, and both ante.
    Anted,
    /// Both get five cards.
    Dealt,
    /// The player bets, or checks with $0.
    Bet(Chips),
    /// The dealer matches the bet and adds this much.
    Raised(Chips),
    /// A bet or raise is matched, which ends the round. The amount is $0 after a check.
    Called { seat: Seat, amount: Chips },
    /// The seat gives up the pot.
    Folded(Seat),
    /// The seat replaces this many cards.
    Drew { seat: Seat, count: u8 },
    /// Both hands are turned up.
    Shown(Showdown),
    /// The pot is paid out.
    Settled(Outcome),
    /// One side cannot ante.
    MatchOver { winner: Seat },
}

/// How a hand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who took the pot, or `None` if it was split.
    pub winner: Option<Seat>,
    /// Whether the loser folded.
    pub by_fold: bool,
    /// The pot that was paid out.
    pub pot: Chips,
    /// What the player gained over the hand; negative for a loss.
    pub net: Chips,
}

impl Outcome {
    /// What a seat gained over the hand; negative for a loss.
    pub fn net_for(&self, seat: Seat) -> Chips {
        match seat {
            Seat::Player => self.net,
            Seat::Dealer => -self.net,
        }
    }
}

impl Event {
    /// Whose move this is, for bets, raises, calls, folds and draws.
    pub const fn seat(&self) -> Option<Seat> {
        match *self {
            Event::Bet(_) => Some(Seat::Player),
            Event::Raised(_) => Some(Seat::Dealer),
            Event::Called { seat, .. } | Event::Folded(seat) | Event::Drew { seat, .. } => {
                Some(seat)
            }
            _ => None,
        }
    }
}

/// `Dealer calls`, `Player calls` or, if `address_player`, `You call`.
fn does(seat: Seat, verb: &'static str, address_player: bool) -> impl fmt::Display {
    fmt::from_fn(move |f| match seat {
        Seat::Player if address_player => write!(f, "You {verb}"),
        _ => write!(f, "{seat} {verb}s"),
    })
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let address_player = f.alternate();
        let does = |seat, verb| does(seat, verb, address_player);
        match *self {
            Event::MatchStarted => f.write_str("New match"),
            Event::Anted => write!(f, "Both ante {ANTE}"),
            Event::Dealt => f.write_str("Five cards each"),
            Event::Bet(Chips::ZERO) => write!(f, "{}", does(Seat::Player, "check")),
            Event::Bet(amount) => write!(f, "{} {amount}", does(Seat::Player, "bet")),
            Event::Raised(amount) => write!(f, "Dealer raises {amount}"),
            Event::Called { seat, amount } => match amount {
                Chips::ZERO => write!(f, "{}", does(seat, "check")),
                _ => write!(f, "{} {amount}", does(seat, "call")),
            },
            Event::Folded(seat) => write!(f, "{}", does(seat, "fold")),
            Event::Drew { seat, count: 0 } => write!(f, "{} pat", does(seat, "stand")),
            Event::Drew { seat, count } => write!(f, "{} {count}", does(seat, "draw")),
            Event::Shown(showdown) => write!(f, "{}", showdown.reason()),
            Event::Settled(outcome) => outcome.fmt(f),
            Event::MatchOver { winner } => write!(f, "{} the match", does(winner, "win")),
        }
    }
}

/// `Player wins the $80 pot`; with `{:#}`, `You win the $80 pot`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(seat) => write!(
                f,
                "{} the {} pot",
                does(seat, "win", f.alternate()),
                self.pot
            ),
            None => write!(f, "Tie game: the {} pot is split", self.pot),
        }
    }
}
