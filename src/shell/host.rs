//! Runs any game: refresh from storage, apply the action, save, and present.

use super::{Beat, Presenter, sentence};
use crate::browser::{boot, listen, notice};
use crate::save::{Recent, Saved, Slot};
use arcade_play::TableGame;
use leptos::prelude::*;
use std::fmt::Display;

const CHANGED_ELSEWHERE: &str = "this table has just changed in another tab";

type View<S> = <<S as Hosted>::Game as TableGame>::View;
type Action<S> = <<S as Hosted>::Game as TableGame>::Action;
type Event<S> = <<S as Hosted>::Game as TableGame>::Event;
type Opponent<S> = <<S as Hosted>::Game as TableGame>::Opponent;

/// A game's save, as the host needs it.
pub trait Hosted: Saved + 'static {
    type Game: TableGame<Refusal: Display>;
    /// One picture of the table.
    type Scene: Send + Sync + 'static;

    fn game(&mut self) -> &mut Self::Game;
    /// The table at rest.
    fn scene(&self) -> Self::Scene;
    /// Notes in the record what has just happened to the game.
    fn keep_record(&mut self, before: &View<Self>, events: &[Event<Self>]);
    fn beats(before: View<Self>, events: &[Event<Self>]) -> Vec<Beat<Self::Scene>>;
}

/// Something that the player did, and the view that it was chosen from.
pub struct Turn<S: Hosted> {
    pub before: View<S>,
    pub action: Action<S>,
}

pub struct Host<S: Hosted> {
    pub presenter: Presenter<S::Scene>,
    pub is_practice: bool,
    /// The latest turn taken in this tab. `None` again when another tab takes one.
    pub turn: RwSignal<Option<Turn<S>>, LocalStorage>,
    /// Counts the changes to the save, this tab's and others'.
    revision: RwSignal<u32>,
    slot: StoredValue<Slot<S>, LocalStorage>,
    noted_link: StoredValue<String>,
}

impl<S: Hosted> Clone for Host<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Hosted> Copy for Host<S> {}

impl<S: Hosted> Host<S>
where
    Action<S>: Copy,
{
    pub fn new(slot: Slot<S>) -> Host<S> {
        let host = Host {
            presenter: Presenter::new(slot.value.scene()),
            is_practice: slot.name().is_none(),
            turn: RwSignal::new_local(None),
            revision: RwSignal::new(0),
            slot: StoredValue::new_local(slot),
            noted_link: StoredValue::default(),
        };
        listen("storage", move |_| host.refresh());
        host
    }

    /// Reads the save, which is ahead of the screen while the presenter is busy. Tracked.
    pub fn saved<T>(self, read: impl FnOnce(&S) -> T) -> T {
        self.revision.track();
        read(&self.slot.read_value().value)
    }

    /// Takes an action, and says above the table if it is refused.
    pub fn act(self, action: Action<S>, opponent: &'static Opponent<S>) {
        let tell = |outcome: Result<(), String>| {
            if let Err(cause) = outcome {
                notice::refuse(sentence(&cause));
            }
        };
        self.attempt(action, opponent, Box::new(tell));
    }

    /// Takes an action, and tells `done` why not if it is refused.
    pub fn attempt(
        self,
        action: Action<S>,
        opponent: &'static Opponent<S>,
        done: Box<dyn FnOnce(Result<(), String>)>,
    ) {
        let chosen_at = self.revision.get_untracked();
        self.in_turn(Box::new(move || {
            let is_stale = self.revision.get_untracked() != chosen_at;
            match (is_stale, self.turn.read_untracked().is_some()) {
                (false, _) => {}
                // A second press, made while the first was waiting for its turn.
                (true, true) => return,
                (true, false) => return done(Err(CHANGED_ELSEWHERE.into())),
            }
            done(self.apply(action, opponent));
        }));
    }

    /// Changes the save outside play, as when the player chooses rules.
    pub fn edit(self, change: impl FnOnce(&mut S) + 'static) {
        self.in_turn(Box::new(move || {
            let mut slot = self.slot.write_value();
            change(&mut slot.value);
            slot.save();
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

    fn apply(self, action: Action<S>, opponent: &Opponent<S>) -> Result<(), String> {
        let mut slot = self.slot.write_value();
        let (before, mut events) = (slot.value.game().view(), Vec::new());
        let applied = slot
            .value
            .game()
            .apply(action, opponent, |event| events.push(event));
        applied.map_err(|refusal| refusal.to_string())?;
        slot.value.keep_record(&before, &events);
        slot.save();
        if let Some(name) = slot.name() {
            self.note_visit(name);
        }
        if !self.is_practice && !slot.value.game().is_mid_hand() {
            boot::ask_to_persist();
        }
        notice::clear_refusal();
        *self.revision.write() += 1;
        self.presenter.play(S::beats(before.clone(), &events));
        self.turn.set(Some(Turn { before, action }));
        Ok(())
    }

    /// Tells the lobby by which link to return here.
    fn note_visit(self, save: &str) {
        let link = window().location().hash().unwrap_or_default();
        if *self.noted_link.read_value() != link {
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
