//! The choices that a machine keeps putting to a player.

use super::payback::{HANDS, best_of};
use super::{Kind, PARTS, classes::each_class, subsets::Subsets};
use arcade_rules::poker::{Hand, Places};
use arcade_rules::video::Pays;
use std::collections::BTreeMap;

const KEPT: usize = 40;
const EXAMPLES: usize = 12;

/// All the hands where one kind of hold is best, and another is next.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Dilemma {
    /// The best, and the one that tempts.
    pub kinds: (Kind, Kind),
    /// How much it deserves practice: more if it is common, close, and a choice of different cards.
    pub worth: f64,
    /// Some of its hands.
    pub examples: Vec<Hand>,
}

#[derive(Default)]
struct Tally {
    chance: f64,
    hardness: f64,
    hands: Vec<Hand>,
}

impl Dilemma {
    /// The ones most worth practising, the first the most.
    pub fn of(pays: &Pays) -> Vec<Dilemma> {
        let (subsets, mut tallies) = (Subsets::new(pays), BTreeMap::<_, Tally>::new());
        each_class(|hand, hands| {
            let values = subsets.values(&subsets.dealt(&hand));
            let kinds: Vec<_> = Places::every()
                .map(|places| Kind::of(pays.family(), &hand, places))
                .collect();
            let best = best_of(&values);
            let tempts = |&hold: &usize| {
                values[hold] < values[best] && kinds[hold].tempts_beside(kinds[best])
            };
            let Some(rival) = (0..32).filter(tempts).max_by_key(|&hold| values[hold]) else {
                return;
            };
            let (chance, gap) = (
                f64::from(hands) / HANDS as f64,
                (values[best] - values[rival]) as f64 / PARTS as f64,
            );
            // Keeping less of the same cards seldom tempts anyone.
            let conflict = if rival & !best == 0 { 0.05 } else { 1.0 };
            let tally = tallies.entry((kinds[best], kinds[rival])).or_default();
            tally.chance += chance;
            tally.hardness += chance * conflict / (0.5 + gap);
            tally.hands.push(hand);
        });
        let dilemma = |(kinds, tally): (_, Tally)| Dilemma {
            kinds,
            worth: tally.hardness / tally.chance * tally.chance.cbrt(),
            examples: tally
                .hands
                .iter()
                .copied()
                .step_by(tally.hands.len().div_ceil(EXAMPLES))
                .collect(),
        };
        let mut all: Vec<_> = tallies.into_iter().map(dilemma).collect();
        all.sort_unstable_by(|one, other| other.worth.total_cmp(&one.worth));
        all.truncate(KEPT);
        all
    }
}
