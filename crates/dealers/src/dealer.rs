//! What every opponent does.

use crate::Mix;
use arcade_rules::poker::{Action, View};

/// A way of playing, in either seat.
pub trait Dealer {
    /// The legal actions it might take, with their chances. Empty if it is not this seat's turn.
    fn mix(&self, view: &View) -> Mix;

    /// Picks from [`Dealer::mix`], or returns `None` if it is not this seat's turn.
    ///
    /// `random` should be uniform over a wide range, as [`Dice::roll`](crate::Dice::roll) is, fresh
    /// for each decision, and unrelated to the shuffle.
    fn choose(&self, view: &View, random: u32) -> Option<Action> {
        self.mix(view).pick(random)
    }
}

impl<D: Dealer + ?Sized> Dealer for &D {
    fn mix(&self, view: &View) -> Mix {
        (**self).mix(view)
    }

    fn choose(&self, view: &View, random: u32) -> Option<Action> {
        (**self).choose(view, random)
    }
}
