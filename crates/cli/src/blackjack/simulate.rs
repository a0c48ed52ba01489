//! `arcade simulate`.

use super::rules::{RulesFlags, describe};
use super::run::RunFlags;
use crate::Outcome;
use crate::output::{Format, StandardError};
use crate::progress::{grouped, parse_count};
use arcade_odds::{Analysis, Simulator};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RulesFlags,
    /// How many rounds to play, up to 1e12
    #[arg(long, value_name = "N", value_parser = parse_count)]
    rounds: u64,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    rounds: u64,
    seed: u64,
    house_edge_percent: f64,
    standard_error_percent: StandardError,
    exact_house_edge_percent: f64,
    seconds: f64,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let rules = self.rules.rules()?;
        let analysis = Analysis::of(&rules);
        let simulator = Simulator::new(&analysis);
        let (results, seconds) = self
            .run
            .sum(self.rounds, "rounds", |batch| simulator.play(batch))?;
        let [edge, error, exact] = [
            results.house_edge(),
            results.standard_error(),
            analysis.house_edge(),
        ]
        .map(|fraction| fraction * 100.0);
        let terms = if rules.has_cut_card() {
            ", without the cut card (--set penetration=0)"
        } else {
            ""
        };
        let error = StandardError::new(error);
        self.format.print(
            Report {
                rounds: results.rounds(),
                seed: self.run.seed,
                house_edge_percent: edge,
                standard_error_percent: error,
                exact_house_edge_percent: exact,
                seconds,
            },
            format!(
                "Table           {}\n\
                 Rounds          {}\n\
                 Seed            {}\n\
                 House edge      {edge:.4}%\n\
                 Standard error  {}\n\
                 Exact edge      {exact:.4}%{terms}\n\
                 Time            {seconds:.2} s",
                describe(&rules),
                grouped(results.rounds()),
                self.run.seed,
                error.written(|error| format!("{error:.4}%")),
            ),
        )
    }
}
