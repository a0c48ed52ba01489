//! One game in play, with its opponent. The web tables, the console and their tests all drive a
//! game through this crate, so they cannot disagree. No `std`, no allocation and no clock.
//!
//! ```
//! use arcade_dealers::{Dice, House};
//! use arcade_play::{Poker, Seating};
//! use arcade_rules::poker::Action;
//! use arcade_rules::{Deck, Seed};
//!
//! let mut poker = Poker::new(Deck::single(Seed::from_number(1)), Dice(1), Seating::Second);
//! let mut said = Vec::new();
//! poker.act(Action::Deal, &House, |step| said.push(step.after.describe(step.event).to_string()))?;
//! assert_eq!(said[..2], ["Both ante $10", "Five cards each"]);
//! assert!(said[2].starts_with("Dealer"), "the opponent sits first, and has opened");
//! # Ok::<(), arcade_rules::poker::Refusal>(())
//! ```
#![no_std]
#![warn(missing_docs)]

mod blackjack;
mod poker;
mod seating;
#[cfg(not(target_pointer_width = "16"))]
pub mod table;
mod table_game;

pub use blackjack::{Company, NEIGHBOURS, by_the_chart, play_neighbours};
pub use poker::{Poker, PokerEvent};
pub use seating::{ParseSeatingError, Seating};
pub use table_game::TableGame;
