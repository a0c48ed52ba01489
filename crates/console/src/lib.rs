//! Card Arcade as a microcontroller runs it: bytes and a millisecond clock go in, and bytes for a
//! Nextion panel come out. No `std`, no allocation, and about 2 KB of state.
//!
//! ```
//! use arcade_console::{Caption, Console, Control, Games, PROJECT, Program};
//! use arcade_dealers::House;
//! use arcade_nextion::emulator::Panel;
//! use arcade_rules::parse_cards;
//!
//! let cards: Vec<_> = parse_cards("As 9s Kd 7c").collect::<Result<_, _>>()?;
//! let games = Games::practice(Program::Blackjack, 1, &cards)?;
//! let mut console = Console::new(Program::Blackjack, games, House);
//! let mut panel = Panel::new(PROJECT.parse()?);
//!
//! let mut bytes = [0; 64];
//! for now in 0..1000 {
//!     console.receive(&panel.take_output(), now);
//!     let count = console.transmit(&mut bytes, now);
//!     panel.receive(&bytes[..count]);
//!     if now == 100 {
//!         let (x, y) = console.button(Control::Deal).unwrap().centre;
//!         panel.press(x, y);
//!         panel.release();
//!     }
//! }
//! assert_eq!(&*console.caption(Caption::Status), "Player wins: blackjack");
//! assert_eq!(&*console.caption(Caption::Balance), "$515");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]
#![warn(missing_docs)]

mod area;
mod catalogue;
mod console;
mod finger;
mod game;
mod games;
mod link;
mod look;
mod memory;
mod menu;
mod paint;
mod pen;
mod scene;
mod slot;
mod surface;
mod text;

pub use catalogue::{ParseProgramError, Program, Screen};
pub use console::{Button, Console};
pub use games::{AllGames, Games, KidsGames};
pub use link::PanelKind;
pub use look::{Caption, Control};
#[cfg(not(target_pointer_width = "16"))]
pub use paint::PROJECT;
pub use text::Text;

/// What firmware needs in order to hold only some of the games, and to keep them in an EEPROM.
pub mod firmware {
    pub use crate::game::{PanelGame, Shelf};
    pub use crate::games::*;
    pub use crate::memory::{EEPROM_BYTES, Eeprom, Keeper, MOST_SAVED_BYTES};
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/console.md")]
struct Manual;
