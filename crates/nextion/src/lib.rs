//! The serial protocol of Nextion touch displays, without `std` or allocation, and behind the
//! `emulator` feature a panel that speaks it.
//!
//! ```
//! use arcade_nextion::{Decoder, Reply};
//!
//! let mut decoder = Decoder::<80>::new();
//! let mut numbers = Vec::new();
//! // A frame may be split anywhere, and its data may look like its terminator.
//! for chunk in [&b"\x71\xfb\xff\xff"[..], b"\xff\xff\xff\xff"] {
//!     decoder.feed(chunk, |reply| {
//!         if let Reply::Number(number) = reply {
//!             numbers.push(number);
//!         }
//!     });
//! }
//! assert_eq!(numbers, [-5]);
//! ```
#![cfg_attr(not(feature = "emulator"), no_std)]
#![warn(missing_docs)]

mod decoder;
mod device;
#[cfg(feature = "emulator")]
pub mod emulator;
mod reply;

pub use decoder::Decoder;
pub use device::{BAUD_RATES, BUFFER_BYTES, DEFAULT_BAUD, END, rgb565, screen_size};
pub use reply::{Failure, Reply};
