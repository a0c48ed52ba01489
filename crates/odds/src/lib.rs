//! Exact Blackjack odds for any rules and any cards left in the shoe, card counting, and fast
//! simulation.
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

mod chart;
mod composition;
mod counting;
mod exact;
mod side;
mod simulation;
pub mod video;

pub use chart::habit::{Habit, HabitError};
pub use chart::key::{CellKey, HandKind, RowKey};
pub use chart::playbook::Playbook;
pub use chart::reading::Reading;
pub use chart::{Cell, Chart, ChartError, Row, Section, UP_CARDS};
pub use counting::by_count::CountResults;
pub use counting::count::Count;
pub use counting::counter::Counter;
pub use counting::earnings::{Earnings, Estimate, Verdict};
pub use counting::indices::{IndexPlay, Indices};
pub use counting::quality::Correlations;
pub use counting::ramp::Ramp;
pub use counting::ramp_text::RampError;
pub use counting::search::IndexSearch;
pub use counting::standards::{Standard, Standards};
pub use counting::system::{System, SystemError, Uncountable};
pub use exact::advice::{Advice, HandError, advise, advise_hand, check_copies};
pub use exact::analysis::Analysis;
pub use exact::cells::CellValues;
pub use exact::explore::{DealerFinish, Exploration, explore};
pub use side::SideOdds;
pub use simulation::batch::{Batch, Batches};
pub use simulation::betting::{BettingSystem, Evenings, Stakes, StakesError};
pub use simulation::company::{CompanyError, Others};
pub use simulation::cut_card::Edge;
pub use simulation::lengths::{ExactLengths, Lengths, pass_21};
pub use simulation::results::Results;
pub use simulation::run_size::parse_count;
pub use simulation::simulator::{Session, Simulator};
pub use simulation::visit::{Outlook, Visit};
