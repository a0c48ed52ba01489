//! Video poker in a sitting, and the marking of its hands.

use super::notes::{Notes, holds_of, judge};
use super::{
    VideoSave, controls::Controls, dialogs::rules, machine::Machine, open_table::OpenTable,
};
use crate::browser::{link::Link, worker::Calculator};
use crate::save::Slot;
use crate::shell::{Hosted, sentence};
use crate::sitting::{FreeTable, Marked, Seat, Seated, SittingTable};
use crate::widget::cards_in_words;
use arcade_rules::video::{Game, Pays};
use arcade_rules::{Chips, Deck, Seed};
use arcade_tour::{Mark, Slip};
use arcade_worker::PlayEveryHand;
use leptos::prelude::*;

pub fn free_table(link: Link) -> Result<FreeTable, String> {
    link.finish()?;
    Ok(FreeTable {
        save: VideoSave::NAME.into(),
        ledger: Notes::NAME.into(),
        game: arcade_tour::Game::Video("jacks-9/6"),
        link: "#/video".into(),
    })
}

impl Seated for VideoSave {
    type Terms = Pays;

    fn begin(_: Pays, seed: u64, buy_in: Chips) -> VideoSave {
        Game::with_balance(Deck::single(Seed::from_number(seed)), buy_in).into()
    }

    fn hands(&self) -> u32 {
        self.record.hands
    }

    fn shuffle(&mut self, seed: u64) {
        self.reseed(Seed::from_number(seed));
    }

    fn can_deal(&self) -> bool {
        self.view().most_coins() > 0
    }

    fn mark(&self, _: Pays, number: u32, _: Option<&str>, calculator: Calculator) -> Marked {
        let play = self.record.hand(number).copied();
        Box::pin(async move {
            let Some((play, (held, _))) = play.and_then(|play| Some((play, play.draw?))) else {
                return Ok(Mark::default());
            };
            let payback = calculator
                .answer(&PlayEveryHand(play.pays.at(play.coins)))
                .await?
                .mean();
            let made = judge(&play, &holds_of(&play), held);
            let why = match made.habit.chosen == made.habit.best {
                true => "the same idea, with better cards".into(),
                false => made.habit.best.beats(made.habit.chosen).to_string(),
            };
            let slip = made.is_mistake.then(|| Slip {
                cost: made.cost,
                lesson: sentence(&format!(
                    "With {}, you chose {}. {} was better: {why}",
                    cards_in_words(&play.dealt.0),
                    made.chosen,
                    made.best
                )),
                drill: format!("#/train?step=holds&pays={}", play.pays),
            });
            Ok(Mark {
                stake: play.stake(),
                net: play.net().unwrap_or_default(),
                expected: (payback - 1.0) * play.stake().as_dollars(),
                decisions: 1,
                slips: slip.into_iter().collect(),
                ..Mark::default()
            })
        })
    }

    fn table(slot: Slot<VideoSave>, pays: Pays, seat: Seat) -> AnyView {
        let table = OpenTable::new(slot, pays);
        let presenter = table.host.presenter;
        provide_context(table);
        view! {
            <SittingTable
                seat
                class="video"
                lines=presenter.lines
                busy=presenter.busy
                balance=Signal::derive(move || presenter.shown.get().credits)
                rules=rules(pays.family())
                controls=Controls
            >
                <Machine
                    shown=presenter.shown
                    is_live=presenter.is_live
                    pays=Signal::stored(pays)
                    coins=Signal::derive(move || table.coins())
                    holding=table.holding
                />
            </SittingTable>
        }
        .into_any()
    }
}
