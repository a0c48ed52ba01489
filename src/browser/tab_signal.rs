//! News of a change to something that outlives every page.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source};

/// Leptos leaves a removed view subscribed to all that it read. This signal lets go of it.
#[derive(Default)]
pub struct TabSignal(ArcRwSignal<()>);

impl TabSignal {
    pub fn track(&self) {
        if let Some(reader) = Observer::get() {
            self.0.track();
            let signal = self.0.clone();
            on_cleanup(move || signal.remove_subscriber(&reader));
        }
    }

    pub fn notify(&self) {
        self.0.notify();
    }
}
