//! Saves that storage would not take. They stay in the tab, and are offered again.

use super::{set_aside, storage};
use crate::browser::notice;
use std::cell::RefCell;

#[derive(Clone)]
struct Unsaved {
    name: String,
    text: String,
    /// What storage held when this went its own way.
    parent: Option<String>,
    /// Whether the parent is unreadable, and so must be set aside before it is written over.
    must_keep_parent: bool,
}

thread_local! {
    static ALL: RefCell<Vec<Unsaved>> = const { RefCell::new(Vec::new()) };
}

fn find(name: &str) -> Option<Unsaved> {
    ALL.with_borrow(|all| all.iter().find(|unsaved| unsaved.name == name).cloned())
}

fn forget(name: &str) {
    ALL.with_borrow_mut(|all| all.retain(|unsaved| unsaved.name != name));
}

fn is_failing() -> bool {
    !ALL.with_borrow(Vec::is_empty)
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
            forget(name);
            report();
        }
        None => {}
    }
    stored
}

/// Stores the text, or else keeps it in the tab.
pub fn write(name: &str, text: &str, stored_is_unreadable: bool) {
    let must_keep_parent =
        stored_is_unreadable || find(name).is_some_and(|unsaved| unsaved.must_keep_parent);
    let has_made_way = !must_keep_parent
        || storage::read(name).is_none_or(|parent| set_aside::keep(name, &parent).is_some());
    let was_failing = is_failing();
    forget(name);
    if !(has_made_way && storage::write(name, text)) {
        let unsaved = Unsaved {
            name: name.into(),
            text: text.into(),
            parent: storage::read(name),
            must_keep_parent,
        };
        ALL.with_borrow_mut(|all| all.push(unsaved));
    }
    // Once for each spell of failure and each page, not after every card.
    if was_failing != is_failing() {
        report();
    }
}

pub fn remove(name: &str) {
    forget(name);
    storage::remove(name);
}

pub fn names() -> Vec<String> {
    ALL.with_borrow(|all| all.iter().map(|unsaved| unsaved.name.clone()).collect())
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
    notice::set_condition(if is_failing() { &warning } else { "" });
}
