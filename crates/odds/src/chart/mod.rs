//! The basic-strategy chart.

pub mod habit;
pub mod key;
pub mod playbook;

use crate::composition::KINDS;
use arcade_rules::Excerpt;
use arcade_rules::blackjack::{Move, View};
use key::{CellKey, HandKind, RowKey};
use std::{fmt, str::FromStr};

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

impl Cell {
    /// Every cell that a chart can hold. The last three are for pairs only.
    pub const ALL: [Cell; 9] = {
        use Move::{Double, Hit, Split, Stand, Surrender};
        [
            Cell::new(Hit, Hit),
            Cell::new(Stand, Stand),
            Cell::new(Double, Hit),
            Cell::new(Double, Stand),
            Cell::new(Surrender, Hit),
            Cell::new(Surrender, Stand),
            Cell::new(Split, Split),
            Cell::new(Surrender, Split),
            Cell::new(Double, Split),
        ]
    };

    const fn new(best: Move, fallback: Move) -> Cell {
        Cell { best, fallback }
    }
}

/// Why a cell cannot go in a chart.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChartError {
    /// The text is no cell.
    #[error("{0} is not a move: use H, S, P, Dh, Ds, Rh, Rs or Rp")]
    Move(Excerpt),
    /// The chart has no such section and label.
    #[error("this table's chart has no row {1} in a section {0}")]
    Row(Excerpt, Excerpt),
    /// The text is no up card.
    #[error("{0} is not a dealer's card: use 2 to 10, or A")]
    UpCard(Excerpt),
    /// It splits what is not a pair.
    #[error("only a pair can be split")]
    NotAPair,
}

/// Reads what it displays, in either case, or a move's name. `D` and `R` alone fall back on a hit.
impl FromStr for Cell {
    type Err = ChartError;

    fn from_str(text: &str) -> Result<Cell, ChartError> {
        let (letters, named) = (text.trim().replace('/', ""), text.parse().ok());
        let is_meant = |cell: &Cell| {
            let written = cell.to_string();
            let is = |form: &str| form.eq_ignore_ascii_case(&letters);
            is(&written) || is(&written[..1]) || named == Some(cell.best)
        };
        let cell = Cell::ALL.into_iter().find(is_meant);
        cell.ok_or_else(|| ChartError::Move(Excerpt::of(text)))
    }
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
    /// Which hands it is for.
    pub key: RowKey,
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

impl Chart {
    /// Sorts rows, which come in the chart's order, into its sections.
    pub(crate) fn of_rows(rows: impl Iterator<Item = (RowKey, [Cell; KINDS])>) -> Chart {
        let mut sections: Vec<Section> = Vec::new();
        for (key, cells) in rows {
            let row = Row {
                label: key.label(),
                cells,
                key,
            };
            match sections.last_mut().filter(|last| last.key == key.section()) {
                Some(section) => section.rows.push(row),
                None => sections.push(Section {
                    key: key.section(),
                    title: key.section_title(),
                    rows: vec![row],
                }),
            }
        }
        Chart { sections }
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.sections.iter().flat_map(|section| &section.rows)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (CellKey, Cell)> {
        self.rows().flat_map(|row| row.key.cells().zip(row.cells))
    }

    /// The cell with this key, if the chart has it.
    pub fn cell(&self, key: CellKey) -> Option<Cell> {
        let row = self.rows().find(|row| row.key == key.row)?;
        Some(row.cells[key.column()])
    }

    /// The row with this [`Section::key`] and [`Row::label`], in either case.
    pub fn row_named(&self, section: &str, label: &str) -> Result<RowKey, ChartError> {
        let is_named = |key: &RowKey| {
            key.section().eq_ignore_ascii_case(section.trim())
                && key.label().eq_ignore_ascii_case(label.trim())
        };
        let key = self.rows().map(|row| row.key).find(is_named);
        key.ok_or_else(|| ChartError::Row(Excerpt::of(section), Excerpt::of(label)))
    }

    /// Changes one cell.
    pub fn set(&mut self, key: CellKey, cell: Cell) -> Result<(), ChartError> {
        if cell.fallback == Move::Split && key.row.kind != HandKind::Pair {
            return Err(ChartError::NotAPair);
        }
        let mut rows = self.sections.iter_mut().flat_map(|it| &mut it.rows);
        let row = rows.find(|row| row.key == key.row).ok_or_else(|| {
            ChartError::Row(
                Excerpt::of(&key.row.section()),
                Excerpt::of(&key.row.label()),
            )
        })?;
        row.cells[key.column()] = cell;
        Ok(())
    }

    /// Its cells that are not as in `other`.
    pub fn changes_from<'a>(&'a self, other: &'a Chart) -> impl Iterator<Item = (CellKey, Cell)> {
        self.cells()
            .filter(|&(key, cell)| other.cell(key) != Some(cell))
    }

    /// The cell for the hand that the player is to play, if there is one.
    pub fn key_for(&self, view: &View) -> Option<CellKey> {
        let key = CellKey::of(view)?;
        let keys = [key, key.row.of_two_cards().against(key.up)];
        keys.into_iter().find(|&key| self.cell(key).is_some())
    }

    /// The section, row and column of [`Chart::key_for`].
    pub fn locate(&self, view: &View) -> Option<(usize, usize, usize)> {
        let key = self.key_for(view)?;
        (0..).zip(&self.sections).find_map(|(place, section)| {
            let row = section.rows.iter().position(|row| row.key == key.row)?;
            Some((place, row, key.column()))
        })
    }
}
