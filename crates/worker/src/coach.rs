//! Exact figures for a table.

use crate::Job;
use crate::cache::{Last, with_last};
use arcade_odds::{
    Analysis, CellValues, Chart, Edge, Exploration, HandError, Indices, Standards, check_copies,
    explore,
};
use arcade_rules::Card;
use arcade_rules::blackjack::{Rules, View};
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub struct Analyse(pub Rules);

impl Job for Analyse {
    /// The house edge and the chart.
    type Answer = (Edge, Chart);

    fn run(self) -> (Edge, Chart) {
        let analysis = Analysis::of(&self.0);
        (analysis.edge(), analysis.chart())
    }
}

/// A decision by all three standards: the chart, the chart with these indices (from
/// [`FindIndices`](crate::FindIndices)), and the exact cards. `None` if the player is not to move.
#[derive(Deserialize, Serialize)]
pub struct AdviseByStandard(pub View, pub Option<Indices>);

impl Job for AdviseByStandard {
    const IS_SHARED: bool = true;
    type Answer = Option<Standards>;

    fn run(self) -> Option<Standards> {
        thread_local! {
            static LAST: Last<Rules, Chart> = const { Last::new(None) };
        }
        let make = |rules: &Rules| Analysis::of(rules).chart();
        with_last(&LAST, self.0.rules, make, |chart| {
            Standards::of(&self.0, chart, self.1.as_ref())
        })
    }
}

/// For every cell of the chart: its move, what each other move costs, and how often it comes.
#[derive(Deserialize, Serialize)]
pub struct PriceChart(pub Rules);

impl Job for PriceChart {
    type Answer = Vec<CellValues>;

    fn run(self) -> Vec<CellValues> {
        Analysis::of(&self.0).cell_values()
    }
}

/// Each move's value and the dealer's final totals, for cards that a person has chosen.
#[derive(Deserialize, Serialize)]
pub struct Explore {
    pub rules: Rules,
    pub hand: Vec<Card>,
    pub up: Card,
    pub removed: Vec<Card>,
}

impl Job for Explore {
    /// The error displays as a message for the player.
    type Answer = Result<Exploration, HandError>;

    fn run(self) -> Self::Answer {
        let listed = self.hand.iter().chain([&self.up]).chain(&self.removed);
        check_copies(&self.rules, listed.copied())?;
        explore(&self.rules, &self.hand, self.up, &self.removed)
    }
}
