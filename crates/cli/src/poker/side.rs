//! The strategies that the command line can seat.

use super::habit::{AlwaysPat, FoldToRaise, NeverBluff};
use crate::Outcome;
use arcade_dealers::{Baseline, Dealer, Easy, House, STRATEGY, Solved};
use clap::ValueEnum;
use std::{fmt, fs::File, io::Read, path::PathBuf};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Side {
    /// Loose and readable
    Easy,
    /// Sound and human-like
    House,
    /// The solver's strategy
    Solved,
    /// Checks and calls
    AlwaysCall,
    /// Bets or raises the most it may
    AlwaysBet,
    /// Any legal action
    Random,
    /// Like always-bet, but never draws
    AlwaysPat,
    /// Like solved, but never bets or raises with less than a pair of jacks
    NeverBluff,
    /// Like solved, but folds to every raise
    FoldToRaise,
}

impl Side {
    pub fn seat<'a>(self, solved: Solved<'a>) -> Box<dyn Dealer + Sync + 'a> {
        match self {
            Side::Easy => Box::new(Easy),
            Side::House => Box::new(House),
            Side::Solved => Box::new(solved),
            Side::AlwaysCall => Box::new(Baseline::AlwaysCall),
            Side::AlwaysBet => Box::new(Baseline::AlwaysBet),
            Side::Random => Box::new(Baseline::Random),
            Side::AlwaysPat => Box::new(AlwaysPat),
            Side::NeverBluff => Box::new(NeverBluff(solved)),
            Side::FoldToRaise => Box::new(FoldToRaise(solved)),
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

const LARGEST_FILE_MB: u64 = 16;

#[derive(clap::Args)]
pub struct Strategy {
    /// A file from `arcade solve`, for solved to play in place of the one built in
    #[arg(long, value_name = "FILE")]
    strategy: Option<PathBuf>,
}

impl Strategy {
    /// `bytes` holds the file, if one was named.
    pub fn load<'a>(&self, bytes: &'a mut Vec<u8>) -> Outcome<Solved<'a>> {
        let Some(path) = &self.strategy else {
            return Ok(Solved::from_bytes(STRATEGY)?);
        };
        let refusal = |cause: &dyn fmt::Display| format!("cannot use {path:?}: {cause}");
        let limit = LARGEST_FILE_MB * 1_000_000;
        let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(bytes));
        if read.map_err(|cause| refusal(&cause))? as u64 > limit {
            return Err(refusal(&format!("it is over {LARGEST_FILE_MB} MB")).into());
        }
        Ok(Solved::from_bytes(bytes).map_err(|cause| refusal(&cause))?)
    }
}
