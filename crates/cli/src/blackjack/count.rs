//! `arcade count`.

use super::indices::{SystemFlag, derive, describe_system};
use super::rules::{RulesFlags, describe};
use super::run::RunFlags;
use crate::Outcome;
use crate::output::{Format, StandardError};
use crate::progress::{grouped, parse_count};
use arcade_odds::{Analysis, CountResults, Counter, Indices, Ramp, System};
use arcade_rules::blackjack::Rules;
use serde::Serialize;
use std::fmt::Write;

/// The readable table pools the counts that begin fewer rounds than this.
const RARE: f64 = 0.002;

#[derive(Clone, Copy, clap::ValueEnum)]
enum IndexSet {
    /// The chart alone, and no insurance
    None,
    /// The published Illustrious 18 and Fab 4, for Hi-Lo
    Illustrious,
    /// Every play that `arcade indices` derives
    All,
}

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("bets").required(true).args(["ramp", "spread"])))]
pub struct Arguments {
    #[command(flatten)]
    rules: RulesFlags,
    /// Bets in units at counts up to 0, then 1, 2, ...; the last holds above. -4:1,2,4 starts from -4
    #[arg(long, value_name = "LIST")]
    ramp: Option<Ramp>,
    /// Find the best ramp with bets from 1 to this many units, for the --bankroll if there is one
    #[arg(long, value_name = "N", value_parser = parse_spread)]
    spread: Option<u32>,
    /// How many rounds to play, up to 1e12
    #[arg(long, value_name = "N", value_parser = parse_count)]
    rounds: u64,
    #[command(flatten)]
    system: SystemFlag,
    /// Which plays change with the count
    #[arg(long, value_name = "SET", default_value = "none", ignore_case = true)]
    indices: IndexSet,
    /// The money that the player can lose, for the risk of ruin
    #[arg(long, value_name = "UNITS", value_parser = parse_count)]
    bankroll: Option<u64>,
    /// Leave for a fresh shoe whenever a round would begin below this count
    #[arg(long, value_name = "COUNT")]
    leave_below: Option<i32>,
    /// The table's pace, for the hourly figures
    #[arg(long, value_name = "N", default_value = "100", value_parser = parse_count)]
    rounds_per_hour: u64,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    format: Format,
}

fn parse_spread(text: &str) -> Result<u32, String> {
    let spread = u32::try_from(parse_count(text)?).ok();
    let refusal = || format!("a spread is at most {}", Ramp::LARGEST_BET);
    spread
        .filter(|&spread| spread <= Ramp::LARGEST_BET)
        .ok_or_else(refusal)
}

#[derive(Serialize)]
struct Report {
    system: String,
    ramp: String,
    rounds: u64,
    seed: u64,
    by_true_count: Vec<AtCount>,
    average_bet: f64,
    units_per_round: f64,
    standard_error: StandardError,
    standard_deviation: f64,
    units_per_hour: f64,
    standard_error_per_hour: StandardError,
    standard_deviation_per_hour: f64,
    n0: Option<f64>,
    n0_standard_error: Option<f64>,
    score: f64,
    score_standard_error: StandardError,
    risk_of_ruin: Option<f64>,
    risk_of_ruin_standard_error: Option<f64>,
    seconds: f64,
}

#[derive(Serialize)]
struct AtCount {
    true_count: i32,
    bet: u32,
    percent_of_rounds: f64,
    player_edge_percent: f64,
    standard_error_percent: StandardError,
}

