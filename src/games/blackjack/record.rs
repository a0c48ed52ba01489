//! A Blackjack table's record.

use super::coach::cost_in_words;
use super::narration::{announce, situation};
use super::skill::{Leak, Skill, Slip};
use super::{BlackjackSave, Felt, TITLE, history::history};
use crate::browser::link::{Link, random_seed};
use crate::chart::{signed_dollars, whole_number};
use crate::page::Page;
use crate::record::{HandRow, LeakRow, Leaks, RecordPage, RecordedHand, ReplayStep, Tab};
use crate::save::{self, Saved};
use crate::widget::{Figures, History, Section};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Event, STARTING_BALANCE, Table, Transcript, View};
use leptos::prelude::*;

#[derive(Clone)]
struct Round {
    transcript: Transcript,
    slips: Vec<Slip>,
}

pub fn record(mut link: Link) -> Page {
    let table: Table = link.take_parsed("table")?.unwrap_or_default();
    link.finish()?;
    let saved = save::follow(BlackjackSave::name(table), move || {
        BlackjackSave::new(table.rules(), random_seed())
    });
    let skill = save::follow(Skill::name(table), Skill::default);
    let record = Signal::derive(move || {
        saved.read().record.clone().map(|number, transcript| Round {
            transcript,
            slips: skill
                .read()
                .slips
                .iter()
                .copied()
                .filter(|slip| slip.round == number)
                .collect(),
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
    let leaks = Signal::derive(move || {
        let (skill, kept) = (skill.read(), saved.read().record.numbers());
        let row = |leak: &Leak| {
            let spot = leak
                .spot
                .map_or("insurance".into(), |spot| spot.cell().to_string());
            let latest = skill
                .slips
                .iter()
                .rfind(|slip| slip.spot == leak.spot && kept.contains(&slip.round));
            let what = format!("On {spot}, the move is {}", leak.right.label(table));
            LeakRow {
                what,
                times: leak.times,
                cost: leak.cost,
                latest: latest.map(|slip| slip.round),
            }
        };
        skill.leaks.iter().map(row).collect()
    });
    let page = view! {
        <RecordPage
            game=TITLE
            tabs=Table::ALL.iter().map(tab).collect()
            table_link=["#/blackjack?table=", table.key()].concat()
            record
            figures
            money=("Balance over time", STARTING_BALANCE)
        >
            <SkillAndLuck skill />
            <Leaks leaks>
                <a class="button primary" href=["#/train?step=leaks&table=", table.key()].concat()>"Drill these hands"</a>
            </Leaks>
        </RecordPage>
    };
    Ok(page.into_any())
}

#[component]
fn SkillAndLuck(skill: ReadSignal<Skill>) -> impl IntoView {
    let figures = Signal::derive(move || {
        let skill = skill.read();
        let totals = &skill.totals;
        let right = totals.decisions.saturating_sub(totals.mistakes);
        vec![
            (
                "Accuracy",
                format!(
                    "{:.1}%",
                    100.0 * f64::from(right) / f64::from(totals.decisions.max(1))
                ),
            ),
            ("Correct play would expect", signed_dollars(totals.expected)),
            (
                "From the cards left in the shoe",
                signed_dollars(skill.from_the_count),
            ),
            ("Given up by mistakes", signed_dollars(-totals.given_up)),
            ("Luck", signed_dollars(skill.luck())),
            ("Together", format!("{:+}", totals.net)),
        ]
    });
    let basis = move || {
        let [rounds, decisions] = skill
            .with(|skill| [skill.totals.rounds, skill.totals.decisions])
            .map(|count| whole_number(count.into()));
        format!("With the coach on. Rounds: {rounds}. Decisions: {decisions}.")
    };
    let invitation = || view! { <p class="hint">"Switch on the coach at the table, and this will tell your skill from your luck."</p> };
    view! {
        <Section title="Skill and luck".to_owned()>
            <Show when=move || skill.read().totals.decisions != 0 fallback=invitation>
                <Figures figures />
                <p class="hint">{basis}</p>
            </Show>
        </Section>
    }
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
            if let Event::Moved(_) = event {
                if let Some((slip, step)) = self
                    .slips
                    .iter()
                    .find(|slip| slip.place == moves)
                    .zip(steps.last_mut())
                {
                    let [chosen, right] =
                        [slip.chosen, slip.right].map(|choice| choice.label(view.rules.table));
                    let spot = slip
                        .spot
                        .map(|spot| format!(" on {}", spot.cell()))
                        .unwrap_or_default();
                    step.remark = format!(
                        "Mistake: {chosen}{spot} cost {}. {right} was better.",
                        cost_in_words(slip.cost)
                    );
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
                    remark: String::new(),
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
