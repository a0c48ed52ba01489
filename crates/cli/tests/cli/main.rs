//! The `arcade` command, run as a user would.

mod advise;
mod arcade;
mod bots;
mod charts;
mod counting;
mod data;
mod files;
mod json;
mod odds;
mod panel;
mod poker;
mod poker_table;
mod replay;
mod showdown;
mod teaching;
mod video;
