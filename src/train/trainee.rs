//! What every step shares: the progress, and a worker.

use super::{Progress, Step};
use crate::browser::{boot, listen, worker::Calculator};
use crate::save::Slot;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Trainee {
    pub progress: RwSignal<Progress>,
    pub calculator: Calculator,
    /// Changes that are on the screen, and wait for this tab's turn to be stored.
    unsaved: StoredValue<u32>,
}

fn stored() -> Slot<Progress> {
    Slot::open(Progress::SAVE.into(), Progress::default)
}

impl Trainee {
    pub(super) fn open() -> Trainee {
        let trainee = Trainee {
            progress: RwSignal::new(stored().value),
            calculator: Calculator::default(),
            unsaved: StoredValue::new(0),
        };
        listen("storage", move |_| trainee.take_up(stored().value));
        // What the last page noted as it was left is stored before this turn comes.
        boot::take_turn(Box::new(move || trainee.take_up(stored().value)));
        trainee
    }

    fn take_up(self, stored: Progress) {
        if self.unsaved.try_get_value() == Some(0) && *self.progress.read_untracked() != stored {
            self.progress.set(stored);
        }
    }

    /// Changes the progress on the screen at once. In this tab's turn it changes what is stored,
    /// which another tab may have moved on.
    pub fn note(self, change: impl Fn(&mut Progress) + 'static) {
        change(&mut self.progress.write());
        *self.unsaved.write_value() += 1;
        boot::take_turn(Box::new(move || {
            let mut slot = stored();
            change(&mut slot.value);
            slot.save();
            self.unsaved.try_update_value(|unsaved| *unsaved -= 1);
            self.take_up(slot.value);
        }));
        boot::ask_to_persist();
    }

    /// `terms` names whatever rules the score depends on. It counts only under the same.
    pub fn score(self, step: Step, terms: String, score: u32) {
        self.note(move |progress| progress.add_score(step, &terms, score));
    }
}
