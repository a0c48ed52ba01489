//! The Blackjack table that is on the screen. Its components find it in the context.

use super::{BlackjackSave, read_rules, rules_query};
use crate::browser::boot;
use crate::browser::link::{Link, random_seed};
use crate::save::Slot;
use crate::shell::Host;
use arcade_rules::Seed;
use arcade_rules::blackjack::{Action, Move, Refusal, Rules, Step, Table, View};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct OpenTable {
    pub kind: Table,
    pub host: Host<BlackjackSave>,
    /// A link's rules last for the visit, and leave the player's own as they are.
    pub linked_rules: RwSignal<Option<Rules>>,
    /// The move that the coach would make.
    pub advised: RwSignal<Option<Move>>,
}

impl OpenTable {
    pub fn from_link(mut link: Link) -> Result<OpenTable, String> {
        let kind: Table = link.take_parsed("table")?.unwrap_or_default();
        let practice = link.take_practice()?;
        let mut linked_rules = read_rules(kind, link)?;
        let slot = match practice {
            Some(practice) => {
                let rules = linked_rules.take().unwrap_or(kind.rules());
                let mut save = BlackjackSave::new(rules, Seed::from_number(practice.seed));
                save.game
                    .stack(&practice.cards)
                    .map_err(|error| error.to_string())?;
                Slot::practice(save)
            }
            None => Slot::open(BlackjackSave::name(kind), move || {
                BlackjackSave::new(kind.rules(), random_seed())
            }),
        };
        let table = OpenTable {
            kind,
            host: Host::new(slot),
            linked_rules: RwSignal::new(linked_rules),
            advised: RwSignal::new(None),
        };
        untrack(|| table.adopt_next_rules());
        Effect::new(move || table.adopt_next_rules());
        Ok(table)
    }

    /// Reads the view on the screen.
    pub fn view<T>(self, read: impl FnOnce(&View) -> T) -> T {
        read(&self.host.presenter.shown.read())
    }

    pub fn is_busy(self) -> bool {
        self.host.presenter.busy.get()
    }

    pub fn is_betting(self) -> bool {
        !self.is_busy() && self.view(|view| view.step == Step::Betting)
    }

    /// Whether the table is at rest and would take this action.
    pub fn allows(self, action: Action) -> bool {
        !self.is_busy() && self.view(|view| view.check(action).is_ok())
    }

    /// The rules for the next deal. A round in progress keeps those it began with.
    pub fn next_rules(self) -> Rules {
        self.linked_rules
            .get()
            .unwrap_or_else(|| self.host.saved(|save| save.chosen_rules))
    }

    pub fn change_rules(self, rules: Rules) -> Result<(), Refusal> {
        match self.host.saved(|save| save.game.clone().set_rules(rules)) {
            Ok(()) | Err(Refusal::RoundInProgress) => {}
            Err(refusal) => return Err(refusal),
        }
        if self.linked_rules.read_untracked().is_some() && rules != self.kind.rules() {
            self.linked_rules.set(Some(rules));
            boot::replace_link(&["#/blackjack?", &rules_query(&rules)].concat());
        } else if self.linked_rules.read_untracked().is_some() {
            // A link with no settings would mean the player's own rules.
            self.linked_rules.set(Some(rules));
            let decks = rules
                .decks
                .count()
                .map_or("inf".into(), |decks| decks.to_string());
            boot::replace_link(&format!(
                "#/blackjack?table={}&decks={decks}",
                self.kind.key()
            ));
        } else {
            self.host.edit(move |save| save.chosen_rules = rules);
        }
        Ok(())
    }

    /// Leaves a link's rules for the player's own, which become the link's if `keep`.
    pub fn unlink_rules(self, keep: bool) {
        let linked = self.linked_rules.get_untracked().filter(|_| keep);
        self.host.edit(move |save| {
            save.chosen_rules = linked.unwrap_or(save.chosen_rules);
            self.linked_rules.set(None);
        });
        boot::replace_link(&["#/blackjack?table=", self.kind.key()].concat());
    }

    fn adopt_next_rules(self) {
        let rules = self.next_rules();
        let is_accepted = || {
            self.host
                .saved(|save| save.game.clone().set_rules(rules).is_ok())
        };
        if self.is_betting() && self.view(|view| view.rules != rules) && is_accepted() {
            _ = self.host.adjust(|save| save.game.set_rules(rules));
        }
    }
}
