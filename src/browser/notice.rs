//! Messages about things that went wrong. Any module may post one; the page's frame shows them.

use super::boot::TAB;
use leptos::prelude::*;

/// Each kind has one place, in the tab, so that it outlives the page and the module that posted it.
#[derive(Clone, Copy)]
enum Kind {
    Warning,
    Condition,
    Refusal,
}

const KINDS: [Kind; 3] = [Kind::Warning, Kind::Condition, Kind::Refusal];

thread_local! {
    static CHANGED: ArcRwSignal<()> = ArcRwSignal::default();
}

impl Kind {
    fn text(self) -> String {
        TAB.with(|tab| tab.get(&(self as u8).into()))
            .as_string()
            .unwrap_or_default()
    }

    fn set(self, text: &str) {
        if self.text() != text {
            TAB.with(|tab| tab.set(&(self as u8).into(), &text.into()));
            CHANGED.with(Notify::notify);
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
    KINDS.into_iter().for_each(|kind| kind.set(""));
}

/// All that there is to say. Tracked.
pub fn text() -> String {
    CHANGED.with(Track::track);
    KINDS.map(Kind::text).join(" ").trim_ascii().into()
}
