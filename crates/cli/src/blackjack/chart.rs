//! `arcade chart`.

use super::rules::{RulesFlags, describe};
use super::strategy::Strategy;
use crate::{Outcome, output::Format, sheet::CsvFlag};
use arcade_odds::{Analysis, Row, Section, UP_CARDS};
use std::{collections::BTreeMap, fmt::Display};

const KEY: &str = "H hit, S stand, P split, D double, R surrender.\n\
                   A small letter is the move when the first is not allowed.";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RulesFlags,
    /// Another chart to print: stand-on:N, copy-dealer, never-bust, never-double, or a CSV file
    #[arg(long, value_name = "S", default_value = "chart")]
    strategy: Strategy,
    #[command(flatten)]
    csv: CsvFlag,
    #[command(flatten)]
    format: Format,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let rules = self.rules.rules()?;
        let analysis = Analysis::of(&rules);
        let chart = self
            .strategy
            .chart(&analysis)?
            .unwrap_or_else(|| analysis.chart());
        if let Some(mut sheet) = self.csv.open(&self.format, self.strategy.files())? {
            (chart.sheet().iter()).try_for_each(|row| sheet.write(row))?;
            sheet.finish()?;
        }
        if self.csv.is_printed() {
            return Ok(());
        }
        let sections = chart.sections;
        let json = sections
            .iter()
            .map(|section| (&section.key, to_json(section)));
        let tables: String = sections.iter().map(to_text).collect();
        let title = describe(&rules);
        let is_whole = |row: &Row| !row.cells.contains(&None);
        let dash = match sections.iter().flat_map(|it| &it.rows).all(is_whole) {
            true => "",
            false => "\nA dash is for cards that the shoe does not hold.",
        };
        self.format.print(
            json.collect::<BTreeMap<_, _>>(),
            format!(
                "{title}: your hand down the side, the dealer's card across\n\n{tables}{KEY}{dash}"
            ),
        )
    }
}

/// By the row's label, then by the up card.
fn to_json(section: &Section) -> BTreeMap<&str, BTreeMap<&str, String>> {
    let cells = |row: &Row| UP_CARDS.into_iter().zip(row.letters()).collect();
    let rows = section.rows.iter();
    rows.map(|row| (&*row.label, cells(row))).collect()
}

fn to_text(section: &Section) -> String {
    let rows = section
        .rows
        .iter()
        .map(|row| line(&row.label, &row.letters()));
    let rows: String = rows.collect();
    format!("{}\n{}{rows}\n", section.title, line("", &UP_CARDS))
}

fn line(label: &str, cells: &[impl Display]) -> String {
    let cells: String = cells.iter().map(|cell| format!("{cell:<4}")).collect();
    format!("{label:>3}   {}\n", cells.trim_end())
}
