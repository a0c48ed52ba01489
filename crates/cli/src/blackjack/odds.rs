//! `arcade odds`.

use super::rules::{RulesFlags, describe};
use super::strategy::{self, Strategy};
use crate::{Outcome, output::Format};
use arcade_odds::{Analysis, CellKey, HandError, SideOdds, advise_hand, check_copies};
use arcade_rules::blackjack::{Line, Rules, SideBet, total};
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
    #[arg(long, value_name = "S", default_value = "best", help = strategy::HELP, conflicts_with = "hand")]
    strategy: Strategy,
    /// The house edge of a side bet instead: pairs or 21+3
    #[arg(long, value_name = "BET", conflicts_with_all = ["hand", "strategy"])]
    side: Option<SideBet>,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct EdgeReport {
    house_edge_percent: f64,
    exact: bool,
    /// Where a chart departs from basic strategy, the dearest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<Vec<Change>>,
}

#[derive(Serialize)]
struct Change {
    section: String,
    row: String,
    up: &'static str,
    cost_percent: f64,
}

#[derive(Serialize)]
struct SideReport {
    house_edge_percent: f64,
    chances: BTreeMap<&'static str, f64>,
}

/// The readable report lists no more changes than this.
const LISTED: usize = 10;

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
        match (self.side, self.up) {
            (Some(bet), _) => self.print_side(&rules, bet, &seen),
            (_, Some(up)) => self.print_moves(&rules, &hand, up, &seen),
            _ => self.print_edge(&rules, &seen),
        }
    }

    fn print_side(&self, rules: &Rules, bet: SideBet, seen: &[Card]) -> Outcome {
        let mut gone = [0u8; 52];
        for card in seen {
            gone[card.index()] = gone[card.index()].saturating_add(1);
        }
        let odds = SideOdds::of(bet, rules.decks, &gone).ok_or(HandError::TooFewLeft)?;
        let percent = 100.0 * odds.house_edge();
        let mut text = format!(
            "Table       {}\nHouse edge  {percent:.6}% of a bet on {bet}, {}\n\n{:<24}Pays    Chance\n",
            describe(rules),
            which_shoe(seen),
            "Line"
        );
        let lines = || bet.lines().iter().chain([&Line::Nothing]).copied();
        for line in lines() {
            let (name, pays, percent) = (line.name(), line.pays(), 100.0 * odds.chance(line));
            writeln!(text, "{name:<24}{pays:>4}{percent:>9.4}%")?;
        }
        let json = SideReport {
            house_edge_percent: percent,
            chances: lines()
                .map(|line| (line.name(), odds.chance(line)))
                .collect(),
        };
        self.format.print(json, text)
    }

    fn print_edge(&self, rules: &Rules, seen: &[Card]) -> Outcome {
        let analysis = Analysis::after(rules, seen)?;
        // A habit starts from the full shoe's chart, which is the one that a player knows.
        let chart = match self.strategy {
            Strategy::Best => None,
            _ => self.strategy.chart(&Analysis::of(rules))?,
        };
        let edge = match &chart {
            Some(chart) => analysis.house_edge_following(chart),
            None => analysis.house_edge(),
        };
        let (percent, exact) = (edge * 100.0, analysis.is_exact());
        let shoe = which_shoe(seen);
        let mut text = format!(
            "Table       {}\nHouse edge  {percent:.6}% of the bet, {shoe}\n",
            describe(rules)
        );
        if seen.is_empty() && rules.has_cut_card() {
            let edge = match &chart {
                Some(chart) => analysis.edge_following(chart),
                None => analysis.edge(),
            };
            let percent = 100.0 * edge.as_dealt();
            writeln!(
                text,
                "That leaves out the cut card. Dealt down to it, the edge is about {percent:.2}%."
            )?;
        }
        if !exact {
            text += "The shoe could run out after a split, so this is close and not exact.\n";
        }
        let costs = chart.map(|chart| analysis.cost_of_changes(&chart));
        if let Some(costs) = costs.as_ref().filter(|costs| !costs.is_empty()) {
            let (listed, all) = (costs.len().min(LISTED), costs.len());
            writeln!(
                text,
                "\nWhat each change from basic strategy adds alone, the dearest {listed} of {all}:"
            )?;
            for (key, cost) in &costs[..listed] {
                writeln!(text, "{:+.4}%  {key}", 100.0 * cost)?;
            }
        }
        let change = |(key, cost): (CellKey, f64)| Change {
            section: key.row.section(),
            row: key.row.label(),
            up: key.up_label(),
            cost_percent: 100.0 * cost,
        };
        self.format.print(
            EdgeReport {
                house_edge_percent: percent,
                exact,
                changes: costs.map(|costs| costs.into_iter().map(change).collect()),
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

fn which_shoe(seen: &[Card]) -> String {
    match seen.len() {
        0 => "off the top of a full shoe".into(),
        1 => "in the next round, with 1 card gone".into(),
        gone => format!("in the next round, with {gone} cards gone"),
    }
}

fn cards(flag: &str, list: &Option<String>) -> Result<Vec<Card>, String> {
    parse_cards(list.as_deref().unwrap_or_default())
        .collect::<Result<_, _>>()
        .map_err(|cause| format!("in {flag}, {cause}"))
}
