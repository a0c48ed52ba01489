//! Local storage, under the arcade's prefix.

use leptos::prelude::window;
use web_sys::Storage;

/// Every site under one GitHub account shares an origin, and so a storage area.
const PREFIX: &str = "card-arcade:";

fn area() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn is_blocked() -> bool {
    area().is_none_or(|area| area.get_item(PREFIX).is_err())
}

pub fn read(name: &str) -> Option<String> {
    area()?.get_item(&[PREFIX, name].concat()).ok()?
}

/// Returns whether the text reached storage. If not, nothing has changed.
pub fn write(name: &str, text: &str) -> bool {
    area().is_some_and(|area| area.set_item(&[PREFIX, name].concat(), text).is_ok())
}

pub fn remove(name: &str) {
    if let Some(area) = area() {
        _ = area.remove_item(&[PREFIX, name].concat());
    }
}

/// The name of everything stored, in order.
pub fn names() -> Vec<String> {
    let Some(area) = area() else {
        return Vec::new();
    };
    let keys = (0..area.length().unwrap_or(0)).filter_map(|place| area.key(place).ok()?);
    let mut names: Vec<String> = keys
        .filter_map(|key| Some(key.strip_prefix(PREFIX)?.into()))
        .collect();
    names.sort();
    names
}
