//! Video poker, exactly: every hold of a hand, a whole pay table, and a short list to play by.
//!
//! ```
//! use arcade_odds::video::{Holds, Payback};
//!
//! let pays = "jacks-9/6".parse()?;
//! let holds = Holds::of(&pays, "Ah Kh Qh Jh 3h".parse()?);
//! assert_eq!(format!("{:.4}", holds.best().value()), "18.4255");
//! assert_eq!(holds.best().kind.to_string(), "four to a royal flush");
//! assert_eq!(format!("{:.4}%", Payback::of(&pays).mean() * 100.0), "99.5439%");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Values are what comes back for each coin, the stake included. For a bet of fewer than five
//! coins, pass `pays.at(coins)`.

mod classes;
mod dilemmas;
mod holds;
mod kind;
mod list;
mod payback;
mod subsets;

pub use dilemmas::Dilemma;
pub use holds::{Hold, Holds};
pub use kind::Kind;
pub use list::HoldList;
pub use payback::Payback;

/// The least common multiple of the numbers of ways to draw from 47 cards. Values are whole numbers
/// of its parts, so that equal holds are exactly equal.
const PARTS: u64 = 7_669_695;
/// The parts that each way is worth, by the number of cards held.
const PARTS_PER_DRAW: [u64; 6] = [5, 43, 473, 7_095, 163_185, PARTS];
