//! The coach's advice and prices.

mod advice;
mod chances;
mod play_outs;
mod poker_table;
mod reasons;
mod table;
