//! Local storage, with a stand-in for when it is blocked or full.

use js_sys::{Map, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Storage;

/// Every site under one GitHub account shares an origin, and so a storage area.
const PREFIX: &str = "card-arcade:";

fn area() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

/// What could not be stored. It hangs on the window so that every page's module sees it.
fn unsaved() -> Map {
    let name = "cardArcadeUnsaved".into();
    let existing = Reflect::get(&window(), &name)
        .ok()
        .and_then(|map| map.dyn_into().ok());
    existing.unwrap_or_else(|| {
        let map = Map::new();
        _ = Reflect::set(&window(), &name, &map);
        map
    })
}

pub fn is_blocked() -> bool {
    area().is_none_or(|area| area.get_item(PREFIX).is_err())
}

pub fn read(name: &str) -> Option<String> {
    let stored = || area()?.get_item(&[PREFIX, name].concat()).ok()?;
    unsaved().get(&name.into()).as_string().or_else(stored)
}

/// Whether [`read`] gives something that lasts only until the tab closes.
pub fn is_unsaved(name: &str) -> bool {
    unsaved().has(&name.into())
}

/// Returns whether the text reached storage. If not, nothing has changed.
pub fn write(name: &str, text: &str) -> bool {
    let written = area().is_some_and(|area| area.set_item(&[PREFIX, name].concat(), text).is_ok());
    if written {
        unsaved().delete(&name.into());
    }
    written
}

/// Keeps the text until the tab closes, leaving storage as it is.
pub fn keep_in_tab(name: &str, text: &str) {
    unsaved().set(&name.into(), &text.into());
}

pub fn remove(name: &str) {
    unsaved().delete(&name.into());
    if let Some(area) = area() {
        _ = area.remove_item(&[PREFIX, name].concat());
    }
}

/// The name of everything that [`read`] can give, in order.
pub fn names() -> Vec<String> {
    let mut names = Vec::new();
    unsaved().for_each(&mut |_, name| names.extend(name.as_string()));
    if let Some(area) = area() {
        let keys = (0..area.length().unwrap_or(0)).filter_map(|place| area.key(place).ok()?);
        names.extend(keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())));
    }
    names.sort();
    names.dedup();
    names
}
