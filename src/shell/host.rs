//! Runs any game: refresh from storage, apply the action, save, and present.

use super::{Beat, Preference, Presenter, sentence};
use crate::browser::{boot, history, listen, notice};
use crate::save::{Backlog, Recent, Saved, Slot};
use leptos::prelude::*;

const CHANGED_ELSEWHERE: &str = "this table has just changed in another tab";

/// A game's save, as the host needs it. It keeps its game private, so that no view can reach a
/// hidden card.
pub trait Hosted: Saved + 'static {
    type Action: Copy;
    /// All that the player may know.
    type View;
    /// One picture of the table.
    type Scene: Send + Sync + 'static;
    /// Who plays the other side. It is no part of the save.
    type Opponent: Default;

    fn view(&self) -> Self::View;
    /// The table at rest.
    fn scene(&self) -> Self::Scene;
    /// Plays on until the player must decide again, and keeps the record; or refuses, with the
    /// cause, and changes nothing.
    fn act(
        &mut self,
        action: Self::Action,
        opponent: &Self::Opponent,
    ) -> Result<Vec<Beat<Self::Scene>>, String>;
    /// Notes what a coach should price of the turn that has just been taken.
    fn leave_for_coach(&self, turn: &Turn<Self>, backlog: Backlog);
}

/// Something that the player did, and the view that it was chosen from.
pub struct Turn<S: Hosted> {
    pub before: S::View,
    pub action: S::Action,
}

pub struct Host<S: Hosted> {
    pub presenter: Presenter<S::Scene>,
    pub is_practice: bool,
    /// The latest turn taken in this tab. `None` again when another tab takes one.
    pub turn: RwSignal<Option<Turn<S>>, LocalStorage>,
    pub backlog: Backlog,
    /// The switch of the table's coach, if it has one.
    coach: Option<Preference>,
    /// Counts the changes to the save, this tab's and others'.
    revision: RwSignal<u32>,
    slot: StoredValue<Slot<S>, LocalStorage>,
    opponent: StoredValue<S::Opponent, LocalStorage>,
    noted_link: StoredValue<String>,
}

impl<S: Hosted> Clone for Host<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Hosted> Copy for Host<S> {}

impl<S: Hosted> Host<S> {
    pub fn new(slot: Slot<S>) -> Host<S> {
        let host = Host {
            presenter: Presenter::new(slot.value.scene()),
            is_practice: slot.is_practice(),
            turn: RwSignal::new_local(None),
            backlog: Backlog::open(slot.name()),
            coach: None,
            revision: RwSignal::new(0),
            slot: StoredValue::new_local(slot),
            opponent: StoredValue::new_local(S::Opponent::default()),
            noted_link: StoredValue::default(),
        };
        listen("storage", move |_| host.refresh());
        host
    }

    /// While the switch is on, each turn is left in the backlog, whether or not the coach has come.
    pub fn coached(slot: Slot<S>, switch: Preference) -> Host<S> {
        // In a sitting the coach is silent, and marks the hands from the record.
        let is_lodged = slot.name().is_none() && !slot.is_practice();
        Host {
            coach: (!is_lodged).then_some(switch),
            ..Host::new(slot)
        }
    }

    pub fn seat(self, opponent: S::Opponent) {
        self.opponent.set_value(opponent);
    }

    /// Reads the save, which is ahead of the screen while the presenter is busy. Tracked.
    pub fn saved<T>(self, read: impl FnOnce(&S) -> T) -> T {
        self.revision.track();
        read(&self.slot.read_value().value)
    }

    /// Takes an action, and says above the table if it is refused.
    pub fn act(self, action: S::Action) {
        let tell = |outcome: Result<(), String>| {
            if let Err(cause) = outcome {
                notice::refuse(sentence(&cause));
            }
        };
        self.attempt(action, Box::new(tell));
    }

    /// Takes an action, and tells `done` why not if it is refused.
    pub fn attempt(self, action: S::Action, done: Box<dyn FnOnce(Result<(), String>)>) {
        let chosen_at = self.revision.get_untracked();
        self.in_turn(Box::new(move || {
            let is_stale = self.revision.get_untracked() != chosen_at;
            match (is_stale, self.turn.read_untracked().is_some()) {
                (false, _) => {}
                // A second press, made while the first was waiting for its turn.
                (true, true) => return,
                (true, false) => return done(Err(CHANGED_ELSEWHERE.into())),
            }
            done(self.apply(action));
        }));
    }

    /// Changes the save outside play, as when the player chooses rules.
    pub fn edit(self, change: impl FnOnce(&mut S) + 'static) {
        self.in_turn(Box::new(move || {
            let mut slot = self.slot.write_value();
            change(&mut slot.value);
            slot.save();
            self.note_visit(slot.name());
            // The table is as it was, so an action that is waiting for its turn still stands.
            self.revision.notify();
        }));
    }

    /// Fits this tab's copy of the save to the visit's settings. It is stored with the next action.
    pub fn adjust<T>(self, change: impl FnOnce(&mut S) -> T) -> T {
        let mut slot = self.slot.write_value();
        let outcome = change(&mut slot.value);
        self.presenter.shown.set(slot.value.scene());
        outcome
    }

    fn in_turn(self, task: Box<dyn FnOnce()>) {
        if self.is_practice {
            return task();
        }
        boot::take_turn(Box::new(move || {
            if !self.slot.is_disposed() {
                self.refresh();
                task();
            }
        }));
    }

    fn apply(self, action: S::Action) -> Result<(), String> {
        let mut slot = self.slot.write_value();
        if !slot.is_open() {
            return Err("this sitting is over".into());
        }
        let before = slot.value.view();
        let beats = slot.value.act(action, &self.opponent.read_value())?;
        slot.save();
        let turn = Turn { before, action };
        if self.coach.is_some_and(Preference::is_on_now) {
            slot.value.leave_for_coach(&turn, self.backlog);
        }
        self.note_visit(slot.name());
        if !self.is_practice && !slot.value.summary().waiting {
            boot::ask_to_persist();
        }
        notice::clear_refusal();
        *self.revision.write() += 1;
        self.presenter.play(beats);
        self.turn.set(Some(turn));
        Ok(())
    }

    /// Tells the lobby by which link to return here.
    fn note_visit(self, save: Option<&str>) {
        let link = history::link();
        if let Some(save) = save.filter(|_| *self.noted_link.read_value() != link) {
            Recent::note(save, &link);
            self.noted_link.set_value(link);
        }
    }

    /// Shows what another tab has done, if it has done anything.
    fn refresh(self) {
        let mut slot = self.slot.write_value();
        if slot.refresh() {
            *self.revision.write() += 1;
            self.turn.set(None);
            self.presenter.jump_to(slot.value.scene());
        }
    }
}
