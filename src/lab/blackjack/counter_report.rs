//! What a counter should bet, and what comes of it.

use super::counting::Counting;
use crate::chart::{
    Axis, Chart, ChartFigure, brief, dollars, signed_dollars, significant, to_the_cent,
    whole_number,
};
use crate::lab::parts::chance::{Z_95, counted};
use crate::lab::parts::{Column, Ranking, Row, Tone, fan};
use crate::lab::run::Experiment;
use crate::widget::{Figures, Section};
use arcade_odds::{CountResults, Earnings, IndexPlay, Indices, Ramp};
use leptos::prelude::*;

/// Counts that begin fewer of the rounds than this are listed with their neighbours.
const RARE: f64 = 0.01;
/// The normal curve's 5th, 25th, 50th, 75th and 95th percentiles.
const PERCENTILES: [f64; 5] = [-1.644_854, -0.674_490, 0.0, 0.674_490, 1.644_854];
const BEST_PLAYS: usize = 20;
const RAMP: &[Column] = &[
    Column("Bet", dollars),
    Column("Rounds, %", |percent| format!("{percent:.1}")),
    Column("Your edge, %", |percent| format!("{percent:+.2}")),
];
const PLAYS: &[Column] = &[
    Column("Index", |index| {
        if index == 0.0 {
            "0".into()
        } else {
            format!("{index:+}")
        }
    }),
    Column("Worth per 100 rounds", to_the_cent),
];

/// A ramp and what it earns, in dollars and hours.
#[derive(Clone, PartialEq)]
struct Prospects {
    ramp: Ramp,
    earnings: Earnings,
    unit: f64,
    /// In units.
    bankroll: f64,
    pace: f64,
    hours: u64,
}

impl Prospects {
    fn of(plan: &Counting, results: &CountResults) -> Option<Prospects> {
        results.iter().next()?;
        let (unit, pace) = (plan.unit.as_dollars(), plan.rounds_per_hour as f64);
        let bankroll = plan.bankroll.as_dollars() / unit;
        let ramp = plan
            .own_ramp
            .clone()
            .unwrap_or_else(|| Ramp::best(results, plan.spread as u32, Some(bankroll)));
        Some(Prospects {
            earnings: ramp.earnings(results),
            ramp,
            unit,
            bankroll,
            pace,
            hours: plan.hours,
        })
    }

    /// The expected win, and its standard deviation.
    fn over(&self, hours: f64) -> (f64, f64) {
        let (win, deviation) = self.earnings.over(hours * self.pace);
        (win * self.unit, deviation * self.unit)
    }

    /// Of the hourly win.
    fn margin(&self) -> f64 {
        Z_95 * self.earnings.win.standard_error * self.pace * self.unit
    }

    fn verdict(&self) -> String {
        let ((win, swing), margin) = (self.over(1.0), self.margin());
        let answer = match win {
            _ if win.abs() <= margin => format!(
                "Too close to call: {} an hour is within this run's error.",
                signed_dollars(win)
            ),
            ..0.0 => format!(
                "No. With these bets the table cannot be beaten: you would lose {} an hour.",
                dollars(-win)
            ),
            _ => format!(
                "Yes, slowly: you would win {} an hour on average.",
                dollars(win)
            ),
        };
        format!(
            "{answer} One hour in three will be more than {} better or worse than that.",
            dollars(swing.round())
        )
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let ruin = 100.0 * self.earnings.risk_of_ruin(self.bankroll).value;
        let hours = self.earnings.n0().map_or("Never".into(), |rounds| {
            whole_number(rounds.value / self.pace)
        });
        vec![
            ("Win an hour", signed_dollars(self.over(1.0).0)),
            (
                "Risk of ever losing the bankroll",
                if ruin < 0.01 {
                    "Under 0.01%".into()
                } else {
                    significant(ruin, 2) + "%"
                },
            ),
            ("Hours until 5 in 6 are ahead (N0)", hours),
            (
                "SCORE, to rank games by",
                format!("{:.1}", self.earnings.score().value),
            ),
        ]
    }

    fn percentiles(&self, hours: f64) -> [f64; 5] {
        let (win, deviation) = self.over(hours);
        PERCENTILES.map(|deviations| (win + deviations * deviation).round())
    }

    fn outlook(&self) -> String {
        let [low, .., high] = self.percentiles(self.hours as f64).map(signed_dollars);
        format!(
            "After {}, 9 in 10 counters are between {low} and {high}, if they can play on through any loss.",
            counted(self.hours, "hour")
        )
    }

