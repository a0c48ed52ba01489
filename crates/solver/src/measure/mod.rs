//! How much the best possible opponent wins.

mod choices;
pub(crate) mod draws;
mod response;
mod search;

pub use response::BestResponse;

use arcade_dealers::{Dealer, Solved};
use arcade_rules::poker::Seat;

/// Limits on the game's value: what the player wins, in dollars a hand, when both play perfectly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ValueBounds {
    /// What a strategy wins in the player's seat against its best response.
    pub low: f64,
    /// What a best response wins in the player's seat against that strategy.
    pub high: f64,
}

impl ValueBounds {
    /// The bounds that the solver measured when it wrote a strategy.
    pub fn recorded_in(strategy: &Solved) -> ValueBounds {
        let [low, high] = strategy.recorded_value();
        ValueBounds { low, high }
    }

    /// The best estimate of the value.
    pub fn middle(&self) -> f64 {
        self.low.midpoint(self.high)
    }

    /// The most by which the strategy, in either seat, can fall short of perfect.
    pub fn gap(&self) -> f64 {
        self.high - self.low
    }
}

/// Brackets the game's value by finding a [`BestResponse`] to a strategy in each seat.
/// `progress` is called [`BestResponse::STEPS`] times for each.
pub fn value_bounds(strategy: &(dyn Dealer + Sync), progress: impl Fn() + Sync) -> ValueBounds {
    let wins = |seat| BestResponse::find(seat, strategy, &progress).dollars_per_hand();
    ValueBounds {
        low: -wins(Seat::Dealer),
        high: wins(Seat::Player),
    }
}
