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
        self.cost() / self.stake.as_dollars().max(1.0)
    }
}

/// The bet that a true count calls for, and what this one gives up against it. `None` if the count
/// has no quarrel with it. A count is judged by eye, so there is a point to spare each way.
pub fn counted_bet(count: i32, bet: Chips, limits: Limits) -> Option<(Chips, f64)> {
    let due = match count {
        ..=0 => limits.min(),
        1 | 2 => bet,
        _ => limits.max(),
    };
    let cost = (due - bet).as_dollars() * f64::from(count - 1) * EDGE_A_POINT;
    (cost > 0.0).then_some((due, cost))
}
