//! All that follows the first round: both draws, and the second round.

use super::betting::{betting_tree, settle, show_bands};
use super::groups::Groups;
use crate::cfr::{Decision, Pass, Tree};
use crate::position::after_drawing;
use arcade_dealers::layout::PLAN_COUNT;
use arcade_rules::poker::{Board, Seat};
use rayon::prelude::*;

/// The ways in which the first round can be called.
pub const LINES: usize = 36;
/// A seat draws none to five cards.
const COUNTS: usize = 6;
/// The value of a plan that does not apply: worse than any real loss.
const FORBIDDEN: f32 = -1000.0;

/// A number for each line. The chances of a draw are the same in every line, so working on all
/// lines at once reads them once, and fills the vector registers.
pub type ByLine = [f32; LINES];

pub fn put_line(table: &mut [ByLine], line: usize, values: &[f32]) {
    for (row, &value) in table.iter_mut().zip(values) {
        row[line] = value;
    }
}

pub fn take_line(table: &[ByLine], line: usize, values: &mut [f32]) {
    for (row, value) in table.iter().zip(values) {
        *value = row[line];
    }
}

#[derive(Clone)]
pub struct Draws {
    pub lines: [Board; LINES],
    /// Its hands are each group in each line.
    pub player: Decision,
    /// The same, by the number of cards that the player drew.
    pub dealer: Vec<Decision>,
    /// By the player's count, the dealer's count, and the line.
    pub second_rounds: Vec<Vec<Vec<Tree<Board>>>>,
}

impl Draws {
    pub fn new(lines: [Board; LINES], groups: &Groups) -> Draws {
        let count = groups.keys.len();
        let allowed =
            |plan: usize, hand: usize| groups.draws[plan * count + hand / LINES].is_some();
        let draw = || Decision::new(PLAN_COUNT, count * LINES, allowed);
        let rounds = |player, dealer| {
            let boards = lines.map(|line| after_drawing(after_drawing(line, player), dealer));
            boards
                .map(|board| betting_tree(board, groups.bands.len()))
                .into()
        };
        let after_player = |player| (0..COUNTS).map(|dealer| rounds(player, dealer)).collect();
        Draws {
            lines,
            player: draw(),
            dealer: (0..COUNTS).map(|_| draw()).collect(),
            second_rounds: (0..COUNTS).map(after_player).collect(),
        }
    }

    /// The value of each of the seat's groups, given the opponent's reach.
    pub fn walk(&mut self, pass: Pass, reach: &[ByLine], groups: &Groups) -> Vec<ByLine> {
        let bands = groups.bands.len();
        let by_player_count = self.dealer.par_iter_mut().zip(&mut self.second_rounds);
        if pass.seat == Seat::Player {
            let final_values = by_player_count.flat_map_iter(|(dealer, rounds)| {
                let ranges = final_ranges(dealer, pass, reach, groups);
                let rounds = rounds.par_iter_mut().zip(ranges.par_chunks(bands));
                sum(rounds
                    .map(|(trees, range)| walk_rounds(trees, pass, range))
                    .collect())
            });
            let final_values: Vec<ByLine> = final_values.collect();
            return choose_draws(&mut self.player, pass, &final_values, groups);
        }
        let ranges = final_ranges(&mut self.player, pass, reach, groups);
        let parts =
            by_player_count
                .zip(ranges.par_chunks(bands))
                .map(|((dealer, rounds), range)| {
                    let rounds = rounds
                        .par_iter_mut()
                        .flat_map_iter(|trees| walk_rounds(trees, pass, range));
                    choose_draws(dealer, pass, &rounds.collect::<Vec<_>>(), groups)
                });
        sum(parts.collect())
    }
}

/// In order, so that the threads cannot change the rounding.
fn sum(parts: Vec<Vec<ByLine>>) -> Vec<ByLine> {
    let add = |mut sums: Vec<ByLine>, part: Vec<ByLine>| {
        sums.iter_mut()
            .zip(&part)
            .for_each(|(sum, row)| add_scaled(sum, 1.0, row));
        sums
    };
    parts.into_iter().reduce(add).unwrap_or_default()
}

#[inline]
fn add_scaled(sum: &mut ByLine, scale: f32, row: &ByLine) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += scale * value;
    }
}

/// The value of each band in one second round of each line.
fn walk_rounds(trees: &mut [Tree<Board>], pass: Pass, ranges: &[ByLine]) -> Vec<ByLine> {
    let bands = ranges.len();
    let (mut range, mut values) = (vec![0.0; bands], vec![0.0; bands]);
    let mut scratch = trees[0].scratch(bands);
    let mut table = vec![[0.0; LINES]; bands];
    for (line, tree) in trees.iter_mut().enumerate() {
        take_line(ranges, line, &mut range);
        tree.walk(
            pass,
            &range,
            &mut values,
            &mut scratch,
            &mut settle(pass, show_bands),
        );
        put_line(&mut table, line, &values);
    }
    table
}

/// The opponent draws: the chance that it takes each count and ends in each band.
fn final_ranges(
    decision: &mut Decision,
    pass: Pass,
    reach: &[ByLine],
    groups: &Groups,
) -> Vec<ByLine> {
    let mut shares = vec![[0.0; LINES]; groups.draws.len()];
    let reach = reach.as_flattened();
    decision.divide(
        pass.mode,
        reach,
        shares.as_flattened_mut(),
        &mut reach.to_vec(),
    );
    let mut ranges = vec![[0.0; LINES]; COUNTS * groups.bands.len()];
    for (draw, share) in groups.draws.iter().zip(shares) {
        if let Some(draw) = draw.as_ref().filter(|_| share != [0.0; LINES]) {
            let range = &mut ranges[draw.count * groups.bands.len()..];
            for &(band, chance) in &draw.outcomes {
                add_scaled(&mut range[band as usize], chance, &share);
            }
        }
    }
    ranges
}

/// The seat draws: the value of each group, given that of each count and band.
fn choose_draws(
    decision: &mut Decision,
    pass: Pass,
    final_values: &[ByLine],
    groups: &Groups,
) -> Vec<ByLine> {
    let options = groups.draws.iter().map(|draw| {
        let Some(draw) = draw else {
            return [FORBIDDEN; LINES];
        };
        let by_band = &final_values[draw.count * groups.bands.len()..];
        let mut mean = [0.0; LINES];
        for &(band, chance) in &draw.outcomes {
            add_scaled(&mut mean, chance, &by_band[band as usize]);
        }
        mean
    });
    let options: Vec<ByLine> = options.collect();
    let mut values = vec![[0.0; LINES]; groups.keys.len()];
    let mut spare = values.as_flattened().to_vec();
    decision.choose(
        pass.mode,
        options.as_flattened(),
        values.as_flattened_mut(),
        &mut spare,
    );
    values
}
