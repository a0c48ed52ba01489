//! All that is kept of the kids' games, and changing it.

use super::duel::{Duel, Kind, Table};
use crate::browser::{boot, link::random_seed, listen};
use crate::save::{self, Saved, Slot};
use arcade_console::KidsGames;
use arcade_kids::{Dice, simon::Gentle, simon::Simon};
use leptos::prelude::*;
use serde::{Deserialize, Serialize, Serializer, ser::Error};

#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct KidsSave {
    /// By [`Kind`].
    duels: [Duel; 3],
    pub simon: Gentle,
}

impl Saved for KidsSave {
    const VERSION: u32 = 1;
}

pub fn new_dice() -> Dice {
    random_seed().into()
}

/// The part of the touch console's save that holds these games. It is only ever read.
#[derive(Deserialize)]
struct OnConsole(KidsGames);

impl Serialize for OnConsole {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        Err(S::Error::custom("the console writes its own save"))
    }
}

impl Saved for OnConsole {
    const VERSION: u32 = <crate::panel::ConsoleSave as Saved>::VERSION;
}

fn on_console() -> KidsGames {
    let saved = save::peek::<OnConsole>(crate::panel::ConsoleSave::SLOT);
    saved
        .and_then(Result::ok)
        .map(|saved| saved.0)
        .unwrap_or_default()
}

impl KidsSave {
    pub const NAME: &str = "kids";

    /// It goes on from whatever has been played on the console.
    fn first() -> KidsSave {
        let played = on_console();
        let tables = [
            (Kind::TicTacToe, 0, played.tic_tac_toe.map(Table::Grid)),
            (Kind::Dots, 1, played.dots.map(Table::Dots)),
            (Kind::Pairs, 1, None),
        ];
        KidsSave {
            duels: tables.map(|(kind, size, table)| {
                table.unwrap_or(Table::new(kind, size, new_dice())).into()
            }),
            simon: played.simon.unwrap_or(Simon::new(new_dice())).into(),
        }
    }

    pub fn duel(&self, kind: Kind) -> &Duel {
        &self.duels[kind as usize]
    }

    pub fn duel_mut(&mut self, kind: Kind) -> &mut Duel {
        &mut self.duels[kind as usize]
    }
}

/// The save, as the page's components find it in the context.
#[derive(Clone, Copy)]
pub struct Playroom {
    pub shown: ReadSignal<KidsSave>,
    show: WriteSignal<KidsSave>,
    slot: StoredValue<Slot<KidsSave>, LocalStorage>,
}

impl Playroom {
    pub fn open() -> Playroom {
        let mut slot = Slot::open(KidsSave::NAME.into(), KidsSave::first);
        if let Some(other) = on_console().simon {
            slot.value.simon.game.keep_best_of(&other);
        }
        let (shown, show) = signal(slot.value.clone());
        let room = Playroom {
            shown,
            show,
            slot: StoredValue::new_local(slot),
        };
        listen("storage", move |_| _ = room.catch_up());
        room
    }

    fn catch_up(self) -> bool {
        let mut slot = self.slot.write_value();
        let was_behind = slot.refresh();
        if was_behind {
            self.show.set(slot.value.clone());
        }
        was_behind
    }

    /// Saves a change and then shows it, unless another tab has just made one.
    pub fn change(self, change: impl FnOnce(&mut KidsSave) + 'static) {
        boot::take_turn(Box::new(move || {
            if !self.slot.is_disposed() && !self.catch_up() {
                let mut slot = self.slot.write_value();
                change(&mut slot.value);
                slot.save();
                self.show.set(slot.value.clone());
            }
        }));
    }
}
