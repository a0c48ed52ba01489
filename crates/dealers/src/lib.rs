//! Opponents for Five Card Draw. Each can sit in either seat, and sees only that seat's view.
//!
//! ```
//! use arcade_dealers::{Dealer, Dice, Easy, House};
//! use arcade_rules::poker::{Action, Game, Seat};
//! use arcade_rules::{Deck, Seed};
//!
//! let mut game = Game::new(Deck::single(Seed::from_number(1)));
//! let dice = Dice(2);
//! game.apply(Action::Deal)?;
//! while let Some(seat) = game.to_act() {
//!     let side: &dyn Dealer = if seat == Seat::Dealer { &House } else { &Easy };
//!     let action = side.choose(&game.view(seat), dice.roll(game.board()));
//!     game.apply(action.expect("it is this seat's turn"))?;
//! }
//! assert!(game.board().outcome().is_some());
//! # Ok::<(), arcade_rules::poker::Refusal>(())
//! ```
#![no_std]
#![warn(missing_docs)]

// For a square root.
#[cfg(feature = "matches")]
extern crate std;

mod baseline;
mod dealer;
mod dice;
mod easy;
mod house;
mod limits;
#[cfg(feature = "matches")]
pub mod matches;
mod mix;
mod name;
mod reading;
mod solved;
#[cfg(not(target_pointer_width = "16"))]
pub mod table;
mod temperament;

pub use baseline::Baseline;
pub use dealer::Dealer;
pub use dice::Dice;
pub use easy::Easy;
pub use house::House;
pub use mix::Mix;
pub use name::{DealerName, ParseDealerError};
#[cfg(feature = "strategy")]
pub use solved::STRATEGY;
pub use solved::{Solved, StrategyError, layout};
pub use temperament::{Slider, Temperament, TemperamentError};
