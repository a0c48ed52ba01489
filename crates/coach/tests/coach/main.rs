//! The coach's advice and prices.

mod advice;
mod chances;
mod play_outs;
mod reasons;
mod table;
