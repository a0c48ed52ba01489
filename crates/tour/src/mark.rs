//! The coach's marking of one hand. Costs are in dollars, on average.

use arcade_rules::Chips;
use arcade_rules::blackjack::Limits;
use serde::{Deserialize, Serialize};

/// What each point of Hi-Lo's true count is worth, as a share of the bet. The game is about even at +1.
const EDGE_A_POINT: f64 = 0.005;

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Mark {
    /// What costs are weighed against: the opening bet, or the ante.
    pub stake: Chips,
    pub net: Chips,
    /// What play without mistakes wins from that stake on average, where the house's edge says.
    pub expected: f64,
    pub decisions: u32,
    pub slips: Vec<Slip>,
    /// In stakes. A wrong bet is weighed against the table's smallest, and so comes to this much more.
    pub for_the_bet: f64,
}

/// A mistake.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Slip {
    pub cost: f64,
    /// What to do another time, in a sentence.
    pub lesson: String,
    /// The link to the drill for mistakes of its kind.
    pub drill: String,
}

impl Mark {
    pub fn cost(&self) -> f64 {
        self.slips.iter().fold(0.0, |sum, slip| sum + slip.cost)
    }

    /// Its cost in stakes, so that the size of the bet has no say.
    pub fn loss(&self) -> f64 {
        self.cost() / self.stake.as_dollars().max(1.0) + self.for_the_bet
    }

    /// Marks the stake as a bet at this true count. A count is judged by eye, so at +1 and +2 any
    /// bet will do.
    pub fn judge_bet(&mut self, count: i32, limits: Limits) {
        let (bet, (due, side)) = (
            self.stake,
            match count {
                ..=0 => (limits.min(), "the house"),
                1 | 2 => (self.stake, ""),
                _ => (limits.max(), "you"),
            },
        );
        let cost = (due - bet).as_dollars() * f64::from(count - 1) * EDGE_A_POINT;
        self.decisions += 1;
        if cost > 0.0 {
            self.expected += cost;
            self.for_the_bet = cost / limits.min().as_dollars() - cost / bet.as_dollars();
            self.slips.push(Slip {
                cost,
                lesson: format!("You bet {bet} at a true count of {count:+}, which favours {side}. The bet for it is {due}."),
                drill: "#/train?step=shoe".into(),
            });
        }
    }
}
