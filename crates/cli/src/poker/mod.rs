//! The Five Card Draw commands.

mod advise;
mod exploit;
mod habit;
mod matches;
mod plot;
mod showdown;
mod side;
mod solve;
mod table;

use crate::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Compare poker hands: reads lines such as "As Ks Qs Js Ts vs 2c 2d 2h 2s 3c" from standard input
    Showdown,
    /// Advise on one poker decision, and price each action in dollars against a given opponent
    Advise(advise::Arguments),
    /// Play two poker strategies against each other, with the stacks reset every hand
    Match(matches::Arguments),
    /// Measure what the best possible opponent wins from a poker strategy
    Exploit(exploit::Arguments),
    /// Solve Five Card Draw and write a strategy file; takes several minutes
    Solve(solve::Arguments),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Showdown => showdown::run(),
            Command::Advise(arguments) => arguments.run(),
            Command::Match(arguments) => arguments.run(),
            Command::Exploit(arguments) => arguments.run(),
            Command::Solve(arguments) => arguments.run(),
        }
    }
}

/// An average amount, such as `-$2.1350`.
fn dollars(amount: f64) -> String {
    let sign = if amount < 0.0 { '-' } else { '+' };
    format!("{sign}${:.4}", amount.abs())
}
