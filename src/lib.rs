//! The web app. This library is internal to `main.rs` and the tests.
//!
//! Each layer uses only those before it: `browser`, `save`, `shell`, `widget`, then the pages.

pub mod browser;
pub mod save;
pub mod shell;
pub mod widget;

mod chart;
mod ledger;
pub mod page;
mod record;

pub mod games;
mod kids;
mod lab;
mod lobby;
pub mod panel;
mod router;
pub mod settings;
mod train;

pub use router::start;
