//! The `arcade` command.

mod arguments;
mod blackjack;
mod bot;
mod file;
mod interrupt;
mod output;
mod panel;
mod poker;
mod poker_table;
mod progress;
mod rows;
mod sheet;
mod video;

use clap::Parser;
use std::{error::Error, io, process::ExitCode};

/// A command fails with a message that names the cause.
type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Card Arcade on the command line: Blackjack, Five Card Draw, video poker and the Nextion console.
#[derive(Parser)]
#[command(name = "arcade", version)]
enum Command {
    #[command(flatten)]
    Blackjack(blackjack::Command),
    #[command(flatten)]
    Poker(poker::Command),
    /// Play one hand at a poker table of two to six seats, from given cards and actions
    #[command(name = "poker")]
    PokerTable(poker_table::Arguments),
    /// Video poker: a pay table's exact return, or the value of each hold
    Video(video::Arguments),
    #[command(flatten)]
    Panel(panel::Command),
}

fn main() -> ExitCode {
    let outcome = match arguments::parse() {
        Command::Blackjack(command) => command.run(),
        Command::Poker(command) => command.run(),
        Command::PokerTable(command) => command.run(),
        Command::Video(command) => command.run(),
        Command::Panel(command) => command.run(),
    };
    match outcome {
        Err(error) if !is_closed_pipe(error.as_ref()) => {
            eprintln!("error: {}", output::printable(&error.to_string()));
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

/// `arcade … | head` is not a failure.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
