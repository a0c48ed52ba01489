//! The count at a table.

use super::system::{System, Uncountable};
use arcade_rules::blackjack::View;

/// The count of the cards that the player has seen since the shuffle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Count {
    /// The running count, rounded down if the system has halves.
    pub running: i32,
    /// The cards not yet seen, in decks.
    pub decks_left: f64,
    halves: i32,
    unseen: i32,
    is_balanced: bool,
}

impl Count {
    /// The Hi-Lo count, at a table whose shoe lasts for more than one round.
    pub fn of(view: &View) -> Option<Count> {
        Count::by(System::HI_LO, view)
    }

    /// The count by any system, at such a table.
    pub fn by(system: System, view: &View) -> Option<Count> {
        let decks = Uncountable::check(&view.rules).ok()?;
        Some(Count::of_seen(system, decks, view.seen))
    }

    /// The count to bet by: that of a fresh shoe, once the cut card has come out.
    pub fn for_next_round(system: System, view: &View) -> Option<Count> {
        let decks = Uncountable::check(&view.rules).ok()?;
        let seen = if view.cut_card_passed() {
            [0; 10]
        } else {
            view.seen
        };
        Some(Count::of_seen(system, decks, seen))
    }

    /// The count after seeing so many aces, twos and so on, as in [`View::seen`].
    fn of_seen(system: System, decks: u8, seen: [u16; 10]) -> Count {
        let seen = seen.map(i32::from);
        let counted: i32 = seen
            .iter()
            .zip(system.halves())
            .map(|(count, tag)| count * tag)
            .sum();
        let halves = system.starting_halves(decks) + counted;
        let unseen = (52 * i32::from(decks) - seen.iter().sum::<i32>()).max(1);
        Count {
            running: halves.div_euclid(2),
            decks_left: f64::from(unseen) / 52.0,
            halves,
            unseen,
            is_balanced: system.is_balanced(),
        }
    }

    /// The running count, with any half.
    fn running_count(&self) -> f64 {
        f64::from(self.halves) / 2.0
    }

    /// The running count per deck left.
    pub fn true_count(&self) -> f64 {
        self.running_count() / self.decks_left
    }

    /// What bets and index plays go by: the true count rounded down, or with an unbalanced system
    /// the running count rounded down.
    pub fn level(&self) -> i32 {
        match self.is_balanced {
            true => (self.halves * 26).div_euclid(self.unseen),
            false => self.running,
        }
    }
}
