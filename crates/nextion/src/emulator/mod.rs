//! An emulated panel: bytes and touches go in; bytes and pixels come out.
//!
//! ```
//! use arcade_nextion::emulator::{Layout, Panel};
//!
//! let layout: Layout = "
//!     nextion-layout 1
//!     panel NX3224T024_011R
//!     font 0 height=24
//!     page main bco=BLUE
//!     number n0 x=10 y=10 w=100 h=30 send=release
//! ".parse()?;
//! let mut panel = Panel::new(layout);
//! assert_eq!(panel.take_output(), b"\0\0\0\xff\xff\xff\x88\xff\xff\xff");
//!
//! panel.receive(b"n0.val=-2\xff\xff\xffget n0.val\xff\xff\xff");
//! assert_eq!(panel.take_output(), b"\x71\xfe\xff\xff\xff\xff\xff\xff");
//!
//! panel.press(20, 20);
//! panel.release();
//! assert_eq!(panel.take_output(), b"\x65\x00\x01\x00\xff\xff\xff");
//! assert_eq!(panel.pixels()[0], 31);
//! # Ok::<(), arcade_nextion::emulator::LayoutError>(())
//! ```

mod component;
mod conversion;
mod drawing;
mod expression;
mod font;
mod input;
mod instruction;
mod layout;
mod layout_line;
mod machine;
mod paint;
mod panel;
mod picture;
mod quirk;
mod screen;
mod shape;
mod syntax;
mod system;
mod variable;
mod wire;

pub use layout::{Layout, LayoutError};
pub use panel::{Panel, Timing};
pub use picture::Picture;
pub use quirk::Quirk;
pub use wire::Wire;
