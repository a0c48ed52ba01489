//! What is kept in the browser. docs/saves.md describes the format.

mod blackjack;
mod catalogue;
mod console;
mod draw;
mod envelope;
mod record;
mod skill;
mod slot;
pub mod storage;

pub use blackjack::BlackjackSave;
pub use catalogue::check;
pub use console::ConsoleSave;
pub use draw::{DrawSave, PlayedHand};
pub use envelope::{Envelope, Saved, Summary, Unreadable};
pub use record::Record;
pub use skill::Skill;
pub use slot::{CHANGED_ELSEWHERE, SET_ASIDE, Slot, summary};
