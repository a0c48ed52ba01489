//! Tasks that outlive their page.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, closure::Closure};

/// Runs `task` once the pending changes have reached the DOM. It must not touch a signal,
/// because the page may have closed by then.
pub fn after_render(task: impl FnOnce() + 'static) {
    later(0, Box::new(task));
}

/// A timer that cannot be cancelled. It frees itself when it fires, as a forgotten gloo one does not.
pub(crate) fn later(milliseconds: i32, task: Box<dyn FnOnce()>) {
    let task = Closure::once_into_js(task);
    _ = window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(task.unchecked_ref(), milliseconds);
}
