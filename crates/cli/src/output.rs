//! A command's result, as a readable table or as JSON.

use crate::Outcome;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Format {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Format {
    pub fn print(&self, json: serde_json::Value, readable: impl AsRef<str>) -> Outcome {
        if self.json {
            writeln!(io::stdout(), "{json}")?;
        } else {
            writeln!(io::stdout(), "{}", readable.as_ref().trim_end())?;
        }
        Ok(())
    }
}
