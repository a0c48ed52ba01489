//! A Blackjack table's record.

use super::coach::gravity;
use super::narration::{announce, situation};
use super::skill::{Situation, Skill};
use super::{Blackjack, BlackjackSave, Felt, history::history, save::id_of};
use crate::browser::link::{Link, random_seed};
use crate::chart::cost_in_words;
use crate::games::WebGame;
use crate::ledger::{Books, Decision};
use crate::page::Page;
use crate::record::{HandRow, Leaks, RecordPage, RecordedHand, ReplayStep, SkillAndLuck, Tab};
use crate::save::{self, Backlog, Saved};
use crate::widget::History;
use arcade_rules::Chips;
use arcade_rules::blackjack::{Event, STARTING_BALANCE, Table, Transcript, View};
use leptos::prelude::*;

#[derive(Clone)]
struct Round {
    transcript: Transcript,
    slips: Vec<Decision<Situation>>,
}

pub fn record(mut link: Link) -> Page {
    let table: Table = link.take_parsed("table")?.unwrap_or_default();
    link.finish()?;
    let saved = save::follow(BlackjackSave::name(table), move || {
        BlackjackSave::new(table.rules(), random_seed())
    });
    let backlog = Backlog::open(Some(&BlackjackSave::name(table)));
    let books = Books::keep(Some(Skill::name(table)), backlog, ());
    let record = Signal::derive(move || {
        saved.read().record.clone().map(|number, transcript| {
            let mut slips = books.with(|skill| skill.of_hand(id_of(number, &transcript)));
            slips.retain(|decision| decision.is_mistake);
            Round { transcript, slips }
        })
    });
    let figures = Signal::derive(move || {
        let save = saved.read();
        let added = match save.record.added {
            added if added < Chips::ZERO => ("Taken away by Set balance", added.to_string()),
            added => ("Topped up", format!("{added:+}")),
        };
        vec![
            added,
            ("In play now", save.in_play().to_string()),
            ("Balance", save.summary().balance.to_string()),
        ]
    });
    let tab = |&other: &Table| Tab {
        title: other.title(),
        record_link: ["#/record?game=blackjack&table=", other.key()].concat(),
        is_open: other == table,
    };
    let kept = Signal::derive(move || saved.read().record.ids(id_of));
    let describe = move |Situation { spot, right }| {
        let spot = spot.map_or("insurance".into(), |spot| spot.cell().to_string());
        format!("On {spot}, the move is {}", right.label(table))
    };
    let page = view! {
        <RecordPage
            game=Blackjack::TITLE
            tabs=Table::ALL.iter().map(tab).collect()
            table_link=["#/blackjack?table=", table.key()].concat()
            record
            figures
            money=("Balance over time", STARTING_BALANCE)
        >
            <SkillAndLuck books edge="Correct play would expect" has_shoe=true />
            <Leaks books kept describe>
                <a class="button primary" href=["#/train?step=leaks&table=", table.key()].concat()>
                    "Drill these hands"
                </a>
            </Leaks>
        </RecordPage>
    };
    Ok(page.into_any())
}

impl RecordedHand for Round {
    type Scene = View;

    fn row(&self) -> HandRow {
        let Some(end) = self.steps().pop().map(|step| step.scene) else {
            return HandRow {
                result: "This round cannot be replayed".into(),
                ..HandRow::default()
            };
        };
        HandRow {
            cards: end
                .hands
                .iter()
                .flat_map(|hand| hand.cards.clone())
                .collect(),
            dealers_cards: end.dealer.to_vec(),
            moves: self
                .transcript
                .moves
                .iter()
                .map(|choice| choice.key())
                .collect::<Vec<_>>()
                .join(" "),
            stake: end.hands.iter().map(|hand| hand.stake).sum(),
            result: situation(&end),
            net: end.net.unwrap_or_default(),
            has_mistake: !self.slips.is_empty(),
        }
    }

    fn steps(&self) -> Vec<ReplayStep<View>> {
        let (mut steps, mut says, mut moves) = (Vec::<ReplayStep<View>>::new(), String::new(), 0);
        _ = self.transcript.replay(|event, view| {
            says = format!("{says} {}", announce(event, view));
            if let Event::Moved(chosen) = event {
                if let Some((slip, step)) = self
                    .slips
                    .iter()
                    .find(|slip| slip.place == moves)
                    .zip(steps.last_mut())
                {
                    let [chosen, right] =
                        [chosen, slip.habit.right].map(|choice| choice.label(view.rules.table));
                    let spot = slip
                        .habit
                        .spot
                        .map(|spot| format!(" on {}", spot.cell()))
                        .unwrap_or_default();
                    let (cost, kind) = (
                        cost_in_words(slip.cost),
                        gravity(slip.cost / view.bet.as_dollars()),
                    );
                    step.remark = Some((
                        moves,
                        format!("{kind}: {chosen}{spot} cost {cost}. {right} was better."),
                    ));
                }
                moves += 1;
            }
            let is_a_step = match event {
                Event::PlayerCard(_) => view.hole_down,
                Event::DealerCard(_) => view.dealer.len() > 1,
                Event::Turn(0)
                | Event::InsuranceOffered
                | Event::HoleTurned(_)
                | Event::RoundOver(_) => true,
                _ => false,
            };
            if is_a_step {
                steps.push(ReplayStep {
                    scene: view.clone(),
                    says: std::mem::take(&mut says),
                    remark: None,
                });
            }
        });
        steps
    }

    fn felt(&self, shown: Signal<View>) -> impl IntoView + use<> {
        view! { <Felt shown is_live=true /> }
    }

    fn history(&self) -> History {
        history(&self.transcript)
    }
}
