//! Exact Blackjack odds for any rules and any cards left in the shoe, and fast simulation.
//!
//! ```
//! use arcade_odds::{Analysis, advise_hand};
//! use arcade_rules::blackjack::{Move, Table};
//!
//! let rules = Table::Console.rules();
//! let edge = Analysis::of(&rules).house_edge();
//! assert_eq!(format!("{:.4}%", edge * 100.0), "0.5182%");
//!
//! let advice = advise_hand(&rules, &["Th".parse()?, "6d".parse()?], "9s".parse()?, &[])?;
//! assert_eq!(advice.best(), Move::Hit);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Values are in initial bets. Simulations run in numbered [`Batch`]es, each with its own random
//! stream, so a seed gives the same result however they are shared among threads.
#![warn(missing_docs)]

mod advice;
mod analysis;
mod batch;
mod chart;
mod composition;
mod count;
mod dealer;
mod hands;
mod lengths;
mod results;
mod run_size;
mod shoe;
mod simulator;
mod split;
mod strategy;
mod values;

pub use advice::{Advice, HandError, advise, advise_hand};
pub use analysis::Analysis;
pub use batch::{Batch, Batches};
pub use chart::{Cell, Chart, Row, Section, UP_CARDS};
pub use count::Count;
pub use lengths::{ExactLengths, Lengths, pass_21};
pub use results::Results;
pub use run_size::parse_count;
pub use simulator::{Session, Simulator};
