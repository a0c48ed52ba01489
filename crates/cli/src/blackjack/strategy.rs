//! The `--strategy` flag.

use super::chart_file;
use crate::{Outcome, bot};
use arcade_odds::{Analysis, Chart, Habit, Simulator};
use std::path::{Path, PathBuf};
use std::{fmt, fs::File, io, str::FromStr};

pub const HELP: &str = "best (for the cards in the hand), chart, stand-on:N, copy-dealer, \
                        never-bust, never-double, or a file as `arcade chart --csv` writes it";

#[derive(Clone, PartialEq)]
pub enum Strategy {
    Best,
    Habit(Habit),
    File(PathBuf),
    Program(String),
}

impl FromStr for Strategy {
    type Err = String;

    fn from_str(text: &str) -> Result<Strategy, String> {
        if let Some(command) = bot::command_in(text) {
            return command.map(Strategy::Program);
        }
        match text.parse() {
            Ok(habit) => Ok(Strategy::Habit(habit)),
            _ if text.trim().eq_ignore_ascii_case("best") => Ok(Strategy::Best),
            Err(cause) if text.to_ascii_lowercase().starts_with("stand-on:") => {
                Err(cause.to_string())
            }
            _ => Ok(Strategy::File(text.into())),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Strategy::Best => f.write_str("best"),
            Strategy::Habit(habit) => habit.fmt(f),
            Strategy::File(path) => write!(f, "{path:?}"),
            Strategy::Program(command) => write!(f, "exec:{}", command.escape_debug()),
        }
    }
}

impl Strategy {
    /// `None` for the best play, which is finer than any chart.
    pub fn chart(&self, analysis: &Analysis) -> Outcome<Option<Chart>> {
        let path = match self {
            Strategy::Best => return Ok(None),
            Strategy::Habit(habit) => {
                return Ok(Some(habit.chart(analysis.rules(), &analysis.chart())));
            }
            Strategy::Program(_) => Err("a program can only be played: use arcade simulate")?,
            Strategy::File(path) => path,
        };
        let chart = match File::open(path) {
            Ok(file) => chart_file::read(file, &analysis.chart()),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                Err(format!("there is no such file. A strategy is {HELP}").into())
            }
            Err(cause) => Err(cause.into()),
        };
        Ok(Some(chart.map_err(|cause| {
            format!("cannot use {path:?}: {cause}")
        })?))
    }

    /// A player of this strategy, and the exact edge against it.
    pub fn simulator(&self, analysis: &Analysis) -> Outcome<(Simulator, f64)> {
        Ok(match self.chart(analysis)? {
            Some(chart) => (
                Simulator::following(analysis, &chart),
                analysis.house_edge_following(&chart),
            ),
            None => (Simulator::new(analysis), analysis.house_edge()),
        })
    }

    /// The files that it may read.
    pub fn files(&self) -> Vec<&Path> {
        match self {
            Strategy::File(path) => vec![path],
            Strategy::Program(command) => bot::files_in(command).collect(),
            _ => Vec::new(),
        }
    }
}
