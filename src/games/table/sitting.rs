//! A tournament as a sitting, and the marking of the poker table's hands.

use super::notes::{Lapse, verdict};
use super::{
    TableSave, controls::Controls, dialogs::rules, felt::Felt, invitation::USUAL,
    open_table::OpenTable, played::Played, save::Kind,
};
use crate::browser::{link::Link, worker::Calculator};
use crate::games::poker::Ranking;
use crate::save::{Recent, Slot};
use crate::sitting::{FreeTable, Marked, Seat, Seated, SittingTable, price};
use crate::widget::cards_in_words;
use arcade_dealers::table::Character;
use arcade_play::table::{Format, Setup, Table};
use arcade_rules::table::Betting;
use arcade_rules::{Chips, Deck, Seed};
use arcade_tour::{Game, Mark, Slip, prize_for};
use leptos::prelude::*;

pub fn free_table(link: Link) -> Result<FreeTable, String> {
    match Kind::read(link)? {
        Kind::Friends => Err("a game among friends is not marked".into()),
        kind => Ok(FreeTable {
            save: kind.save().into(),
            ledger: kind.ledger(),
            game: Game::Tournament([USUAL[0], USUAL[1], USUAL[2]]),
            link: kind.way_back(&Recent::default()).into(),
        }),
    }
}

impl Seated for TableSave {
    type Terms = [Character; 3];

    fn begin(others: [Character; 3], seed: u64, _: Chips) -> TableSave {
        let Ok(setup) = Setup::against(&others, Betting::Limit, Format::Tournament) else {
            unreachable!("a table has room for four");
        };
        Table::new(setup, Deck::single(Seed::from_number(seed)), seed).into()
    }

    fn hands(&self) -> u32 {
        self.record.hands
    }

    fn shuffle(&mut self, seed: u64) {
        self.reseed(seed);
    }

    fn can_deal(&self) -> bool {
        !self.room().is_finished()
    }

    fn purse(&self) -> Chips {
        self.room().places[0].map(prize_for).unwrap_or_default()
    }

    fn mark(
        &self,
        _: [Character; 3],
        number: u32,
        ledger: Option<&str>,
        calculator: Calculator,
    ) -> Marked {
        let (played, ledger) = (self.record.hand(number).cloned(), ledger.map(String::from));
        Box::pin(async move {
            let Some((played, (room, game))) = played
                .as_ref()
                .and_then(|played| Some((played, played.end()?)))
            else {
                return Ok(Mark::default());
            };
            let unpriced = played.decisions(number);
            let decisions = price::<Lapse>(
                unpriced.clone(),
                (ledger, Played::id(number, played)),
                (),
                calculator,
            )
            .await?;
            let mistakes = decisions
                .iter()
                .zip(&unpriced)
                .filter(|made| made.0.is_mistake);
            let slips = mistakes.map(|(made, (due, _))| {
                let hand = due.spot.view.holding.hand;
                Slip {
                    cost: made.cost,
                    lesson: format!(
                        "{}. You held {} ({}). {}",
                        made.habit.describe(),
                        cards_in_words(&hand.0),
                        hand.name(),
                        verdict(made)
                    ),
                    drill: "#/train?step=decisions".into(),
                }
            });
            Ok(Mark {
                stake: game.board().stakes().big_blind(),
                net: room
                    .player(0)
                    .map(|player| player.net())
                    .unwrap_or_default(),
                decisions: decisions.len() as u32,
                slips: slips.collect(),
                ..Mark::default()
            })
        })
    }

    fn table(slot: Slot<TableSave>, _: [Character; 3], seat: Seat) -> AnyView {
        let setup = slot.value.room().setup;
        let table = OpenTable::new(slot, setup);
        let presenter = table.host.presenter;
        provide_context(table);
        view! {
            <SittingTable
                seat
                class="poker-table"
                lines=presenter.lines
                busy=presenter.busy
                balance=Signal::derive(move || presenter.shown.read().room.stack(0))
                rules=rules(&setup)
                reference=Ranking
                controls=Controls
            >
                <Felt shown=presenter.shown is_live=presenter.is_live table />
            </SittingTable>
        }
        .into_any()
    }
}
