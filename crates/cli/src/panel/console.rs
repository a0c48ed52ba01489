//! `arcade console`.

use super::line::{Line, Transport};
use crate::Outcome;
use arcade_console::{Console, Games, PanelKind, Program};
use arcade_dealers::{Dealer, DealerName, Easy, House, STRATEGY, Solved};
use arcade_nextion::{BAUD_RATES, BUFFER_BYTES, DEFAULT_BAUD};
use arcade_rules::{Card, Seed, parse_cards};
use std::{
    io::{self, Write},
    time::Instant,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    transport: Transport,
    /// A menu (arcade or kids), or one game alone: blackjack, draw, video, tic-tac-toe, simon or dots
    #[arg(long, default_value = "arcade")]
    game: Program,
    /// The poker opponent: easy, house or solved
    #[arg(long, default_value_t)]
    dealer: DealerName,
    /// Cards that come off the shoe first, such as As,Kh,7c
    #[arg(long, value_name = "LIST")]
    cards: Option<String>,
    /// Deal the same cards every time
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = crate::progress::parse_seed)]
    seed: Option<u64>,
    /// The rate to raise a panel from the shop to
    #[arg(long, value_name = "RATE", default_value_t = 115_200)]
    baud: u32,
    /// The panel from the shop is in portrait
    #[arg(long)]
    portrait: bool,
    /// Redraw a panel from the shop this often, if its demo paints over the game
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..=3600))]
    redraw: Option<u32>,
}

impl Args {
    pub fn run(self) -> Outcome {
        if !BAUD_RATES.contains(&self.baud) {
            return Err(format!(
                "--baud is {}, but a panel takes only {BAUD_RATES:?}",
                self.baud
            )
            .into());
        }
        let dealer: &dyn Dealer = match self.dealer {
            DealerName::Easy => &Easy,
            DealerName::House => &House,
            DealerName::Solved => &Solved::from_bytes(STRATEGY)?,
        };
        let mut console = Console::new(self.game, self.games()?, dealer).with_top_baud(self.baud);
        console.set_portrait(self.portrait);
        console.set_redraw_ms(self.redraw.map(|seconds| 1000 * seconds));
        let line = self.transport.open(DEFAULT_BAUD)?;
        writeln!(io::stdout(), "{}", line.name)?;
        drive(console, line)
    }

    fn games(&self) -> Outcome<Games> {
        let unshuffled = |error| format!("no randomness to shuffle with: {error}");
        if self.cards.is_none() && self.seed.is_none() {
            let mut random = [0; 32];
            getrandom::fill(&mut random).map_err(unshuffled)?;
            return Ok(Games::new(Seed::from_bytes(random)));
        }
        let seed = self
            .seed
            .map_or_else(getrandom::u64, Ok)
            .map_err(unshuffled)?;
        let cards: Vec<Card> =
            parse_cards(self.cards.as_deref().unwrap_or("")).collect::<Result<_, _>>()?;
        Ok(Games::practice(self.game, seed, &cards)?)
    }
}

fn drive(mut console: Console<&dyn Dealer>, mut line: Line) -> Outcome {
    let started = Instant::now();
    let mut announced = None;
    loop {
        let bytes = line.read()?;
        if !line.has_peer() {
            console.reconnect();
            continue;
        }
        let now = started.elapsed().as_millis() as u32;
        console.receive(&bytes, now);
        let mut out = [0; BUFFER_BYTES];
        let count = console.transmit(&mut out, now);
        line.write(out[..count].to_vec(), console.baud());

        if announced != console.panel() {
            announced = console.panel();
            let news = match announced {
                Some(PanelKind::Project) => "found a panel with Card Arcade's project",
                Some(_) => "found a panel without our project: drawing with shapes",
                None => "lost track of the panel: looking for it again",
            };
            let _ = writeln!(io::stderr(), "{news}");
        }
    }
}
