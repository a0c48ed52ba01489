//! The machine that is on the screen. Its components find it in the context.

use super::{VideoPoker, machine::Holding, save::VideoSave};
use crate::browser::link::{Link, random_seed};
use crate::browser::{history, memory::remembered};
use crate::games::WebGame;
use crate::save::Slot;
use crate::shell::{Host, Hosted};
use arcade_rules::poker::Places;
use arcade_rules::video::{MOST_COINS, Pays, View};
use arcade_rules::{Deck, Seed};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct OpenTable {
    pub host: Host<VideoSave>,
    /// The game as it stands. The screen lags behind it only while credits count up.
    pub view: Memo<View>,
    /// For the next deal. A hand in progress keeps the pays that it was dealt at.
    pub pays: RwSignal<Pays>,
    wanted_coins: RwSignal<u8>,
    pub holding: Holding,
    /// What the coach would hold.
    pub advised: RwSignal<Option<Places>>,
}

impl OpenTable {
    pub fn from_link(mut link: Link) -> Result<OpenTable, String> {
        let pays: Pays = link.take_parsed("pays")?.unwrap_or_default();
        let slot = match link.take_practice()? {
            Some(practice) => {
                let mut deck = Deck::single(Seed::from_number(practice.seed));
                deck.stack(&practice.cards)
                    .map_err(|error| error.to_string())?;
                Slot::practice(VideoSave::new(deck))
            }
            None => Slot::open(VideoSave::NAME.into(), || {
                VideoSave::new(Deck::single(random_seed()))
            }),
        };
        link.finish()?;
        Ok(OpenTable::new(slot, pays))
    }

    pub fn new(slot: Slot<VideoSave>, pays: Pays) -> OpenTable {
        let host = Host::coached(slot, VideoPoker::COACH);
        let (view, advised) = (
            Memo::new(move |_| host.saved(Hosted::view)),
            RwSignal::new(None),
        );
        OpenTable {
            host,
            view,
            pays: if host.is_practice {
                remembered("pays", pays)
            } else {
                RwSignal::new(pays)
            },
            wanted_coins: remembered("coins", MOST_COINS),
            holding: Holding::new(
                Signal::derive(move || Some(view.get().waiting()?.dealt)),
                advised.into(),
            ),
            advised,
        }
    }

    /// The bet on the hand in progress, or else the next, as far as the balance covers it.
    pub fn coins(self) -> u8 {
        let view = self.view.get();
        let next = || self.wanted_coins.get().min(view.most_coins()).max(1);
        view.waiting().map_or_else(next, |play| play.coins)
    }

    /// The pays on the glass.
    pub fn shown_pays(self) -> Pays {
        self.view
            .get()
            .waiting()
            .map_or_else(|| self.pays.get(), |play| play.pays)
    }

    pub fn bet(self, coins: u8) {
        self.wanted_coins.set(coins);
    }

    pub fn choose_machine(self, pays: Pays) {
        self.pays.set(pays);
        if !self.host.is_practice {
            history::replace_link(&format!("#/video?pays={pays}"));
            // The lobby then leads back to this machine.
            self.host.edit(|_| ());
        }
    }
}
