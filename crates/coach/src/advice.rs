//! What the coach says of one decision.

use crate::reason::Reason;
use arcade_rules::poker::Action;

/// What one action is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Price {
    /// Which action.
    pub action: Action,
    /// What it wins from here on, with good play to follow. A fold wins nothing.
    pub dollars: f64,
    /// Zero after the draw, when prices are exact.
    pub standard_error: f64,
}

/// The price of every legal action at one decision, and why the best is best.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The best first; never empty.
    pub prices: Vec<Price>,
    /// The hand's share of a showdown, from 0 to 1, against all that the opponent may hold now.
    /// Before the draw both are taken to draw by the book; at the draw, the player as advised.
    pub equity: f64,
    /// Why the best action is best. It displays as a sentence.
    pub reason: Reason,
    /// What the solution would do, likeliest first, with each chance. Empty if the player's earlier
    /// moves are ones that the solution would not have made with these cards.
    pub solution: Vec<(Action, f64)>,
    /// Whether the opponent did something that it never does, which the coach then ignored.
    pub is_surprise: bool,
}

impl Advice {
    /// No standard error is larger, and a choice that costs no more is no mistake.
    pub const ERROR: f64 = 0.25;

    /// The action that wins most.
    pub fn best(&self) -> Action {
        self.prices.first().map_or(Action::Fold, |best| best.action)
    }

    /// An action's price, if it is legal.
    pub fn price(&self, action: Action) -> Option<Price> {
        self.prices
            .iter()
            .copied()
            .find(|price| price.action == action)
    }

    /// How many dollars less than the best an action wins, if it is legal.
    pub fn cost(&self, action: Action) -> Option<f64> {
        Some(self.prices.first()?.dollars - self.price(action)?.dollars)
    }

    /// Whether an action costs more than [`Advice::ERROR`], and more than twice the standard error
    /// of that cost.
    pub fn is_mistake(&self, action: Action) -> bool {
        let Some((best, price)) = self.prices.first().zip(self.price(action)) else {
            return false;
        };
        let error = best.standard_error.hypot(price.standard_error);
        best.dollars - price.dollars > Advice::ERROR.max(2.0 * error)
    }

    /// The largest of the prices' standard errors.
    pub fn standard_error(&self) -> f64 {
        self.prices
            .iter()
            .map(|price| price.standard_error)
            .fold(0.0, f64::max)
    }

    /// The solution's likeliest action, if against this opponent that would be a mistake: the best
    /// play then takes advantage of its habits.
    pub fn departs_from(&self) -> Option<Action> {
        let likeliest = self.solution.first()?.0;
        let plays_best = |&(action, chance): &(Action, f64)| action == self.best() && chance >= 0.1;
        (self.is_mistake(likeliest) && !self.solution.iter().any(plays_best)).then_some(likeliest)
    }
}
