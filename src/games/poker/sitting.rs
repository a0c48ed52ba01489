//! A match of Five Card Draw as a sitting, and the marking of its hands.

use super::coach::{Habit, Notes};
use super::save::{PlayedHand, Unpriced};
use super::{
    DrawSave, Felt, Opponent, Persona, Ranking, controls::Controls, dialogs::rules,
    listing::link_to, open_table::OpenTable,
};
use crate::browser::{link::Link, worker::Calculator};
use crate::save::{Recent, Slot};
use crate::shell::Hosted;
use crate::sitting::{FreeTable, Marked, Seat, Seated, SittingTable, price};
use crate::widget::cards_in_words;
use arcade_coach::Spot;
use arcade_dealers::{DealerName, Dice};
use arcade_play::{Poker, Seating};
use arcade_rules::poker::{ANTE, Action, BySeat, Game, STARTING_STACK};
use arcade_rules::{Chips, Deck, Seed};
use arcade_tour::{Mark, Slip};
use leptos::prelude::*;

pub fn free_table(mut link: Link) -> Result<FreeTable, String> {
    let dealer: DealerName = link.take_parsed("dealer")?.unwrap_or_default();
    link.finish()?;
    Ok(FreeTable {
        save: DrawSave::name(dealer),
        ledger: Notes::name(dealer),
        game: arcade_tour::Game::Draw(dealer),
        link: link_to(dealer, &Recent::default()),
    })
}

impl Seated for DrawSave {
    type Terms = DealerName;

    fn begin(_: DealerName, seed: u64, buy_in: Chips) -> DrawSave {
        let (seating, deck) = (Seating::Alternate, || Deck::single(Seed::from_number(seed)));
        let seat = seating.opening_seat();
        let stacks = BySeat::from_fn(|side| {
            if side == seat {
                buy_in
            } else {
                STARTING_STACK + STARTING_STACK - buy_in
            }
        });
        let game = Game::with_stacks(deck(), stacks).unwrap_or_else(|_| Game::new(deck()));
        DrawSave::new(Poker::from_parts(game, Dice(seed), seating, seat))
    }

    fn hands(&self) -> u32 {
        self.record.hands
    }

    fn shuffle(&mut self, seed: u64) {
        self.reseed(seed);
    }

    fn can_deal(&self) -> bool {
        self.view().board.check(Action::Deal).is_ok()
    }

    fn mark(
        &self,
        dealer: DealerName,
        number: u32,
        ledger: Option<&str>,
        calculator: Calculator,
    ) -> Marked {
        let (played, ledger) = (self.record.hand(number).cloned(), ledger.map(String::from));
        Box::pin(async move {
            let Some(played) = played else {
                return Ok(Mark::default());
            };
            let hand = PlayedHand::id(number, &played);
            let own = played
                .transcript
                .replay()
                .filter(|turn| turn.before.seat == played.seat() && turn.before.is_to_act());
            let (unpriced, views): (Vec<_>, Vec<_>) = own
                .filter_map(|turn| {
                    Some((
                        Unpriced {
                            hand,
                            spot: Spot::of(&turn.before)?,
                            action: turn.action,
                        },
                        turn.before,
                    ))
                })
                .unzip();
            let decisions =
                price::<Habit>(unpriced, (ledger, hand), dealer.into(), calculator).await?;
            let mistakes = decisions.iter().zip(views).filter(|made| made.0.is_mistake);
            let slips = mistakes.filter_map(|(made, view)| {
                let (stage, cards) = (made.habit.stage, view.hand()?);
                Some(Slip {
                    cost: made.cost,
                    lesson: format!(
                        "{stage}, with {} ({}), you chose {}. {} was better.",
                        cards_in_words(&cards.0),
                        cards.name(),
                        made.chosen,
                        made.best
                    ),
                    drill: "#/train?step=decisions".into(),
                })
            });
            Ok(Mark {
                stake: ANTE,
                net: played.net(),
                decisions: decisions.len() as u32,
                slips: slips.collect(),
                ..Mark::default()
            })
        })
    }

    fn table(slot: Slot<DrawSave>, dealer: DealerName, seat: Seat) -> AnyView {
        let table = OpenTable::new(slot, Opponent::invite(dealer), Seating::Alternate, None);
        let (presenter, persona, marks) =
            (table.host.presenter, Persona::of(dealer), table.marks());
        provide_context(table);
        view! {
            <SittingTable
                seat
                class="draw"
                lines=presenter.lines
                busy=presenter.busy
                balance=Signal::derive(move || table.view().board.stack(table.view().seat))
                rules=rules(persona.name)
                reference=Ranking
                controls=move || view! { <Controls marks /> }
            >
                <Felt shown=presenter.shown is_live=presenter.is_live persona marks />
            </SittingTable>
        }
        .into_any()
    }
}
