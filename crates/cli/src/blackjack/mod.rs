//! The Blackjack commands.

mod betting;
mod chart;
mod count;
mod histogram;
mod indices;
mod odds;
mod replay;
mod rounds;
mod rules;
mod run;
mod simulate;
mod strategy;

use crate::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play one Blackjack round from a stacked shoe
    Replay(replay::Replay),
    /// Work out the exact house edge, or the value of each move with one hand
    Odds(odds::Arguments),
    /// Print the basic-strategy chart
    Chart(chart::Arguments),
    /// Play many rounds with flat bets and the best play, your own chart or your program
    Simulate(simulate::Arguments),
    /// Compare flat bets, Martingale, Paroli and d'Alembert on the same cards
    Betting(betting::Arguments),
    /// Derive the plays that change with the count, for any rules and counting system
    Indices(indices::Arguments),
    /// Play many rounds as a card counter, with a bet ramp or the best one for a spread
    Count(count::Arguments),
    /// Count the cards that it takes to pass 21
    Histogram(histogram::Arguments),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Replay(command) => command.run(),
            Command::Odds(command) => command.run(),
            Command::Chart(command) => command.run(),
            Command::Simulate(command) => command.run(),
            Command::Betting(command) => command.run(),
            Command::Indices(command) => command.run(),
            Command::Count(command) => command.run(),
            Command::Histogram(command) => command.run(),
        }
    }
}
