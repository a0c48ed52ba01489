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
pub mod sitting;

mod daily;
pub mod games;
mod kids;
mod lab;
mod lobby;
pub mod panel;
mod ratings;
mod router;
pub mod settings;
mod tour;
mod train;

pub use router::start;
