//! Finding a strategy for both seats.

mod betting;
mod draws;
mod entries;
mod groups;
#[cfg(test)]
mod one_deck;
mod polish;
mod precision;
mod runs;
mod writer;

pub use polish::Polisher;

use crate::cfr::{Mode, Pass, Tree};
use crate::position::dealt;
use crate::{ValueBounds, value_bounds};
use arcade_dealers::Solved;
use arcade_rules::poker::{Board, BySeat, Seat};
use betting::{betting_tree, settle};
use draws::{Draws, LINES, put_line, take_line};
use groups::Groups;
use precision::{Precision, left_out};

/// Exact enough to cost next to nothing.
const FINE: Precision = Precision {
    slack: 2e-7,
    rounding: 0.05,
};

/// Five Card Draw with deep stacks, part-way solved. It works on rayon's threads, and finds the
/// same strategy on any number of them.
#[derive(Clone)]
pub struct Solver {
    groups: Groups,
    first_round: Tree<Board>,
    draws: Draws,
    iterations: u32,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl Solver {
    /// Groups the hands and enumerates the draws, which takes a few seconds.
    pub fn new() -> Solver {
        let groups = Groups::new();
        let first_round = betting_tree(dealt(), groups.keys.len());
        let ends = first_round
            .nodes()
            .into_iter()
            .filter(|node| node.turn.is_none());
        let called = ends
            .map(|node| node.position)
            .filter(|board| board.to_act().is_some());
        let lines = called
            .collect::<Vec<_>>()
            .try_into()
            .expect("six bets, each with six answers");
        Solver {
            draws: Draws::new(lines, &groups),
            groups,
            first_round,
            iterations: 0,
        }
    }

    /// Improves each seat's strategy once.
    pub fn iterate(&mut self) {
        self.iterations += 1;
        for seat in Seat::BOTH {
            let mode = Mode::learn(self.iterations);
            self.walk(Pass { seat, mode });
        }
    }

    /// What best responses win against the strategy so far, if they see only the solver's groups.
    /// It is quick, and shows convergence; [`Solver::value_bounds`] is the real test.
    pub fn grouped_bounds(&mut self) -> ValueBounds {
        let mode = Mode::Respond;
        let [player, dealer] = Seat::BOTH.map(|seat| self.walk(Pass { seat, mode }));
        ValueBounds {
            low: -dealer,
            high: player,
        }
    }

    /// Brackets the game's value with [`value_bounds`] of the strategy so far, hardly rounded.
    pub fn value_bounds(&self, progress: impl Fn() + Sync) -> ValueBounds {
        let unknown = ValueBounds {
            low: f64::MIN,
            high: f64::MAX,
        };
        let file = writer::write(BySeat::from_fn(|_| self), unknown, |entry| {
            left_out(&entry.rows()).unwrap_or_else(|| FINE.runs(entry))
        });
        value_bounds(
            &Solved::from_bytes(&file).expect("it was just written"),
            progress,
        )
    }

    /// Cuts the strategy down to size, for polishing and storing.
    pub fn cut(self) -> Polisher {
        Polisher::new(self)
    }

    /// What the seat wins, in dollars a hand.
    fn walk(&mut self, pass: Pass) -> f64 {
        let groups = &self.groups;
        let lines = self.draws.lines;
        let line_of = |board: &Board| lines.iter().position(|line| line == board);
        let mut reaches = vec![[0.0; LINES]; groups.keys.len()];
        self.first_round
            .ends(pass, &groups.chances, &mut |board, reach| {
                if let Some(line) = line_of(board) {
                    put_line(&mut reaches, line, reach);
                }
            });
        let line_values = self.draws.walk(pass, &reaches, groups);
        let mut end = settle(pass, |board, _, values| {
            take_line(
                &line_values,
                line_of(board).expect("a call leads to the draw"),
                values,
            );
        });
        let mut values = vec![0.0; groups.keys.len()];
        let mut scratch = self.first_round.scratch(values.len());
        (self.first_round).walk(pass, &groups.chances, &mut values, &mut scratch, &mut end);
        let weighted = values.iter().zip(&groups.chances);
        weighted
            .map(|(&value, &chance)| f64::from(value * chance))
            .sum()
    }
}
