//! How well a system's tags fit what the cards really do.

use super::system::System;
use crate::composition::{Composition, KINDS, TEN, per_deck};
use crate::exact::analysis::Analysis;
use arcade_rules::Decks;
use arcade_rules::blackjack::Rules;

/// Each is 1 for a perfect fit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Correlations {
    /// With what removing each card does to the edge: how well the count tells when to bet more.
    pub betting: f64,
    /// With whether a card is a ten: how well the count tells when to insure.
    pub insurance: f64,
}

impl Analysis {
    /// The effects of removal: what the player gains, as a fraction of the bet, when one ace, one
    /// two and so on leaves the shoe. An infinite shoe is taken as eight decks.
    pub fn effects_of_removal(rules: &Rules) -> [f64; KINDS] {
        let decks = rules.decks.count().or(Some(8)).and_then(Decks::new);
        let full = Composition::full(decks.unwrap_or(Decks::ONE));
        let edge = |shoe| Analysis::of_shoe(rules, shoe).house_edge();
        let before = edge(full);
        std::array::from_fn(|kind| before - edge(full.without(kind, 1.0)))
    }
}

impl System {
    /// Its fit to [`Analysis::effects_of_removal`], and to insurance.
    pub fn correlations(self, effects: &[f64; KINDS]) -> Correlations {
        let is_not_ten = std::array::from_fn(|kind| f64::from(kind != TEN));
        Correlations {
            betting: correlation(&self.tags(), effects),
            insurance: correlation(&self.tags(), &is_not_ten),
        }
    }
}

/// Pearson's, over the 52 cards of a deck.
fn correlation(a: &[f64; KINDS], b: &[f64; KINDS]) -> f64 {
    let mean = |value: &dyn Fn(usize) -> f64| {
        (0..KINDS)
            .map(|kind| value(kind) * f64::from(per_deck(kind)))
            .sum::<f64>()
            / 52.0
    };
    let covariance = |a: &[f64; KINDS], b: &[f64; KINDS]| {
        mean(&|kind| a[kind] * b[kind]) - mean(&|kind| a[kind]) * mean(&|kind| b[kind])
    };
    covariance(a, b) / (covariance(a, a) * covariance(b, b)).sqrt()
}
