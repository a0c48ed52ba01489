//! `arcade count`.

use super::indices::{SystemFlag, derive, describe_system};
use super::rules::{RulesFlags, describe};
use super::run::RunFlags;
use crate::Outcome;
use crate::output::{Format, StandardError};
use crate::progress::{grouped, parse_count};
use arcade_odds::{
    Analysis, CountResults, Counter, Earnings, Indices, Others, Ramp, System, Verdict,
};
use arcade_rules::blackjack::Rules;
use serde::Serialize;
use std::fmt::Write;

/// The readable table pools the counts that begin fewer rounds than this.
const RARE: f64 = 0.002;
const FEWEST_FOR_EDGE: u64 = 1_000;
const TOO_SHORT: &str =
    "--spread needs at least 1,000,000 rounds: with fewer, the best ramp only follows the luck";

#[derive(Clone, Copy, clap::ValueEnum)]
enum IndexSet {
    /// The chart alone, and no insurance
    None,
    /// The published Illustrious 18 and Fab 4, for Hi-Lo
    Illustrious,
    /// The twenty most valuable, as in the lab
    Top,
    /// Every play that `arcade indices` derives
    All,
}

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("bets").required(true).args(["ramp", "spread"])))]
pub struct Arguments {
    #[command(flatten)]
    rules: RulesFlags,
    /// Bets in units at counts up to 0, then 1, 2, ...; the last holds above. -4:1,2,4 starts from -4.
    /// With $15,$30,$100 a unit is a dollar; 2x4 is two spots of 4 units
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
    /// How many other players are at the table, from 0 to 6. They play by the chart, and first
    #[arg(long, value_name = "N", default_value = "0")]
    others: Others,
    /// The table's pace, for the hourly figures [default: by the number of players]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    rounds_per_hour: Option<u64>,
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
    others: u8,
    rounds: u64,
    seed: u64,
    by_true_count: Vec<AtCount>,
    average_bet: f64,
    units_per_round: f64,
    standard_error: StandardError,
    standard_deviation: f64,
    rounds_per_hour: u64,
    units_per_hour: f64,
    standard_error_per_hour: StandardError,
    standard_deviation_per_hour: f64,
    n0: Option<f64>,
    n0_standard_error: Option<f64>,
    score: Option<f64>,
    score_standard_error: Option<StandardError>,
    risk_of_ruin: Option<f64>,
    risk_of_ruin_standard_error: Option<f64>,
    bankroll_for_5_percent_risk: Option<f64>,
    seconds: f64,
}

#[derive(Serialize)]
struct AtCount {
    true_count: i32,
    bet: u32,
    spots: u8,
    percent_of_rounds: f64,
    player_edge_percent: f64,
    standard_error_percent: StandardError,
}

