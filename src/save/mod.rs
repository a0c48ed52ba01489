//! What is kept in the browser. docs/saves.md describes the format.

mod blackjack;
mod envelope;
mod record;
mod slot;
pub mod storage;

pub use blackjack::BlackjackSave;
pub use envelope::{Envelope, Saved, Summary, Unreadable};
pub use record::Record;
pub use slot::{SET_ASIDE, Slot, summary};
