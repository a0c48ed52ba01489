//! Solves Five Card Draw, measures how far a dealer is from unbeatable, and matches dealers.
//!
//! ```
//! use arcade_dealers::{Baseline, House};
//! use arcade_solver::Match;
//!
//! let result = Match::new(&Baseline::Random, &House).play(20_000, |_| {});
//! assert!(result.player_dollars_per_hand < -2.0);
//! ```
#![warn(missing_docs)]

mod cfr;
mod deals;
mod measure;
mod position;
mod solve;

pub use arcade_dealers::matches::{Match, Winnings};
pub use measure::{BestResponse, ValueBounds, value_bounds};
pub use solve::{Polisher, Solver};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/poker.md")]
struct Manual;
