//! The web app. Each binary under `src/bin` links only the pages that it names, so a visitor
//! downloads what the current page needs. This library is internal to them.
//!
//! Each layer uses only those before it: `browser`, `save`, `shell`, `widget`, then the pages.

pub mod browser;
pub mod save;
pub mod shell;
pub mod widget;

pub mod chart;
pub mod page;
pub mod record;

pub mod games;
pub mod lab;
pub mod lobby;
pub mod panel;
pub mod settings;
pub mod train;
