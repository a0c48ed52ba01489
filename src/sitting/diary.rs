//! The career, as an open page reads and changes it.

use super::CareerSave;
use crate::browser::{boot, listen};
use crate::save::Slot;
use arcade_tour::Career;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Diary {
    slot: StoredValue<Slot<CareerSave>, LocalStorage>,
    changed: RwSignal<()>,
}

impl Diary {
    /// Provides it as context too.
    pub fn open() -> Diary {
        let diary = Diary {
            slot: StoredValue::new_local(Slot::open(CareerSave::NAME.into(), CareerSave::default)),
            changed: RwSignal::new(()),
        };
        listen("storage", move |_| diary.refresh());
        provide_context(diary);
        diary
    }

    /// Tracked.
    pub fn with<T>(self, read: impl FnOnce(&Career) -> T) -> T {
        self.changed.track();
        read(&self.slot.read_value().value.career)
    }

    pub(super) fn refresh(self) {
        let has_changed = self.slot.write_value().refresh();
        if has_changed {
            self.changed.notify();
        }
    }

    /// Only in this tab's turn at the saves.
    pub(super) fn write(self, change: &mut dyn FnMut(&mut Career)) {
        let mut slot = self.slot.write_value();
        slot.refresh();
        slot.value.change(change);
        slot.save();
        drop(slot);
        self.changed.notify();
    }

    /// Waits for this tab's turn at the saves.
    pub fn change(self, mut change: Box<dyn FnMut(&mut Career)>) {
        boot::take_turn(Box::new(move || {
            if !self.slot.is_disposed() {
                self.write(&mut *change);
            }
        }));
    }
}

/// For a report.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}
