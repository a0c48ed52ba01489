//! The basic-strategy chart.

pub mod habit;
pub mod key;
mod maxim;
pub mod playbook;
pub mod reading;

use crate::composition::KINDS;
use arcade_rules::Excerpt;
use arcade_rules::blackjack::{Move, View};
use key::{CellKey, HandKind, RowKey};
use reading::moves::Written;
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
    /// The chart has no such cell.
    #[error("this table's chart has no cell for {0}")]
    NoCell(CellKey),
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
        match Written::read(text.trim(), true) {
            Some(Written::Whole(cell)) => Ok(cell),
            Some(Written::Bare(best)) => Ok(Cell::new(best, Move::Hit)),
            _ => Err(ChartError::Move(Excerpt::of(text))),
        }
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
    /// In the order of [`UP_CARDS`]. `None` where the shoe has too few cards for the hand and the
    /// up card, as one deck has for four 2s against a 2.
    pub cells: [Option<Cell>; KINDS],
    /// Which hands it is for.
    pub key: RowKey,
}

impl Row {
    /// Its cells as text, with `-` for one that cannot occur.
    pub fn letters(&self) -> [String; KINDS] {
        (self.cells).map(|cell| cell.map_or("-".into(), |cell| cell.to_string()))
    }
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
    pub(crate) fn of_rows(rows: impl Iterator<Item = (RowKey, [Option<Cell>; KINDS])>) -> Chart {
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
        let cells = self.rows().flat_map(|row| row.key.cells().zip(row.cells));
        cells.filter_map(|(key, cell)| Some((key, cell?)))
    }

    /// The cell with this key, if the chart has it.
    pub fn cell(&self, key: CellKey) -> Option<Cell> {
        let row = self.rows().find(|row| row.key == key.row)?;
        row.cells[key.column()]
    }

    /// The chart for a spreadsheet, headings first, as [`Reading`](reading::Reading) reads it.
    pub fn sheet(&self) -> Vec<Vec<String>> {
        let line = |labels: [String; 2], cells: [String; KINDS]| [&labels[..], &cells].concat();
        let headings = line(
            ["section", "hand"].map(Into::into),
            UP_CARDS.map(Into::into),
        );
        let row = |row: &Row| line([row.key.section(), row.key.label()], row.letters());
        [headings].into_iter().chain(self.rows().map(row)).collect()
    }

    /// Changes one cell.
    pub fn set(&mut self, key: CellKey, cell: Cell) -> Result<(), ChartError> {
        if cell.fallback == Move::Split && key.row.kind != HandKind::Pair {
            return Err(ChartError::NotAPair);
        }
        let mut rows = self.sections.iter_mut().flat_map(|it| &mut it.rows);
        let row = rows.find(|row| row.key == key.row);
        let place = row.and_then(|row| row.cells[key.column()].as_mut());
        *place.ok_or(ChartError::NoCell(key))? = cell;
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
}
