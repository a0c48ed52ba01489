//! `arcade odds`.

use super::rules::{RulesFlags, describe};
use crate::{Outcome, output::Format};
use arcade_odds::{Analysis, advise_hand};
use arcade_rules::blackjack::{Rules, total};
use arcade_rules::{Card, CardList, parse_cards};
use serde_json::{Map, json};
use std::fmt::Write;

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
    /// Other cards that have left the shoe
    #[arg(long, value_name = "LIST", requires = "hand")]
    seen: Option<String>,
    #[command(flatten)]
    format: Format,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let rules = self.rules.rules()?;
        match self.up {
            Some(up) => self.print_moves(&rules, up),
            None => self.print_edge(&rules),
        }
    }

    fn print_edge(&self, rules: &Rules) -> Outcome {
        let percent = Analysis::of(rules).house_edge() * 100.0;
        self.format.print(
            json!({ "house_edge_percent": percent }),
            format!(
                "Table       {}\n\
                 House edge  {percent:.6}% of the bet, off the top of a full shoe",
                describe(rules)
            ),
        )
    }

    fn print_moves(&self, rules: &Rules, up: Card) -> Outcome {
        let (hand, seen) = (cards("--hand", &self.hand)?, cards("--seen", &self.seen)?);
        let advice = advise_hand(rules, &hand, up, &seen)?;
        let mut text = format!(
            "Table      {}\nHand       {} ({}) against {up}\n\nMove       Value, in bets\n",
            describe(rules),
            CardList(&hand),
            total(&hand)
        );
        let mut values = Map::new();
        for &(choice, value) in &advice.values {
            let best = if choice == advice.best() {
                "  best"
            } else {
                ""
            };
            writeln!(text, "{choice:<10} {value:+.6}{best}")?;
            values.insert(choice.key().into(), value.into());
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
        let json = json!({
            "ev": values,
            "best": advice.best().key(),
            "bust_chance": advice.bust_chance,
            "exact": advice.exact,
        });
        self.format.print(json, text)
    }
}

fn cards(flag: &str, list: &Option<String>) -> Result<Vec<Card>, String> {
    parse_cards(list.as_deref().unwrap_or_default())
        .collect::<Result<_, _>>()
        .map_err(|cause| format!("in {flag}, {cause}"))
}
