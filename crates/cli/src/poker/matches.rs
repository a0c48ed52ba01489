//! `arcade match`.

use super::dollars;
use super::side::{self, Side, Strategy, parse_stack, stacks};
use super::table::{Seated, Table};
use crate::Outcome;
use crate::bot::{self, Bot, Patience};
use crate::output::{Format, StandardError};
use crate::progress::{self, Threads, grouped, parse_count};
use crate::sheet::CsvFlag;
use arcade_coach::{Coach, Pricer};
use arcade_dealers::Solved;
use arcade_dealers::matches::{Score, Terms};
use arcade_rules::Chips;
use arcade_rules::poker::{BySeat, Seat};
use serde::Serialize;
use std::{fmt, path::Path, str::FromStr};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, help = format!("Who acts first: {}; or coach, exploiter, or exec:COMMAND for a program", side::choices()))]
    player: Entrant,
    /// Who acts second, from the same choices
    #[arg(long)]
    dealer: Entrant,
    /// How many hands to play
    #[arg(long, value_name = "N", value_parser = parse_count)]
    hands: u64,
    /// Play each deal twice, changing seats, so that the luck of the cards cancels out
    #[arg(long)]
    duplicate: bool,
    /// The same seed deals the same cards
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = crate::progress::parse_seed)]
    seed: u64,
    /// The first seat's stack before each hand; the second has the rest of $1,000
    #[arg(long, value_name = "DOLLARS", default_value = "500", value_parser = parse_stack)]
    stack: Chips,
    #[command(flatten)]
    strategy: Strategy,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    csv: CsvFlag,
    #[command(flatten)]
    format: Format,
}

#[derive(Clone)]
enum Entrant {
    Side(Side),
    /// Follows `arcade advise` at every turn.
    Coach,
    /// Takes whatever `arcade advise` says wins most from its opponent.
    Exploiter,
    Program(String),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Entrant, String> {
        match bot::command_in(text) {
            Some(command) => command.map(Entrant::Program),
            None if text.trim().eq_ignore_ascii_case("coach") => Ok(Entrant::Coach),
            None if text.trim().eq_ignore_ascii_case("exploiter") => Ok(Entrant::Exploiter),
            None => text.parse().map(Entrant::Side),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Side(side) => side.fmt(f),
            Entrant::Coach => f.write_str("coach"),
            Entrant::Exploiter => f.write_str("exploiter"),
            Entrant::Program(command) => write!(f, "exec:{}", crate::output::printable(command)),
        }
    }
}

impl Entrant {
    fn side(&self) -> Option<Side> {
        match self {
            Entrant::Side(side) => Some(*side),
            _ => None,
        }
    }

    fn files(&self) -> Vec<&Path> {
        match self {
            Entrant::Program(command) => bot::files_in(command).collect(),
            _ => Vec::new(),
        }
    }
}

#[derive(Serialize)]
struct Report {
    player: String,
    dealer: String,
    hands: u64,
    seed: u64,
    player_dollars_per_hand: f64,
    standard_error: StandardError,
    #[serde(skip_serializing_if = "Option::is_none")]
    times_sooner: Option<f64>,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        if self.duplicate && self.hands % 2 == 1 {
            return Err("--duplicate plays each deal twice, so --hands must be even".into());
        }
        let terms = Terms {
            seed: self.seed,
            deals: if self.duplicate {
                self.hands / 2
            } else {
                self.hands
            },
            stacks: stacks(Seat::Player, self.stack),
            duplicate: self.duplicate,
        };
        let mut file = Vec::new();
        let score = self.play(terms, self.strategy.load(&mut file)?)?;
        if self.csv.is_printed() {
            return Ok(());
        }
        let error = StandardError::new(score.standard_error());
        let duplicate = match score.times_sooner() {
            Some(times) => format!(
                "Duplicate       {times:.1} times as quick to tell them apart as fresh cards for every hand"
            ),
            None if self.duplicate => "Duplicate       every deal ended alike".into(),
            None => String::new(),
        };
        self.format.print(
            Report {
                player: self.player.to_string(),
                dealer: self.dealer.to_string(),
                hands: self.hands,
                seed: self.seed,
                player_dollars_per_hand: score.dollars_per_hand(),
                standard_error: error,
                times_sooner: score.times_sooner(),
            },
            format!(
                "Player          {}\n\
                 Dealer          {}\n\
                 Hands           {}\n\
                 Player wins     {} a hand\n\
                 Standard error  {}\n\
                 {duplicate}",
                self.player,
                self.dealer,
                grouped(self.hands),
                dollars(score.dollars_per_hand()),
                error.written(|error| format!("${error:.4}")),
            ),
        )
    }

    fn play(&self, terms: Terms, solved: Solved) -> Outcome<Score> {
        let sides = [
            self.seat(&self.player, &self.dealer, Seat::Player, solved)?,
            self.seat(&self.dealer, &self.player, Seat::Dealer, solved)?,
        ];
        let inputs = [
            self.player.files(),
            self.dealer.files(),
            self.strategy.files(),
        ];
        let sheet = self.csv.open(&self.format, inputs.concat())?;
        let bar = progress::bar(self.hands, "hands");
        // The coach is so slow that its progress is counted by the hand.
        let is_quick = self.player.side().and(self.dealer.side()).is_some();
        if let ([Seated::Dealer(player), Seated::Dealer(dealer)], None, true) =
            (&sides, &sheet, is_quick)
        {
            let play = || terms.play_all([&**player, &**dealer], |hands| bar.inc(hands));
            return self.threads.run(play);
        }
        let (mut table, mut score) = (Table { sides, sheet, bar }, Score::default());
        for batch in 0..terms.batches() {
            score = score + terms.play(batch, &mut table)?;
        }
        table.finish().map(|()| score)
    }

    fn seat<'a>(
        &self,
        own: &Entrant,
        other: &Entrant,
        seat: Seat,
        solved: Solved<'a>,
    ) -> Outcome<Seated<'a>> {
        Ok(match own {
            Entrant::Side(side) => Seated::Dealer(side.seat(solved)),
            Entrant::Coach | Entrant::Exploiter => {
                let Some(Side::Dealer(rival)) = other.side() else {
                    return Err(format!(
                        "the {own} plays only easy, house, solved or a custom dealer"
                    )
                    .into());
                };
                Seated::Dealer(match own {
                    Entrant::Coach => Box::new(Coach::new(rival, solved)),
                    _ => Box::new(Pricer::new(rival, solved)),
                })
            }
            Entrant::Program(command) => {
                let mut bots = BySeat::default();
                for taken in Seat::BOTH
                    .into_iter()
                    .filter(|&it| it == seat || self.duplicate)
                {
                    bots[taken] = Some(Box::new(Bot::start(command, &self.patience)?));
                }
                Seated::Bots(bots)
            }
        })
    }
}
