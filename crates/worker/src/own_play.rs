//! What a person's own chart, or way of betting, is worth.

use crate::Job;
use crate::cache::{Last, with_last};
use crate::lab::with_simulator;
use arcade_odds::{Analysis, CellKey, Chart, Evenings, Stakes};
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
    const TAG: u8 = 22;
    /// The house edge against this chart, and against basic strategy's.
    type Answer = (f64, f64);

    fn run(self) -> (f64, f64) {
        with_analysis(self.0, |analysis| {
            let edge = |chart| analysis.house_edge_following(chart);
            (edge(&self.1), edge(&analysis.chart()))
        })
    }
}

/// What each departure from basic strategy adds to the edge by itself, the dearest first.
#[derive(Deserialize, Serialize)]
pub struct PriceChanges(pub Rules, pub Chart);

impl Job for PriceChanges {
    const TAG: u8 = 23;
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
    const TAG: u8 = 24;
    type Answer = [Evenings; 4];

    fn run(self) -> [Evenings; 4] {
        with_simulator(self.rules, |simulator| {
            simulator.evenings(self.seed, self.players, &self.stakes)
        })
    }
}
