//! Everything kept for the touch console: both of its games.

use crate::save::{Saved, Summary};
use arcade_console::Games;
use arcade_rules::{blackjack::Step, poker::Seat};
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub struct ConsoleSave(pub Games);

impl ConsoleSave {
    pub const SLOT: &str = "console";
}

impl Saved for ConsoleSave {
    const VERSION: u32 = 1;

    fn summary(&self) -> Summary {
        let (blackjack, draw) = (self.0.blackjack().view(), self.0.draw().board());
        Summary {
            balance: blackjack.balance + draw.stack(Seat::Player),
            waiting: blackjack.step != Step::Betting || draw.to_act().is_some(),
        }
    }
}
