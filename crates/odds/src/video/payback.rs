//! What a pay table returns to perfect play.

use super::{PARTS, PARTS_PER_DRAW, classes::each_class, subsets::Subsets};
use arcade_rules::video::{Line, Pays};

pub const HANDS: u64 = 2_598_960;

/// The chance of ending on each row, with the best hold of every hand.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Payback {
    /// From the top: the row, its pay for each coin, and its chance.
    pub rows: Vec<(Line, u16, f64)>,
}

/// The bits of the best hold's places. Of equal holds, it keeps the most cards.
pub fn best_of(values: &[i64; 32]) -> usize {
    (0..32usize)
        .max_by_key(|&places| (values[places], places.count_ones()))
        .unwrap_or(0)
}

impl Payback {
    /// Plays every hand.
    pub fn of(pays: &Pays) -> Payback {
        let (subsets, mut parts) = (Subsets::new(pays), [0u64; 14]);
        each_class(|hand, hands| {
            let dealt = subsets.dealt(&hand);
            let held = best_of(&subsets.values(&dealt));
            let each = u64::from(hands) * PARTS_PER_DRAW[held.count_ones() as usize];
            for (parts, count) in parts.iter_mut().zip(subsets.counts(&dealt, held)) {
                *parts += count as u64 * each;
            }
        });
        let row = |((line, pay), parts)| (line, pay, parts as f64 / (HANDS * PARTS) as f64);
        Payback {
            rows: pays.rows().zip(parts).map(row).collect(),
        }
    }

    /// What comes back for each coin, on average.
    pub fn mean(&self) -> f64 {
        self.rows
            .iter()
            .map(|&(_, pay, chance)| f64::from(pay) * chance)
            .sum()
    }

    /// The variance of one hand's result, in bets squared.
    pub fn variance(&self) -> f64 {
        let squares: f64 = self
            .rows
            .iter()
            .map(|&(_, pay, chance)| f64::from(pay).powi(2) * chance)
            .sum();
        squares - self.mean().powi(2)
    }

    /// The chance of ending on no row.
    pub fn chance_of_nothing(&self) -> f64 {
        1.0 - self.rows.iter().map(|row| row.2).sum::<f64>()
    }
}
