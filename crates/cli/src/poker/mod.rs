//! The Five Card Draw commands.

mod matches;
mod showdown;
mod side;

use crate::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Compare poker hands: reads lines such as "As Ks Qs Js Ts vs 2c 2d 2h 2s 3c" from standard input
    Showdown,
    /// Play two poker strategies against each other, with the stacks reset every hand
    Match(matches::Arguments),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Showdown => showdown::run(),
            Command::Match(arguments) => arguments.run(),
        }
    }
}

/// An average amount, such as `-$2.1350`.
fn dollars(amount: f64) -> String {
    let sign = if amount < 0.0 { '-' } else { '+' };
    format!("{sign}${:.4}", amount.abs())
}
