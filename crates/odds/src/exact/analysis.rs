//! A table's rules, analysed for one shoe.

use super::advice::{HandError, LARGEST_HAND, tally};
use super::split::{Split, split};
use super::values::Values;
use crate::composition::{ByUp, Composition, KINDS};
use arcade_rules::Card;
use arcade_rules::blackjack::{Move, Rules};

/// The value of every move with every hand against every up card.
pub struct Analysis {
    pub(crate) values: Values,
    /// By the kind of the pair. Empty if splitting is not allowed.
    pub(crate) splits: Vec<Split>,
}

impl Analysis {
    /// Analyses these rules off the top of a full shoe, in a few milliseconds.
    pub fn of(rules: &Rules) -> Analysis {
        Analysis::of_shoe(rules, Composition::full(rules.decks))
    }

    /// Analyses the next round of a shoe from which these cards are gone. Suits do not matter.
    pub fn after(rules: &Rules, seen: &[Card]) -> Result<Analysis, HandError> {
        let gone = tally(rules, seen.iter().copied())?;
        match Composition::full(rules.decks).without_seen(gone) {
            shoe if shoe.points() < 2.0 * LARGEST_HAND => Err(HandError::TooFewLeft),
            shoe => Ok(Analysis::of_shoe(rules, shoe)),
        }
    }

    /// False if the shoe is so short that it could run out after a split.
    pub fn is_exact(&self) -> bool {
        self.values.shoe.points() >= LARGEST_HAND * f64::from(self.rules().hands.min(4) + 1)
    }

    pub(crate) fn of_shoe(rules: &Rules, shoe: Composition) -> Analysis {
        let values = Values::new(rules, shoe);
        let pairs = if rules.hands > 1 { 0..KINDS } else { 0..0 };
        let splits = pairs
            .map(|pair| split(&values, pair, rules.hands.min(4)))
            .collect();
        Analysis { values, splits }
    }

    /// The rules that were analysed.
    pub fn rules(&self) -> &Rules {
        &self.values.rules
    }

    /// What the player loses on average, as a fraction of the initial bet, in the next round of
    /// the shoe and with the best play for the cards in the hand.
    pub fn house_edge(&self) -> f64 {
        let shoe = self.values.shoe;
        let mut gain = 0.0;
        for (first, first_chance) in shoe.chances().into_iter().enumerate() {
            for (second, chance) in shoe.without(first, 1.0).chances().into_iter().enumerate() {
                gain += first_chance
                    * chance
                    * self.dealt_gain(self.values.hands.of_two(first, second));
            }
        }
        -gain
    }

    fn dealt_gain(&self, hand: usize) -> f64 {
        let (rules, shoe) = (self.rules(), self.values.shoe_after(hand));
        let dealer_natural: f64 = shoe.naturals().iter().sum();
        if self.values.hands[hand].is_two_card_21() {
            let (wins, stakes) = rules.natural.ratio();
            return f64::from(wins) / f64::from(stakes) * (1.0 - dealer_natural);
        }
        let options = self.options(hand);
        let played: f64 = (0..KINDS).map(|up| best(&options, up, |_| true).1).sum();
        played - if rules.peek { dealer_natural } else { 0.0 }
    }

    /// The moves open to an unsplit hand, each with its gain joint with the up card.
    pub(crate) fn options(&self, index: usize) -> Vec<(Move, ByUp)> {
        let (rules, hand) = (self.rules(), &self.values.hands[index]);
        let is_open = !rules.hand_ends(hand.total, hand.cards);
        let is_first = is_open && hand.cards == 2;
        let moves = [
            (Move::Stand, true),
            (Move::Hit, is_open),
            (Move::Double, is_first && rules.allows_double(hand.total)),
            (Move::Surrender, is_first && rules.surrender),
        ];
        let allowed = moves.into_iter().filter(|&(_, allowed)| allowed);
        let split = hand.pair().and_then(|pair| self.splits.get(pair));
        allowed
            .map(|(choice, _)| (choice, self.values.gain(index, choice)))
            .chain(split.map(|split| (Move::Split, split.gain)))
            .collect()
    }
}

/// The best of the options that are `open` against an up card; the earliest, among equals.
pub(crate) fn best(
    options: &[(Move, ByUp)],
    up: usize,
    open: impl Fn(Move) -> bool,
) -> (Move, f64) {
    let gains = options
        .iter()
        .filter(|option| open(option.0))
        .map(|(choice, gain)| (*choice, gain[up]));
    gains.fold((Move::Stand, f64::MIN), |best, next| {
        if next.1 > best.1 { next } else { best }
    })
}
