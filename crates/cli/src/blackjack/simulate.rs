//! `arcade simulate`.

use super::rounds::{self, Player};
use super::rules::{RulesFlags, describe};
use super::run::RunFlags;
use super::strategy::{self, Strategy};
use crate::Outcome;
use crate::bot::{Bot, Patience};
use crate::output::{Format, StandardError};
use crate::progress::{grouped, parse_count};
use crate::sheet::CsvFlag;
use arcade_odds::{Analysis, Results};
use arcade_rules::blackjack::Rules;
use serde::Serialize;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RulesFlags,
    /// How many rounds to play, up to 1e12
    #[arg(long, value_name = "N", value_parser = parse_count)]
    rounds: u64,
    #[arg(long, value_name = "S", default_value = "best", help = format!("{}; or exec:COMMAND for a program", strategy::HELP))]
    strategy: Strategy,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    csv: CsvFlag,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    rounds: u64,
    seed: u64,
    house_edge_percent: f64,
    standard_error_percent: StandardError,
    /// `None` for a program.
    exact_house_edge_percent: Option<f64>,
    seconds: f64,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let rules = self.rules.rules()?;
        let (player, exact) = match &self.strategy {
            Strategy::Program(command) => (Player::Bot(Bot::start(command, &self.patience)?), None),
            strategy => {
                let (simulator, exact) = strategy.simulator(&Analysis::of(&rules))?;
                (Player::Simulator(simulator), Some(exact))
            }
        };
        let (results, seconds) = self.play(&rules, player)?;
        if self.csv.is_printed() {
            return Ok(());
        }
        let edge = 100.0 * results.house_edge();
        let error = StandardError::new(100.0 * results.standard_error());
        let exact_line = match exact {
            Some(edge) if edge.is_exact() => {
                format!("Exact edge      {:.4}%\n", 100.0 * edge.off_the_top)
            }
            Some(edge) => format!(
                "Exact edge      {:.4}% off the top of a full shoe, and about {:.2}% with the cut card\n",
                100.0 * edge.off_the_top,
                100.0 * edge.as_dealt()
            ),
            None => String::new(),
        };
        self.format.print(
            Report {
                rounds: results.rounds(),
                seed: self.run.seed,
                house_edge_percent: edge,
                standard_error_percent: error,
                exact_house_edge_percent: exact.map(|edge| 100.0 * edge.off_the_top),
                seconds,
            },
            format!(
                "Table           {}\n\
                 Strategy        {}\n\
                 Rounds          {}\n\
                 Seed            {}\n\
                 House edge      {edge:.4}%\n\
                 Standard error  {}\n\
                 {exact_line}\
                 Time            {seconds:.2} s",
                describe(&rules),
                self.strategy,
                grouped(results.rounds()),
                self.run.seed,
                error.written(|error| format!("{error:.4}%")),
            ),
        )
    }

    /// The results, and the seconds that they took.
    fn play(&self, rules: &Rules, player: Player) -> Outcome<(Results, f64)> {
        match (player, self.csv.open(&self.format, self.strategy.files())?) {
            (Player::Simulator(simulator), None) => {
                (self.run).sum(self.rounds, "rounds", |batch| simulator.play(batch))
            }
            (player, sheet) => {
                let start = Instant::now();
                let results = rounds::play(rules, self.run.seed, self.rounds, player, sheet)?;
                Ok((results, start.elapsed().as_secs_f64()))
            }
        }
    }
}
