//! Counting every way in which a range can come out of its draw.
//!
//! A draw gives any hand that has the kept cards and none of the discards. By inclusion and
//! exclusion, that is a signed sum over the *parts* of the starting hand that have the kept cards,
//! of all the hands that contain the part. So each part is given its weight, and then passes it on
//! to the parts one card larger, up to whole hands.

use crate::range::Range;
use crate::starts::{STARTS, bits};
use arcade_rules::Card;
use arcade_rules::poker::Strength;

/// `CHOOSE[k][n]` is the number of ways to take `k` of `n`. A set's number is the sum of these over
/// its cards, lowest first.
const CHOOSE: [[usize; 53]; 6] = {
    let mut table = [[1; 53]; 6];
    let mut k = 1;
    while k < 6 {
        table[k][0] = 0;
        let mut n = 1;
        while n < 53 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

/// Below this share of the whole, a weight is only what rounding left of sums that cancel.
const ROUNDING: f64 = 1e-14;

/// The range's weights by final strength. It must have drawn.
pub fn final_strengths(range: &Range) -> Vec<f64> {
    let (discards, count) = range.drew.as_ref().expect("the seat has drawn");
    let deck = range.seen.others();
    let mut place_of = [0; 52];
    (deck.iter().enumerate()).for_each(|(place, card)| place_of[card.index()] = place);
    let draws = CHOOSE[usize::from(*count)][deck.len() - 5] as f64;

    let mut parts: [Vec<f64>; 5] = std::array::from_fn(|size| vec![0.0; CHOOSE[size][deck.len()]]);
    let mut finals = vec![0.0; Strength::COUNT];
    for (index, start) in STARTS
        .iter()
        .enumerate()
        .filter(|&(index, _)| range.reach[index] > 0.0)
    {
        discards.each(index, |thrown, chance| {
            if thrown.count() != *count {
                return;
            }
            let weight = f64::from(range.reach[index]) * f64::from(chance) / draws;
            let whole = if count % 2 == 0 { weight } else { -weight };
            finals[start.hand.strength().index()] +=
                whole * f64::from(range.hands[index].count_ones());
            for hand in bits(range.hands[index]).map(|bit| start.renamed(bit)) {
                let mut cards: [_; 5] =
                    std::array::from_fn(|at| (place_of[hand.0[at].index()], thrown.contains(at)));
                cards.sort_unstable();
                add_parts(&cards, weight, &mut parts);
            }
        });
    }
    for size in 5 - usize::from(*count)..4 {
        let (smaller, larger) = parts.split_at_mut(size + 1);
        // A part reaches a whole hand once for each order of adding the other cards.
        let mut sums = larger[0].iter_mut();
        each_set(size + 1, deck.len(), &smaller[size], |_, below| {
            *sums.next().expect("a sum for each set") += below / (5 - size) as f64;
        });
    }
    if *count > 0 {
        each_set(5, deck.len(), &parts[4], |places, weight| {
            let cards: [Card; 5] = places.map(|place| deck[place]);
            finals[Strength::of(&cards).index()] += weight;
        });
    }
    let least = ROUNDING * finals.iter().sum::<f64>();
    finals
        .iter()
        .map(|&weight| if weight > least { weight } else { 0.0 })
        .collect()
}

/// Weights every part that has the kept cards, but for the whole hand. Each card is its place in
/// the deck and whether it is discarded, lowest first.
fn add_parts(cards: &[(usize, bool); 5], weight: f64, parts: &mut [Vec<f64>; 5]) {
    // Each is a size, a number and a signed weight.
    let (mut found, mut length) = ([(0, 0, weight); 32], 1);
    for &(place, is_thrown) in cards {
        for at in 0..length {
            let (size, number, weight) = found[at];
            let with = (size + 1, number + CHOOSE[size + 1][place]);
            match is_thrown {
                true => found[at + length] = (with.0, with.1, -weight),
                false => found[at] = (with.0, with.1, weight),
            }
        }
        length <<= u8::from(is_thrown);
    }
    for &(size, number, weight) in &found[..length - 1] {
        parts[size][number] += weight;
    }
}

/// Every set of `size` of the first `cards` places, in the order of their numbers, with the sum
/// of the weights of its parts that are one card `smaller`.
#[inline(always)]
fn each_set(size: usize, cards: usize, smaller: &[f64], mut found: impl FnMut([usize; 5], f64)) {
    let mut places = [0, 1, 2, 3, 4];
    while places[size - 1] < cards {
        // Leaving out a card moves those above it down by one.
        let mut number: usize = (1..size).map(|at| CHOOSE[at][places[at]]).sum();
        let mut sum = smaller[number];
        for at in 1..size {
            number = number + CHOOSE[at][places[at - 1]] - CHOOSE[at][places[at]];
            sum += smaller[number];
        }
        found(places, sum);
        let mut at = 0;
        while at + 1 < size && places[at] + 1 == places[at + 1] {
            (places[at], at) = (at, at + 1);
        }
        places[at] += 1;
    }
}
