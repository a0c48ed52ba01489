//! Counting cards: systems, the plays that a count changes, and what betting by it wins.

pub mod by_count;
pub mod count;
pub mod counter;
pub mod frequencies;
pub mod indices;
pub mod quality;
pub mod ramp;
pub mod search;
pub mod standards;
pub mod system;
