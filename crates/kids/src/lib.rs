//! The rules and opponents of the kids' arcade, without `std`, allocation or a clock.
//!
//! ```
//! use arcade_kids::{Board, Dice, Level, Match, Side, tic_tac_toe::Grid};
//!
//! let mut game = Match::<Grid>::new(Dice::new(1));
//! game.level = Level::Hard;
//! while let Some(side) = game.board().to_move() {
//!     let first_free = game.board().free_spots().next().unwrap();
//!     match side {
//!         Side::Player => game.play(first_free)?,
//!         Side::Computer => game.let_computer_move(),
//!     }
//! }
//! assert_eq!(game.wins(Side::Computer), 1);
//! # Ok::<(), arcade_kids::IllegalMove>(())
//! ```
#![no_std]
#![warn(missing_docs)]

mod board;
mod dice;
pub mod dots;
mod matches;
pub mod pairs;
pub mod simon;
pub mod tic_tac_toe;

pub use board::{Board, IllegalMove, Level, Side};
pub use dice::Dice;
pub use matches::Match;
