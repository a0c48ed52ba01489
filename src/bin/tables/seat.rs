//! The player's seat at a Blackjack table: from an action to the save and the presenter.

use crate::{pacing, tableside};
use arcade_rules::blackjack::{Action, Event, Refusal, Rules, Table, Transcript, View};
use arcade_rules::{Chips, Seed};
use card_arcade::blackjack::{read_rules, rules_query, tableside::News};
use card_arcade::link::{Link, random_seed};
use card_arcade::presenter::Presenter;
use card_arcade::save::{BlackjackSave, CHANGED_ELSEWHERE, Slot};
use card_arcade::widget::sentence;
use card_arcade::{notice, page};
use leptos::prelude::*;

const FIRST_BET: Chips = Chips::dollars(10);

#[derive(Clone, Copy)]
pub struct Seat {
    pub table: Table,
    pub is_practice: bool,
    pub presenter: Presenter<View>,
    /// The rules for the next deal. A round in progress keeps those it began with.
    pub rules: RwSignal<Rules>,
    /// As typed.
    pub bet: RwSignal<String>,
    /// Whether the last round was played on this page, not just found in the save.
    pub played_here: RwSignal<bool>,
    pub tableside: StoredValue<Option<tableside::Connection>, LocalStorage>,
    rules_are_linked: bool,
    slot: StoredValue<Slot<BlackjackSave>, LocalStorage>,
}

impl Seat {
    pub fn take(mut link: Link) -> Result<Seat, String> {
        let table: Table = link.take_parsed("table")?.unwrap_or_default();
        let practice = link.take_practice()?;
        let linked_rules = read_rules(table, link)?;
        let mut slot = match &practice {
            Some(practice) => {
                let rules = linked_rules.unwrap_or(table.rules());
                let mut save = BlackjackSave::new(rules, Seed::from_number(practice.seed));
                save.game
                    .stack(&practice.cards)
                    .map_err(|error| error.to_string())?;
                Slot::practice(save)
            }
            None => Slot::open(BlackjackSave::slot_name(table), move || {
                BlackjackSave::new(table.rules(), random_seed())
            }),
        };
        let rules = linked_rules.unwrap_or(slot.value.chosen_rules);
        _ = slot.value.game.set_rules(rules);
        let view = slot.value.game.view().clone();
        let bet = if view.bet > Chips::ZERO {
            view.bet
        } else {
            FIRST_BET
        };
        let seat = Seat {
            table,
            is_practice: practice.is_some(),
            presenter: Presenter::new(view),
            rules: RwSignal::new(rules),
            bet: RwSignal::default(),
            played_here: RwSignal::new(false),
            tableside: StoredValue::new_local(None),
            rules_are_linked: linked_rules.is_some(),
            slot: StoredValue::new_local(slot),
        };
        seat.set_bet(bet);
        page::listen("storage", move |_| _ = seat.catch_up());
        Ok(seat)
    }

    /// Reads the view on the screen.
    pub fn view<T>(self, read: impl FnOnce(&View) -> T) -> T {
        read(&self.presenter.shown.read())
    }

    /// Whether the table is at rest and would take this action.
    pub fn allows(self, action: Action) -> bool {
        !self.presenter.busy.get() && self.view(|view| view.check(action).is_ok())
    }

    /// Writes an amount in the bet box, cut down to what the balance covers.
    pub fn set_bet(self, bet: Chips) {
        let view = self.presenter.shown.read_untracked();
        let most = match view.check(Action::Deal(bet)) {
            Err(Refusal::CannotCover { .. }) => view.largest_bet(),
            _ => Chips::LIMIT,
        };
        let dollars = bet.min(most).max(self.table.bet_step()).cents() / 100;
        self.bet.set(dollars.to_string());
    }

    pub fn last_round(self) -> Option<Transcript> {
        self.slot.read_value().value.record.recent.last().cloned()
    }

    pub fn deal(self) {
        let bet = self.bet.get_untracked().parse::<Chips>();
        let dealt = bet.map_err(|error| error.to_string());
        if let Err(cause) = dealt.and_then(|bet| self.try_act(Action::Deal(bet))) {
            notice::refuse(format!("That bet cannot be placed: {cause}."));
        }
    }

    pub fn act(self, action: Action) {
        if let Err(cause) = self.try_act(action) {
            notice::refuse(sentence(&cause));
        }
    }

    pub fn try_act(self, action: Action) -> Result<(), String> {
        if self.catch_up() {
            return Err(CHANGED_ELSEWHERE.into());
        }
        let mut slot = self.slot.write_value();
        _ = slot.value.game.set_rules(self.rules.get_untracked());
        let before = slot.value.game.view().clone();
        let events = slot
            .value
            .apply(action)
            .map_err(|refusal| refusal.to_string())?;
        slot.save();
        notice::clear_refusal();
        if let Action::Play(choice) = action {
            tableside::update(self, Some(News::Chose(choice)));
        }
        if let Some(&Event::RoundOver(net)) = events.last() {
            let &View { rules, bet, .. } = slot.value.game.view();
            tableside::update(self, Some(News::Settled { rules, bet, net }));
        }
        self.played_here.set(matches!(action, Action::Play(_)));
        self.presenter.play(pacing::beats(before, &events));
        Ok(())
    }

    pub fn set_rules(self, rules: Rules) -> Result<(), String> {
        self.catch_up();
        let mut slot = self.slot.write_value();
        match slot.value.game.set_rules(rules) {
            Ok(()) => self.presenter.jump_to(slot.value.game.view().clone()),
            Err(Refusal::RoundInProgress) => {}
            Err(refusal) => {
                self.rules.notify();
                return Err(refusal.to_string());
            }
        }
        slot.value.chosen_rules = rules;
        slot.save();
        self.rules.set(rules);
        if self.rules_are_linked && !self.is_practice {
            page::replace_link(&["#/blackjack?", &rules_query(&rules)].concat());
        }
        Ok(())
    }

    /// Shows what another tab has done, if it has done anything.
    fn catch_up(self) -> bool {
        let mut slot = self.slot.write_value();
        let changed = slot.refresh();
        if changed {
            self.played_here.set(false);
            self.presenter.jump_to(slot.value.game.view().clone());
            if !self.rules_are_linked {
                self.rules.set(slot.value.chosen_rules);
            }
        }
        changed
    }
}
