//! The strategies that the command line can seat.

use crate::Outcome;
use arcade_dealers::{Baseline, Dealer, Easy, House};
use clap::ValueEnum;
use std::fmt;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Side {
    /// Loose and readable
    Easy,
    /// Sound and human-like
    House,
    /// Checks and calls
    AlwaysCall,
    /// Bets or raises the most it may
    AlwaysBet,
    /// Any legal action
    Random,
}

impl Side {
    pub fn seat(self) -> Outcome<Box<dyn Dealer + Sync>> {
        Ok(match self {
            Side::Easy => Box::new(Easy),
            Side::House => Box::new(House),
            Side::AlwaysCall => Box::new(Baseline::AlwaysCall),
            Side::AlwaysBet => Box::new(Baseline::AlwaysBet),
            Side::Random => Box::new(Baseline::Random),
        })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}
