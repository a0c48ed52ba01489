//! What a page is in the middle of, kept for when the visitor comes back to it by the history.
//! It lasts until the tab is reloaded.

use super::boot;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

pub fn recall<T: DeserializeOwned>(name: &str) -> Option<T> {
    postcard::from_bytes(&boot::recall(name)?).ok()
}

pub fn remember(name: &str, value: &impl Serialize) {
    boot::remember(name, &postcard::to_allocvec(value).unwrap_or_default());
}

/// A signal that takes up where it was when the page was left.
pub fn remembered<T>(name: &'static str, first: T) -> RwSignal<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let signal = RwSignal::new(recall(name).unwrap_or(first));
    on_cleanup(move || _ = signal.try_with_untracked(|value| remember(name, value)));
    signal
}
