//! What a page is in the middle of, kept for when the visitor reloads it or comes back to it by the
//! history. It lasts until the tab closes, or a new release takes over.

use super::{history, listen};
use leptos::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::cell::{Cell, RefCell};

const NOTES_KEPT: usize = 100;
/// A window event: the page may be about to go without being closed.
const HIDING: &str = "hiding";

#[derive(Deserialize, Serialize)]
struct Note {
    visit: u32,
    name: String,
    value: Vec<u8>,
    outlasts_reload: bool,
}

thread_local! {
    /// The latest written last.
    static NOTES: RefCell<Vec<Note>> = const { RefCell::new(Vec::new()) };
    static PASSING_VISIT: Cell<u32> = const { Cell::new(0) };
}

impl Note {
    fn is(&self, name: &str) -> bool {
        self.visit == history::visit() && self.name == name
    }
}

pub fn recall<T: DeserializeOwned>(name: &str) -> Option<T> {
    postcard::from_bytes(&read(name)?).ok()
}

fn read(name: &str) -> Option<Vec<u8>> {
    NOTES.with_borrow(|notes| Some(notes.iter().find(|note| note.is(name))?.value.clone()))
}

pub fn remember(name: &str, value: &impl Serialize) {
    write(name, postcard::to_allocvec(value).unwrap_or_default());
}

fn write(name: &str, value: Vec<u8>) {
    NOTES.with_borrow_mut(|notes| {
        notes.retain(|note| !note.is(name));
        if notes.len() >= NOTES_KEPT {
            notes.remove(0);
        }
        let visit = history::visit();
        notes.push(Note {
            visit,
            name: name.into(),
            value,
            outlasts_reload: visit != PASSING_VISIT.get(),
        });
    });
}

/// Calls `keep` as the view closes, and whenever the tab may be about to.
pub fn on_leaving(keep: impl Fn() + Copy + Send + Sync + 'static) {
    listen(HIDING, move |_| keep());
    on_cleanup(keep);
}

/// A signal that takes up where it was when the page was left.
pub fn remembered<T>(name: &'static str, first: T) -> RwSignal<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let signal = RwSignal::new(recall(name).unwrap_or(first));
    on_leaving(move || _ = signal.try_with_untracked(|value| remember(name, value)));
    signal
}

/// Makes this a visit that a reload starts again.
pub fn forget_on_reload() {
    PASSING_VISIT.set(history::visit());
}

/// Takes up what the tab knew before it was reloaded, and stores that whenever the tab is hidden.
pub fn keep_over_reloads() {
    // Blocked or full, it only means that a reload forgets.
    let Ok(Some(storage)) = window().session_storage() else {
        return;
    };
    // Another release may lay its values out differently.
    let root = document().document_element();
    let release = root.and_then(|root| root.get_attribute("data-release"));
    let key = ["card-arcade:visits:", &release.unwrap_or_default()].concat();
    let stored = || hex::decode(storage.get_item(&key).ok()??).ok();
    let mut notes: Vec<Note> =
        postcard::from_bytes(&stored().unwrap_or_default()).unwrap_or_default();
    notes.retain(|note| note.outlasts_reload);
    NOTES.set(notes);
    for event in ["pagehide", "visibilitychange"] {
        let (storage, key) = (storage.clone(), key.clone());
        listen(event, move |_| {
            _ = web_sys::Event::new(HIDING).and_then(|event| window().dispatch_event(&event));
            let bytes = NOTES.with_borrow(postcard::to_allocvec).unwrap_or_default();
            _ = storage.set_item(&key, &hex::encode(bytes));
        });
    }
}
