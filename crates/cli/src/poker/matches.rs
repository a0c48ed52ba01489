//! `arcade match`.

use super::{
    dollars,
    side::{Side, Strategy},
};
use crate::Outcome;
use crate::output::{Format, StandardError};
use crate::progress::{self, Threads, grouped, parse_count};
use arcade_rules::Chips;
use arcade_rules::poker::{ANTE, BET_STEP, STARTING_STACK};
use arcade_solver::Match;
use serde::Serialize;

#[derive(clap::Args)]
pub struct Arguments {
    /// Who sits in the player's seat, and acts first
    #[arg(long, ignore_case = true)]
    player: Side,
    /// Who sits in the dealer's seat
    #[arg(long, ignore_case = true)]
    dealer: Side,
    /// How many hands to play
    #[arg(long, value_name = "N", value_parser = parse_count)]
    hands: u64,
    /// The same seed deals the same cards
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = crate::progress::parse_seed)]
    seed: u64,
    /// The player's stack before each hand; the dealer has the rest of $1,000
    #[arg(long, value_name = "DOLLARS", default_value = "500", value_parser = parse_stack)]
    stack: Chips,
    #[command(flatten)]
    strategy: Strategy,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    player: String,
    dealer: String,
    hands: u64,
    seed: u64,
    player_dollars_per_hand: f64,
    standard_error: StandardError,
}

fn parse_stack(text: &str) -> Result<Chips, String> {
    let stack = text.parse::<Chips>().map_err(|cause| cause.to_string())?;
    let most = STARTING_STACK + STARTING_STACK - ANTE;
    ((ANTE..=most).contains(&stack) && stack.is_multiple_of(BET_STEP))
        .then_some(stack)
        .ok_or(format!(
            "a stack is {ANTE} to {most}, in steps of {BET_STEP}"
        ))
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let mut file = Vec::new();
        let solved = self.strategy.load(&mut file)?;
        let (player, dealer) = (self.player.seat(solved), self.dealer.seat(solved));
        let contest = Match::new(&*player, &*dealer)
            .seed(self.seed)
            .player_stack(self.stack)?;
        let bar = progress::bar(self.hands, "hands");
        let winnings = self
            .threads
            .run(|| contest.play(self.hands, |hands| bar.inc(hands)))?;
        drop(bar);
        let error = StandardError::new(winnings.standard_error);
        self.format.print(
            Report {
                player: self.player.to_string(),
                dealer: self.dealer.to_string(),
                hands: self.hands,
                seed: self.seed,
                player_dollars_per_hand: winnings.player_dollars_per_hand,
                standard_error: error,
            },
            format!(
                "Player          {}\n\
                 Dealer          {}\n\
                 Hands           {}\n\
                 Player wins     {} a hand\n\
                 Standard error   {}",
                self.player,
                self.dealer,
                grouped(self.hands),
                dollars(winnings.player_dollars_per_hand),
                error.written(|error| format!("${error:.4}")),
            ),
        )
    }
}
