//! Exact figures for a table.

use crate::Job;
use arcade_odds::{Advice, Analysis, Chart, advise};
use arcade_rules::blackjack::{Rules, View};
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub struct Advise(pub View);

impl Job for Advise {
    const TAG: u8 = 0;
    type Answer = Option<Advice>;

    fn run(self) -> Option<Advice> {
        advise(&self.0)
    }
}

#[derive(Deserialize, Serialize)]
pub struct Analyse(pub Rules);

impl Job for Analyse {
    const TAG: u8 = 1;
    /// The house edge and the chart.
    type Answer = (f64, Chart);

    fn run(self) -> (f64, Chart) {
        let analysis = Analysis::of(&self.0);
        (analysis.house_edge(), analysis.chart())
    }
}
