//! Five Card Draw at a table of two to six: blinds, re-raises, all-ins and side pots.
//!
//! A [`Game`] is one hand. Its seats are numbered from the button's left, so the button is last.
//!
//! ```
//! use arcade_rules::table::{Action, Game, Stakes};
//! use arcade_rules::{Chips, Deck, Seed};
//!
//! let mut deck = Deck::single(Seed::from_number(1));
//! let mut game = Game::deal(Stakes::default(), &[500, 40, 500].map(Chips::dollars), &mut deck)?;
//! for action in [Action::RaiseTo(Chips::dollars(20)), Action::Fold, Action::Fold] {
//!     game.apply(action, &mut deck, &mut |event, _| println!("{event:?}"))?;
//! }
//! assert_eq!(game.board().players()[2].stack, Chips::dollars(515));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod game;
mod pots;
mod stakes;
mod wording;

pub use action::{Action, Event, Refusal};
pub use board::{Board, Move, Phase, Player, Round};
pub use game::{Game, Holding, Listed, View};
pub use pots::{Pot, Seats};
pub use stakes::{Betting, MOST_SEATS, ParseBettingError, SeatingError, Stakes};
