//! The true counts that an honest look at the discard tray can give.

use std::ops::RangeInclusive;

/// How far out a judgement of the tray may be, in decks.
const TOLERANCE: f64 = 0.25;

/// True counts, rounded down.
pub fn fair_true_counts(running: i32, decks_left: f64) -> RangeInclusive<i32> {
    let [one, other] = [-TOLERANCE, TOLERANCE]
        .map(|error| (f64::from(running) / (decks_left + error).max(TOLERANCE)).floor() as i32);
    one.min(other)..=one.max(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_near_a_whole_number_may_be_read_either_way() {
        assert_eq!(
            [
                fair_true_counts(6, 3.0),
                fair_true_counts(10, 4.0),
                fair_true_counts(-3, 2.0)
            ],
            [1..=2, 2..=2, -2..=-2]
        );
    }
}
