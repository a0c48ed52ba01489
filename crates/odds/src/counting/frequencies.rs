//! How often each count comes, and what the shoe is like when it does.
//!
//! A shoe's *richness* is its balanced true count, scaled so that it varies as much as Hi-Lo's. It
//! lets one range of shoes serve every system.

use super::system::System;
use crate::composition::{Composition, KINDS, per_deck};
use std::collections::BTreeMap;

/// The bets that weight an index play's worth, at a richness below 1, below 2, and so on.
const SPREAD: [f64; 5] = [1.0, 2.0, 4.0, 8.0, 12.0];

/// One value of [`Count::level`](crate::Count::level).
pub struct Level {
    pub count: i16,
    /// The chance of meeting it, times the bet that is then out.
    pub weight: f64,
    pub richness: f64,
    /// That of the richness of as many cards as are then unseen, taken at random from a full shoe.
    pub variance: f64,
}

/// The richness of a shoe, from how far its mean tag falls short of a deck's.
pub fn richness(system: System, mean_tag: f64) -> f64 {
    (system.mean() - mean_tag) * 52.0 * System::HI_LO.deviation() / system.deviation()
}

/// The average shoe of this size and richness.
pub fn typical_shoe(system: System, size: f64, richness: f64) -> Composition {
    let tilt = richness / (52.0 * System::HI_LO.deviation() * system.deviation());
    let count = |kind: usize| {
        let share = f64::from(per_deck(kind)) / 52.0;
        size * share * (1.0 - tilt * (system.tags()[kind] - system.mean()))
    };
    let counts: [f64; KINDS] = std::array::from_fn(count);
    Composition {
        counts,
        size,
        depletion: 1.0,
    }
}

/// Every level met while the first `dealt` cards of a shoe are played, lowest first. The sum of
/// the tags seen is taken to be normally distributed.
pub fn levels(system: System, decks: u8, dealt: i32) -> Vec<Level> {
    let size = 52 * i32::from(decks);
    let halves = system.halves();
    let step = if halves.iter().all(|tag| tag % 2 == 0) {
        2
    } else {
        1
    };
    let mut sums = BTreeMap::<i32, [f64; 3]>::new();
    // Three cards of a round are seen before its first decision.
    let depths = 3..=(dealt + 3).min(size - 1);
    for seen in depths.clone() {
        let (gone, unseen) = (f64::from(seen), f64::from(size - seen));
        let mean = 2.0 * system.mean() * gone;
        let deviation = 2.0 * system.deviation() * (gone * unseen / f64::from(size - 1)).sqrt();
        let variance =
            (52.0 * System::HI_LO.deviation()).powi(2) * (1.0 / unseen - 1.0 / f64::from(size - 3));
        let [lowest, highest] = [-5.0, 5.0].map(|far| ((mean + far * deviation) as i32) / step);
        for counted in (lowest..=highest).map(|steps| steps * step) {
            let distance = (f64::from(counted) - mean) / deviation;
            let density = (-distance * distance / 2.0).exp() / std::f64::consts::TAU.sqrt();
            let chance = density * f64::from(step) / deviation / depths.clone().count() as f64;
            let richness = richness(system, system.mean() - distance * deviation / 2.0 / unseen);
            let weight = chance * SPREAD[(richness as usize).min(SPREAD.len() - 1)];
            let level = match system.is_balanced() {
                true => (counted * 26).div_euclid(size - seen),
                false => (system.starting_halves(decks) + counted).div_euclid(2),
            };
            let sum = sums.entry(level).or_default();
            *sum = [
                sum[0] + weight,
                sum[1] + weight * richness,
                sum[2] + weight * variance,
            ];
        }
    }
    let level = |(count, [weight, richness, variance]): (i32, [f64; 3])| Level {
        count: count as i16,
        weight,
        richness: richness / weight,
        variance: variance / weight,
    };
    sums.into_iter().map(level).collect()
}
