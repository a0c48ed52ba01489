//! The basic-strategy chart.

use crate::analysis::{Analysis, best};
use crate::composition::{ByUp, KINDS, kind};
use crate::hands::Hand;
use arcade_rules::blackjack::{FiveCard, Move, View};
use std::fmt;

/// The chart's columns.
pub const UP_CARDS: [&str; KINDS] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"];

/// What to do with one kind of hand against one up card.
///
/// It displays as `H`, `S`, `P` (split), or `D` (double) or `R` (surrender) followed by the
/// fallback in lower case, as in `Dh`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Cell {
    /// The best move.
    pub best: Move,
    /// The best move when doubling and surrendering are not open, as after a hit.
    pub fallback: Move,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |choice| match choice {
            Move::Hit => "H",
            Move::Double => "D",
            Move::Split => "P",
            Move::Surrender => "R",
            _ => "S",
        };
        match self.best == self.fallback {
            true => f.pad(letter(self.best)),
            false => f.pad(&(letter(self.best).to_owned() + &letter(self.fallback).to_lowercase())),
        }
    }
}

/// One total, or one pair.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Row {
    /// The total, such as `16`, or the card of the pair, such as `8` or `A`.
    pub label: String,
    /// In the order of [`UP_CARDS`].
    pub cells: [Cell; KINDS],
}

/// The rows for one sort of hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Section {
    /// `hard`, `soft` or `pairs`; under a five-card rule also `hard_3_cards` and the like.
    pub key: String,
    /// A heading.
    pub title: String,
    /// From the lowest.
    pub rows: Vec<Row>,
}

/// The best move by total, for the first two cards, and for three and four cards where a
/// five-card rule makes their number matter. Hands of one total are weighted by their chances.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Chart {
    /// Hard totals, soft totals, pairs, then any for more cards.
    pub sections: Vec<Section>,
}

fn kind_in_column(column: usize) -> usize {
    (column + 1) % KINDS
}

fn column_of(kind: usize) -> usize {
    (kind + KINDS - 1) % KINDS
}

fn section_key(soft: bool, cards: usize) -> String {
    let sort = if soft { "soft" } else { "hard" };
    if cards == 2 {
        sort.into()
    } else {
        format!("{sort}_{cards}_cards")
    }
}

impl Chart {
    /// The section, row and column for the hand that the player is to play, if there is one.
    pub fn locate(&self, view: &View) -> Option<(usize, usize, usize)> {
        view.check(Move::Stand).ok()?;
        let (hand, column) = (view.active_hand()?, column_of(kind(*view.dealer.first()?)));
        let find = |key: &str, label: &str| {
            let section = self
                .sections
                .iter()
                .position(|section| section.key == key)?;
            let row = self.sections[section]
                .rows
                .iter()
                .position(|row| row.label == label)?;
            Some((section, row, column))
        };
        if view.check(Move::Split).is_ok() {
            return find("pairs", UP_CARDS[column_of(kind(*hand.cards.first()?))]);
        }
        let (soft, label) = (hand.total().soft, hand.total().points.to_string());
        find(&section_key(soft, hand.cards.len()), &label)
            .or_else(|| find(&section_key(soft, 2), &label))
    }
}

impl Analysis {
    /// The basic-strategy chart for these rules.
    pub fn chart(&self) -> Chart {
        let chances = self.values.hands.chances(self.values.shoe);
        let totals = |soft: bool, cards: usize| {
            let row = |points: u8| {
                let fits = |hand: &Hand| {
                    (hand.total.points, hand.total.soft, hand.cards) == (points, soft, cards)
                };
                self.row(points.to_string(), &chances, fits, false)
            };
            let count = if cards == 2 {
                String::new()
            } else {
                format!(", {cards} cards")
            };
            Section {
                key: section_key(soft, cards),
                title: format!("{} totals{count}", if soft { "Soft" } else { "Hard" }),
                rows: (4..=21).filter_map(row).collect(),
            }
        };
        let pair = |column: usize| {
            let fits = |hand: &Hand| hand.pair() == Some(kind_in_column(column));
            self.row(UP_CARDS[column].into(), &chances, fits, true)
        };
        let pairs = Section {
            key: "pairs".into(),
            title: "Pairs".into(),
            rows: (0..KINDS).filter_map(pair).collect(),
        };
        let mut sections = vec![totals(false, 2), totals(true, 2), pairs];
        if self.rules().five_card != FiveCard::Off {
            sections.extend(
                [3, 4]
                    .into_iter()
                    .flat_map(|cards| [totals(false, cards), totals(true, cards)]),
            );
        }
        Chart { sections }
    }

    fn row(
        &self,
        label: String,
        chances: &[f64],
        fits: impl Fn(&Hand) -> bool,
        splits: bool,
    ) -> Option<Row> {
        let is_played =
            |hand: &Hand| !hand.is_two_card_21() && !self.rules().hand_ends(hand.total, hand.cards);
        let hands = self.values.hands.iter().enumerate();
        let mut sums: Vec<(Move, ByUp)> = Vec::new();
        for (index, _) in hands.filter(|(_, hand)| fits(hand) && is_played(hand)) {
            let options = self
                .options(index)
                .into_iter()
                .filter(|option| splits || option.0 != Move::Split);
            for (place, (choice, gain)) in options.enumerate() {
                if place == sums.len() {
                    sums.push((choice, [0.0; KINDS]));
                }
                sums[place].1 =
                    std::array::from_fn(|up| sums[place].1[up] + chances[index] * gain[up]);
            }
        }
        let cell = |column| Cell {
            best: best(&sums, kind_in_column(column), |_| true).0,
            fallback: best(&sums, kind_in_column(column), |choice| {
                !matches!(choice, Move::Double | Move::Surrender)
            })
            .0,
        };
        (!sums.is_empty()).then(|| Row {
            label,
            cells: std::array::from_fn(cell),
        })
    }
}
