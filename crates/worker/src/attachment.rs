//! The one large file that jobs need: the solved strategy.

use std::cell::Cell;

thread_local! {
    static ATTACHED: Cell<&'static [u8]> = const { Cell::new(&[]) };
}

/// Keeps the file for as long as the worker runs.
pub fn attach(file: Vec<u8>) {
    ATTACHED.set(file.leak());
}

/// Empty until it has come.
pub fn attached() -> &'static [u8] {
    ATTACHED.get()
}
