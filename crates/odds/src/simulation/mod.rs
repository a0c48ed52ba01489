//! Rounds dealt at random, by the million.

pub mod batch;
pub mod betting;
pub mod company;
pub mod cut_card;
pub mod lengths;
pub mod policy;
pub mod results;
pub mod round;
pub mod run_size;
pub mod shoe;
pub mod simulator;
pub mod states;
pub mod strategy;
pub mod visit;
