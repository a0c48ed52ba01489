//! The Blackjack table that is on the screen. Its components find it in the context.

use super::pacing::Pace;
use super::rules_link::read_table;
use super::{Blackjack, BlackjackSave, rules_query};
use crate::browser::history;
use crate::browser::link::{Link, random_seed};
use crate::games::WebGame;
use crate::save::Slot;
use crate::shell::Host;
use arcade_play::Company;
use arcade_rules::Seed;
use arcade_rules::blackjack::{Action, FullView, Game, Move, Refusal, Rules, Setup, Step, Table};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct OpenTable {
    pub kind: Table,
    /// In a sitting the table is as it is: the player has one spot, and plays every round.
    pub is_sitting: bool,
    pub host: Host<BlackjackSave>,
    pub company: Memo<Company>,
    /// A link's settings last for the visit, and leave the player's own as they are.
    pub linked: RwSignal<Option<(Rules, Setup)>>,
    /// The move that the coach would make.
    pub advised: RwSignal<Option<Move>>,
}

impl OpenTable {
    pub fn from_link(mut link: Link) -> Result<OpenTable, String> {
        let kind: Table = link.take_parsed("table")?.unwrap_or_default();
        let practice = link.take_practice()?;
        let asked = read_table(kind, link)?;
        let mut linked = asked.map(|asked| (asked.rules, asked.setup));
        let slot = match practice {
            Some(practice) => {
                let (rules, setup) = linked.take().unwrap_or((kind.rules(), Setup::ALONE));
                let mut game = Game::new(rules, Seed::from_number(practice.seed));
                game.stack(&practice.cards)
                    .map_err(|error| error.to_string())?;
                let mut save = BlackjackSave::from(game);
                save.chosen_setup = setup;
                Slot::practice(save)
            }
            None => Slot::open(BlackjackSave::name(kind), move || {
                BlackjackSave::new(kind.rules(), random_seed())
            }),
        };
        Ok(OpenTable::new(
            kind,
            slot,
            linked,
            asked.and_then(|asked| asked.company),
        ))
    }

    /// The table of this save. `linked` overrides its settings, and `company` its seating.
    pub fn new(
        kind: Table,
        slot: Slot<BlackjackSave>,
        linked: Option<(Rules, Setup)>,
        company: Option<Company>,
    ) -> OpenTable {
        let host = Host::coached(slot, Blackjack::COACH);
        let table = OpenTable {
            kind,
            is_sitting: false,
            host,
            company: Memo::new(move |_| {
                host.presenter.shown.track();
                host.saved(BlackjackSave::company)
            }),
            linked: RwSignal::new(linked),
            advised: RwSignal::new(None),
        };
        let is_new_setup = untrack(|| table.view(|view| view.setup) != table.next_table().1);
        untrack(|| table.adopt_next_table());
        if let Some(company) = company {
            // A reload or a return finds the table as it was left, neighbours and all.
            if is_new_setup || untrack(|| table.company.get().own_spots()) != company.own_spots() {
                host.adjust(|save| save.seat(company));
            }
        }
        Effect::new(move || table.adopt_next_table());
        Effect::new(move || host.seat(Pace::chosen()));
        table
    }

    /// Reads the view on the screen.
    pub fn view<T>(self, read: impl FnOnce(&FullView) -> T) -> T {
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

    /// The table for the next deal. A round in progress keeps the one it began with.
    pub fn next_table(self) -> (Rules, Setup) {
        let chosen = || {
            self.host
                .saved(|save| (save.chosen_rules, save.chosen_setup))
        };
        self.linked.get().unwrap_or_else(chosen)
    }

    pub fn change_table(self, rules: Rules, setup: Setup) -> Result<(), Refusal> {
        match self.host.saved(|save| save.check_rules(rules)) {
            Ok(()) | Err(Refusal::RoundInProgress) => {}
            Err(refusal) => return Err(refusal),
        }
        let is_linked = self.linked.read_untracked().is_some();
        if is_linked {
            self.linked.set(Some((rules, setup)));
            let mut link = format!("#/blackjack?{}{setup}", rules_query(&rules));
            // A link with no settings would mean the player's own rules.
            if (rules, setup) == (self.kind.rules(), Setup::ALONE) {
                let decks = rules.decks.count().map(|decks| decks.to_string());
                link.extend(["&decks=", decks.as_deref().unwrap_or("inf")]);
            }
            history::replace_link(&link);
        }
        self.host.edit(move |save| {
            if !is_linked {
                (save.chosen_rules, save.chosen_setup) = (rules, setup);
            }
        });
        Ok(())
    }

    /// Leaves a link's settings for the player's own, which become the link's if `keep`.
    pub fn unlink(self, keep: bool) {
        let linked = self.linked.get_untracked().filter(|_| keep);
        history::replace_link(&["#/blackjack?table=", self.kind.key()].concat());
        self.host.edit(move |save| {
            if let Some(table) = linked {
                (save.chosen_rules, save.chosen_setup) = table;
            }
            self.linked.set(None);
        });
    }

    fn adopt_next_table(self) {
        let (rules, setup) = self.next_table();
        let is_new = self.view(|view| (view.rules, view.setup) != (rules, setup));
        let is_accepted = || self.host.saved(|save| save.check_rules(rules).is_ok());
        if self.is_betting() && is_new && is_accepted() {
            _ = self.host.adjust(|save| save.set_table(rules, setup));
        }
    }
}
