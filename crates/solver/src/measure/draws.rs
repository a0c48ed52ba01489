//! The draw, for every starting hand.

use crate::deals::{DEALS, DRAWS};
use arcade_dealers::Mix;
use arcade_rules::poker::{Action, Hand};

/// Something for each number of cards drawn.
pub type ByCount<T> = [T; 6];

/// Below this, a chance is only what rounding left of sums that cancel.
const ROUNDING: f64 = 1e-16;

/// The chance that the opponent draws each count and ends with each strength.
pub fn final_ranges(reach: &[f64], mix: impl Fn(Hand) -> Mix) -> ByCount<Vec<f64>> {
    let mut weights: ByCount<_> = std::array::from_fn(|_| vec![0.0; DEALS.parts()]);
    for (start, &reach) in DEALS
        .starts
        .iter()
        .zip(reach)
        .filter(|(_, reach)| **reach > 0.0)
    {
        for (action, chance) in mix(start.hand).iter() {
            let Action::Draw(discards) = action else {
                panic!("{action:?} is not legal at the draw");
            };
            let count = usize::from(discards.count());
            let each_draw = reach * chance / DRAWS[count];
            for (part, sign) in start.terms(discards) {
                weights[count][part] += sign * each_draw;
            }
        }
    }
    weights.map(|weights| {
        let cleaned = |chance| if chance > ROUNDING { chance } else { 0.0 };
        DEALS.spread(weights).into_iter().map(cleaned).collect()
    })
}

/// For each starting hand, the value of its best discards, and their bits, given the value of
/// each strength after drawing each count.
pub fn best_discards(final_values: &ByCount<Vec<f64>>) -> (Vec<f64>, Vec<u8>) {
    let sums = final_values.each_ref().map(|values| DEALS.sums(values));
    let means: Vec<ByCount<f64>> = (0..DEALS.parts())
        .map(|part| std::array::from_fn(|count| sums[count][part] / DRAWS[count]))
        .collect();
    let best = DEALS.starts.iter().map(|start| {
        // Inclusion and exclusion for all 32 sets at once, one place at a time.
        let mut by_kept = start.parts.map(|part| means[usize::from(part)]);
        for place in [1, 2, 4, 8, 16] {
            for block in by_kept.chunks_exact_mut(2 * place) {
                let (without, with) = block.split_at_mut(place);
                for (without, with) in without.iter_mut().zip(with) {
                    *without = std::array::from_fn(|count| without[count] - with[count]);
                }
            }
        }
        let options = (0..32u8).map(|discards| {
            let value = by_kept[usize::from(31 - discards)][discards.count_ones() as usize];
            (value, discards)
        });
        options.fold(
            (f64::MIN, 0),
            |best, next| if next.0 > best.0 { next } else { best },
        )
    });
    best.unzip()
}
