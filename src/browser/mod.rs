//! The browser's services, as the pages want them.

pub mod boot;
pub mod download;
pub mod file;
pub mod focus;
pub mod history;
pub mod keeping;
pub mod lazy;
pub mod link;
pub mod memory;
pub mod notice;
pub mod tab_signal;
pub mod timer;
pub mod worker;

use leptos::prelude::*;

/// Listens to a window event until the page closes.
pub fn listen(event: &'static str, handler: impl Fn(web_sys::Event) + 'static) {
    let handler: Box<dyn Fn(web_sys::Event)> = Box::new(handler);
    let handle = window_event_listener_untyped(event, handler);
    on_cleanup(move || handle.remove());
}
