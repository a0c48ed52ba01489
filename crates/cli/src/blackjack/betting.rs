//! `arcade betting`.

use super::rules::{RulesFlags, describe};
use super::run::RunFlags;
use super::strategy::{self, Strategy};
use crate::progress::{self, grouped, parse_count};
use crate::{Outcome, output::Format};
use arcade_odds::{Analysis, BettingSystem, Evenings, Stakes};
use arcade_rules::Chips;
use rayon::prelude::*;
use serde::Serialize;
use std::fmt::Write;

const MOST_ROUNDS: u64 = 1_000_000_000_000;
/// The shares of players at which the spread of wins is given.
const SHARES: [f64; 5] = [0.05, 0.25, 0.5, 0.75, 0.95];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RulesFlags,
    /// What each player brings
    #[arg(long, value_name = "DOLLARS", default_value = "1000")]
    bankroll: Chips,
    /// The first bet of every system
    #[arg(long, value_name = "DOLLARS", default_value = "10")]
    bet: Chips,
    /// The table's largest bet
    #[arg(long, value_name = "DOLLARS", default_value = "500")]
    limit: Chips,
    /// How many rounds each player stays for, unless broke
    #[arg(long, value_name = "N", default_value = "100", value_parser = parse_count)]
    rounds: u64,
    /// How many players try each system
    #[arg(long, value_name = "N", default_value = "100000", value_parser = parse_count)]
    players: u64,
    #[arg(long, value_name = "S", default_value = "best", help = strategy::HELP)]
    strategy: Strategy,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    seed: u64,
    exact_house_edge_percent: f64,
    systems: Vec<SystemReport>,
}

#[derive(Serialize)]
struct SystemReport {
    system: String,
    ahead_percent: f64,
    broke_percent: f64,
    /// At each of `SHARES`.
    win_percentiles: [f64; 5],
    mean_win: f64,
    mean_wagered: f64,
    loss_per_dollar_bet: f64,
    standard_error: f64,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let rules = self.rules.rules()?;
        let Arguments {
            bankroll,
            bet,
            limit,
            rounds,
            players,
            ..
        } = self;
        let stakes = Stakes {
            bankroll,
            bet,
            limit,
            rounds,
        };
        stakes.check(&rules)?;
        if rounds.saturating_mul(players) > MOST_ROUNDS {
            Err(format!(
                "--rounds times --players is over the limit of {}",
                grouped(MOST_ROUNDS)
            ))?;
        }
        let (simulator, exact) = self.strategy.simulator(&Analysis::of(&rules))?;
        let (bar, step) = (
            progress::bar(players, "players"),
            50_000u64.div_ceil(rounds),
        );
        let play = |group: u64| {
            let numbers = group * step..players.min((group + 1) * step);
            bar.inc(numbers.end - numbers.start);
            simulator.evenings(self.run.seed, numbers, &stakes)
        };
        let evenings = self.run.threads.run(|| {
            let groups = (0..players.div_ceil(step)).into_par_iter().map(play);
            groups.reduce(Default::default, Evenings::add_each)
        })?;
        drop(bar);

        let mut text = format!(
            "{}: {} players each bring {bankroll}, and bet from {bet} to {limit} for {} rounds\n\n\
             System       Ahead   Broke   Worst 5%     Middle    Best 5%   Total bet  Lost per $100 bet\n",
            describe(&rules),
            grouped(players),
            grouped(rounds),
        );
        let mut systems = Vec::new();
        for (system, evenings) in BettingSystem::ALL.into_iter().zip(evenings) {
            let (loss, wins) = (
                evenings.loss_per_dollar(),
                SHARES.map(|share| evenings.win_at(share)),
            );
            let [worst, _, middle, _, best] = wins.map(|win| format!("{win:+}"));
            let (ahead_percent, broke_percent) =
                (100.0 * evenings.ahead(), 100.0 * evenings.broke());
            writeln!(
                text,
                "{system:<11} {ahead_percent:>5.1}%  {broke_percent:>5.1}% {worst:>10} {middle:>10} {best:>10}  {:>10}  ${:.2} ± {:.2}",
                Chips::dollars(evenings.mean_wagered().round() as i64).to_string(),
                100.0 * loss.value,
                100.0 * loss.standard_error,
            )?;
            systems.push(SystemReport {
                system: system.to_string(),
                ahead_percent,
                broke_percent,
                win_percentiles: wins.map(Chips::as_dollars),
                mean_win: evenings.mean_win(),
                mean_wagered: evenings.mean_wagered(),
                loss_per_dollar_bet: loss.value,
                standard_error: loss.standard_error,
            });
        }
        text += "\nA system changes the spread of outcomes, and how much is bet. It does not change \
                 the loss per dollar bet.\nEach ± is one standard error.";
        let report = Report {
            seed: self.run.seed,
            exact_house_edge_percent: 100.0 * exact.off_the_top,
            systems,
        };
        self.format.print(report, text)
    }
}
