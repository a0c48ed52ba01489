//! The solver's decisions, as the strategy file lists them.

use super::runs::{ByOption, Row};
use super::{Solver, draws::LINES};
use crate::cfr::{Decision, Tree};
use crate::position::after_drawing;
use arcade_dealers::layout::{Address, FOLD, PLAN_COUNT, STAY, steps};
use arcade_rules::poker::{Board, Event};
use std::{iter::StepBy, ops::Range};

/// Below this reach, an average strategy is only the trace of the first iterations.
pub const NEVER: f64 = 1e-9;

pub struct Entry<'a> {
    pub board: Board,
    decision: &'a Decision,
    /// Where its hands are in each row of the decision.
    columns: StepBy<Range<usize>>,
    /// Which of the file's options each row is.
    options: Vec<usize>,
    /// The chance that the opponent comes here.
    pub visits: f64,
    /// The sum of the iterations' weights.
    total_weight: f64,
}

/// In the order of the file.
pub fn entries(solver: &Solver) -> Vec<Entry<'_>> {
    let (first_round, draws) = (&solver.first_round, &solver.draws);
    let mut list = List {
        entries: Vec::new(),
        total_weight: arrivals(first_round),
    };
    list.add_round(first_round);
    for (line, &board) in draws.lines.iter().enumerate() {
        let columns = (line..solver.groups.keys.len() * LINES).step_by(LINES);
        let plans = || (0..PLAN_COUNT).collect();
        let answers = draws.second_rounds[0]
            .iter()
            .map(|trees| &trees[line].children[0]);
        list.add(
            board,
            &draws.player,
            columns.clone(),
            plans(),
            answers.map(arrivals).sum(),
        );
        for (count, rounds) in draws.second_rounds.iter().enumerate() {
            let (board, visits) = (after_drawing(board, count), arrivals(&rounds[0][line]));
            list.add(
                board,
                &draws.dealer[count],
                columns.clone(),
                plans(),
                visits,
            );
            rounds.iter().for_each(|trees| list.add_round(&trees[line]));
        }
    }
    list.entries.sort_by_key(|entry| Address::of(&entry.board));
    list.entries
}

/// Which of the file's options each of a betting decision's is.
pub fn betting_options(tree: &Tree<Board>) -> Vec<usize> {
    let option = |child: &Tree<Board>| match child.position.moves().last() {
        Some(Event::Folded(_)) => FOLD,
        Some(Event::Bet(amount) | Event::Raised(amount)) => STAY + steps(Some(amount)),
        _ => STAY,
    };
    tree.children.iter().map(option).collect()
}

fn sum(cells: &[f32]) -> f64 {
    cells.iter().copied().map(f64::from).sum()
}

/// How much the seat that acts at the root of a tree comes to it.
fn arrivals(tree: &Tree<Board>) -> f64 {
    tree.turn
        .as_ref()
        .map_or(0.0, |(_, decision)| sum(&decision.played))
}

struct List<'a> {
    entries: Vec<Entry<'a>>,
    total_weight: f64,
}

impl<'a> List<'a> {
    fn add(
        &mut self,
        board: Board,
        decision: &'a Decision,
        columns: StepBy<Range<usize>>,
        options: Vec<usize>,
        visits: f64,
    ) {
        let total_weight = self.total_weight.max(f64::MIN_POSITIVE);
        self.entries.push(Entry {
            board,
            decision,
            columns,
            options,
            visits: visits / total_weight,
            total_weight,
        });
    }

    fn add_round(&mut self, tree: &'a Tree<Board>) {
        self.add_bets(tree, arrivals(&tree.children[0]));
    }

    fn add_bets(&mut self, tree: &'a Tree<Board>, visits: f64) {
        let Some((_, decision)) = &tree.turn else {
            return;
        };
        let hands = decision.cells() / tree.children.len();
        self.add(
            tree.position,
            decision,
            (0..hands).step_by(1),
            betting_options(tree),
            visits,
        );
        for (child, row) in tree.children.iter().zip(decision.played.chunks(hands)) {
            self.add_bets(child, sum(row));
        }
    }
}

impl Entry<'_> {
    /// The average strategy; or, for a hand that it never brings here, the latest one, which has
    /// been learning what to do with that hand all the same.
    pub fn rows(&self) -> Vec<Row> {
        let hands = self.decision.cells() / self.options.len();
        let column = |table: &[f32], hand: usize| {
            let mut cells = ByOption::default();
            for (row, &option) in self.options.iter().enumerate() {
                cells[option] = f64::from(table[row * hands + hand].max(0.0));
            }
            (cells.iter().sum::<f64>(), cells)
        };
        let row = |hand| {
            let (played, average) = column(&self.decision.played, hand);
            let (regret, latest) = column(&self.decision.regrets, hand);
            let reach = played / self.total_weight;
            let mix = if reach > NEVER {
                average.map(|cell| cell / played)
            } else if regret > 0.0 {
                latest.map(|cell| cell / regret)
            } else {
                std::array::from_fn(|option| f64::from(option == self.options[0]))
            };
            Row {
                reach: reach + NEVER,
                mix,
            }
        };
        self.columns.clone().map(row).collect()
    }
}
