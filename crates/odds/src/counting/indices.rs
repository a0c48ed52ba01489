//! The plays that change with the count.

use super::system::System;
use crate::chart::key::{CellKey, HandKind, RowKey};
use crate::chart::playbook::{Counts, Playbook, Question, page_of};
use arcade_rules::blackjack::Move;

/// A choice between two moves that turns on the count. A hand can have several, such as one for
/// surrender and one for standing, which then applies only if the hand is not surrendered.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct IndexPlay {
    /// The hand and the up card.
    pub cell: CellKey,
    /// A [`Count::level`](crate::Count::level).
    pub index: i16,
    /// The move at the index or above it.
    pub at_or_above: Move,
    /// The move below it.
    pub below: Move,
    /// The move that comes first with two cards, near the index. The play is then for the hands
    /// that may not make that move, such as a 16 of three cards, which cannot be surrendered.
    pub unless: Option<Move>,
    /// What it adds to the chart's win, in smallest bets per 100 rounds, for a player who spreads
    /// bets from 1 to 12. Zero in a published list.
    pub worth: f64,
}

/// A system's index plays at one table.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Indices {
    /// Whose count they go by.
    pub system: System,
    /// The count from which to insure, if it ever pays at this table.
    pub insurance: Option<i16>,
    /// What insuring from there is worth, as [`IndexPlay::worth`].
    pub insurance_worth: f64,
    /// The most valuable first. Truncate it to keep only the best.
    pub plays: Vec<IndexPlay>,
}

impl Indices {
    /// How many plays a counter can be expected to learn.
    pub const TOP: usize = 20;

    /// No index plays and no insurance.
    pub fn none(system: System) -> Indices {
        Indices {
            system,
            insurance: None,
            insurance_worth: 0.0,
            plays: Vec::new(),
        }
    }

    /// Insurance and the most valuable plays of the two-card rows, this many in all.
    #[must_use]
    pub fn top(mut self, count: usize) -> Indices {
        self.plays.retain(|play| play.cell.row.cards == 2);
        (self.plays).truncate(count.saturating_sub(self.insurance.is_some().into()));
        self
    }

    /// Don Schlesinger's Illustrious 18 and Fab 4: Hi-Lo, six decks, dealer stands on 17.
    pub fn illustrious() -> Indices {
        use HandKind::{Hard, Pair};
        use Move::{Double, Hit, Split, Stand, Surrender};
        let list = |kind, at_or_above, below, cells: &'static [(u8, u8, i16)]| {
            cells.iter().map(move |&(points, up, index)| {
                let cell = RowKey::new(kind, points).against(up);
                IndexPlay {
                    cell,
                    index,
                    at_or_above,
                    below,
                    unless: None,
                    worth: 0.0,
                }
            })
        };
        let plays = [
            list(
                Hard,
                Stand,
                Hit,
                &[
                    (16, 10, 0),
                    (16, 9, 5),
                    (15, 10, 4),
                    (13, 2, -1),
                    (13, 3, -2),
                ],
            ),
            list(
                Hard,
                Stand,
                Hit,
                &[(12, 2, 3), (12, 3, 2), (12, 4, 0), (12, 5, -2), (12, 6, -1)],
            ),
            list(
                Hard,
                Double,
                Hit,
                &[(11, 11, 1), (10, 10, 4), (10, 11, 4), (9, 2, 1), (9, 7, 3)],
            ),
            list(Pair, Split, Stand, &[(10, 5, 5), (10, 6, 4)]),
            list(
                Hard,
                Surrender,
                Hit,
                &[(14, 10, 3), (15, 10, 0), (15, 9, 2), (15, 11, 1)],
            ),
        ];
        Indices {
            insurance: Some(3),
            plays: plays.into_iter().flatten().collect(),
            ..Indices::none(System::HI_LO)
        }
    }
}

impl IndexPlay {
    /// The hands that it is for, such as `16 against a 10, if you cannot surrender`.
    pub fn hands(&self) -> String {
        match self.unless {
            Some(first) => format!("{}, if you cannot {first}", self.cell),
            None => self.cell.to_string(),
        }
    }

    pub(crate) fn question(&self) -> Question {
        Question::between([self.at_or_above, self.below])
    }
}

impl Playbook {
    /// As [`IndexPlay::unless`].
    pub(super) fn move_before(&self, play: &IndexPlay) -> Option<Move> {
        let (page, up) = (page_of(play.cell.row), play.cell.up_kind());
        let comes_first = |&question: &Question| {
            let says = |count: i16| self.says(page, up, question, count.into());
            question < play.question() && (says(play.index) || says(play.index - 1))
        };
        let first = Question::ALL.into_iter().find(comes_first);
        first
            .filter(|_| play.cell.row.cards == 2)
            .map(Question::choice)
    }

    /// The same chart, departed from as the indices say.
    #[must_use]
    pub fn with_indices(mut self, indices: &Indices) -> Playbook {
        if let Some(index) = indices.insurance {
            self.insurance = Counts::at_or_above(index);
        }
        // A pair's own play overrides that of its total.
        let mut plays = indices.plays.clone();
        plays.sort_by_key(|play| play.cell);
        for play in plays {
            let counts = match play.at_or_above == play.question().choice() {
                true => Counts::at_or_above(play.index),
                false => Counts::below(play.index),
            };
            self.set(play.cell.row, play.cell.up_kind(), play.question(), counts);
        }
        self
    }
}
