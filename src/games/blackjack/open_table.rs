//! The Blackjack table that is on the screen. Its components find it in the context.

use super::{Blackjack, BlackjackSave, read_rules, rules_query};
use crate::browser::history;
use crate::browser::link::{Link, random_seed};
use crate::games::WebGame;
use crate::save::Slot;
use crate::shell::Host;
use arcade_rules::Seed;
use arcade_rules::blackjack::{Action, Game, Move, Refusal, Rules, Step, Table, View};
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
                let mut game = Game::new(rules, Seed::from_number(practice.seed));
                game.stack(&practice.cards)
                    .map_err(|error| error.to_string())?;
                Slot::practice(game.into())
            }
            None => Slot::open(BlackjackSave::name(kind), move || {
                BlackjackSave::new(kind.rules(), random_seed())
            }),
        };
        let table = OpenTable {
            kind,
            host: Host::coached(slot, Blackjack::COACH),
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
        match self.host.saved(|save| save.check_rules(rules)) {
            Ok(()) | Err(Refusal::RoundInProgress) => {}
            Err(refusal) => return Err(refusal),
        }
        let is_linked = self.linked_rules.read_untracked().is_some();
        if is_linked {
            self.linked_rules.set(Some(rules));
            let mut link = ["#/blackjack?", &rules_query(&rules)].concat();
            // A link with no settings would mean the player's own rules.
            if rules == self.kind.rules() {
                let decks = rules.decks.count().map(|decks| decks.to_string());
                link.extend(["&decks=", decks.as_deref().unwrap_or("inf")]);
            }
            history::replace_link(&link);
        }
        self.host.edit(move |save| {
            if !is_linked {
                save.chosen_rules = rules;
            }
        });
        Ok(())
    }

    /// Leaves a link's rules for the player's own, which become the link's if `keep`.
    pub fn unlink_rules(self, keep: bool) {
        let linked = self.linked_rules.get_untracked().filter(|_| keep);
        history::replace_link(&["#/blackjack?table=", self.kind.key()].concat());
        self.host.edit(move |save| {
            save.chosen_rules = linked.unwrap_or(save.chosen_rules);
            self.linked_rules.set(None);
        });
    }

    fn adopt_next_rules(self) {
        let rules = self.next_rules();
        let is_accepted = || self.host.saved(|save| save.check_rules(rules).is_ok());
        if self.is_betting() && self.view(|view| view.rules != rules) && is_accepted() {
            _ = self.host.adjust(|save| save.set_rules(rules));
        }
    }
}
