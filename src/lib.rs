//! What the web app's pages share. Each page is a binary under `src/bin`, so that a visitor
//! downloads only what the current page needs; this library is internal to them.

pub mod blackjack;
pub mod chart;
pub mod download;
pub mod draw;
pub mod focus;
pub mod link;
pub mod notice;
pub mod page;
pub mod preferences;
pub mod presenter;
pub mod save;
pub mod sound;
pub mod strategy;
pub mod timer;
pub mod widget;
pub mod worker;

mod keys;
