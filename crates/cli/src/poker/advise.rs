//! `arcade advise`.

use super::side::{SeatName, Strategy, parse_stack, stacks};
use crate::{Outcome, output::Format};
use arcade_coach::{Coach, Rival, Spot, spell};
use arcade_rules::Chips;
use arcade_rules::poker::Hand;
use serde::Serialize;
use std::{collections::BTreeMap, fmt::Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// The opponent: easy, house, solved, or custom:loose=8,bold=5,bluff=2
    #[arg(long)]
    dealer: Rival,
    /// Your five cards, as dealt
    #[arg(long, value_name = "LIST")]
    hand: Hand,
    /// Where you sit
    #[arg(long, default_value = "first", ignore_case = true)]
    seat: SeatName,
    /// Both sides' actions so far, as in bet:20,raise:30,call,draw:2s7d=KhKd,draw:3
    #[arg(
        long,
        value_name = "LIST",
        default_value = "",
        hide_default_value = true
    )]
    line: String,
    /// Your stack before the ante; the opponent has the rest of $1,000
    #[arg(long, value_name = "DOLLARS", default_value = "500", value_parser = parse_stack)]
    stack: Chips,
    #[command(flatten)]
    strategy: Strategy,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    dollars: BTreeMap<String, f64>,
    best: String,
    equity: f64,
    /// The largest of the prices'. Zero after the draw, when they are exact.
    standard_error: f64,
    reason: String,
    solution: BTreeMap<String, f64>,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let seat = self.seat.into();
        let view =
            Spot::with_stacks(self.hand, seat, stacks(seat, self.stack), &self.line)?.view()?;
        let mut file = Vec::new();
        let coach = Coach::new(self.dealer, self.strategy.load(&mut file)?);
        let (advice, hand) =
            coach
                .advise(&view)
                .zip(view.hand())
                .ok_or(match view.board.to_act() {
                    Some(_) => "it is the opponent's turn: add its action to --line",
                    None => "the hand is over at the end of --line",
                })?;

        let best = spell(advice.best(), hand);
        let mut text = format!("Best: {best}. {}\n", advice.reason);
        if let Some(usual) = advice.departs_from() {
            let usual = spell(usual, hand);
            writeln!(
                text,
                "That plays on this dealer's habits: the solution would choose {usual}."
            )?;
        }
        if advice.is_surprise {
            text +=
                "This dealer never plays that line, so its odd move is taken to mean nothing.\n";
        }
        writeln!(
            text,
            "\nHand    {hand} ({})\nPot     {}\nEquity  {:.1}%: your share of a showdown with all that it may hold\n\n\
             Action           Wins from here",
            hand.name(),
            view.board.pot(),
            100.0 * advice.equity
        )?;
        for price in &advice.prices {
            let note = match price.action != advice.best() && !advice.is_mistake(price.action) {
                true => "  as good, within the error",
                false => "",
            };
            let sign = if price.dollars <= -0.005 { '-' } else { '+' };
            let dollars = format!("{sign}${:.2}", price.dollars.abs());
            writeln!(text, "{:<16} {dollars:>8}{note}", spell(price.action, hand))?;
        }
        match advice.standard_error() {
            0.0 => text += "\nThese are exact.",
            error => write!(text, "\nNo standard error is over ${error:.2}.")?,
        }
        let prices = advice
            .prices
            .iter()
            .map(|price| (price.action, price.dollars));
        let spelt = |(action, figure)| (spell(action, hand), figure);
        let report = Report {
            dollars: prices.map(spelt).collect(),
            best,
            equity: advice.equity,
            standard_error: advice.standard_error(),
            reason: advice.reason.to_string(),
            solution: advice.solution.iter().copied().map(spelt).collect(),
        };
        self.format.print(report, text)
    }
}
