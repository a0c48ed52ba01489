//! What every step shares: the progress, the rules being learned, and a worker.

use super::{Progress, step::Step};
use crate::browser::{boot, link::random_seed, listen, worker::Calculator};
use crate::games::blackjack::BlackjackSave;
use crate::save::{self, Slot};
use arcade_rules::blackjack::{Rules, Table};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Course {
    pub progress: RwSignal<Progress>,
    /// Those that the player has chosen for the table.
    pub rules: RwSignal<Rules>,
    pub calculator: Calculator,
}

fn table_save(table: Table) -> Slot<BlackjackSave> {
    Slot::open(BlackjackSave::name(table), move || {
        BlackjackSave::new(table.rules(), random_seed())
    })
}

impl Course {
    /// A link's table lasts for the visit.
    pub fn open(linked_table: Option<Table>) -> Course {
        let saved = || Slot::open(Progress::SAVE.into(), Progress::default).value;
        let progress = saved();
        let rules = table_save(linked_table.unwrap_or(progress.table))
            .value
            .chosen_rules;
        let course = Course {
            progress: RwSignal::new(progress),
            rules: RwSignal::new(rules),
            calculator: Calculator::default(),
        };
        listen("storage", move |_| course.progress.set(saved()));
        course
    }

    /// Changes the progress on the screen at once, and in storage when it is this tab's turn.
    pub fn note(self, change: impl Fn(&mut Progress) + 'static) {
        change(&mut self.progress.write());
        save::update(Progress::SAVE.into(), change);
        boot::ask_to_persist();
    }

    pub fn score(self, step: Step, score: u32) {
        self.note(move |progress| progress.add_score(step, score));
    }

    pub fn choose_table(self, table: Table) {
        self.note(move |progress| progress.table = table);
        self.rules.set(table_save(table).value.chosen_rules);
    }

    /// They become the table's own, so that it plays as it is trained for.
    pub fn choose_rules(self, rules: Rules) {
        self.rules.set(rules);
        boot::take_turn(Box::new(move || {
            let mut slot = table_save(rules.table);
            slot.value.chosen_rules = rules;
            slot.save();
        }));
    }
}
