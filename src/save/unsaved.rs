//! Saves that storage would not take. They stay in the tab, and are offered again.

use super::{set_aside, storage};
use crate::browser::{boot::TAB, notice};
use js_sys::{Array, Map};
use wasm_bindgen::{JsCast, JsValue};

struct Unsaved {
    text: String,
    /// What storage held when this went its own way.
    parent: Option<String>,
    /// Whether the parent is unreadable, and so must be set aside before it is written over.
    must_keep_parent: bool,
}

fn all() -> Map {
    let name = JsValue::from("unsaved");
    TAB.with(|tab| {
        if !tab.has(&name) {
            tab.set(&name, &Map::new());
        }
        tab.get(&name).unchecked_into()
    })
}

fn find(name: &str) -> Option<Unsaved> {
    let fields: Array = all().get(&name.into()).dyn_into().ok()?;
    Some(Unsaved {
        text: fields.get(0).as_string()?,
        parent: fields.get(1).as_string(),
        must_keep_parent: fields.get(2).is_truthy(),
    })
}

/// The save as this tab knows it. If another tab has stored the same game since, that one goes on,
/// and this tab's is set aside.
pub fn read(name: &str) -> Option<String> {
    let stored = storage::read(name);
    match find(name) {
        Some(unsaved) if unsaved.parent == stored => return Some(unsaved.text),
        Some(unsaved) => {
            let fate = set_aside::keep(name, &unsaved.text)
                .map_or("could not be kept", |_| "are set aside in Settings");
            notice::warn(format!(
                "Another tab has gone on with this game. The hands that this tab could not save {fate}."
            ));
            all().delete(&name.into());
            report();
        }
        None => {}
    }
    stored
}

/// Stores the text, or else keeps it in the tab.
pub fn write(name: &str, text: &str, stored_is_unreadable: bool) {
    let parent = storage::read(name);
    let must_keep_parent =
        stored_is_unreadable || find(name).is_some_and(|unsaved| unsaved.must_keep_parent);
    let has_made_way = !must_keep_parent
        || parent
            .as_ref()
            .is_none_or(|parent| set_aside::keep(name, parent).is_some());
    let was_failing = all().size() > 0;
    if has_made_way && storage::write(name, text) {
        all().delete(&name.into());
    } else {
        all().set(
            &name.into(),
            &Array::of3(&text.into(), &parent.into(), &must_keep_parent.into()),
        );
    }
    // Once for each spell of failure and each page, not after every card.
    if was_failing != (all().size() > 0) {
        report();
    }
}

pub fn names() -> Vec<String> {
    all()
        .keys()
        .into_iter()
        .flatten()
        .filter_map(|name| name.as_string())
        .collect()
}

/// Offers storage all that it refused, and warns if it still does.
pub fn retry_unsaved() {
    for name in names() {
        if let Some(text) = read(&name) {
            write(&name, &text, false);
        }
    }
    report();
}

fn report() {
    let cause = if storage::is_blocked() {
        "blocked"
    } else {
        "full"
    };
    let warning = format!(
        "Cannot save: this browser's storage is {cause}. You can play on until you close the tab."
    );
    notice::set_condition(if all().size() > 0 { &warning } else { "" });
}
