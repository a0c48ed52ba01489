//! What each action of one decision wins against one opponent.

use arcade_rules::poker::{Action, Category, Strength};

/// What one action is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Price {
    /// Which action.
    pub action: Action,
    /// What it wins from here on, with the best play to follow. A fold wins nothing.
    pub dollars: f64,
    /// Zero after the draw, when prices are exact.
    pub standard_error: f64,
    /// How the opponent answers it. All zero if the action ends the round.
    pub reply: Reply,
}

/// The opponent's answer to a check, bet or raise. Each figure is a chance, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Reply {
    /// That it folds.
    pub folds: f64,
    /// That it folds a hand that would have won.
    pub folds_a_winner: f64,
    /// That it bets or raises.
    pub raises: f64,
    /// That the player's hand wins, given that the opponent stays in.
    pub wins_if_called: f64,
}

/// What the opponent probably holds: a share, from 0 to 1, for each of [`Holds::NAMES`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Holds(pub [f64; 4]);

impl Holds {
    /// A big pair is jacks or better.
    pub const NAMES: [&str; 4] = ["Nothing", "Small pair", "Big pair", "Better"];
    /// The strengths that each pair has, with all its kickers.
    pub(crate) const KICKERS: usize = 220;

    /// Which of [`Holds::NAMES`] a strength is.
    pub(crate) fn kind(strength: usize) -> usize {
        let pairs = Category::Pair.weakest().index();
        let firsts = [
            pairs,
            pairs + 9 * Holds::KICKERS,
            Category::TwoPair.weakest().index(),
        ];
        firsts.iter().filter(|&&first| first <= strength).count()
    }

    /// From weighted strengths, or starting hands' standings.
    pub(crate) fn of(hands: impl Iterator<Item = (usize, f64)>) -> Holds {
        let mut weights = [0.0; 4];
        hands.for_each(|(standing, weight)| {
            weights[Holds::kind(standing % Strength::COUNT)] += weight
        });
        let total: f64 = weights.iter().sum();
        Holds(weights.map(|weight| weight / total))
    }
}

/// The price of every legal action at one decision.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Prices {
    /// The best first; never empty.
    pub list: Vec<Price>,
    /// The hand's share of a showdown, from 0 to 1, against all that the opponent may hold now.
    /// Whoever has yet to draw is taken to draw by the book.
    pub equity: f64,
    /// The opponent's cards as they are now.
    pub holds: Holds,
    /// The chance, as it seemed just before, of the least likely move that the opponent has made.
    pub rarest_move: f64,
    /// Whether a wager of a size that the opponent seldom uses was read as a wager of any size.
    pub is_blurred: bool,
}

impl Prices {
    /// No standard error is larger.
    pub const ERROR: f64 = 0.25;

    /// The action that wins most.
    pub fn best(&self) -> Action {
        self.list.first().map_or(Action::Fold, |best| best.action)
    }

    /// An action's price, if it is legal.
    pub fn of(&self, action: Action) -> Option<Price> {
        self.list
            .iter()
            .copied()
            .find(|price| price.action == action)
    }

    /// How many dollars more one action wins than another. Zero unless both are legal.
    pub fn gain(&self, action: Action, over: Action) -> f64 {
        let both = self.of(action).zip(self.of(over));
        both.map_or(0.0, |(one, other)| one.dollars - other.dollars)
    }

    /// How many dollars less than the best an action wins.
    pub fn cost(&self, action: Action) -> f64 {
        self.gain(self.best(), action)
    }

    /// Whether the opponent did something that it never does, which was then ignored.
    pub fn is_surprise(&self) -> bool {
        self.rarest_move == 0.0
    }

    /// The largest of the standard errors.
    pub fn standard_error(&self) -> f64 {
        let errors = self.list.iter().map(|price| price.standard_error);
        errors.fold(0.0, f64::max)
    }
}
