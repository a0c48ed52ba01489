//! The rules of Card Arcade's games, without `std` or allocation.
#![no_std]
#![warn(missing_docs)]

pub mod blackjack;
mod card;
mod card_text;
mod chips;
mod excerpt;
pub mod poker;
mod shoe;

pub use card::{Card, Rank, Suit};
pub use card_text::{CardList, ParseCardError, parse_cards};
pub use chips::{Chips, ParseChipsError};
pub use excerpt::Excerpt;
pub use shoe::{CardSource, Deck, Decks, MAX_STACKED, Seed, Shoe, StackError};
