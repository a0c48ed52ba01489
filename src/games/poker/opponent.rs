//! The opponents, and bringing one to the table.

use crate::browser::{boot, link::Link, listen};
use arcade_coach::{Rival, RivalError};
use arcade_dealers::{Dealer, DealerName, Easy, House, ParseDealerError, Solved, Temperament};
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
    /// Whose way of talking it has.
    pub voice: DealerName,
}

impl Persona {
    const CUSTOM: Persona = Persona {
        name: "Patch",
        title: "Home-made dealer",
        face: "fox",
        manner: "Made in the lab, with three sliders.",
        voice: DealerName::House,
    };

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
                "Solved by computer, and very hard to beat.",
            ),
        };
        Persona {
            name,
            title,
            face,
            manner,
            voice: dealer,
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
    /// `House` for a dealer that was made from it with sliders.
    pub name: DealerName,
    sliders: Option<Temperament>,
    pub arrival: RwSignal<Arrival>,
}

impl Opponent {
    /// Takes `dealer`: a name, or sliders as in `custom:loose=8,bold=5,bluff=2`.
    pub fn from_link(link: &mut Link) -> Result<Opponent, String> {
        let Some(text) = link.take("dealer") else {
            return Ok(Opponent::invite(DealerName::default()));
        };
        match text.parse() {
            Ok(Rival::Custom(sliders)) => Ok(Opponent {
                name: DealerName::House,
                sliders: Some(sliders),
                arrival: RwSignal::new(Arrival::Seated(&House)),
            }),
            Err(RivalError::Slider(cause)) => Err(cause.to_string()),
            _ => text
                .parse()
                .map(Opponent::invite)
                .map_err(|cause: ParseDealerError| cause.to_string()),
        }
    }

    /// A home-made dealer has no saved match.
    pub fn is_custom(self) -> bool {
        self.sliders.is_some()
    }

    pub fn invite(name: DealerName) -> Opponent {
        let arrival = match name {
            DealerName::Easy => Arrival::Seated(&Easy),
            DealerName::House => Arrival::Seated(&House),
            DealerName::Solved => Arrival::Missing(String::new()),
        };
        let opponent = Opponent {
            name,
            sliders: None,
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
                    download_strategy()
                        .await
                        .map_or_else(Arrival::Missing, |(_, solved)| Arrival::Seated(solved)),
                );
            });
        }
    }

    pub fn persona(self) -> Persona {
        self.sliders
            .map_or(Persona::of(self.name), |_| Persona::CUSTOM)
    }

    /// As the coach knows it.
    pub fn rival(self) -> Rival {
        self.sliders.map_or(self.name.into(), Rival::Custom)
    }

    /// Tracked.
    pub fn is_seated(self) -> bool {
        matches!(*self.arrival.read(), Arrival::Seated(_))
    }

    /// Tracked.
    pub fn dealer(self) -> Option<Box<dyn Dealer>> {
        match (self.arrival.get(), self.sliders) {
            (_, Some(sliders)) => Some(Box::new(sliders)),
            (Arrival::Seated(dealer), _) => Some(Box::new(dealer)),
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

/// The solved dealer's file, and the dealer.
pub async fn download_strategy() -> Result<(&'static [u8], &'static Solved<'static>), String> {
    if let Some(loaded) = LOADED.get() {
        return Ok(loaded);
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
    Ok((file, solved))
}