fn by_count(results: &CountResults, ramp: &Ramp) -> Vec<AtCount> {
    let rounds = results.total().rounds() as f64;
    let rows = results.iter().map(|(count, part)| AtCount {
        true_count: count,
        bet: ramp.bet(count),
        percent_of_rounds: 100.0 * part.rounds() as f64 / rounds,
        player_edge_percent: -100.0 * part.house_edge(),
        standard_error_percent: StandardError::new(100.0 * part.standard_error()),
    });
    rows.collect()
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let rules = self.rules.rules()?;
        let counter = self.counter(&rules)?;
        let (results, seconds) =
            (self.run).sum(self.rounds, "rounds", |batch| counter.play(batch))?;
        let bankroll = self.bankroll.map(|units| units as f64);
        let best = || Ramp::best(&results, self.spread.unwrap_or(1), bankroll);
        let ramp = self.ramp.clone().unwrap_or_else(best);
        let (earnings, pace) = (ramp.earnings(&results), self.rounds_per_hour as f64);
        let (n0, score) = (earnings.n0(), earnings.score());
        let ruin = bankroll.map(|units| earnings.risk_of_ruin(units));
        let (units_per_hour, standard_deviation_per_hour) = earnings.over(pace);
        let report = Report {
            system: self.system.system.to_string(),
            ramp: ramp.to_string(),
            rounds: self.rounds,
            seed: self.run.seed,
            by_true_count: by_count(&results, &ramp),
            average_bet: earnings.average_bet,
            units_per_round: earnings.win.value,
            standard_error: StandardError::new(earnings.win.standard_error),
            standard_deviation: earnings.deviation,
            units_per_hour,
            standard_error_per_hour: StandardError::new(earnings.win.standard_error * pace),
            standard_deviation_per_hour,
            n0: n0.map(|n0| n0.value),
            n0_standard_error: n0.map(|n0| n0.standard_error),
            score: score.value,
            score_standard_error: StandardError::new(score.standard_error),
            risk_of_ruin: ruin.map(|ruin| ruin.value),
            risk_of_ruin_standard_error: ruin.map(|ruin| ruin.standard_error),
            seconds,
        };
        let text = self.summary(&rules, &report)? + &table(&results, &ramp)?;
        self.format.print(report, text)
    }

    fn counter(&self, rules: &Rules) -> Outcome<Counter> {
        let system = self.system.system;
        let indices = match self.indices {
            IndexSet::None => Indices::none(system),
            IndexSet::Illustrious if system == System::HI_LO => Indices::illustrious(),
            IndexSet::Illustrious => Err("the published indices are for Hi-Lo: use --indices all")?,
            IndexSet::All => derive(rules, system)?,
        };
        let counter = Counter::new(&Analysis::of(rules), &indices)?;
        let start = system.starting_count(rules.decks.count().unwrap_or(1));
        match self.leave_below {
            Some(count) if f64::from(count) > start => Err(format!(
                "--leave-below {count} would leave every fresh shoe, whose count is {start}"
            )
            .into()),
            Some(count) => Ok(counter.leaving_below(count)),
            None => Ok(counter),
        }
    }

    fn summary(&self, rules: &Rules, report: &Report) -> Outcome<String> {
        let mut text = String::new();
        let mut line = |name: &str, value: String| writeln!(text, "{name:<14}{value}");
        let within =
            |error: StandardError, decimals| error.written(|error| format!("{error:.decimals$}"));
        line("Table", describe(rules))?;
        line("System", describe_system(self.system.system, rules))?;
        line(
            "Ramp",
            format!(
                "{}; the average bet is {:.3} units",
                report.ramp, report.average_bet
            ),
        )?;
        line(
            "Rounds",
            format!(
                "{}, from seed {}, in {:.2} s",
                grouped(self.rounds),
                report.seed,
                report.seconds
            ),
        )?;
        let (win, error) = (report.units_per_round, within(report.standard_error, 4));
        line(
            "Each round",
            format!(
                "{win:+.4} units ± {error}; standard deviation {:.3}",
                report.standard_deviation
            ),
        )?;
        let (win, error) = (
            report.units_per_hour,
            within(report.standard_error_per_hour, 2),
        );
        let (deviation, pace) = (
            report.standard_deviation_per_hour,
            grouped(self.rounds_per_hour),
        );
        line(
            "Each hour",
            format!("{win:+.2} units ± {error}; standard deviation {deviation:.1} ({pace} rounds)"),
        )?;
        match report.n0.zip(report.n0_standard_error) {
            Some((n0, error)) => {
                let [n0, error] = [n0, error].map(|rounds| grouped(rounds.round() as u64));
                line(
                    "N0",
                    format!("{n0} ± {error} rounds, until the win equals one standard deviation"),
                )?;
                line(
                    "SCORE",
                    format!(
                        "{:.1} ± {}",
                        report.score,
                        within(report.score_standard_error, 1)
                    ),
                )?;
            }
            None => line(
                "Verdict",
                "This loses in the long run, so it has no N0 or SCORE".into(),
            )?,
        }
        if let Some((ruin, error)) = report.risk_of_ruin.zip(report.risk_of_ruin_standard_error) {
            let units = grouped(self.bankroll.unwrap_or(0));
            line(
                "Risk of ruin",
                format!(
                    "{:.2}% ± {:.2}, of ever losing {units} units",
                    100.0 * ruin,
                    100.0 * error
                ),
            )?;
        }
        Ok(text)
    }
}

fn table(results: &CountResults, ramp: &Ramp) -> Outcome<String> {
    let (lowest, highest) = results.usual_counts(RARE);
    let last_step = ramp.steps().last().map_or(0, |(count, _)| count);
    let mut text = "\nCount   Bet   Rounds  Player's edge\n".to_owned();
    for row in by_count(&results.within(lowest, highest.max(last_step)), ramp) {
        let error = row
            .standard_error_percent
            .written(|error| format!("{error:.2}"));
        let AtCount {
            true_count,
            bet,
            percent_of_rounds: share,
            player_edge_percent: edge,
            ..
        } = row;
        writeln!(
            text,
            "{true_count:>+5}  {bet:>4}  {share:>6.2}%  {edge:>+6.2}% ± {error}"
        )?;
    }
    Ok(
        text + "\nThe first and last rows include the counts beyond them. Each ± is one standard error."
    )
}
