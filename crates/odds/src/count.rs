//! The Hi-Lo count.

use arcade_rules::blackjack::View;

/// Twos to sixes count 1; tens and aces count -1.
const TAGS: [i32; 10] = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1];

/// The Hi-Lo count of the cards that the player has seen since the shuffle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Count {
    /// Low cards seen, less high cards seen.
    pub running: i32,
    /// The cards not yet seen, in decks.
    pub decks_left: f64,
}

impl Count {
    /// The count, at a table whose shoe lasts for more than one round.
    pub fn of(view: &View) -> Option<Count> {
        let decks = view
            .rules
            .decks
            .count()
            .filter(|_| view.rules.has_cut_card())?;
        let seen = view.seen.map(i32::from);
        Some(Count {
            running: seen.iter().zip(TAGS).map(|(count, tag)| count * tag).sum(),
            decks_left: f64::from((52 * i32::from(decks) - seen.iter().sum::<i32>()).max(1)) / 52.0,
        })
    }

    /// The running count per deck left.
    pub fn true_count(&self) -> f64 {
        f64::from(self.running) / self.decks_left
    }
}
