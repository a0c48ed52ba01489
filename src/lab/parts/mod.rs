//! What the questions' pages are made of.

mod awaited;
pub mod chance;
mod fan;
mod ranking;

pub use awaited::Awaited;
pub use fan::fan;
pub use ranking::{Column, Ranking, Row, Shape, Tone};
