//! Working out a table's Hi-Lo index plays, a step at a time, in a worker of their own.

use crate::browser::{listen, worker::Worker};
use arcade_odds::{Indices, System};
use arcade_rules::blackjack::Rules;
use arcade_worker::{FindIndices, IndexProgress};
use leptos::{prelude::*, task::spawn_local};
use std::cell::RefCell;

#[derive(Clone, PartialEq)]
pub enum IndexState {
    NotWanted,
    /// The share done, from 0 to 1.
    Working(f64),
    Found(Indices),
    /// With the cause.
    Unavailable(String),
}

impl IndexState {
    pub fn indices(&self) -> Option<&Indices> {
        match self {
            IndexState::Found(indices) => Some(indices),
            _ => None,
        }
    }
}

thread_local! {
    static LAST_FOUND: RefCell<Option<(Rules, Indices)>> = const { RefCell::new(None) };
}

/// The index plays for whatever rules are wanted now.
pub fn follow_indices(wanted: Signal<Option<Rules>>) -> ReadSignal<IndexState> {
    let (wanted, reconnected) = (Memo::new(move |_| wanted.get()), Trigger::new());
    let (state, set_state) = signal(IndexState::NotWanted);
    let searches = StoredValue::new(0);
    listen("online", move |_| reconnected.notify());
    Effect::new(move || {
        reconnected.track();
        *searches.write_value() += 1;
        let Some(rules) = wanted.get() else {
            return set_state.set(IndexState::NotWanted);
        };
        if let Some((_, indices)) = LAST_FOUND
            .with_borrow(Clone::clone)
            .filter(|found| found.0 == rules)
        {
            return set_state.set(IndexState::Found(indices));
        }
        set_state.set(IndexState::Working(0.0));
        let this_search = searches.get_value();
        spawn_local(search(rules, move |news| {
            searches.try_get_value() == Some(this_search) && set_state.try_set(news).is_none()
        }));
    });
    state
}

/// Goes on for as long as `report` says that its news is still wanted.
async fn search(rules: Rules, report: impl Fn(IndexState) -> bool) {
    let worker = Worker::spawn();
    let end = loop {
        match worker.ask(&FindIndices(rules, System::HI_LO)).await {
            Ok(IndexProgress::Working(share)) if report(IndexState::Working(share)) => {}
            Ok(IndexProgress::Working(_)) => return,
            Ok(IndexProgress::Done(indices)) => {
                LAST_FOUND.set(Some((rules, indices.clone())));
                break IndexState::Found(indices);
            }
            Ok(IndexProgress::Uncountable(cause)) => {
                break IndexState::Unavailable(cause.reason().into());
            }
            Err(cause) => break IndexState::Unavailable(cause),
        }
    };
    report(end);
}

/// The index plays for these rules, if they have any.
pub async fn find_indices(rules: Rules) -> Option<Indices> {
    let found = || {
        LAST_FOUND
            .with_borrow(Clone::clone)
            .filter(|found| found.0 == rules)
    };
    if found().is_none() && rules.has_cut_card() {
        search(rules, |_| true).await;
    }
    found().map(|(_, indices)| indices)
}
