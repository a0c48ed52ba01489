//! The Blackjack commands.

mod replay;
mod rules;

use crate::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play one Blackjack round from a stacked shoe
    Replay(replay::Replay),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Replay(command) => command.run(),
        }
    }
}
