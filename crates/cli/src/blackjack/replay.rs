//! `arcade replay`.

use super::rules::RulesFlags;
use crate::{
    Outcome,
    output::{Format, names},
};
use arcade_rules::blackjack::{Action, Game, Move, Step, View};
use arcade_rules::{CardList, Chips, Seed, Shoe, parse_cards};
use serde::Serialize;
use std::fmt::Write;

#[derive(clap::Args)]
pub struct Replay {
    #[command(flatten)]
    rules: RulesFlags,
    /// The cards in shoe order: player, dealer's up card, player, hole card, then each draw
    #[arg(long, value_name = "LIST")]
    cards: String,
    /// The bet in dollars. The balance covers any bet, double and split
    #[arg(long, value_name = "N")]
    bet: Chips,
    /// hit, stand, double, split, surrender, insure or decline, separated by commas
    #[arg(
        long,
        value_name = "LIST",
        default_value = "",
        hide_default_value = true
    )]
    moves: String,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    hands: Vec<Vec<String>>,
    dealer: Vec<String>,
    results: Vec<String>,
    net: Option<f64>,
}

impl Replay {
    pub fn run(self) -> Outcome {
        let view = self.play()?;
        let results = view.hands.iter().filter_map(|hand| hand.result);
        let json = Report {
            hands: view.hands.iter().map(|hand| names(&hand.cards)).collect(),
            dealer: names(&view.dealer),
            results: results.map(|(outcome, _)| outcome.to_string()).collect(),
            net: view.net.map(Chips::as_dollars),
        };
        self.format.print(json, describe(&view)?)
    }

    fn play(&self) -> Outcome<View> {
        let rules = self.rules.rules()?;
        let cards: Vec<_> = parse_cards(&self.cards).collect::<Result<_, _>>()?;
        let words = self
            .moves
            .split([',', ' '])
            .filter(|word| !word.trim().is_empty());
        let moves: Vec<Move> = words.map(str::parse).collect::<Result<_, _>>()?;

        let mut shoe: Shoe = Shoe::new(rules.decks, rules.penetration, Seed::from_number(0));
        shoe.stack(&cards)?;
        let mut game = Game::with_source(rules, Chips::LIMIT.scaled(10, 1), shoe);
        game.apply(Action::Deal(self.bet))
            .map_err(|refusal| format!("cannot bet {}: {refusal}", self.bet))?;
        ensure_listed(game.view(), cards.len())?;
        for (number, choice) in (1..).zip(moves) {
            if game.view().step == Step::Betting {
                Err(format!(
                    "move {number} ({choice}) comes after the round is over"
                ))?;
            }
            game.apply(choice)
                .map_err(|refusal| format!("move {number} ({choice}) is refused: {refusal}"))?;
            ensure_listed(game.view(), cards.len())?;
        }
        let view = game.view();
        if view.step != Step::Betting {
            let legal: Vec<_> = view.legal_moves().map(Move::key).collect();
            let legal = legal.join(", ");
            Err(format!(
                "the round is not over: --moves needs another move ({legal})"
            ))?;
        }
        Ok(view.clone())
    }
}

/// A replay must not depend on cards that nobody chose.
fn ensure_listed(view: &View, listed: usize) -> Outcome {
    let in_hands: usize = view.hands.iter().map(|hand| hand.cards.len()).sum();
    if in_hands + view.dealer.len() + usize::from(view.hole_down) > listed {
        Err(format!(
            "the cards ran out: the round needs more than the {listed} in --cards"
        ))?;
    }
    Ok(())
}

fn describe(view: &View) -> Outcome<String> {
    let mut text = String::new();
    writeln!(
        text,
        "Dealer     {} ({})",
        CardList(&view.dealer),
        view.dealer_total()
    )?;
    for (number, hand) in (1..).zip(&view.hands) {
        write!(
            text,
            "Hand {number}     {} ({})",
            CardList(&hand.cards),
            hand.total()
        )?;
        if let Some((outcome, net)) = hand.result {
            writeln!(text, "  {outcome}  {net:+}")?;
        }
    }
    if let Some(net) = view.insurance_net {
        writeln!(text, "Insurance  {net:+}")?;
    }
    writeln!(text, "Net        {:+}", view.net.unwrap_or_default())?;
    Ok(text)
}
