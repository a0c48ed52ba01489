//! Leaving nothing behind at Ctrl-C.

use crate::{bot, file};
use std::{process, sync::Once};

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// From now on, Ctrl-C tidies up files and programs before it ends the run.
pub fn tidy_first() {
    static HANDLER: Once = Once::new();
    let stop = || {
        file::abandon_all();
        bot::stop_all();
        process::exit(INTERRUPTED);
    };
    HANDLER.call_once(|| _ = ctrlc::set_handler(stop));
}
