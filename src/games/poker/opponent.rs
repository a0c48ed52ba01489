//! The three opponents, and bringing one to the table.

use crate::browser::{boot, listen};
use arcade_coach::Rival;
use arcade_dealers::{Dealer, DealerName, Easy, House, Solved};
use leptos::{prelude::*, task::spawn_local};
use std::cell::Cell;
use wasm_bindgen_futures::JsFuture;

/// How a dealer is shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Persona {
    pub name: &'static str,
    pub title: &'static str,
    /// An icon in art/icons.svg.
    pub face: &'static str,
    pub manner: &'static str,
}

impl Persona {
    pub fn of(dealer: DealerName) -> Persona {
        let (name, title, face, manner) = match dealer {
            DealerName::Easy => (
                "Biscuit",
                "Easy dealer",
                "pup",
                "Calls too much, and is easy to read.",
            ),
            DealerName::House => (
                "Rusty",
                "House dealer",
                "fox",
                "Plays soundly, with the odd bluff.",
            ),
            DealerName::Solved => (
                "Sage",
                "Solved dealer",
                "owl",
                "As near perfect as we can prove.",
            ),
        };
        Persona {
            name,
            title,
            face,
            manner,
        }
    }
}

#[derive(Clone)]
pub enum Arrival {
    Loading,
    Seated(&'static (dyn Dealer + Sync)),
    /// With the cause.
    Missing(String),
}

/// A dealer whose strategy may have to be downloaded first.
#[derive(Clone, Copy)]
pub struct Opponent {
    pub name: DealerName,
    pub arrival: RwSignal<Arrival>,
}

impl Opponent {
    pub fn invite(name: DealerName) -> Opponent {
        let arrival = match name {
            DealerName::Easy => Arrival::Seated(&Easy),
            DealerName::House => Arrival::Seated(&House),
            DealerName::Solved => Arrival::Missing(String::new()),
        };
        let opponent = Opponent {
            name,
            arrival: RwSignal::new(arrival),
        };
        opponent.fetch_if_missing();
        listen("online", move |_| opponent.fetch_if_missing());
        opponent
    }

    pub fn fetch_if_missing(self) {
        if matches!(*self.arrival.read_untracked(), Arrival::Missing(_)) {
            self.arrival.set(Arrival::Loading);
            spawn_local(async move {
                self.arrival.try_set(
                    solved()
                        .await
                        .map_or_else(Arrival::Missing, |solved| Arrival::Seated(solved)),
                );
            });
        }
    }

    pub fn persona(self) -> Persona {
        Persona::of(self.name)
    }

    /// As the coach knows it.
    pub fn rival(self) -> Rival {
        self.name.into()
    }

    /// Tracked.
    pub fn dealer(self) -> Option<&'static (dyn Dealer + Sync)> {
        match *self.arrival.read() {
            Arrival::Seated(dealer) => Some(dealer),
            _ => None,
        }
    }
}

thread_local! {
    static LOADED: Cell<Option<(&'static [u8], &'static Solved<'static>)>> = const { Cell::new(None) };
}

/// Empty until the solved dealer has been invited and has come.
pub fn strategy_file() -> &'static [u8] {
    LOADED.get().map_or(&[], |(file, _)| file)
}

async fn solved() -> Result<&'static Solved<'static>, String> {
    if let Some((_, solved)) = LOADED.get() {
        return Ok(solved);
    }
    let bytes = JsFuture::from(boot::download_bytes("solved.bin"))
        .await
        .map_err(|error| boot::cause_of(&error))?;
    let bytes = js_sys::Uint8Array::new(&bytes).to_vec();
    Solved::from_bytes(&bytes).map_err(|error| error.to_string())?;
    // Only a good file is kept, and for as long as the tab is open.
    let file = &*bytes.leak();
    let solved = Solved::from_bytes(file).map_err(|error| error.to_string())?;
    let solved = &*Box::leak(Box::new(solved));
    LOADED.set(Some((file, solved)));
    Ok(solved)
}
