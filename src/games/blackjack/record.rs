//! A Blackjack table's record.

use super::coach::gravity;
use super::narration::{announce, situation};
use super::side_bets::SideRecord;
use super::skill::{Situation, Skill};
use super::{Blackjack, BlackjackSave, Felt, history::history, save::id_of};
use crate::browser::link::{Link, random_seed};
use crate::chart::cost_in_words;
use crate::games::WebGame;
use crate::ledger::{Books, Decision};
use crate::page::Page;
use crate::record::{HandRow, Leaks, RecordPage, RecordedHand, ReplayStep, SkillAndLuck, Tab};
use crate::save::{self, Backlog, Saved};
use crate::widget::{History, Section};
use arcade_play::Company;
use arcade_rules::Chips;
use arcade_rules::blackjack::{Event, FullView, STARTING_BALANCE, SideBet, Table, Transcript};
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
            {move || side_bets(saved.read().side_bets, saved.read().record.net)}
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

/// What the side bets have cost, apart from the main bet. Nothing, if none has been made.
fn side_bets(SideRecord(totals): SideRecord, net: Chips) -> Option<impl IntoView> {
    let made = SideBet::ALL
        .into_iter()
        .zip(totals)
        .filter(|(_, it)| it.staked > Chips::ZERO);
    let rows: Vec<_> = made
        .map(|(bet, it)| {
            let cells = [
                it.staked.to_string(),
                format!("{:+}", it.net),
                format!("{:+}", -it.expected_cost()),
            ];
            view! {
                <tr>
                    <th scope="row">{bet.title()}</th>
                    {cells.map(|cell| view! { <td>{cell}</td> })}
                </tr>
            }
        })
        .collect();
    let on_sides = totals[0].net + totals[1].net;
    let came_to = |net: Chips| {
        [
            if net < Chips::ZERO { "lost " } else { "won " },
            &net.abs().to_string(),
        ]
        .concat()
    };
    let summary = format!(
        "Side bets have {}, and the main bets have {}.",
        came_to(on_sides),
        came_to(net - on_sides)
    );
    let headings =
        ["Staked", "Won less lost", "On average"].map(|name| view! { <th scope="col">{name}</th> });
    (!rows.is_empty()).then(|| view! {
        <Section title="Side bets".to_owned()>
            <p>{summary}</p>
            <table class="values side-record">
                <thead>
                    <tr>
                        <td></td>
                        {headings}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            <p class="hint">
                "On average is what such stakes come to off a full shoe. The coach's figures leave side bets out."
            </p>
        </Section>
    })
}

impl RecordedHand for Round {
    type Scene = FullView;

    fn row(&self) -> HandRow {
        let (mut moves, mut end) = (Vec::new(), None);
        _ = self.transcript.replay(|event, view| match event {
            Event::Moved(choice) if view.is_own() => moves.push(choice.key()),
            Event::RoundOver(_) => end = Some(view.clone()),
            _ => {}
        });
        let Some(end) = end else {
            return HandRow {
                result: "This round cannot be replayed".into(),
                ..HandRow::default()
            };
        };
        HandRow {
            cards: end.own_spots().flat_map(|spot| spot.cards()).collect(),
            dealers_cards: end.dealer.to_vec(),
            moves: moves.join(" "),
            stake: end
                .own_spots()
                .flat_map(|spot| &spot.hands)
                .map(|hand| hand.stake)
                .sum(),
            result: situation(&end),
            net: end.net.unwrap_or_default(),
            has_mistake: !self.slips.is_empty(),
        }
    }

    fn steps(&self) -> Vec<ReplayStep<FullView>> {
        let (mut steps, mut says, mut moves) =
            (Vec::<ReplayStep<FullView>>::new(), String::new(), 0);
        _ = self.transcript.replay(|event, view| {
            says = format!("{says} {}", announce(event, view));
            if let Event::Moved(chosen) = event
                && view.is_own()
            {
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
                Event::PlayerCard(_) => view.hole_down && view.is_own(),
                Event::Turn(0) | Event::InsuranceOffered => view.is_own(),
                Event::DealerCard(_) => view.dealer.len() > 1,
                Event::HoleTurned(_) | Event::RoundOver(_) => true,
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

    fn felt(&self, shown: Signal<FullView>) -> impl IntoView + use<> {
        let is_shared = self.transcript.wagers.iter().flatten().count() > 1;
        let company = is_shared.then(|| Signal::stored(Company::default()));
        view! { <Felt shown is_live=true company /> }
    }

    fn history(&self) -> History {
        history(&self.transcript)
    }
}
