//! A simulation's estimate of the house edge, closing on the exact one.

use super::table_choice::AtTable;
use crate::chart::{
    Axis, Chart, ChartFigure, Mark, Scale, Series, brief, significant, whole_number,
};
use crate::lab::parts::chance::{Z_95, counted};
use crate::lab::run::{Entry, Experiment, LARGEST_RUN, Plan, Run, Value, pieces};
use arcade_odds::{Batches, Edge, Results};
use arcade_rules::blackjack::{Rules, Table};
use arcade_worker::{HouseEdge, Piece, PlayRounds};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// Each point on the plot has at least this many times the rounds of the one before.
const SPACING: f64 = 1.1;
/// A long run's plot starts here: earlier estimates swing too widely to share its scale.
const LATEST_START: u64 = 10_000;
/// With fewer rounds, the normal curve says little about the error.
const FEWEST_FOR_INTERVAL: u64 = 100;

#[derive(Clone, Deserialize, Serialize)]
pub struct Simulation {
    pub rules: Rules,
    rounds: u64,
}

impl Default for Simulation {
    fn default() -> Simulation {
        Simulation {
            rules: Table::Casino.rules(),
            rounds: 10_000_000,
        }
    }
}

impl AtTable for Simulation {
    fn rules(&mut self) -> &mut Rules {
        &mut self.rules
    }
}

impl Plan for Simulation {
    type Results = Trail;
    const KEY: &str = super::fairness::QUESTION.key;
    const ENTRIES: &[Entry<Self>] = &[Entry::new("Rounds", "rounds", |plan| {
        Value::Size(&mut plan.rounds, LARGEST_RUN)
    })];

    async fn play(self, seed: u64, run: &mut Run<Trail>) -> Option<()> {
        let edge = run.ask(&HouseEdge(self.rules)).await?;
        run.note(|trail| trail.edge = edge);
        let job = |piece| PlayRounds(self.rules, piece);
        let note = |trail: &mut Trail, totals| {
            trail.reach(totals);
            0
        };
        run.each(openings(seed, self.rounds).map(job), note).await?;
        let mut sum = Results::default();
        let add = |trail: &mut Trail, piece: Results| {
            sum = sum + piece;
            trail.reach(sum);
            piece.rounds()
        };
        run.each(pieces(Batches::new(seed, self.rounds)).map(job), add)
            .await
    }
}

#[derive(Default, Deserialize, Serialize)]
pub struct Trail {
    edge: Edge,
    /// At rising numbers of rounds. The last is the latest.
    totals: Vec<Results>,
}

impl Trail {
    fn reach(&mut self, totals: Results) {
        if let [.., before, last] = self.totals[..]
            && (last.rounds() as f64) < before.rounds() as f64 * SPACING
        {
            self.totals.pop();
        }
        self.totals.push(totals);
    }
}

#[component]
pub fn Estimate(experiment: Experiment<Simulation>) -> impl IntoView {
    let words =
        move || experiment.with_results(|trail| Some(answer(*trail.totals.last()?, trail.edge)));
    view! {
        <Show when=move || words().is_some()>
            <p class="answer">{words}</p>
            <ChartFigure chart=Signal::derive(move || experiment.with_results(chart)) />
        </Show>
    }
}

/// Shorter runs from the same seed, which are how this run's first batch begins.
fn openings(seed: u64, rounds: u64) -> impl Iterator<Item = Piece> {
    let first = (rounds / 1_000).clamp(FEWEST_FOR_INTERVAL, LATEST_START);
    let batch = Batches::new(seed, rounds).get(0).size();
    let sizes = std::iter::successors(Some(first), |size| Some(size + size / 4));
    sizes
        .take_while(move |&size| size < batch)
        .map(move |size| Piece {
            run: Batches::new(seed, size),
            batches: 0..1,
        })
}

fn chart(trail: &Trail) -> Chart {
    let series = |name, mark, edge: &dyn Fn(&Results) -> f64| {
        let point = |totals: &Results| (totals.rounds() as f64, edge(totals) * 100.0);
        Series {
            name,
            mark,
            points: trail.totals.iter().map(point).collect(),
        }
    };
    Chart {
        title: "The estimate closing on the edge",
        x: Axis {
            label: "Rounds played",
            scale: Scale::Log,
            tick: brief,
            figure: whole_number,
        },
        y: Axis {
            label: "House edge, %",
            scale: Scale::Linear,
            tick: |percent| significant(percent, 3) + "%",
            figure: |percent| format!("{percent:.4}%"),
        },
        series: vec![
            series("Interval from", Mark::Floor, &|totals| interval(totals)[0]),
            series("Interval to", Mark::Band("95% interval"), &|totals| {
                interval(totals)[1]
            }),
            series("Estimate", Mark::Line, &Results::house_edge),
            series(
                if trail.edge.is_exact() {
                    "Exact"
                } else {
                    "Expected"
                },
                Mark::Dashed,
                &|_| trail.edge.as_dealt(),
            ),
        ],
    }
}

fn interval(totals: &Results) -> [f64; 2] {
    [-Z_95, Z_95].map(|errors| totals.house_edge() + errors * totals.standard_error())
}

fn answer(totals: Results, expected: Edge) -> String {
    let percent = |edge: f64| format!("{:.4}%", edge * 100.0);
    let (rounds, edge) = (
        counted(totals.rounds(), "round"),
        percent(totals.house_edge()),
    );
    let mut words = format!("Over {rounds} the house kept {edge} of the bets");
    let [low, high] = interval(&totals);
    if totals.rounds() < FEWEST_FOR_INTERVAL {
        words += ". That is too few rounds to judge by.";
    } else {
        let side = match (low..=high).contains(&expected.as_dealt()) {
            true => "inside that interval",
            false if expected.is_exact() => {
                "outside that interval, as happens by chance in 1 run of 20"
            }
            false => "outside that interval",
        };
        let expected = match expected.is_exact() {
            true => format!("The exact edge, {}", percent(expected.off_the_top)),
            false => format!(
                "The edge expected with the cut card, about {:.2}%",
                100.0 * expected.as_dealt()
            ),
        };
        let [low, high] = [low, high].map(percent);
        words += &format!(" (95% confidence interval {low} to {high}). {expected}, is {side}.");
    }
    words
}
