//! Advice for a seat, from its view alone.
//!
//! The solution's mix, for discards and bets alike, is [`Solved`](crate::Solved)'s
//! [`mix`](crate::Dealer::mix) for the same view; [`describe`] puts it into words.
//!
//! ```
//! use arcade_dealers::coach::draw_chances;
//! use arcade_rules::poker::{Category, Places};
//!
//! let chances = draw_chances("Ah 9h 6h 2h Kc".parse()?, Places::from_iter([4]));
//! assert_eq!((chances.ways(Category::Flush), chances.total()), (9, 47));
//! # Ok::<(), arcade_rules::poker::ParseHandError>(())
//! ```

mod chances;
mod review;
mod wording;

pub use chances::{DrawChances, draw_chances};
pub use review::{Remark, Verdict, review};
pub use wording::{describe, describe_action};

use arcade_rules::Chips;
use arcade_rules::poker::Board;
use core::fmt;

/// What the player wins per hand, on average, when both sides play perfectly with deep stacks: the
/// cost of acting first and never raising. It is `arcade exploit`'s figure, to the nearest cent.
pub const GAME_VALUE: Chips = Chips::from_cents(-204);

/// The price of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PotOdds {
    /// What the call costs.
    pub call: Chips,
    /// What it can win: the pot as it stands.
    pub pot: Chips,
}

impl PotOdds {
    /// The odds for the seat to act, if it has something to call.
    pub fn of(board: &Board) -> Option<PotOdds> {
        let (call, pot) = (board.to_call(), board.pot());
        (call > Chips::ZERO).then_some(PotOdds { call, pot })
    }

    /// The chance of winning, from 0 to 1, at which the call breaks even if no more is bet.
    pub fn break_even(&self) -> f64 {
        self.call.as_dollars() / (self.call + self.pot).as_dollars()
    }
}

/// `Call $20 to win $60: it pays if you win 25% of the time`.
impl fmt::Display for PotOdds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (PotOdds { call, pot }, needed) = (self, wording::percent(self.break_even()));
        write!(
            f,
            "Call {call} to win {pot}: it pays if you win {needed}% of the time"
        )
    }
}
