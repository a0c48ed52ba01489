//! For every set of up to four cards, how many of the hands that include it make each row.
//!
//! A hold's draws are the hands that include the held cards and none of the discards. They follow
//! from the 32 subsets of the dealt hand, by inclusion and exclusion.

use super::PARTS_PER_DRAW;
use arcade_rules::poker::Hand;
use arcade_rules::video::{Line, Pays};
use arcade_rules::{Card, Rank};

/// A count for each row of a pay table, and then for the hands that make none.
pub type Counts = [i32; 14];
const NO_ROW: u8 = 13;

/// `WAYS[k][n]` is n choose k. A set's number is the sum of these for its cards, in order.
const WAYS: [[usize; 53]; 5] = {
    let mut ways = [[0; 53]; 5];
    ways[0] = [1; 53];
    let mut at = 53;
    while at < 5 * 53 {
        let (k, n) = (at / 53, at % 53);
        if n > 0 {
            ways[k][n] = ways[k][n - 1] + ways[k - 1][n - 1];
        }
        at += 1;
    }
    ways
};

pub struct Subsets {
    pays: Pays,
    /// By row, as `Counts` has them.
    row_pays: [i64; 14],
    /// Sets of four cards have small counts, and are most of the memory.
    fours: Vec<[u8; 14]>,
    /// By the size of the set.
    smaller: [Vec<Counts>; 4],
    /// What all the hands that include a set pay, by its size.
    totals: [Vec<i64>; 5],
}

/// The numbers of a dealt hand's subsets, by the bits of their places, and the row that it makes.
pub struct Dealt {
    numbers: [usize; 32],
    row: usize,
}

fn row_of(pays: &Pays, line: Option<Line>) -> u8 {
    pays.rows()
        .position(|row| Some(row.0) == line)
        .map_or(NO_ROW, |row| row as u8)
}

/// For each rank of a fifth card, the row that it makes with four others: unsuited, and suited.
fn rows_with(pays: &Pays, cards: [Card; 4]) -> [[u8; 2]; 13] {
    Rank::ALL.map(|fifth| {
        let mut counts = [0; 13];
        for rank in cards.map(Card::rank).into_iter().chain([fifth]) {
            counts[rank as usize] += 1;
        }
        [false, true].map(|is_suited| row_of(pays, pays.family().line_of_ranks(counts, is_suited)))
    })
}

impl Subsets {
    pub fn new(pays: &Pays) -> Subsets {
        let mut row_pays = [0; 14];
        for (row, (_, pay)) in row_pays.iter_mut().zip(pays.rows()) {
            *row = pay.into();
        }
        let mut fours = Vec::with_capacity(WAYS[4][52]);
        let mut smaller: [Vec<Counts>; 4] =
            std::array::from_fn(|size| vec![[0; 14]; WAYS[size][52]]);
        let mut known = vec![None; 13usize.pow(4)];
        for d in 0..52 {
            for c in 0..d {
                for b in 0..c {
                    for a in 0..b {
                        let cards = [a, b, c, d].map(|index| Card::ALL[index]);
                        let ranks = [a, b, c, d]
                            .iter()
                            .fold(0, |ranks, index| ranks * 13 + index / 4);
                        let rows = known[ranks].get_or_insert_with(|| rows_with(pays, cards));
                        let counts = count_fifths(pays, cards, rows);
                        for [x, y, z] in [[a, b, c], [a, b, d], [a, c, d], [b, c, d]] {
                            add(
                                &mut smaller[3][x + WAYS[2][y] + WAYS[3][z]],
                                &counts.map(i32::from),
                            );
                        }
                        fours.push(counts);
                    }
                }
            }
        }
        // A hand has been met once for each way to grow the set within it.
        smaller[3]
            .iter_mut()
            .flatten()
            .for_each(|count| *count /= 2);
        for c in 0..52 {
            for b in 0..c {
                for a in 0..b {
                    let counts = smaller[3][a + WAYS[2][b] + WAYS[3][c]];
                    for [x, y] in [[a, b], [a, c], [b, c]] {
                        add(&mut smaller[2][x + WAYS[2][y]], &counts);
                    }
                    for x in [a, b, c] {
                        add(&mut smaller[1][x], &counts);
                    }
                    add(&mut smaller[0][0], &counts);
                }
            }
        }
        for (sets, times_met) in smaller.iter_mut().zip([10, 6, 3]) {
            sets.iter_mut()
                .flatten()
                .for_each(|count| *count /= times_met);
        }
        let total = |counts: &Counts| {
            counts
                .iter()
                .zip(row_pays)
                .map(|(&count, pay)| i64::from(count) * pay)
                .sum()
        };
        let totals = std::array::from_fn(|size| match smaller.get(size) {
            Some(sets) => sets.iter().map(total).collect(),
            None => fours
                .iter()
                .map(|counts| total(&counts.map(i32::from)))
                .collect(),
        });
        Subsets {
            pays: *pays,
            row_pays,
            fours,
            smaller,
            totals,
        }
    }

