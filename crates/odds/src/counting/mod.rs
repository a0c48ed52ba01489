//! Counting cards: systems, the plays that a count changes, and what betting by it wins.

pub mod by_count;
pub mod count;
pub mod counter;
pub mod earnings;
pub mod frequencies;
pub mod indices;
pub mod quality;
pub mod ramp;
pub mod ramp_text;
pub mod search;
pub mod standards;
pub mod system;
