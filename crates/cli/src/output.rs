//! A command's result, as a readable table or as JSON.

use crate::Outcome;
use arcade_rules::Card;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Format {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Format {
    pub fn is_json(&self) -> bool {
        self.json
    }

    pub fn print(&self, json: impl Serialize, readable: impl AsRef<str>) -> Outcome {
        if self.json {
            writeln!(io::stdout(), "{}", serde_json::to_string(&json)?)?;
        } else {
            writeln!(io::stdout(), "{}", readable.as_ref().trim_end())?;
        }
        Ok(())
    }
}

/// Cards as JSON lists them.
pub fn names(cards: &[Card]) -> Vec<String> {
    cards.iter().map(Card::to_string).collect()
}

/// Text that cannot command a terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// A standard error, which is unknown, not zero, until two results have differed.
#[derive(Clone, Copy, Serialize)]
pub struct StandardError(Option<f64>);

impl StandardError {
    pub fn new(error: f64) -> StandardError {
        StandardError((error > 0.0).then_some(error))
    }

    pub fn written(self, write: impl Fn(f64) -> String) -> String {
        self.0.map_or("unknown: the run is too short".into(), write)
    }
}
