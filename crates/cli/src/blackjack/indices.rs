//! `arcade indices`.

use super::rules::{RulesFlags, describe};
use crate::{Outcome, output::Format, progress};
use arcade_odds::{Analysis, IndexPlay, IndexSearch, Indices, System};
use arcade_rules::blackjack::{Move, Rules};
use serde::Serialize;
use std::fmt::Write;

#[derive(clap::Args)]
pub struct SystemFlag {
    /// hi-lo, ko, zen, omega-ii, hi-opt-ii, halves, or ten tags: ace, 2 to 9, ten
    #[arg(long, value_name = "S", default_value = "hi-lo")]
    pub system: System,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    system: SystemFlag,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    system: String,
    tags: [f64; 10],
    balanced: bool,
    starting_count: f64,
    betting_correlation: f64,
    insurance_correlation: f64,
    insurance: Option<i16>,
    insurance_worth: f64,
    plays: Vec<Play>,
}

#[derive(Serialize)]
struct Play {
    section: String,
    row: String,
    up: &'static str,
    at_or_above: &'static str,
    below: &'static str,
    /// The move that comes first with two cards, if one does.
    unless: Option<&'static str>,
    index: i16,
    worth: f64,
}

impl From<&IndexPlay> for Play {
    fn from(play: &IndexPlay) -> Play {
        Play {
            section: play.cell.row.section(),
            row: play.cell.row.label(),
            up: play.cell.up_label(),
            at_or_above: play.at_or_above.key(),
            below: play.below.key(),
            unless: play.unless.map(Move::key),
            index: play.index,
            worth: play.worth,
        }
    }
}

pub fn derive(rules: &Rules, system: System) -> Outcome<Indices> {
    let mut search = IndexSearch::new(rules, system)?;
    let bar = progress::bar(IndexSearch::STEPS.into(), "shoes");
    while search.step() < IndexSearch::STEPS {
        bar.inc(1);
    }
    Ok(search.finish())
}

/// Such as `Hi-Lo, by true count`.
pub fn describe_system(system: System, rules: &Rules) -> String {
    let start = system.starting_count(rules.decks.count().unwrap_or(1));
    match system.is_balanced() {
        true => format!("{}, by true count rounded down", system.title()),
        false => format!(
            "{}, by running count, starting from {start}",
            system.title()
        ),
    }
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let (rules, system) = (self.rules.rules()?, self.system.system);
        let indices = derive(&rules, system)?;
        let fit = system.correlations(&Analysis::effects_of_removal(&rules));
        let mut text = format!(
            "Table        {}\n\
             System       {}\n\
             Tags         {system:#} (ace, 2 to 9, ten)\n\
             Correlation  {:.2} for betting, {:.2} for insurance\n\n\
             Hand                                                 Index  At or above  Below      Worth\n",
            describe(&rules),
            describe_system(system, &rules),
            fit.betting,
            fit.insurance,
        );
        let mut row = |hand: &str, index: i16, above: &str, below: &str, worth: f64| {
            writeln!(
                text,
                "{hand:<52} {index:>+5}  {above:<11}  {below:<9}  {worth:.5}"
            )
        };
        if let Some(index) = indices.insurance {
            row(
                "Insurance",
                index,
                "insure",
                "decline",
                indices.insurance_worth,
            )?;
        }
        for play in &indices.plays {
            row(
                &play.hands(),
                play.index,
                play.at_or_above.key(),
                play.below.key(),
                play.worth,
            )?;
        }
        text += "\nWorth is what a play adds to the chart, in smallest bets per 100 rounds, \
                 with bets from 1 to 12.\nSurrender is decided first, then splitting, then doubling.";
        let report = Report {
            system: system.to_string(),
            tags: system.tags(),
            balanced: system.is_balanced(),
            starting_count: system.starting_count(rules.decks.count().unwrap_or(1)),
            betting_correlation: fit.betting,
            insurance_correlation: fit.insurance,
            insurance: indices.insurance,
            insurance_worth: indices.insurance_worth,
            plays: indices.plays.iter().map(Play::from).collect(),
        };
        self.format.print(report, text)
    }
}
