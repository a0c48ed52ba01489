//! Can a betting system win? Four of them, on the same cards.

use super::bankroll::LONGEST_SESSION;
use super::table_choice::{AtTable, PlanTable};
use crate::browser::link::Link;
use crate::chart::{signed_dollars, to_the_cent};
use crate::lab::parts::chance::{Z_95, counted};
use crate::lab::parts::{Column, Ranking, Row, Shape, Tone};
use crate::lab::run::{Entry, Experiment, Outcome, Plan, Run, RunForm, Value, groups};
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::widget::{Picture, Section};
use arcade_odds::{BettingSystem, Evenings, Stakes};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Rules, Table};
use arcade_worker::PlayEvenings;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

pub const QUESTION: Question = Question {
    key: "betting",
    title: "Can a betting system win?",
    blurb: "Doubling after a loss, and its rivals, on the same cards.",
    picture: Picture::Icon("lab"),
    open,
};
const LEAD: &str = "Many players try four ways of choosing the next bet. All four get the same cards and make the best play.";
const MOST_PLAYERS: u64 = 1_000_000;
const SYSTEMS: [&str; 4] = [
    "The same bet every round.",
    "Double after a loss, and start again after a win.",
    "Double after a win, and start again after a loss or a third win.",
    "One first bet more after a loss, and one less after a win.",
];
const SPREAD: &[Column] = &[
    Column("Worst 5%", signed_dollars),
    Column("Middle", signed_dollars),
    Column("Best 5%", signed_dollars),
];
const FATES: &[Column] = &[
    Column("Leave ahead, %", |percent| format!("{percent:.1}")),
    Column("Go broke, %", |percent| format!("{percent:.1}")),
];
const LOSSES: &[Column] = &[
    Column("Lost per $100 bet", to_the_cent),
    Column("Give or take", to_the_cent),
];

#[derive(Clone, Deserialize, Serialize)]
struct Systems {
    rules: Rules,
    stakes: Stakes,
    players: u64,
}

impl Default for Systems {
    fn default() -> Systems {
        let [bankroll, bet, limit] = [1000, 10, 500].map(Chips::dollars);
        Systems {
            rules: Table::Casino.rules(),
            stakes: Stakes {
                bankroll,
                bet,
                limit,
                rounds: 100,
            },
            players: 200_000,
        }
    }
}

impl AtTable for Systems {
    fn rules(&mut self) -> &mut Rules {
        &mut self.rules
    }
}

impl Plan for Systems {
    type Results = [Evenings; 4];
    const KEY: &str = QUESTION.key;
    const ENTRIES: &[Entry<Self>] = &[
        Entry::new("Money brought", "bankroll", |plan| {
            Value::Dollars(&mut plan.stakes.bankroll)
        }),
        Entry::new("First bet", "bet", |plan| {
            Value::Dollars(&mut plan.stakes.bet)
        }),
        Entry::new("Table limit", "limit", |plan| {
            Value::Dollars(&mut plan.stakes.limit)
        }),
        Entry::<Self>::new("Rounds each", "rounds", |plan| {
            Value::Count(&mut plan.stakes.rounds, LONGEST_SESSION)
        })
        .extra(),
        Entry::<Self>::new("Players", "players", |plan| {
            Value::Size(&mut plan.players, MOST_PLAYERS)
        })
        .extra(),
    ];

    fn check(&self) -> Result<(), String> {
        self.stakes
            .check(&self.rules)
            .map_err(|cause| cause.to_string())
    }

    async fn play(self, seed: u64, run: &mut Run<[Evenings; 4]>) -> Option<()> {
        let Systems {
            rules,
            stakes,
            players,
        } = self;
        let jobs = groups(players, stakes.rounds).map(|players| PlayEvenings {
            rules,
            stakes,
            seed,
            players,
        });
        let add = |sums: &mut [Evenings; 4], more: [Evenings; 4]| {
            let added = more[0].players();
            *sums = Evenings::add_each(std::mem::take(sums), more);
            added
        };
        run.each(jobs, add).await
    }
}

fn open(link: Link) -> Page {
    let experiment = Experiment::<Systems>::open(link)?;
    let controls = move || {
        view! {
            <PlanTable experiment />
            <RunForm experiment verb="Try the systems" />
        }
    };
    let explain = |(system, rule): (BettingSystem, &'static str)| {
        view! {
            <div>
                <dt>{system.to_string()}</dt>
                <dd>{rule}</dd>
            </div>
        }
    };
    let page = view! {
        <Study question=QUESTION lead=LEAD query=experiment.query() controls>
            <Outcome experiment let:plan>
                <Comparison experiment rounds=plan.stakes.rounds />
            </Outcome>
            <Section title="The four systems">
                <dl class="findings">{BettingSystem::ALL.into_iter().zip(SYSTEMS).map(explain).collect_view()}</dl>
            </Section>
        </Study>
    };
    Ok(page.into_any())
}

#[component]
fn Comparison(experiment: Experiment<Systems>, rounds: u64) -> impl IntoView {
    let players = Memo::new(move |_| experiment.with_results(|systems| systems[0].players()));
    let rows = move |row: fn(BettingSystem, &Evenings) -> Row| {
        Signal::derive(move || {
            experiment.with_results(|systems| {
                BettingSystem::ALL
                    .into_iter()
                    .zip(systems)
                    .map(|(system, evenings)| row(system, evenings))
                    .collect()
            })
        })
    };
    view! {
        <Show when=move || { players.get() > 0 }>
            <Section title="The spread of outcomes">
                <p class="conclusion">
                    "A system cannot change the odds. It changes how often you win, and how badly you lose, but not the loss per dollar bet."
                </p>
                <p class="lead">
                    "What " {move || counted(players.get(), "player")} " won in " {counted(rounds, "round")}
                    ". Half of them are on the thick line, and 9 in 10 on the thin one."
                </p>
                <Ranking title="The spread of outcomes" names="System" columns=SPREAD rows=rows(spread) />
                <p class="hint">
                    "A player who is short borrows to double or split, and so can lose more than was brought."
                </p>
            </Section>
            <Section title="How the evening ends">
                <Ranking title="How the evening ends" names="System" columns=FATES rows=rows(fate) />
            </Section>
            <Section title="The loss per dollar bet">
                <p class="lead">
                    "It is the house edge for every system. Any difference here is luck, and shrinks with more players."
                </p>
                <Ranking title="The loss per dollar bet" names="System" columns=LOSSES rows=rows(loss) />
            </Section>
        </Show>
    }
}

fn spread(system: BettingSystem, evenings: &Evenings) -> Row {
    let wins = [0.05, 0.25, 0.5, 0.75, 0.95].map(|share| evenings.win_at(share).as_dollars());
    Row {
        name: system.to_string(),
        figures: vec![wins[0], wins[2], wins[4]],
        shape: Shape::Spread(wins),
        tone: Tone::Plain,
    }
}

fn fate(system: BettingSystem, evenings: &Evenings) -> Row {
    let (ahead, broke) = (evenings.ahead(), evenings.broke());
    Row::share(system, [100.0 * ahead, 100.0 * broke], ahead, Tone::Plain)
}

fn loss(system: BettingSystem, evenings: &Evenings) -> Row {
    let loss = evenings.loss_per_dollar();
    let (loss, margin) = (100.0 * loss.value, 100.0 * Z_95 * loss.standard_error);
    Row::estimate(system, [loss, margin], loss, margin, Tone::of_gain(-loss))
}