    /// The hand's cards must be in order.
    pub fn dealt(&self, hand: &Hand) -> Dealt {
        let mut numbers = [0; 32];
        for places in 1..31usize {
            let (last, size) = (places.ilog2() as usize, places.count_ones() as usize);
            numbers[places] = numbers[places ^ 1 << last] + WAYS[size][hand.0[last].index()];
        }
        Dealt {
            numbers,
            row: row_of(&self.pays, self.pays.family().line(hand)).into(),
        }
    }

    /// Each hold's value in `PARTS`, by the bits of its places.
    pub fn values(&self, dealt: &Dealt) -> [i64; 32] {
        let mut totals: [i64; 32] =
            std::array::from_fn(
                |places| match self.totals.get(places.count_ones() as usize) {
                    Some(totals) => totals[dealt.numbers[places]],
                    None => self.row_pays[dealt.row],
                },
            );
        for place in 0..5 {
            for places in (0..32).filter(|places| places >> place & 1 == 0) {
                totals[places] -= totals[places | 1 << place];
            }
        }
        std::array::from_fn(|places| {
            totals[places] * PARTS_PER_DRAW[places.count_ones() as usize] as i64
        })
    }

    /// How many of one hold's draws make each row.
    pub fn counts(&self, dealt: &Dealt, held: usize) -> Counts {
        let mut sum = [0; 14];
        for places in (0..32usize).filter(|places| places & held == held) {
            let counts = match (places.count_ones() as usize, dealt.numbers[places]) {
                (5, _) => std::array::from_fn(|row| (row == dealt.row).into()),
                (4, number) => self.fours[number].map(i32::from),
                (size, number) => self.smaller[size][number],
            };
            let sign = if (places ^ held).count_ones().is_multiple_of(2) {
                1
            } else {
                -1
            };
            add(&mut sum, &counts.map(|count| count * sign));
        }
        sum
    }
}

fn add(sum: &mut Counts, counts: &Counts) {
    sum.iter_mut()
        .zip(counts)
        .for_each(|(sum, count)| *sum += count);
}

/// How many of the other 48 cards make each row with these four.
fn count_fifths(pays: &Pays, cards: [Card; 4], rows: &[[u8; 2]; 13]) -> [u8; 14] {
    let (family, mut left, mut flush_suits) = (pays.family(), [0b1111u8; 13], 0b1111);
    for card in cards {
        left[card.rank() as usize] &= !(1 << card.suit() as u8);
        if !family.is_wild(card.rank()) {
            flush_suits &= 1 << card.suit() as u8;
        }
    }
    let mut counts = [0; 14];
    for ((rank, left), [plain, suited]) in Rank::ALL.into_iter().zip(left).zip(rows) {
        let fitting = if family.is_wild(rank) && flush_suits != 0 {
            left
        } else {
            left & flush_suits
        };
        counts[usize::from(*suited)] += fitting.count_ones() as u8;
        counts[usize::from(*plain)] += (left ^ fitting).count_ones() as u8;
    }
    counts
}
