//! What the coach says of one decision, and how it grades a move.

use crate::prices::Prices;
use crate::reason::Reason;
use crate::sound::{amount_added, real_money};
use arcade_rules::Chips;
use arcade_rules::poker::{Action, View};

/// The sound play at one decision, why, and the prices behind it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The plainest move that does about as well as any in [`Advice::basis`].
    pub sound: Action,
    /// Why, from the figures of [`Advice::basis`].
    pub reason: Reason,
    /// Against the opponent who is at the table.
    pub here: Prices,
    /// Against the solved dealer. `None` if it would all but never have played as the opponent has.
    pub strong: Option<Prices>,
    /// A loss of more than this many dollars matters, in a pot of this size.
    pub real_money: f64,
    /// What the solution would do, likeliest first, with each chance. Empty if the player's earlier
    /// moves are ones that the solution would not have made with these cards.
    pub solution: Vec<(Action, f64)>,
}

impl Advice {
    pub(crate) fn new(
        view: &View,
        here: Prices,
        strong: Option<Prices>,
        solution: Vec<(Action, f64)>,
    ) -> Advice {
        let (sound, reason) = crate::sound::choose(view, strong.as_ref().unwrap_or(&here));
        Advice {
            sound,
            reason,
            here,
            strong,
            real_money: real_money(view),
            solution,
        }
    }

    /// The prices that the advice rests on.
    pub fn basis(&self) -> &Prices {
        self.strong.as_ref().unwrap_or(&self.here)
    }

    /// The reason, as a sentence. `dealer` names the opponent, in case the figures are its own.
    pub fn explain(&self, dealer: &str) -> String {
        self.reason.against(if self.strong.is_some() {
            "a good player"
        } else {
            dealer
        })
    }

    /// The dollars that a move gives up on the advice: the smaller of its losses to a strong
    /// opponent and to this one, and never below zero.
    pub fn cost(&self, action: Action) -> f64 {
        let losses = [self.basis(), &self.here].map(|prices| prices.gain(self.sound, action));
        losses[0].min(losses[1]).max(0.0)
    }

    /// Whether a move loses real money to both opponents, and is not just a sensible bet of another size.
    pub fn is_mistake(&self, action: Action) -> bool {
        self.cost(action) > self.real_money && !self.is_other_size(action)
    }

    /// Whether it wagers, as the advice does, from half to twice as much, or at least well enough
    /// to beat not wagering.
    pub fn is_other_size(&self, action: Action) -> bool {
        let [size, advised] = [action, self.sound].map(amount_added);
        let beats_not_wagering = |prices: &Prices| {
            let mut others = prices
                .list
                .iter()
                .filter(|price| amount_added(price.action) == Chips::ZERO);
            others.all(|other| prices.gain(action, other.action) >= 0.0)
        };
        let is_near = size + size >= advised && size <= advised + advised;
        size.min(advised) > Chips::ZERO
            && size != advised
            && (is_near || beats_not_wagering(self.basis()) || beats_not_wagering(&self.here))
    }

    /// A move that wins real money more than the advice from this opponent alone, and how much.
    pub fn tip(&self) -> Option<(Action, f64)> {
        let gain = self.here.cost(self.sound);
        (gain > self.real_money).then(|| (self.here.best(), gain))
    }
}
