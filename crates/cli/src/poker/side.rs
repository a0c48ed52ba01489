//! The strategies that the command line can seat.

use super::habit::{AlwaysPat, FoldToRaise, NeverBluff};
use crate::Outcome;
use arcade_coach::{Lesson, Rival, RivalError};
use arcade_dealers::{Baseline, Dealer, STRATEGY, Solved};
use arcade_rules::Chips;
use arcade_rules::poker::{ANTE, BET_STEP, BySeat, STARTING_STACK, Seat};
use clap::ValueEnum;
use std::path::{Path, PathBuf};
use std::{fmt, fs::File, io::Read, str::FromStr};

#[derive(Clone, Copy)]
pub enum Side {
    Dealer(Rival),
    Habit(Habit),
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Habit {
    AlwaysCall,
    AlwaysBet,
    Random,
    AlwaysPat,
    NeverBluff,
    FoldToRaise,
    Lesson,
}

pub fn choices() -> String {
    let habits = Habit::value_variants().iter();
    let habits: Vec<_> = habits
        .map(|&habit| Side::Habit(habit).to_string())
        .collect();
    format!(
        "easy, house, solved, custom:loose=8,bold=5,bluff=2, {}",
        habits.join(", ")
    )
}

impl Side {
    pub fn seat<'a>(self, solved: Solved<'a>) -> Box<dyn Dealer + Sync + 'a> {
        match self {
            Side::Dealer(rival) => rival.dealer(solved),
            Side::Habit(Habit::AlwaysCall) => Box::new(Baseline::AlwaysCall),
            Side::Habit(Habit::AlwaysBet) => Box::new(Baseline::AlwaysBet),
            Side::Habit(Habit::Random) => Box::new(Baseline::Random),
            Side::Habit(Habit::AlwaysPat) => Box::new(AlwaysPat),
            Side::Habit(Habit::NeverBluff) => Box::new(NeverBluff(solved)),
            Side::Habit(Habit::FoldToRaise) => Box::new(FoldToRaise(solved)),
            Side::Habit(Habit::Lesson) => Box::new(Lesson),
        }
    }
}

impl FromStr for Side {
    type Err = String;

    fn from_str(text: &str) -> Result<Side, String> {
        match (text.parse(), Habit::from_str(text.trim(), true)) {
            (Ok(rival), _) => Ok(Side::Dealer(rival)),
            (_, Ok(habit)) => Ok(Side::Habit(habit)),
            (Err(RivalError::Slider(cause)), _) => Err(cause.to_string()),
            _ => Err(format!("choose from {}", choices())),
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Side::Dealer(rival) => rival.fmt(f),
            Side::Habit(habit) => f.pad(habit.to_possible_value().ok_or(fmt::Error)?.get_name()),
        }
    }
}

#[derive(Clone, Copy, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SeatName {
    First,
    Second,
}

impl From<SeatName> for Seat {
    fn from(name: SeatName) -> Seat {
        Seat::BOTH[name as usize]
    }
}

impl From<Seat> for SeatName {
    fn from(seat: Seat) -> SeatName {
        [SeatName::First, SeatName::Second][seat as usize]
    }
}

pub fn parse_stack(text: &str) -> Result<Chips, String> {
    let stack = text.parse::<Chips>().map_err(|cause| cause.to_string())?;
    let most = STARTING_STACK + STARTING_STACK - ANTE;
    ((ANTE..=most).contains(&stack) && stack.is_multiple_of(BET_STEP))
        .then_some(stack)
        .ok_or(format!(
            "a stack is {ANTE} to {most}, in steps of {BET_STEP}"
        ))
}

/// One seat has `stack`, and the other the rest.
pub fn stacks(seat: Seat, stack: Chips) -> BySeat<Chips> {
    let rest = STARTING_STACK + STARTING_STACK - stack;
    BySeat::from_fn(|whose| if whose == seat { stack } else { rest })
}

const LARGEST_FILE_MB: u64 = 16;

#[derive(clap::Args)]
pub struct Strategy {
    /// A file from `arcade solve`, for solved to play in place of the one built in
    #[arg(long, value_name = "FILE")]
    strategy: Option<PathBuf>,
}

impl Strategy {
    pub fn files(&self) -> Vec<&Path> {
        self.strategy.as_deref().into_iter().collect()
    }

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
