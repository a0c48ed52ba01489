//! What Blackjack's steps share: the rules being learned, and what has been learned.

use super::learning::{Learning, credit_first_scores};
use super::steps;
use crate::browser::{boot, link::random_seed, memory, worker::Calculator};
use crate::games::blackjack::BlackjackSave;
use crate::save::Slot;
use crate::train::{Step, Trainee};
use arcade_rules::blackjack::{Rules, Table};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Course {
    pub learning: Memo<Learning>,
    /// Those that the player has chosen for the table.
    pub rules: RwSignal<Rules>,
    pub calculator: Calculator,
    trainee: Trainee,
}

fn table_save(table: Table) -> Slot<BlackjackSave> {
    Slot::open(BlackjackSave::name(table), move || {
        BlackjackSave::new(table.rules(), random_seed())
    })
}

pub fn chosen_rules(table: Table) -> Rules {
    table_save(table).value.chosen_rules
}

impl Course {
    /// A link's table lasts for the visit.
    pub fn open(linked_table: Option<Table>) -> Course {
        let trainee = expect_context::<Trainee>();
        let first: Learning = trainee.progress.read_untracked().notes();
        if first.has_unnoted_terms {
            let rules = chosen_rules(first.table);
            trainee.note(move |progress| credit_first_scores(progress, rules));
        }
        Course {
            learning: Memo::new(move |_| trainee.progress.read().notes()),
            rules: RwSignal::new(chosen_rules(linked_table.unwrap_or(first.table))),
            calculator: trainee.calculator,
            trainee,
        }
    }

    /// A sitting that has begun ends under the rules that it began with. Returns a subtitle that
    /// says so, if the player has chosen others since.
    pub fn hold_rules(self, has_begun: bool) -> String {
        let chosen = self.rules.get_untracked();
        let held = memory::recall("rules")
            .filter(|_| has_begun)
            .unwrap_or(chosen);
        memory::remember("rules", &held);
        self.rules.set(held);
        if held == chosen {
            ""
        } else {
            "Your earlier rules"
        }
        .into()
    }

    pub fn note(self, change: impl Fn(&mut Learning) + 'static) {
        self.trainee.note(move |progress| {
            let mut learning = progress.notes();
            change(&mut learning);
            progress.set_notes(&learning);
        });
    }

    pub fn terms(self, step: Step) -> String {
        steps::terms(step, self.rules.get_untracked())
    }

    pub fn score(self, step: Step, score: u32) {
        self.trainee.score(step, self.terms(step), score);
    }

    pub fn best(self, step: Step) -> Option<u32> {
        self.trainee
            .progress
            .read_untracked()
            .best(step, &self.terms(step))
    }

    pub fn choose_table(self, table: Table) {
        self.note(move |learning| learning.table = table);
        self.rules.set(chosen_rules(table));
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
