//! A poker table in play, hand after hand: people, characters, rebuys and tournaments.
//!
//! A *chair* is a place at the table, counted clockwise, and stays its sitter's. A *seat* is a place
//! in one hand, counted from the button's left.
//!
//! ```
//! use arcade_dealers::table::{Character, sound_move};
//! use arcade_play::table::{Format, Setup, Table};
//! use arcade_rules::{Deck, Seed, table::Betting};
//!
//! let setup = Setup::against(&[Character::Loose, Character::Wild], Betting::Limit, Format::Tournament)?;
//! let mut table = Table::new(setup, Deck::single(Seed::from_number(1)), 1);
//! while !table.room().is_finished() {
//!     match table.spot() {
//!         Some(spot) => table.act(sound_move(&spot), &mut |_, _| {})?,
//!         None => table.deal(&mut |_, _| {})?,
//!     }
//! }
//! assert!(matches!(table.room().places[0], Some(1..=3)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod play;
mod room;
mod setup;

pub use play::{DealRefusal, Table};
pub use room::{BUY_IN, HANDS_A_LEVEL, Room};
pub use setup::{Format, Setup, SetupError, Sitter};
