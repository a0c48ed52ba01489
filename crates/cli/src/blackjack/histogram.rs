//! `arcade histogram`.

use super::run::RunFlags;
use crate::progress::{grouped, parse_count};
use crate::{Outcome, output::Format};
use arcade_odds::{ExactLengths, Lengths, pass_21};
use arcade_rules::Decks;
use arcade_rules::blackjack::{SettingError, Table};
use serde::Serialize;
use std::{collections::BTreeMap, fmt::Write};

/// Two cards cannot pass 21.
const FEWEST_CARDS: usize = 3;
/// The length of a bar that held every hand.
const FULL_BAR: f64 = 60.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// 1 to 8, or inf
    #[arg(long, value_name = "D", default_value = "1", value_parser = parse_decks)]
    decks: Decks,
    /// How many hands to deal, each from a fresh shuffle, up to 1e12
    #[arg(long, value_name = "N", value_parser = parse_count)]
    hands: u64,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    hands: u64,
    seed: u64,
    counts: BTreeMap<usize, u64>,
    exact: BTreeMap<usize, f64>,
    seconds: f64,
}

fn parse_decks(text: &str) -> Result<Decks, SettingError> {
    let mut rules = Table::Classic.rules();
    rules.set("decks", text).map(|()| rules.decks)
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let (lengths, seconds) = self
            .run
            .sum(self.hands, "hands", |batch| pass_21(self.decks, batch))?;
        let exact = ExactLengths::passing_21(self.decks);
        let possible = || FEWEST_CARDS..=exact.longest();
        let json = Report {
            hands: self.hands,
            seed: self.run.seed,
            counts: possible()
                .map(|cards| (cards, lengths.counts[cards]))
                .collect(),
            exact: possible()
                .map(|cards| (cards, exact.chances[cards]))
                .collect(),
            seconds,
        };
        self.format
            .print(json, self.describe(&lengths, &exact, seconds)?)
    }

    fn describe(&self, lengths: &Lengths, exact: &ExactLengths, seconds: f64) -> Outcome<String> {
        let share = |count: u64| count as f64 / self.hands as f64;
        let width = grouped(self.hands).len().max("Hands".len());
        let mut text = format!(
            "Cards  {:>width$}  {:>11}  {:>11}\n",
            "Hands", "Share", "Exact"
        );
        for cards in FEWEST_CARDS..=exact.longest() {
            let count = lengths.counts[cards];
            let row = format!(
                "{cards:>5}  {:>width$}  {:>11}  {:>11}  {}",
                grouped(count),
                percent(share(count)),
                percent(exact.chances[cards]),
                "#".repeat((share(count) * FULL_BAR).round() as usize),
            );
            writeln!(text, "{}", row.trim_end())?;
        }
        text.push('\n');
        for (cards, meaning) in [
            (6, "Five cards at 21 or less"),
            (7, "A seventh place needed"),
        ] {
            let count = lengths.at_least(cards);
            writeln!(
                text,
                "{meaning:<26}{} hands, {} (exact {})",
                grouped(count),
                percent(share(count)),
                percent(exact.at_least(cards))
            )?;
        }
        let (seen, most) = (lengths.longest(), exact.longest());
        writeln!(
            text,
            "{:<26}{seen} cards, of a possible {most}",
            "Longest hand"
        )?;
        writeln!(text, "{:<26}{}", "Seed", self.run.seed)?;
        writeln!(text, "{:<26}{seconds:.2} s", "Time")?;
        Ok(text)
    }
}

fn percent(fraction: f64) -> String {
    match fraction * 100.0 {
        tiny if tiny > 0.0 && tiny < 1e-4 => format!("{tiny:.2e}%"),
        percent => format!("{percent:.6}%"),
    }
}
