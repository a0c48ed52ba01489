//! A simulation's estimate of the house edge, closing on the exact one.

use super::chance::{Z_95, counted};
use super::form::Form;
use super::plan::Plan;
use super::runner::{Runner, State, pieces};
use crate::chart::{Axis, Chart, Mark, Scale, Series, brief, significant, whole_number};
use crate::widget::erased::figure;
use crate::widget::erased::{live, section, text, when};
use arcade_odds::{Batches, Results};
use arcade_rules::blackjack::Rules;
use arcade_worker::{Piece, PlayRounds};
use leptos::prelude::*;

const INTRODUCTION: &str = "Play flat bets with basic strategy, and watch the estimate close on \
    the exact edge. The limit is 1,000,000,000,000 rounds.";
const CUT_CARD: &str = "The exact edge is for a fresh shoe, and a cut card usually adds a little \
    to it. Set the cut card to 0 to compare on equal terms.";
/// Each point on the plot has at least this many times the rounds of the one before.
const SPACING: f64 = 1.1;
/// A long run's plot starts here: earlier estimates swing too widely to share its scale.
const LATEST_START: u64 = 10_000;
/// With fewer rounds, the normal curve says little about the error.
const FEWEST_FOR_INTERVAL: u64 = 100;

/// The totals at rising numbers of rounds. The last is the latest.
#[derive(Default)]
struct Trail(Vec<Results>);

impl Trail {
    fn reach(&mut self, totals: Results) {
        if let [.., before, last] = self.0[..]
            && (last.rounds() as f64) < before.rounds() as f64 * SPACING
        {
            self.0.pop();
        }
        self.0.push(totals);
    }
}

pub fn panel(
    plan: Plan,
    rules: RwSignal<Rules>,
    exact: RwSignal<Option<f64>>,
    runner: Runner,
) -> AnyView {
    let trail = RwSignal::new(Trail::default());
    let start = move |plan: Plan, seed| {
        trail.set(Trail::default());
        runner.start(plan.count, async move |run| {
            let batches = Batches::new(seed, plan.count);
            let job = |piece| PlayRounds(plan.rules, piece);
            let note = |trail: &mut Trail, totals| {
                trail.reach(totals);
                0
            };
            run.each(openings(seed, plan.count).map(job), trail, note)
                .await?;
            let mut sum = Results::default();
            let add = |trail: &mut Trail, piece: Results| {
                sum = sum + piece;
                trail.reach(sum);
                piece.rounds()
            };
            run.each(pieces(batches).map(job), trail, add).await
        });
    };
    let latest = move || {
        runner.state.track();
        trail.read().0.last().copied().zip(exact.get())
    };
    let results = move || {
        let plot = Signal::derive(move || {
            runner.state.track();
            chart(&trail.read(), exact.get().unwrap_or_default())
        });
        let words = move || {
            latest()
                .map(|(totals, exact)| answer(totals, exact, rules.get()))
                .into_any()
        };
        vec![figure(plot), live(words)].into_any()
    };
    let form = Form {
        plan,
        rules,
        boxes: &[("Rounds", "rounds")],
        verb: "Simulate",
        runner,
    };
    let parts = vec![
        text("lead", INTRODUCTION.into()),
        form.draw(start),
        when(move || runner.state.get() != State::Idle, results),
    ];
    section("Closing on the edge", parts)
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

fn chart(trail: &Trail, exact: f64) -> Chart {
    let series = |name, mark, edge: &dyn Fn(&Results) -> f64| {
        let point = |totals: &Results| (totals.rounds() as f64, edge(totals) * 100.0);
        Series {
            name,
            mark,
            points: trail.0.iter().map(point).collect(),
        }
    };
    Chart {
        title: "The estimate closing on the exact edge",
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
            series("Exact", Mark::Dashed, &|_| exact),
        ],
    }
}

fn interval(totals: &Results) -> [f64; 2] {
    [-Z_95, Z_95].map(|errors| totals.house_edge() + errors * totals.standard_error())
}

fn answer(totals: Results, exact: f64, rules: Rules) -> AnyView {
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
        let side = match (low..=high).contains(&exact) {
            true => "inside that interval",
            false if rules.has_cut_card() => "outside that interval",
            false => "outside that interval, as happens by chance in 1 run of 20",
        };
        let [low, high, exact] = [low, high, exact].map(percent);
        words += &format!(
            " (95% confidence interval {low} to {high}). The exact edge, {exact}, is {side}."
        );
    }
    (
        text("answer", words),
        rules.has_cut_card().then(|| text("hint", CUT_CARD.into())),
    )
        .into_any()
}
