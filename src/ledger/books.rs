//! Pricing a table's backlog into its ledger, for as long as the page is open.

use super::{Entry, Habit, Ledger};
use crate::browser::{boot, listen, worker::Calculator};
use crate::save::{Backlog, Slot};
use leptos::{prelude::*, task::spawn_local};

#[derive(Clone, Copy)]
pub struct Books<H: Habit> {
    pub backlog: Backlog,
    slot: StoredValue<Slot<Ledger<H>>, LocalStorage>,
    changed: Trigger,
}

impl<H: Habit> Books<H> {
    /// A practice table's ledger has no name.
    pub fn keep(name: Option<String>, backlog: Backlog, opponent: H::Opponent) -> Books<H> {
        let books = Books {
            backlog,
            slot: StoredValue::new_local(Slot::beside(name, "ledger")),
            changed: Trigger::new(),
        };
        listen("storage", move |_| {
            if books.slot.write_value().refresh() {
                books.changed.notify();
            }
        });
        // One item at a time, the latest first, in a worker that the advice does not wait for.
        let (calculator, is_busy) = (Calculator::default(), StoredValue::new(false));
        let try_again = Trigger::new();
        listen("online", move |_| try_again.notify());
        Effect::new(move || {
            try_again.track();
            let latest = backlog.with(|items| items.last().cloned());
            let Some(item) = latest.filter(|_| !is_busy.get_value()) else {
                return;
            };
            is_busy.set_value(true);
            spawn_local(async move {
                let priced = match postcard::from_bytes(&item) {
                    Ok(unpriced) => H::price(unpriced, opponent, calculator).await,
                    Err(_) => Ok(None),
                };
                boot::take_turn(Box::new(move || {
                    let is_open = is_busy.try_set_value(false).is_none();
                    if let (true, Ok(entry)) = (is_open, priced) {
                        books.enter(&item, entry);
                        try_again.notify();
                    }
                }));
            });
        });
        books
    }

    fn enter(self, item: &[u8], entry: Option<Entry<H>>) {
        if let (true, Some(entry)) = (self.backlog.take(item), entry) {
            let mut slot = self.slot.write_value();
            slot.refresh();
            slot.value.add(entry);
            slot.save();
            self.changed.notify();
        }
    }

    /// Tracked.
    pub fn with<T>(self, read: impl FnOnce(&Ledger<H>) -> T) -> T {
        self.changed.track();
        read(&self.slot.read_value().value)
    }
}
