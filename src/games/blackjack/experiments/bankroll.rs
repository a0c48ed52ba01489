//! How long will my money last? How many players' balances spread, and how many go broke.

use super::table_choice::{AtTable, PlanTable};
use crate::browser::link::Link;
use crate::chart::{
    Axis, Chart, ChartFigure, Mark, Scale, Series, brief, significant, whole_number,
};
use crate::lab::parts::chance::{counted, measured};
use crate::lab::parts::fan;
use crate::lab::run::{Entry, Experiment, Outcome, Plan, Run, RunForm, Value, groups};
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::widget::{Picture, Section};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Action, Rules, STARTING_BALANCE, Table, View};
use arcade_worker::PlaySessions;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

pub const QUESTION: Question = Question {
    key: "bankroll",
    title: "How long will my money last?",
    blurb: "Follow 10,000 players, and see how many go broke.",
    picture: Picture::Icon("record"),
    open,
};
const LEAD: &str = "Many players sit down with the same balance. Each makes the same bet and the best \
    play, until the rounds are up or the balance no longer covers the bet.";
const MOST_PLAYERS: u64 = 10_000;
pub const LONGEST_SESSION: u64 = 1_000_000;
/// How many times in a session the balances are noted, after the start.
const STOPS: u64 = 40;

#[derive(Clone, Deserialize, Serialize)]
struct Sessions {
    rules: Rules,
    balance: Chips,
    bet: Chips,
    rounds: u64,
    players: u64,
}

impl Default for Sessions {
    fn default() -> Sessions {
        Sessions {
            rules: Table::Casino.rules(),
            balance: STARTING_BALANCE,
            bet: Chips::dollars(10),
            rounds: 1_000,
            players: MOST_PLAYERS,
        }
    }
}

impl Sessions {
    /// Numbers of rounds, from 0.
    fn stops(&self) -> Vec<u64> {
        let mut stops: Vec<_> = (0..=STOPS).map(|stop| self.rounds * stop / STOPS).collect();
        stops.dedup();
        stops
    }

    fn spreads(&self, players: &[Vec<Chips>]) -> Vec<Spread> {
        let spread = |(stop, rounds)| {
            let mut balances: Vec<Chips> = players.iter().map(|player| player[stop]).collect();
            let last = balances.len().checked_sub(1)?;
            Some(Spread {
                rounds,
                players: balances.len() as u64,
                broke: balances
                    .iter()
                    .filter(|&&balance| balance < self.bet)
                    .count() as u64,
                ahead: balances
                    .iter()
                    .filter(|&&balance| balance > self.balance)
                    .count() as u64,
                percentiles: [5, 25, 50, 75, 95]
                    .map(|percent| *balances.select_nth_unstable(last * percent / 100).1),
            })
        };
        self.stops()
            .into_iter()
            .enumerate()
            .filter_map(spread)
            .collect()
    }
}

impl AtTable for Sessions {
    fn rules(&mut self) -> &mut Rules {
        &mut self.rules
    }
}

impl Plan for Sessions {
    /// Balances by player, then by stop.
    type Results = Vec<Vec<Chips>>;
    const KEY: &str = QUESTION.key;
    const ENTRIES: &[Entry<Self>] = &[
        Entry::new("Starting balance", "balance", |plan| {
            Value::Dollars(&mut plan.balance)
        }),
        Entry::new("Bet", "bet", |plan| Value::Dollars(&mut plan.bet)),
        Entry::new("Rounds each", "rounds", |plan| {
            Value::Count(&mut plan.rounds, LONGEST_SESSION)
        }),
        Entry::<Self>::new("Players", "players", |plan| {
            Value::Size(&mut plan.players, MOST_PLAYERS)
        })
        .extra(),
    ];

    fn check(&self) -> Result<(), String> {
        let Sessions {
            rules,
            balance,
            bet,
            ..
        } = *self;
        let first_deal = View::new(rules, balance).check(Action::Deal(bet));
        first_deal.map_err(|cause| format!("a bet of {bet} from {balance} is refused: {cause}"))
    }

    async fn play(self, seed: u64, run: &mut Run<Self::Results>) -> Option<()> {
        let Sessions {
            rules,
            balance,
            bet,
            ..
        } = self;
        let job = |players| PlaySessions {
            rules,
            seed,
            players,
            balance,
            bet,
            stops: self.stops(),
        };
        let add = |all: &mut Self::Results, players: Self::Results| {
            let added = players.len() as u64;
            all.extend(players);
            added
        };
        run.each(groups(self.players, self.rounds).map(job), add)
            .await
    }
}

/// The players at one stop.
#[derive(Clone, PartialEq)]
struct Spread {
    rounds: u64,
    players: u64,
    broke: u64,
    ahead: u64,
    /// The 5th, 25th, 50th, 75th and 95th.
    percentiles: [Chips; 5],
}

fn open(link: Link) -> Page {
    let experiment = Experiment::<Sessions>::open(link)?;
    let controls = move || {
        view! {
            <PlanTable experiment />
            <RunForm experiment verb="Play sessions" />
        }
    };
    let page = view! {
        <Study question=QUESTION lead=LEAD query=experiment.query() controls>
            <Outcome experiment let:plan>
                <Fates experiment plan />
            </Outcome>
        </Study>
    };
    Ok(page.into_any())
}

#[component]
fn Fates(experiment: Experiment<Sessions>, plan: Sessions) -> impl IntoView {
    let spreads = Memo::new(move |_| experiment.with_results(|players| plan.spreads(players)));
    let balances = move || {
        let point = |spread: &Spread| {
            (
                spread.rounds as f64,
                spread.percentiles.map(Chips::as_dollars),
            )
        };
        fan(
            "The spread of balances",
            ROUNDS,
            "Balance, $",
            &spreads.read().iter().map(point).collect::<Vec<_>>(),
        )
    };
    view! {
        <Show when=move || !spreads.read().is_empty()>
            <Section title="Going broke">
                <p class="answer">{move || spreads.read().last().map(answer)}</p>
                <ChartFigure chart=Signal::derive(balances) />
                <ChartFigure chart=Signal::derive(move || ruin(&spreads.read())) />
            </Section>
        </Show>
    }
}

const ROUNDS: Axis = Axis {
    label: "Rounds played",
    scale: Scale::Whole,
    tick: brief,
    figure: whole_number,
};

fn ruin(spreads: &[Spread]) -> Chart {
    let percent = |percent| significant(percent, 4) + "%";
    Chart {
        title: "The chance of going broke",
        x: ROUNDS,
        y: Axis {
            label: "Players broke, %",
            scale: Scale::Linear,
            tick: percent,
            figure: percent,
        },
        series: vec![Series {
            name: "Broke, %",
            mark: Mark::Line,
            points: spreads
                .iter()
                .map(|spread| {
                    (
                        spread.rounds as f64,
                        100.0 * spread.broke as f64 / spread.players as f64,
                    )
                })
                .collect(),
        }],
    }
}

fn answer(end: &Spread) -> String {
    let [low, _, median, _, high] = end.percentiles;
    format!(
        "Within {}, {} of {} went broke: {}. {} finished ahead. The middle player ended with \
         {median}, and 9 in 10 with between {low} and {high}.",
        counted(end.rounds, "round"),
        whole_number(end.broke as f64),
        counted(end.players, "player"),
        measured(end.broke, end.players),
        counted(end.ahead, "player"),
    )
}
