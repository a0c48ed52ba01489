//! What is kept in the browser. docs/saves.md describes the format.

mod backlog;
mod envelope;
mod kind;
mod recent;
mod record;
pub mod set_aside;
mod slot;
pub mod storage;
mod unsaved;

pub use backlog::{Backlog, Unpriced};
pub use envelope::{Envelope, Saved, Summary, Unreadable, decode};
pub use kind::SaveKind;
pub use recent::Recent;
pub use record::{HandId, Record};
pub use slot::{Lodging, Slot, everything, follow, peek, peek_start, summary, text, update};
pub use unsaved::retry_unsaved;
