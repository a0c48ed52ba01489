//! Solving again within what a small file can hold.

use super::draws::LINES;
use super::entries::{Entry, betting_options, entries};
use super::groups::Groups;
use super::precision::{Precision, left_out};
use super::runs::{Run, rounded};
use super::{Solver, writer};
use crate::ValueBounds;
use crate::cfr::{Decision, Mode, Pass, Tree};
use crate::position::after_drawing;
use arcade_dealers::layout::{PLAN_COUNT, planned_discards};
use arcade_rules::poker::{Board, BySeat, Round, Seat, Step};
use rayon::prelude::*;
use std::{collections::HashMap, iter};

/// A solution cut down to runs of hands that play alike, which is how it is stored.
///
/// Cutting unbalances a seat's bluffs and calls. Further iterations mend that: the seat's discards
/// and runs stay as they are, while it learns the best mix for each run against an opponent who is
/// as free as before.
pub struct Polisher {
    /// For each seat, a copy of the solution in which that seat is cut down.
    solvers: BySeat<Solver>,
    runs: HashMap<Board, Vec<Run>>,
    iterations: u32,
}

/// The weights that polishing finds are stored almost exactly.
const LAST_CUT: Precision = Precision {
    slack: 2e-7,
    rounding: 1.0,
};

/// These fill the 600 KB that the gzipped file may take. The dealer's seat, which most people
/// play against, gets the larger share.
fn first_cut(board: &Board) -> Precision {
    let (slack, rounding) = match (board.to_act(), board.step(), board.round()) {
        (Some(Seat::Player), Step::Draw(_), _) => (2e-6, 0.2),
        (Some(Seat::Player), _, Round::BeforeDraw) => (4e-6, 0.1),
        (Some(Seat::Player), _, Round::AfterDraw) => (1e-5, 0.15),
        (_, Step::Draw(_), _) => (3e-7, 0.2),
        (.., Round::BeforeDraw) => (5e-7, 0.1),
        (.., Round::AfterDraw) => (1e-6, 0.15),
    };
    Precision { slack, rounding }
}

impl Polisher {
    pub(super) fn new(solver: Solver) -> Polisher {
        let cut = |entry: &Entry| (entry.board, first_cut(&entry.board).runs(entry));
        let runs: HashMap<Board, Vec<Run>> = entries(&solver).par_iter().map(cut).collect();
        let mut solvers = BySeat {
            player: solver.clone(),
            dealer: solver,
        };
        for seat in Seat::BOTH {
            hold_to_runs(&mut solvers[seat], seat, &runs);
        }
        Polisher {
            solvers,
            runs,
            iterations: 0,
        }
    }

    /// Improves each seat's mixes once.
    pub fn iterate(&mut self) {
        self.iterations += 1;
        let time = self.iterations as f32;
        let mode = Mode::Learn {
            kept: 1.0,
            weight: time * time,
        };
        for polished in Seat::BOTH {
            for seat in [polished.other(), polished] {
                self.solvers[polished].walk(Pass { seat, mode });
            }
        }
    }

    /// The file for [`Solved`](arcade_dealers::Solved), which also records `value`.
    /// It needs at least one iteration.
    pub fn strategy_file(&self, value: ValueBounds) -> Vec<u8> {
        let solvers = BySeat::from_fn(|seat| &self.solvers[seat]);
        writer::write(solvers, value, |entry| {
            let (runs, rows) = (&self.runs[&entry.board], entry.rows());
            left_out(&rows).unwrap_or_else(|| match entry.board.step() {
                Step::Draw(_) => runs.clone(),
                _ => {
                    let lengths = runs.iter().map(|run| run.length);
                    rounded(&rows, lengths, LAST_CUT.tolerance(entry))
                }
            })
        })
    }
}

fn hold_to_runs(solver: &mut Solver, seat: Seat, runs: &HashMap<Board, Vec<Run>>) {
    let draws = &mut solver.draws;
    let second_rounds = draws.second_rounds.iter_mut().flatten().flatten();
    for tree in second_rounds.chain([&mut solver.first_round]) {
        tie_bets(tree, seat, runs);
    }
    let dealers = draws.dealer.iter_mut().enumerate();
    let dealers =
        dealers.map(|(count, it)| (it, draws.lines.map(|line| after_drawing(line, count))));
    for (decision, boards) in dealers.chain([(&mut draws.player, draws.lines)]) {
        if boards[0].to_act() == Some(seat) {
            fix_discards(
                decision,
                boards.map(|board| &runs[&board][..]),
                &solver.groups,
            );
        }
        decision.restart_average();
    }
}

fn tie_bets(tree: &mut Tree<Board>, tied: Seat, runs: &HashMap<Board, Vec<Run>>) {
    let options = betting_options(tree);
    let Some((seat, decision)) = &mut tree.turn else {
        return;
    };
    if *seat == tied {
        let mix = |run: &Run| {
            options
                .iter()
                .map(|&option| run.weights[option].into())
                .collect()
        };
        decision.tie(
            runs[&tree.position]
                .iter()
                .map(|run| (run.length, mix(run))),
        );
    }
    decision.restart_average();
    tree.children
        .iter_mut()
        .for_each(|child| tie_bets(child, tied, runs));
}

/// A run can give a group a plan that does not apply to it, which is skipped, or one that repeats
/// another, which counts as that one.
fn fix_discards(decision: &mut Decision, by_line: [&[Run]; LINES], groups: &Groups) {
    let count = groups.keys.len();
    let stand_ins = |group: usize| -> [Option<usize>; PLAN_COUNT] {
        let discards: [_; PLAN_COUNT] =
            std::array::from_fn(|plan| planned_discards(groups.examples[group], plan));
        let applies = |plan: usize| groups.draws[plan * count + group].is_some();
        discards
            .map(|wanted| (0..PLAN_COUNT).find(|&plan| applies(plan) && discards[plan] == wanted))
    };
    let stand_ins: Vec<_> = (0..count).map(stand_ins).collect();
    for (line, runs) in by_line.into_iter().enumerate() {
        let by_group = runs
            .iter()
            .flat_map(|run| iter::repeat_n(run.weights, run.length));
        for (group, weights) in by_group.enumerate() {
            let mut mix = [0.0; PLAN_COUNT];
            for (plan, weight) in stand_ins[group].into_iter().zip(weights) {
                if let Some(plan) = plan {
                    mix[plan] += f32::from(weight);
                }
            }
            if mix != [0.0; PLAN_COUNT] {
                decision.set_mix(group * LINES + line, &mix);
            }
        }
    }
    decision.freeze();
}
