//! Reading the command line, in the same way for every command.

use crate::output::printable;
use clap::{Arg, Command, Parser, ValueHint};
use std::env;

/// Exits with a message if the arguments are wrong.
pub fn parse<T: Parser>() -> T {
    let mut command = T::command().mut_subcommands(|command| command.mut_args(allow_minus));
    let matches = command.try_get_matches_from_mut(env::args_os());
    let parsed = matches.and_then(|matches| T::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| harmless(command).unwrap_or(error).exit())
}

/// So that `--stack -10` is refused as an amount, not as a flag. A path may be a forgotten value.
fn allow_minus(argument: Arg) -> Arg {
    let is_path = argument.get_value_hint() != ValueHint::Unknown;
    match argument.get_action().takes_values() && !is_path {
        true => argument.allow_hyphen_values(true),
        false => argument,
    }
}

/// clap quotes a bad argument as it is, so the error to show is that of the printable arguments.
fn harmless(command: Command) -> Option<clap::Error> {
    let arguments = env::args_os().map(|argument| printable(&argument.to_string_lossy()));
    command.try_get_matches_from(arguments).err()
}