fn by_count(results: &CountResults, ramp: &Ramp) -> Vec<AtCount> {
    let rounds = results.total().rounds() as f64;
    let rows = results.iter().map(|(count, part)| AtCount {
        true_count: count,
        bet: ramp.bet(count),
        spots: ramp.spots(count),
        percent_of_rounds: 100.0 * part.rounds() as f64 / rounds,
        player_edge_percent: 100.0 * ramp.edge(count, part).value,
        standard_error_percent: StandardError::new(100.0 * ramp.edge(count, part).standard_error),
    });
    rows.collect()
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let rules = self.rules.rules()?;
        self.check_bets()?;
        let counter = self.counter(&rules)?;
        let (results, seconds) =
            (self.run).sum(self.rounds, "rounds", |batch| counter.play(batch))?;
        let bankroll = self.bankroll.map(|units| units as f64);
        let best = || Ramp::best(&results, self.spread.unwrap_or(1), bankroll);
        let ramp = self.ramp.clone().or_else(best).ok_or(TOO_SHORT)?;
        let earnings = ramp.earnings(&results);
        let rounds_per_hour = self
            .rounds_per_hour
            .unwrap_or(self.others.rounds_per_hour(earnings.average_spots));
        let pace = rounds_per_hour as f64;
        let (n0, score) = (earnings.n0(), earnings.score());
        let ruin = bankroll.and_then(|units| earnings.risk_of_ruin(units));
        let (units_per_hour, standard_deviation_per_hour) = earnings.over(pace);
        let report = Report {
            system: self.system.system.to_string(),
            ramp: ramp.to_string(),
            others: self.others.count(),
            rounds: self.rounds,
            seed: self.run.seed,
            by_true_count: by_count(&results, &ramp),
            average_bet: earnings.average_bet,
            units_per_round: earnings.win.value,
            standard_error: StandardError::new(earnings.win.standard_error),
            standard_deviation: earnings.deviation,
            rounds_per_hour,
            units_per_hour,
            standard_error_per_hour: StandardError::new(earnings.win.standard_error * pace),
            standard_deviation_per_hour,
            n0: n0.map(|n0| n0.value),
            n0_standard_error: n0.map(|n0| n0.standard_error),
            score: score.map(|score| score.value),
            score_standard_error: score.map(|score| StandardError::new(score.standard_error)),
            risk_of_ruin: ruin.map(|ruin| ruin.value),
            risk_of_ruin_standard_error: ruin.map(|ruin| ruin.standard_error),
            bankroll_for_5_percent_risk: earnings.bankroll_for(0.05).map(|units| units.value),
            seconds,
        };
        let text = self.summary(&rules, &report, &earnings)? + &table(&results, &ramp)?;
        self.format.print(report, text)
    }

    fn check_bets(&self) -> Outcome {
        match (self.ramp.as_ref().map(Ramp::top_bet), self.bankroll) {
            (None, _) if self.rounds < Earnings::FEWEST_ROUNDS => Err(TOO_SHORT.into()),
            (Some(bet), Some(units)) if u64::from(bet) > units => Err(format!(
                "the ramp bets {bet} units, which is more than the --bankroll of {units}"
            )
            .into()),
            _ => Ok(()),
        }
    }

    fn counter(&self, rules: &Rules) -> Outcome<Counter> {
        let system = self.system.system;
        let indices = match self.indices {
            IndexSet::None => Indices::none(system),
            IndexSet::Illustrious if system == System::HI_LO => Indices::illustrious(),
            IndexSet::Illustrious => Err("the published indices are for Hi-Lo: use --indices all")?,
            IndexSet::Top => derive(rules, system)?.top(Indices::TOP),
            IndexSet::All => derive(rules, system)?,
        };
        let analysis = Analysis::of(rules);
        let counter =
            Counter::new(&analysis, &indices)?.among(&analysis, self.others, self.ramp.as_ref())?;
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

    fn summary(&self, rules: &Rules, report: &Report, earnings: &Earnings) -> Outcome<String> {
        let mut text = String::new();
        let mut line = |name: &str, value: String| writeln!(text, "{name:<14}{value}");
        let Report {
            ramp,
            average_bet,
            seed,
            seconds,
            ..
        } = report;
        let units = if ramp.contains('$') {
            "dollars"
        } else {
            "units"
        };
        line("Table", describe(rules))?;
        if report.others > 0 {
            line("Other players", report.others.to_string())?;
        }
        line("System", describe_system(self.system.system, rules))?;
        line(
            "Ramp",
            format!("{ramp}; the average bet is {average_bet:.3} {units}"),
        )?;
        let rounds = grouped(self.rounds);
        line(
            "Rounds",
            format!("{rounds}, from seed {seed}, in {seconds:.2} s"),
        )?;
        let (win, verdict) = (earnings.win.value, earnings.verdict());
        if matches!(verdict, Verdict::TooShort | Verdict::TooFewBets) {
            let won = win * self.rounds as f64;
            line("Won", format!("{won:+.1} {units} in all"))?;
        } else {
            let (error, deviation) = (earnings.win.standard_error, earnings.deviation);
            line(
                "Each round",
                format!("{win:+.4} {units} ± {error:.4}; standard deviation {deviation:.3}"),
            )?;
            let (pace, (win, deviation)) = (
                report.rounds_per_hour,
                earnings.over(report.rounds_per_hour as f64),
            );
            let (error, pace) = (error * pace as f64, grouped(pace));
            line(
                "Each hour",
                format!(
                    "{win:+.2} {units} ± {error:.2}; standard deviation {deviation:.1} ({pace} rounds)"
                ),
            )?;
        }
        if let Some((n0, score)) = earnings.n0().zip(earnings.score()) {
            let [n0, error] = [n0.value, n0.standard_error].map(|it| grouped(it.round() as u64));
            line(
                "N0",
                format!("{n0} ± {error} rounds, until the win equals one standard deviation"),
            )?;
            line(
                "SCORE",
                format!("{:.1} ± {:.1}", score.value, score.standard_error),
            )?;
        } else {
            let words = match verdict {
                Verdict::TooShort => {
                    "Too short to say what this wins: play at least 1,000,000 rounds"
                }
                Verdict::TooFewBets => "The ramp bets too seldom for this run to say what it wins",
                Verdict::TooClose => {
                    "Too close to call: the win is within two standard errors of zero"
                }
                _ => "This loses in the long run, so it has no N0 or SCORE",
            };
            line("Verdict", words.into())?;
        }
        if let Some(needed) = earnings.bankroll_for(0.05) {
            let [needed, error] =
                [needed.value, needed.standard_error].map(|it| grouped(it.round() as u64));
            line(
                "Bankroll",
                format!("{needed} {units} ± {error}, for a 5% risk of ever losing it"),
            )?;
        }
        if let Some((ruin, bankroll)) = report.risk_of_ruin.zip(self.bankroll) {
            let highest = earnings.highest_risk(bankroll as f64);
            let [ruin, highest] = [ruin, highest].map(|risk| 100.0 * risk);
            let bankroll = grouped(bankroll);
            line(
                "Risk of ruin",
                format!(
                    "{ruin:.2}%, and at most about {highest:.2}%, of ever losing {bankroll} {units}"
                ),
            )?;
        }
        Ok(text)
    }
}

fn table(results: &CountResults, ramp: &Ramp) -> Outcome<String> {
    let mut text = "\nCount   Bet   Rounds  Player's edge\n".to_owned();
    let rounds = results.total().rounds() as f64;
    for (count, part) in ramp.pooled(results, RARE).iter() {
        let edge = ramp.edge(count, part);
        let [edge, error] = [edge.value, edge.standard_error].map(|it| 100.0 * it);
        let edge = match part.rounds() {
            ..FEWEST_FOR_EDGE => "too few rounds".into(),
            _ => format!("{edge:>+6.2}% ± {error:.2}"),
        };
        let bet = match ramp.spots(count) {
            1 => ramp.bet(count).to_string(),
            spots => format!("{spots}x{}", ramp.bet(count)),
        };
        let share = 100.0 * part.rounds() as f64 / rounds;
        writeln!(text, "{count:>+5}  {bet:>4}  {share:>6.2}%  {edge}")?;
    }
    Ok(
        text + "\nThe first and last rows include the counts beyond them. Each ± is one standard error."
    )
}
