//! The `--strategy` flag.

use crate::{Outcome, bot};
use arcade_odds::{Analysis, Chart, Edge, Habit, Reading, Simulator};
use std::path::{Path, PathBuf};
use std::{
    fmt,
    fs::File,
    io::{self, Read},
    str::FromStr,
};

pub const HELP: &str = "best (for the cards in the hand), chart, stand-on:N, copy-dealer, \
                        never-bust, never-double, or a file that holds a chart";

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
            Ok(file) => read(file, analysis),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                Err(format!("there is no such file. A strategy is {HELP}").into())
            }
            Err(cause) => Err(cause.into()),
        };
        let reading = chart.map_err(|cause| format!("cannot use {path:?}: {cause}"))?;
        (reading.notes.iter()).for_each(|note| eprintln!("note: {note}"));
        Ok(Some(reading.chart))
    }

    /// A player of this strategy, and the edge against it.
    pub fn simulator(&self, analysis: &Analysis) -> Outcome<(Simulator, Edge)> {
        Ok(match self.chart(analysis)? {
            Some(chart) => (
                Simulator::following(analysis, &chart),
                analysis.edge_following(&chart),
            ),
            None => (Simulator::new(analysis), analysis.edge()),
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

fn read(file: File, analysis: &Analysis) -> Outcome<Reading> {
    let mut bytes = Vec::new();
    // In UTF-16, a letter is two bytes.
    (file.take(2 * Reading::LONGEST as u64 + 4)).read_to_end(&mut bytes)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    Ok(Reading::of(&text, analysis.rules(), &analysis.chart())?)
}
