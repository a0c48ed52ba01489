//! The rules of [`blackjack`], Five Card Draw (heads-up [`poker`], or at a [`table`]) and [`video`]
//! poker, without `std`, allocation or a clock.
//!
//! A front end needs no rule of its own. It asks what is legal, applies an action, and shows the
//! events that come back:
//!
//! ```
//! use arcade_rules::blackjack::{Action, Game, Move, Table};
//! use arcade_rules::Seed;
//!
//! let mut game = Game::new(Table::Casino.rules(), Seed::from_number(7));
//! game.apply(Action::Deal("$25".parse()?))?;
//! loop {
//!     let buttons: Vec<Move> = game.view().legal_moves().collect();
//!     let Some(&pressed) = buttons.first() else { break };
//!     for event in game.apply(pressed)? {
//!         println!("{event:?}");
//!     }
//! }
//! assert!(game.view().net.is_some(), "the round is settled");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | A front end needs | Blackjack | Five Card Draw |
//! | --- | --- | --- |
//! | A game | [`blackjack::Game::new`] | [`poker::Game::new`] |
//! | What to draw, with hidden cards absent | [`blackjack::View`] | [`poker::View`] |
//! | Which buttons work | [`blackjack::View::check`] | [`poker::Board::check`] |
//! | To act | [`blackjack::Game::apply`] | [`poker::Game::apply`] |
//! | To show events one at a time | [`blackjack::View::apply`] | [`poker::Board::apply`] |
//! | A history | [`blackjack::Transcript`] | [`poker::Transcript`] |
//!
//! Blackjack's dealer plays by itself. In poker the front end acts for both seats; the
//! `arcade-dealers` crate has opponents.
//!
//! # Input
//!
//! [`Card`]s and [`Chips`] parse from what people type. Every error, and every refused action,
//! displays as a message for the player, and a refused action changes nothing.
//!
//! ```
//! use arcade_rules::blackjack::{Action, Game, Refusal, Table};
//! use arcade_rules::{Card, Chips, Seed};
//!
//! assert_eq!("10♥".parse::<Card>()?.to_string(), "Th");
//! let bet: Chips = "$1,000".parse()?;
//!
//! let mut game = Game::new(Table::Classic.rules(), Seed::from_number(7));
//! let before = game.clone();
//! assert!(matches!(game.apply(Action::Deal(bet)), Err(Refusal::CannotCover { .. })));
//! assert_eq!(game, before);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Shuffling and saving
//!
//! The crate has no source of chance: for real play, fill [`Seed::from_bytes`] from the system's.
//! A game carries its seed, so with the `serde` feature a saved game resumes with the same cards.
//! Save straight after each action, before showing its events, and no interruption can lose or
//! repeat a payout. To deal from anything else, implement [`CardSource`].
//!
//! ```
//! use arcade_rules::poker::{Action, Game};
//! use arcade_rules::{Deck, Seed};
//!
//! let mut game = Game::new(Deck::single(Seed::from_bytes([42; 32])));
//! let mut resumed: Game = postcard::from_bytes(&postcard::to_allocvec(&game)?)?;
//! game.apply(Action::Deal)?;
//! resumed.apply(Action::Deal)?;
//! assert_eq!(resumed, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]
#![warn(missing_docs)]

pub mod blackjack;
mod card;
mod card_text;
mod chips;
mod excerpt;
pub mod poker;
mod shoe;
#[cfg(not(target_pointer_width = "16"))]
pub mod table;
pub mod video;

pub use card::{Card, Rank, Suit};
pub use card_text::{CardList, ParseCardError, parse_cards};
pub use chips::{Chips, ParseChipsError};
pub use excerpt::Excerpt;
pub use shoe::{CardSource, Deck, Decks, MAX_STACKED, Seed, Shoe, StackError};
