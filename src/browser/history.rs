//! The browser's history. A visit is one entry in it. An open dialog is a further entry, so that
//! Back closes it.

use super::{listen, tab_signal::TabSignal, timer::later};
use js_sys::{Array, Date, Math};
use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, JsValue};

/// Safari throws past 100 rewrites of the address in 30 seconds. These allow 90.
const REWRITE_MS: f64 = 600.0;
const REWRITES_AT_ONCE: f64 = 40.0;

/// What an entry of the history holds.
#[derive(Clone, Default)]
struct Entry {
    /// Never zero, once a visit has begun.
    visit: u32,
    came_from_arcade: bool,
    dialog: Option<String>,
}

#[derive(Default)]
struct Stay {
    entry: Entry,
    /// From its `#`. The address may lag behind it.
    link: String,
    /// The link of the stay before this one.
    previous: String,
    /// Whether the next arrival is to forget what an earlier stay at its entry left.
    is_restarting: bool,
    /// Whether we have asked to step back out of a dialog's entry, which takes a moment.
    is_leaving_dialog: bool,
    /// When the rewrites so far will have been paid for.
    rewritten_until: f64,
    is_rewrite_due: bool,
}

thread_local! {
    static STAY: RefCell<Stay> = RefCell::default();
    static DIALOG_CHANGED: TabSignal = TabSignal::default();
    static ARRIVE: Cell<fn()> = const { Cell::new(|| ()) };
}

fn address() -> String {
    window().location().hash().unwrap_or_default()
}

fn new_visit() -> u32 {
    (Math::random() * f64::from(u32::MAX)) as u32 | 1
}

fn step_back() {
    _ = window().history().and_then(|history| history.back());
}

impl Entry {
    fn current() -> Option<Entry> {
        let state = window().history().and_then(|history| history.state());
        let fields: Array = state.ok()?.dyn_into().ok()?;
        Some(Entry {
            visit: fields.get(0).as_f64()? as u32,
            came_from_arcade: fields.get(1).is_truthy(),
            dialog: fields.get(2).as_string(),
        })
    }

    fn state(&self) -> JsValue {
        let (visit, dialog) = (self.visit.into(), self.dialog.as_deref().into());
        Array::of3(&visit, &self.came_from_arcade.into(), &dialog).into()
    }

    fn push(&self) {
        _ = window()
            .history()
            .and_then(|history| history.push_state(&self.state(), ""));
    }

    fn replace(&self, link: Option<&str>) {
        let history = window().history();
        _ = history.and_then(|history| history.replace_state_with_url(&self.state(), "", link));
    }
}

/// Calls `arrive` now, and whenever the history moves to another visit.
pub fn follow(arrive: fn()) {
    ARRIVE.set(arrive);
    listen("popstate", move |_| {
        match Entry::current().filter(|entry| entry.visit == visit()) {
            Some(entry) => move_within_visit(entry),
            None => arrive(),
        }
    });
    arrive();
}

fn move_within_visit(entry: Entry) {
    STAY.with_borrow_mut(|stay| {
        if address() != stay.link {
            entry.replace(Some(&stay.link));
        }
        if !std::mem::take(&mut stay.is_leaving_dialog) {
            stay.entry = entry;
        } else if stay.entry.dialog.is_some() {
            stay.entry.push();
        }
    });
    DIALOG_CHANGED.with(TabSignal::notify);
}

/// Takes the current entry as the visit, once the page before has closed.
pub fn begin_visit() {
    STAY.with_borrow_mut(|stay| {
        let known = Entry::current().filter(|_| !stay.is_restarting);
        let entry = known.unwrap_or_else(|| Entry {
            visit: new_visit(),
            came_from_arcade: stay.entry.visit != 0,
            dialog: None,
        });
        *stay = Stay {
            entry: Entry {
                dialog: None,
                ..entry
            },
            link: address(),
            previous: std::mem::take(&mut stay.link),
            rewritten_until: stay.rewritten_until,
            ..Stay::default()
        };
        stay.entry.replace(None);
    });
}

pub(super) fn visit() -> u32 {
    STAY.with_borrow(|stay| stay.entry.visit)
}

/// The link of the open page, from its `#`.
pub fn link() -> String {
    STAY.with_borrow(|stay| stay.link.clone())
}

/// Opens the current link again.
pub fn reopen() {
    later(0, Box::new(ARRIVE.get()));
}

/// Opens the current link as a new visit, which remembers nothing.
pub fn restart() {
    STAY.with_borrow_mut(|stay| stay.is_restarting = true);
    reopen();
}

/// Makes Back lead to `link`, if that is not the page that has just been left.
pub fn put_behind(link: &str) {
    STAY.with_borrow_mut(|stay| {
        if stay.previous != link {
            Entry {
                visit: new_visit(),
                ..stay.entry.clone()
            }
            .replace(Some(link));
            stay.entry.came_from_arcade = true;
            stay.entry.push();
            stay.entry.replace(Some(&stay.link));
        }
    });
}

/// Whether Back leads to another page of the arcade.
pub fn came_from_arcade() -> bool {
    STAY.with_borrow(|stay| stay.entry.came_from_arcade)
}

/// Returns to the page before, or to the lobby if that was another site's.
pub fn go_back() {
    if came_from_arcade() {
        step_back();
    } else {
        _ = window().location().replace("#/");
    }
}

/// The name of the open dialog. Tracked.
pub fn dialog() -> Option<String> {
    DIALOG_CHANGED.with(TabSignal::track);
    STAY.with_borrow(|stay| stay.entry.dialog.clone())
}

/// Opens the dialog of this name, or closes the open one.
pub fn show_dialog(name: Option<&str>) {
    STAY.with_borrow_mut(|stay| {
        let before = std::mem::replace(&mut stay.entry.dialog, name.map(String::from));
        match (before, name) {
            _ if stay.is_leaving_dialog => {}
            (None, None) => {}
            (None, Some(_)) => stay.entry.push(),
            (Some(_), Some(_)) => stay.entry.replace(None),
            (Some(_), None) => {
                stay.is_leaving_dialog = true;
                step_back();
            }
        }
    });
    DIALOG_CHANGED.with(TabSignal::notify);
}

/// Rewrites the address without opening the page again or adding to the history. After a burst, as
/// from a slider, the address catches up a moment later.
pub fn replace_link(link: &str) {
    STAY.with_borrow_mut(|stay| stay.link = link.into());
    rewrite_address();
}

fn rewrite_address() {
    STAY.with_borrow_mut(|stay| {
        if stay.is_rewrite_due || address() == stay.link {
            return;
        }
        let now = Date::now();
        let wait = stay.rewritten_until - now - REWRITE_MS * REWRITES_AT_ONCE;
        if wait > 0.0 {
            stay.is_rewrite_due = true;
            let catch_up = || {
                STAY.with_borrow_mut(|stay| stay.is_rewrite_due = false);
                rewrite_address();
            };
            later(wait.min(REWRITE_MS) as i32 + 1, Box::new(catch_up));
        } else {
            stay.rewritten_until = stay.rewritten_until.max(now) + REWRITE_MS;
            stay.entry.replace(Some(&stay.link));
        }
    });
}
