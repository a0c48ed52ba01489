//! Messages about things that went wrong. Any module may post one; the page's frame shows them.

use super::tab_signal::TabSignal;
use std::cell::RefCell;

/// Each kind has one place, which outlives the page that posted there.
#[derive(Clone, Copy)]
enum Kind {
    Warning,
    Condition,
    Refusal,
}

thread_local! {
    static TEXTS: RefCell<[String; 3]> = RefCell::default();
    static CHANGED: TabSignal = TabSignal::default();
}

impl Kind {
    fn text(self) -> String {
        TEXTS.with_borrow(|texts| texts[self as usize].clone())
    }

    fn set(self, text: &str) {
        if self.text() != text {
            TEXTS.with_borrow_mut(|texts| texts[self as usize] = text.into());
            CHANGED.with(TabSignal::notify);
        }
    }
}

/// Shows a message, on every page, until it is dismissed.
pub fn warn(text: String) {
    let earlier = Kind::Warning.text();
    if !earlier.contains(&text) {
        Kind::Warning.set(&[&earlier, " ", &text].concat());
    }
}

/// Shows a message for as long as its cause lasts. The empty text takes it down.
pub fn set_condition(text: &str) {
    Kind::Condition.set(text);
}

/// Says why something was not done, until the next thing is.
pub fn refuse(text: String) {
    Kind::Refusal.set(&text);
}

pub fn clear_refusal() {
    Kind::Refusal.set("");
}

pub fn dismiss() {
    TEXTS.take();
    CHANGED.with(TabSignal::notify);
}

/// All that there is to say. Tracked.
pub fn text() -> String {
    CHANGED.with(TabSignal::track);
    TEXTS.with_borrow(|texts| texts.join(" ").trim_ascii().into())
}
