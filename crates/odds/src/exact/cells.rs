//! What each move is worth in each cell of the chart, and so the chart itself.

use super::analysis::{Analysis, best};
use super::hands::Hand;
use crate::chart::key::{CellKey, HandKind, RowKey};
use crate::chart::{Cell, Chart};
use crate::composition::{ByUp, KINDS};
use arcade_rules::blackjack::{FiveCard, Move};

/// The moves of one cell of the chart, averaged over its hands.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct CellValues {
    /// Which cell.
    pub key: CellKey,
    /// Each legal move with its expected gain in initial bets. The chart's move is first.
    pub values: Vec<(Move, f64)>,
    /// The chance that a round's first cards make such a hand, and that it is played.
    pub chance: f64,
}

impl CellValues {
    /// How much less a move is worth than the chart's, in initial bets, if it is legal.
    pub fn cost(&self, choice: Move) -> Option<f64> {
        let (_, value) = self.values.iter().find(|option| option.0 == choice)?;
        Some(self.values.first()?.1 - value)
    }
}

/// A row's hands added up, each weighted by its chance.
struct RowSums {
    key: RowKey,
    gains: Vec<(Move, ByUp)>,
    played: ByUp,
}

impl Analysis {
    /// The basic-strategy chart for these rules.
    pub fn chart(&self) -> Chart {
        let cells = |row: RowSums| {
            let cell = |column: usize| {
                let up = (column + 1) % KINDS;
                let always_open = |choice| !matches!(choice, Move::Double | Move::Surrender);
                (row.played[up] > 0.0).then(|| Cell {
                    best: best(&row.gains, up, |_| true).0,
                    fallback: best(&row.gains, up, always_open).0,
                })
            };
            (row.key, std::array::from_fn(cell))
        };
        Chart::of_rows(self.rows().map(cells))
    }

    /// The value of each move in every cell, in the order of [`Chart::cells`].
    pub fn cell_values(&self) -> Vec<CellValues> {
        let cells = |row: RowSums| {
            row.key.cells().map(move |key| {
                let (up, chance) = (key.up_kind(), row.played[key.up_kind()]);
                let value = |(choice, gain): &(Move, ByUp)| {
                    (*choice, gain[up] / chance.max(f64::MIN_POSITIVE))
                };
                let mut values: Vec<_> = row.gains.iter().map(value).collect();
                values.sort_by(|a, b| b.1.total_cmp(&a.1));
                CellValues {
                    key,
                    values,
                    chance,
                }
            })
        };
        let all = self.rows().flat_map(cells);
        all.filter(|cell| cell.chance > 0.0).collect()
    }

    fn rows(&self) -> impl Iterator<Item = RowSums> {
        let chances = self.values.hands.chances(self.values.shoe);
        let counts_cards = self.rules().five_card != FiveCard::Off;
        let keys = RowKey::all().filter(move |key| key.cards == 2 || counts_cards);
        keys.filter_map(move |key| self.row(key, &chances))
    }

    fn row(&self, key: RowKey, chances: &[f64]) -> Option<RowSums> {
        let fits = |hand: &Hand| {
            RowKey::of_total(hand.total, hand.cards) == key
                || (key.kind == HandKind::Pair && hand.pair().map(RowKey::of_pair) == Some(key))
        };
        let is_played =
            |hand: &Hand| !hand.is_two_card_21() && !self.rules().hand_ends(hand.total, hand.cards);
        let mut row = RowSums {
            key,
            gains: Vec::new(),
            played: [0.0; KINDS],
        };
        let hands = self.values.hands.iter().enumerate();
        for (index, _) in hands.filter(|(_, hand)| fits(hand) && is_played(hand)) {
            let add = |sum: &mut ByUp, part: ByUp| {
                *sum = std::array::from_fn(|up| sum[up] + chances[index] * part[up]);
            };
            let options = self.options(index).into_iter();
            let open =
                options.filter(|option| key.kind == HandKind::Pair || option.0 != Move::Split);
            for (place, (choice, gain)) in open.enumerate() {
                if place == row.gains.len() {
                    row.gains.push((choice, [0.0; KINDS]));
                }
                add(&mut row.gains[place].1, gain);
            }
            add(
                &mut row.played,
                self.values.shoe_after(index).played(self.rules().peek),
            );
        }
        (row.played != [0.0; KINDS]).then_some(row)
    }
}
