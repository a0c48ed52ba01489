//! One decision, by each of the standards that a player may be learning.

use super::count::Count;
use super::indices::{IndexPlay, Indices};
use crate::chart::Chart;
use crate::chart::key::{CellKey, RowKey};
use crate::chart::playbook::{Playbook, Question};
use crate::exact::advice::{Advice, advise};
use arcade_rules::blackjack::{Move, View};

/// What counts as the right move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Standard {
    /// The basic-strategy chart.
    #[default]
    Chart,
    /// The chart, departed from as the count says.
    Indices,
    /// The best move for the exact cards that are left.
    Exact,
}

/// The right move by each [`Standard`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Standards {
    /// Each move's value for the exact cards.
    pub exact: Advice,
    /// The chart's move.
    pub chart: Move,
    /// The move with indices: the chart's, if none were given or the table cannot be counted.
    pub with_indices: Move,
    /// The hand's cell in the chart. Insurance has none.
    pub cell: Option<CellKey>,
    /// The [`Count::level`] that the indices went by.
    pub count: Option<i32>,
    /// The index play that chose the move, whether or not it departs from the chart.
    pub index_play: Option<IndexPlay>,
}

impl Standards {
    /// For the decision in front of the player, if there is one. `chart` is that of the view's rules.
    pub fn of(view: &View, chart: &Chart, indices: Option<&Indices>) -> Option<Standards> {
        let playbook = Playbook::new(&view.rules, chart);
        let by_chart = playbook.choose(view, 0)?;
        let mut standards = Standards {
            exact: advise(view)?,
            chart: by_chart,
            with_indices: by_chart,
            cell: chart.key_for(view),
            count: None,
            index_play: None,
        };
        if let Some(indices) = indices
            && let Some(count) = Count::by(indices.system, view)
        {
            let choice = playbook.with_indices(indices).choose(view, count.level())?;
            standards.with_indices = choice;
            standards.count = Some(count.level());
            standards.index_play = standards.deciding_play(view, indices);
        }
        Some(standards)
    }

    fn deciding_play(&self, view: &View, indices: &Indices) -> Option<IndexPlay> {
        let cell = self.cell?;
        let total = RowKey::of_total(cell.row.total(), cell.row.cards.into()).against(cell.up);
        let decisive = Question::between([self.with_indices, self.chart]);
        let departs = self.with_indices != self.chart;
        let plays = indices.plays.iter().copied().filter(|play| {
            let question = play.question();
            [cell, total].contains(&play.cell)
                && view.check(question.choice()).is_ok()
                && (question == decisive || (question < decisive && !departs && play.cell == cell))
        });
        plays.min_by_key(|play| (play.question(), play.cell != cell))
    }

    /// The right move by a standard.
    pub fn best(&self, standard: Standard) -> Move {
        match standard {
            Standard::Chart => self.chart,
            Standard::Indices => self.with_indices,
            Standard::Exact => self.exact.best(),
        }
    }

    /// How much less a move is worth than a standard's, for the exact cards, in initial bets.
    /// It is negative if the exact cards favour the move, and `None` if the move is not legal.
    pub fn cost(&self, standard: Standard, choice: Move) -> Option<f64> {
        Some(self.exact.cost(choice)? - self.exact.cost(self.best(standard))?)
    }
}
