//! `arcade advise`.

use super::side::{SeatName, Strategy, parse_stack, stacks};
use crate::{Outcome, output::Format};
use arcade_coach::{Coach, Holds, Price, Prices, Rival, Spot, spell};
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
    sound: String,
    /// The same prices against the solved dealer, unless it all but never plays this line.
    strong_dollars: Option<BTreeMap<String, f64>>,
    mistakes: Vec<String>,
    equity: f64,
    holds: BTreeMap<String, f64>,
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

        let (sound, here) = (spell(advice.sound, hand), &advice.here);
        let reason = advice.explain("this dealer");
        let mut text = format!("Advice: {sound}. {reason}\n");
        if let Some((tip, gain)) = advice.tip() {
            writeln!(
                text,
                "Tip: against this dealer, {} wins ${gain:.2} more.",
                spell(tip, hand)
            )?;
        }
        if here.is_surprise() {
            text +=
                "This dealer never plays that line, so its odd move is taken to mean nothing.\n";
        }
        if advice.strong.is_none() {
            text += "A good player all but never plays that line, so the advice rests on this dealer's prices.\n";
        }
        let holds = Holds::NAMES
            .map(str::to_lowercase)
            .into_iter()
            .zip(here.holds.0);
        let shares: Vec<_> = holds
            .clone()
            .map(|(name, share)| format!("{name} {:.0}%", 100.0 * share))
            .collect();
        writeln!(
            text,
            "\nHand    {hand} ({})\nPot     {}\nEquity  {:.1}%: your share of a showdown with all that it may hold\n\
             It has  {}\n\n\
             Wins from here   This dealer  A good player",
            hand.name(),
            view.board.pot(),
            100.0 * here.equity,
            shares.join(", ")
        )?;
        for Price { action, .. } in here.list.iter().copied() {
            let note = match advice.is_mistake(action) {
                _ if action == advice.sound => "  the advice",
                true => "  a mistake",
                false => "",
            };
            let [this, good] = [Some(here), advice.strong.as_ref()].map(|prices| {
                prices
                    .and_then(|prices| prices.of(action))
                    .map_or(String::new(), |price| {
                        let sign = if price.dollars <= -0.005 { '-' } else { '+' };
                        format!("{sign}${:.2}", price.dollars.abs())
                    })
            });
            writeln!(
                text,
                "{:<16} {this:>11} {good:>14}{note}",
                spell(action, hand)
            )?;
        }
        match here.standard_error().max(advice.basis().standard_error()) {
            0.0 => text += "\nThese are exact.",
            error => write!(text, "\nNo standard error is over ${error:.2}.")?,
        }
        let spelt = |(action, figure)| (spell(action, hand), figure);
        let dollars = |prices: &Prices| {
            let list = prices.list.iter();
            list.map(|price| spelt((price.action, price.dollars)))
                .collect()
        };
        let actions = view
            .legal_actions()
            .filter(|&action| advice.is_mistake(action));
        let report = Report {
            dollars: dollars(here),
            best: spell(here.best(), hand),
            sound,
            strong_dollars: advice.strong.as_ref().map(dollars),
            mistakes: actions.map(|action| spell(action, hand)).collect(),
            equity: here.equity,
            holds: holds
                .map(|(name, share)| (name.replace(' ', "_"), share))
                .collect(),
            standard_error: here.standard_error(),
            reason,
            solution: advice.solution.iter().copied().map(spelt).collect(),
        };
        self.format.print(report, text)
    }
}
