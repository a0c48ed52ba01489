//! Builds the perfect hash that ranks poker hands.
//!
//! Each rank has a random key, so the sum of five keys names a hand whatever its order. The top
//! bits of the sum choose a multiplier, and the multiplier sends the rest to a slot of its own.

use std::{cmp::Reverse, env, fs, io, path::Path};

include!("src/poker/hash.rs");

/// A hand's ranks without suits, and what orders it: its category, then its ranks by importance.
struct Shape {
    ranks: [usize; 5],
    order: (u8, Vec<usize>),
}

fn shape(ranks: [usize; 5]) -> Option<Shape> {
    let count = |rank: usize| ranks.iter().filter(|&&other| other == rank).count();
    let mut distinct = ranks.to_vec();
    distinct.dedup();
    distinct.sort_by_key(|&rank| Reverse((count(rank), rank)));
    let order = match (count(distinct[0]), distinct.len()) {
        (1, _) if ranks == [0, 1, 2, 3, 12] => (4, vec![3]),
        (1, _) if ranks[4] - ranks[0] == 4 => (4, vec![ranks[4]]),
        (1, _) => (0, distinct),
        (2, 4) => (1, distinct),
        (2, _) => (2, distinct),
        (3, 3) => (3, distinct),
        (3, _) => (6, distinct),
        (4, _) => (7, distinct),
        _ => return None,
    };
    Some(Shape { ranks, order })
}

/// Every hand that is not a flush, weakest first, with its class.
fn classes() -> Vec<([usize; 5], u16)> {
    const FLUSH_CLASSES: u16 = 1277;
    let mut shapes: Vec<Shape> = (0..13usize.pow(5))
        .map(|digits| [4, 3, 2, 1, 0].map(|place| digits / 13usize.pow(place) % 13))
        .filter(|ranks| ranks.is_sorted())
        .filter_map(shape)
        .collect();
    shapes.sort_by(|a, b| a.order.cmp(&b.order));
    let class = |(shape, place): (Shape, u16)| {
        let beats_flush = shape.order.0 > 5;
        (shape.ranks, place + FLUSH_CLASSES * u16::from(beats_flush))
    };
    shapes.into_iter().zip(0..).map(class).collect()
}

/// Unrelated bits for each rank, above the suit counters.
fn rank_key(rank: usize) -> u64 {
    let stir = |bits: u64, _| (bits ^ (bits >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (0..4).fold(rank as u64 + 1, stir) >> SUIT_BITS << SUIT_BITS
}

fn main() -> io::Result<()> {
    let mut buckets = vec![Vec::new(); BUCKETS];
    for (ranks, class) in classes() {
        let sum = ranks.map(rank_key).into_iter().fold(0, u64::wrapping_add);
        buckets[bucket(sum)].push((sum, class));
    }
    let mut fullest_first: Vec<usize> = (0..BUCKETS).collect();
    fullest_first.sort_by_key(|&index| Reverse(buckets[index].len()));

    let mut multipliers = vec![0; BUCKETS];
    let mut slots = vec![None; SLOTS];
    for index in fullest_first {
        let hands = &buckets[index];
        let fits = |&multiplier: &u16| {
            hands.iter().enumerate().all(|(place, &(sum, _))| {
                let wanted = slot(sum, multiplier);
                let clashes = |&(other, _): &(u64, u16)| slot(other, multiplier) == wanted;
                slots[wanted].is_none() && !hands[..place].iter().any(clashes)
            })
        };
        multipliers[index] = (1..=u16::MAX).find(fits).expect("some multiplier fits");
        for &(sum, class) in hands {
            slots[slot(sum, multipliers[index])] = Some(class);
        }
    }

    let keys: Vec<u64> = (0..64)
        .map(|card| rank_key(card / 4) + (1 << (card % 4 * 4)))
        .collect();
    let classes: Vec<u16> = slots.into_iter().map(Option::unwrap_or_default).collect();
    let tables = format!(
        "static KEYS: [u64; 64] = {keys:?};\n\
         static MULTIPLIERS: [u16; BUCKETS] = {multipliers:?};\n\
         static CLASSES: [u16; SLOTS] = {classes:?};\n"
    );
    println!("cargo::rerun-if-changed=src/poker/hash.rs");
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("ranking.rs"), tables)
}