    fn chart(&self) -> Chart {
        // Closer together at first, where the curves bend.
        let mut hours: Vec<f64> = (0..=30)
            .map(|step| (self.hours * step * step / 900) as f64)
            .collect();
        hours.dedup();
        let points: Vec<_> = hours
            .into_iter()
            .map(|hours| (hours, self.percentiles(hours)))
            .collect();
        fan(
            "The range of likely outcomes",
            Axis {
                tick: brief,
                ..Axis::whole("Hours played", whole_number)
            },
            "Won, $",
            &points,
        )
    }

    fn bets(&self, results: &CountResults) -> Vec<Row> {
        let steps: Vec<_> = self.ramp.steps().map(|(count, _)| count).collect();
        let (usual_low, usual_high) = results.usual_counts(RARE);
        let (lowest, highest) = (
            usual_low.min(steps[0]),
            usual_high.max(steps[steps.len() - 1]),
        );
        let row = |(count, part): (i32, arcade_odds::Results)| {
            let beyond = if count == lowest {
                " or less"
            } else if count == highest {
                " or more"
            } else {
                ""
            };
            let (share, edge) = (
                part.rounds() as f64 / results.total().rounds() as f64,
                -part.house_edge(),
            );
            let bet = f64::from(self.ramp.bet(count)) * self.unit;
            Row::bar(
                format!("{count}{beyond}"),
                [bet, 100.0 * share, 100.0 * edge],
                edge,
                Tone::of_gain(edge),
            )
        };
        results.within(lowest, highest).iter().map(row).collect()
    }
}

#[component]
pub fn CounterReport(experiment: Experiment<Counting>, plan: Counting) -> impl IntoView {
    let (system, unit) = (plan.system(), plan.unit.as_dollars());
    let count = match system.is_balanced() {
        true => "Add up the tags of the cards seen, divide by the decks left, and round down: that is the count.".into(),
        false => format!("The count starts at {}, and each card seen adds its tag.", system.starting_count(plan.rules.decks.count().unwrap_or(1))),
    };
    let tags = format!(
        "Each card has a number, its tag: from the ace to the ten, {}. {count}",
        format!("{system:#}").replace(',', ", ")
    );
    let prospects = Memo::new(move |_| {
        experiment.with_results(|counted| Prospects::of(&plan, &counted.by_count))
    });
    let indices = Memo::new(move |_| experiment.with_results(|counted| counted.indices.clone()));
    let report = move |first: Prospects| {
        let now = Memo::new(move |_| prospects.get().unwrap_or_else(|| first.clone()));
        let bets = Signal::derive(move || {
            experiment.with_results(|counted| now.read().bets(&counted.by_count))
        });
        let tags = tags.clone();
        view! {
            <Section title="What you would win">
                <p class="conclusion">{move || now.read().verdict()}</p>
                <Figures figures=Signal::derive(move || now.read().figures()) />
                <p class="answer">{move || now.read().outlook()}</p>
                <ChartFigure chart=Signal::derive(move || now.read().chart()) />
                <p class="hint">
                    "The hourly win is known to within " {move || dollars(now.read().margin())}
                    ". SCORE is what $10,000, bet at its best, wins in 100 rounds. "
                    "All this is for a player who makes no mistakes and is never asked to leave."
                </p>
            </Section>
            <Section title="What to bet">
                <p class="lead">{tags}</p>
                <Ranking title="What to bet" names="Count" columns=RAMP rows=bets />
            </Section>
        }
    };
    let has_begun = Memo::new(move |_| prospects.read().is_some());
    view! {
        {move || has_begun.get().then(|| prospects.get_untracked()).flatten().map(&report)}
        {move || indices.get().filter(|indices| !indices.plays.is_empty()).map(|indices| view! { <IndexPlays indices unit /> })}
    }
}

#[component]
fn IndexPlays(indices: Indices, unit: f64) -> impl IntoView {
    let row = |name: String, index: i16, worth: f64| {
        Row::bar(name, [index.into(), worth * unit], worth, Tone::Plain)
    };
    let play = |play: &IndexPlay| {
        row(
            format!(
                "{}: {}, or below it {}",
                play.cell, play.at_or_above, play.below
            ),
            play.index,
            play.worth,
        )
    };
    let insurance = indices
        .insurance
        .map(|index| row("Take insurance".into(), index, indices.insurance_worth));
    let rows: Vec<_> = insurance
        .into_iter()
        .chain(indices.plays.iter().take(BEST_PLAYS).map(play))
        .collect();
    let lead = format!(
        "Make the first move when the count is at its index or above. These are the most valuable of {}, priced for bets from 1 to 12.",
        counted(indices.plays.len() as u64, "play")
    );
    view! {
        <Section title="Plays that change with the count">
            <p class="lead">{lead}</p>
            <Ranking title="Index plays" names="Play" columns=PLAYS rows />
        </Section>
    }
}
