//! What a person's own chart, or way of betting, is worth.

use crate::Job;
use crate::cache::{Last, with_last};
use crate::lab::with_simulator;
use arcade_odds::{
    Analysis, Cell, CellKey, Chart, Edge, Evenings, Outlook, Reading, Simulator, Stakes, Visit,
};
use arcade_rules::blackjack::Rules;
use serde::{Deserialize, Serialize};
use std::ops::Range;

fn with_analysis<T>(rules: Rules, work: impl FnOnce(&mut Analysis) -> T) -> T {
    thread_local! {
        static LAST: Last<Rules, Analysis> = const { Last::new(None) };
    }
    with_last(&LAST, rules, Analysis::of, work)
}

#[derive(Deserialize, Serialize)]
pub struct EdgeFollowing(pub Rules, pub Chart);

impl Job for EdgeFollowing {
    /// The house edge against this chart, and how much more that is than basic strategy's.
    type Answer = (Edge, f64);

    fn run(self) -> (Edge, f64) {
        with_analysis(self.0, |analysis| {
            let edge = analysis.edge_following(&self.1);
            let basic = analysis.house_edge_following(&analysis.chart());
            (edge, edge.off_the_top - basic)
        })
    }
}

/// Reads a chart from a file's text, or from what was pasted.
#[derive(Deserialize, Serialize)]
pub struct ReadChart(pub Rules, pub String);

impl Job for ReadChart {
    /// The cells that are not basic strategy's, and notes on what was filled in.
    type Answer = Result<(Vec<(CellKey, Cell)>, Vec<String>), String>;

    fn run(self) -> Self::Answer {
        let basic = with_analysis(self.0, |analysis| analysis.chart());
        let reading = Reading::of(&self.1, &self.0, &basic)?;
        Ok((reading.chart.changes_from(&basic).collect(), reading.notes))
    }
}

/// What each departure from basic strategy adds to the edge by itself, the dearest first.
#[derive(Deserialize, Serialize)]
pub struct PriceChanges(pub Rules, pub Chart);

impl Job for PriceChanges {
    type Answer = Vec<(CellKey, f64)>;

    fn run(self) -> Self::Answer {
        with_analysis(self.0, |analysis| analysis.cost_of_changes(&self.1))
    }
}

/// Some players try each betting system on the same cards.
#[derive(Deserialize, Serialize)]
pub struct PlayEvenings {
    pub rules: Rules,
    pub stakes: Stakes,
    pub seed: u64,
    pub players: Range<u64>,
}

impl Job for PlayEvenings {
    type Answer = [Evenings; 4];

    fn run(self) -> [Evenings; 4] {
        with_simulator(self.rules, |simulator| {
            simulator.evenings(self.seed, self.players, &self.stakes)
        })
    }
}

/// Visits to one table by players of its chart. The same visits always get the same answer.
#[derive(Deserialize, Serialize)]
pub struct PlanVisits(pub Rules, pub Vec<Visit>);

impl Job for PlanVisits {
    /// The house edge against the chart, and how each visit goes.
    type Answer = (Edge, Vec<Outlook>);

    fn run(self) -> Self::Answer {
        const ROUNDS_A_VISIT: u64 = 1_000_000;
        thread_local! {
            static LAST: Last<Rules, (Edge, Simulator)> = const { Last::new(None) };
        }
        let make = |rules: &Rules| {
            let analysis = Analysis::of(rules);
            let chart = analysis.chart();
            (
                analysis.edge_following(&chart),
                Simulator::following(&analysis, &chart),
            )
        };
        with_last(&LAST, self.0, make, |(edge, simulator)| {
            let outlook = |visit: &Visit| {
                let players = (ROUNDS_A_VISIT / visit.rounds.max(1)).clamp(2_000, 10_000);
                simulator.outlook(0, players, visit)
            };
            (*edge, self.1.iter().map(outlook).collect())
        })
    }
}
