//! The record of the match against one poker dealer.

use super::coach::{Choice, Habit, Notes, verdict};
use super::history::{history, steps};
use super::narration::{announce, describe, moves, situation};
use super::{DrawSave, Felt, FiveCardDraw, Persona, Scene, listing::link_to, save::PlayedHand};
use crate::browser::link::{Link, random_seed};
use crate::chart::whole_number;
use crate::games::WebGame;
use crate::ledger::Books;
use crate::page::Page;
use crate::record::{HandRow, Leaks, RecordPage, RecordedHand, ReplayStep, Tab};
use crate::save::{self, Backlog, Recent, Saved};
use crate::widget::History;
use arcade_dealers::{DealerName, Dice};
use arcade_play::{Poker, Seating};
use arcade_rules::poker::{Event, STARTING_STACK};
use arcade_rules::{Card, Deck};
use leptos::prelude::*;

#[derive(Clone)]
struct ReviewedHand {
    played: PlayedHand,
    dealer: DealerName,
    choices: Vec<Choice>,
}

pub fn record(mut link: Link) -> Page {
    let dealer: DealerName = link.take_parsed("dealer")?.unwrap_or_default();
    link.finish()?;
    let saved = save::follow(DrawSave::name(dealer), || {
        DrawSave::new(Poker::new(
            Deck::single(random_seed()),
            Dice(0),
            Seating::First,
        ))
    });
    let backlog = Backlog::open(Some(&DrawSave::name(dealer)));
    let books = Books::<Habit>::keep(Some(Notes::name(dealer)), backlog, dealer.into());
    let record = Signal::derive(move || {
        saved
            .read()
            .record
            .clone()
            .map(|number, played| ReviewedHand {
                choices: books.with(|notes| notes.of_hand(PlayedHand::id(number, &played))),
                played,
                dealer,
            })
    });
    let figures = Signal::derive(move || {
        let save = saved.read();
        vec![
            (
                "Banked from past matches",
                format!("{:+}", -save.record.added),
            ),
            ("In play now", save.in_play().to_string()),
            ("Balance", save.summary().balance.to_string()),
        ]
    });
    let kept = Signal::derive(move || saved.read().record.ids(PlayedHand::id));
    let tab = |other: DealerName| Tab {
        title: Persona::of(other).name,
        record_link: ["#/record?game=draw&dealer=", other.as_str()].concat(),
        is_open: other == dealer,
    };
    let page = view! {
        <RecordPage
            game=FiveCardDraw::TITLE
            tabs=DealerName::ALL.map(tab).into()
            table_link=link_to(dealer, &Recent::open().value)
            record
            figures
            money=("Your first $500, plus all won and lost", STARTING_STACK)
        >
            <Leaks books kept describe=|habit: Habit| habit.to_string()>
                <p class="hint">
                    {move || {
                        format!(
                            "Decisions made with the coach on: {}.",
                            whole_number(books.with(|notes| notes.totals.decisions).into()),
                        )
                    }}
                </p>
                <a class="button primary" href="#/train?step=decisions">
                    "Drill poker decisions"
                </a>
            </Leaks>
        </RecordPage>
    };
    Ok(page.into_any())
}

impl ReviewedHand {
    fn name(&self) -> &'static str {
        Persona::of(self.dealer).name
    }
}

impl RecordedHand for ReviewedHand {
    type Scene = Scene;

    fn row(&self) -> HandRow {
        let view = self.played.view();
        let held = |hand: Option<arcade_rules::poker::Hand>| -> Vec<Card> {
            hand.iter()
                .flat_map(|&hand| super::scene::sorted_places(hand).map(|place| hand.0[place]))
                .collect()
        };
        HandRow {
            cards: held(view.hand()),
            dealers_cards: held(
                view.board
                    .showdown()
                    .map(|showdown| showdown.hand(view.seat.other())),
            ),
            moves: moves(&view, self.name(), "; "),
            stake: view.board.staked(view.seat),
            result: view
                .board
                .outcome()
                .map(|outcome| describe(&view, Event::Settled(outcome), self.name()))
                .unwrap_or_default(),
            net: self.played.net(),
            has_mistake: self.choices.iter().any(|choice| choice.is_mistake),
        }
    }

    fn steps(&self) -> Vec<ReplayStep<Scene>> {
        let is_shown = |event: &Event| !matches!(event, Event::Anted | Event::MatchOver { .. });
        let step = |(event, view): (Event, arcade_rules::poker::View)| {
            let made_here = |choice: &&Choice| {
                view.is_to_act() && usize::from(choice.place) == view.board.moves().count()
            };
            let remark = self.choices.iter().find(made_here).map(|choice| {
                (
                    choice.place,
                    format!("{}: {}", choice.habit.stage, verdict(choice)),
                )
            });
            ReplayStep {
                scene: view.into(),
                says: format!(
                    "{} {}",
                    situation(&view, self.name()).0,
                    announce(event, &view, self.name())
                ),
                remark,
            }
        };
        steps(&self.played)
            .filter(|(event, _)| is_shown(event))
            .map(step)
            .collect()
    }

    fn felt(&self, shown: Signal<Scene>) -> impl IntoView + use<> {
        let persona = Persona::of(self.dealer);
        view! { <Felt shown is_live=false persona /> }
    }

    fn history(&self) -> History {
        history(&self.played, self.dealer.into(), self.name())
    }
}
