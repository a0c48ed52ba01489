//! Five Card Draw: one player against the dealer.
//!
//! ```
//! use arcade_rules::poker::{Action, Game, Places, Seat};
//! use arcade_rules::{Chips, Deck, Seed, parse_cards};
//!
//! let cards: Vec<_> = parse_cards("Ks Kh Kd Kc As Qh 7d 7c 2s 3h").collect::<Result<_, _>>()?;
//! let mut deck = Deck::single(Seed::from_number(1));
//! deck.stack(&cards)?;
//!
//! let mut game = Game::new(deck);
//! let pat = Action::Draw(Places::NONE);
//! let bet = Action::Bet(Chips::dollars(30));
//! for action in [Action::Deal, bet, Action::Call, pat, pat, Action::CHECK, Action::Call] {
//!     for event in game.apply(action)? {
//!         println!("{event}");
//!     }
//! }
//! let board = game.view(Seat::Player).board;
//! assert_eq!(board.stack(Seat::Player), Chips::dollars(540));
//! let reason = board.showdown().unwrap().reason().to_string();
//! assert_eq!(reason, "Both have kings; ace kicker beats queen");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
#[cfg(any(test, target_pointer_width = "16"))]
mod counting;
mod event;
mod game;
mod hand;
mod places;
#[cfg(feature = "serde")]
mod save;
mod seat;
mod showdown;
mod stakes;
mod strength;
mod transcript;
mod view;
mod wording;

pub use action::{Action, Refusal};
pub use board::{Betting, Board, Round, Step};
pub use event::{Event, Events, Outcome};
pub use game::Game;
pub use hand::{Hand, ParseHandError};
pub use places::Places;
pub use seat::{BySeat, Seat};
pub use showdown::Showdown;
pub use stakes::{ANTE, BET_STEP, MAX_BET, STARTING_STACK, StacksError};
pub use strength::{Category, Strength};
pub use transcript::{Transcript, Turn};
pub use view::{Holding, View};
