//! `arcade panel` and `arcade console`: the two ends of a serial line.

mod console;
mod emulator;
mod finger;
mod line;
mod png_file;
#[cfg(unix)]
mod pty;

use crate::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run an emulated Nextion panel, for the console or your own code to drive
    #[command(after_help = finger::HELP)]
    Panel(emulator::Args),
    /// Run the console, driving a real or emulated Nextion panel
    Console(console::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Panel(args) => args.run(),
            Command::Console(args) => args.run(),
        }
    }
}
