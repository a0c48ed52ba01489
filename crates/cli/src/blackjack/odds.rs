//! `arcade odds`.

use super::rules::{RulesFlags, describe};
use crate::{Outcome, output::Format};
use arcade_odds::{Analysis, advise_hand, check_copies};
use arcade_rules::blackjack::{Rules, total};
use arcade_rules::{Card, CardList, parse_cards};
use serde::Serialize;
use std::{collections::BTreeMap, fmt::Write};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RulesFlags,
    /// The player's cards, such as Th,6d
    #[arg(long, value_name = "LIST", requires = "up")]
    hand: Option<String>,
    /// The dealer's up card
    #[arg(long, value_name = "CARD", requires = "hand")]
    up: Option<Card>,
    /// Other cards that have left the shoe; without --hand, for the next round's edge
    #[arg(long, value_name = "LIST")]
    seen: Option<String>,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct EdgeReport {
    house_edge_percent: f64,
    exact: bool,
}

#[derive(Serialize)]
struct MovesReport {
    ev: BTreeMap<&'static str, f64>,
    best: &'static str,
    bust_chance: f64,
    exact: bool,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let rules = self.rules.rules()?;
        let (hand, seen) = (cards("--hand", &self.hand)?, cards("--seen", &self.seen)?);
        check_copies(&rules, hand.iter().chain(&self.up).chain(&seen).copied())?;
        match self.up {
            Some(up) => self.print_moves(&rules, &hand, up, &seen),
            None => self.print_edge(&rules, &seen),
        }
    }

    fn print_edge(&self, rules: &Rules, seen: &[Card]) -> Outcome {
        let analysis = Analysis::after(rules, seen)?;
        let (percent, exact) = (analysis.house_edge() * 100.0, analysis.is_exact());
        let shoe = match seen.len() {
            0 => "off the top of a full shoe".into(),
            1 => "in the next round, with 1 card gone".into(),
            gone => format!("in the next round, with {gone} cards gone"),
        };
        let mut text = format!(
            "Table       {}\nHouse edge  {percent:.6}% of the bet, {shoe}\n",
            describe(rules)
        );
        if !exact {
            text += "The shoe could run out after a split, so this is close and not exact.";
        }
        self.format.print(
            EdgeReport {
                house_edge_percent: percent,
                exact,
            },
            text,
        )
    }

    fn print_moves(&self, rules: &Rules, hand: &[Card], up: Card, seen: &[Card]) -> Outcome {
        let advice = advise_hand(rules, hand, up, seen)?;
        let mut text = format!(
            "Table      {}\nHand       {} ({}) against {up}\n\nMove       Value, in bets\n",
            describe(rules),
            CardList(hand),
            total(hand)
        );
        for &(choice, value) in &advice.values {
            let best = if choice == advice.best() {
                "  best"
            } else {
                ""
            };
            writeln!(text, "{choice:<10} {value:+.6}{best}")?;
        }
        let bust_percent = advice.bust_chance * 100.0;
        writeln!(
            text,
            "\nOne more card busts {bust_percent:.2}% of the time."
        )?;
        if !advice.exact {
            text +=
                "The shoe could run out, so these are the values with the seen cards shuffled in.";
        }
        let json = MovesReport {
            ev: advice
                .values
                .iter()
                .map(|&(choice, value)| (choice.key(), value))
                .collect(),
            best: advice.best().key(),
            bust_chance: advice.bust_chance,
            exact: advice.exact,
        };
        self.format.print(json, text)
    }
}

fn cards(flag: &str, list: &Option<String>) -> Result<Vec<Card>, String> {
    parse_cards(list.as_deref().unwrap_or_default())
        .collect::<Result<_, _>>()
        .map_err(|cause| format!("in {flag}, {cause}"))
}
