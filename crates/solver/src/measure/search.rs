//! The search for a best response, through the whole public game.

use super::choices::Choices;
use super::draws::{ByCount, best_discards, final_ranges};
use crate::deals::DEALS;
use crate::position::{after, after_drawing, bettor, dealt, fold_payoff, showdown};
use arcade_dealers::{Dealer, Mix};
use arcade_rules::poker::{Action, Board, Hand, Holding, Round, Seat, Strength, View};
use rayon::prelude::*;
use std::{collections::HashMap, sync::Mutex};

/// A *reach* is the chance that the opponent holds each hand and plays to a board. Hands are
/// starting hands before the draw, and strengths after it.
pub struct Search<'a> {
    seat: Seat,
    opponent: &'a (dyn Dealer + Sync),
    progress: &'a (dyn Fn() + Sync),
    choices: Mutex<HashMap<Board, Choices>>,
}

impl<'a> Search<'a> {
    /// What the response wins, and how.
    pub fn run(
        seat: Seat,
        opponent: &'a (dyn Dealer + Sync),
        progress: &'a (dyn Fn() + Sync),
    ) -> (f64, HashMap<Board, Choices>) {
        let choices = Mutex::default();
        let search = Search {
            seat,
            opponent,
            progress,
            choices,
        };
        let chances: Vec<f64> = DEALS.starts.iter().map(|start| start.chance).collect();
        let values = search.values(dealt(), &chances);
        let wins = values
            .iter()
            .zip(chances)
            .map(|(value, chance)| value * chance);
        (
            wins.sum(),
            search.choices.into_inner().expect("no thread panicked"),
        )
    }

    /// What each of the responder's hands wins from this board on, times the opponent's reach.
    fn values(&self, board: Board, reach: &[f64]) -> Vec<f64> {
        let mut values = vec![0.0; reach.len()];
        if board.round() == Round::AfterDraw && is_never(reach) {
            return values;
        }
        match (bettor(&board), fold_payoff(&board, self.seat)) {
            (Some(seat), _) if seat == self.seat => return self.best_bets(board, reach),
            (Some(_), _) => return self.opponent_bets(board, reach),
            (None, Some(payoff)) => values.fill(payoff * reach.iter().sum::<f64>()),
            (None, None) if board.round() == Round::AfterDraw => {
                showdown(board.staked(self.seat).as_dollars(), reach, &mut values);
            }
            (None, None) => {
                if !is_never(reach) {
                    values = self.draws(board, reach);
                }
                (self.progress)();
            }
        }
        values
    }

    fn best_bets(&self, board: Board, reach: &[f64]) -> Vec<f64> {
        let actions: Vec<Action> = board.legal_actions().collect();
        let options = actions
            .par_iter()
            .map(|&action| self.values(after(board, action), reach));
        let (mut best, mut chosen) = (vec![f64::MIN; reach.len()], vec![0; reach.len()]);
        for (option, values) in (0..).zip(options.collect::<Vec<_>>()) {
            for ((best, chosen), value) in best.iter_mut().zip(&mut chosen).zip(values) {
                if value > *best {
                    (*best, *chosen) = (value, option);
                }
            }
        }
        self.record(board, chosen);
        best
    }

    fn opponent_bets(&self, board: Board, reach: &[f64]) -> Vec<f64> {
        let actions: Vec<Action> = board.legal_actions().collect();
        let mut shares = vec![vec![0.0; reach.len()]; actions.len()];
        for (index, &reach) in reach.iter().enumerate().filter(|(_, reach)| **reach > 0.0) {
            let hand = match board.round() {
                Round::BeforeDraw => DEALS.starts[index].hand,
                Round::AfterDraw => DEALS.examples[index],
            };
            for (action, chance) in self.ask(board, hand).iter() {
                let option = actions.iter().position(|&legal| legal == action);
                shares[option.expect("the opponent's action is legal")][index] = reach * chance;
            }
        }
        let branches = actions.par_iter().zip(&shares);
        let parts = branches.map(|(&action, share)| self.values(after(board, action), share));
        sum(parts.collect::<Vec<_>>(), reach.len())
    }

    fn draws(&self, board: Board, reach: &[f64]) -> Vec<f64> {
        let opponent_draws = |board| final_ranges(reach, |hand| self.ask(board, hand));
        if self.seat == Seat::Player {
            return self.best_draws(board, |drawn| {
                let ranges = opponent_draws(drawn).into_iter().enumerate();
                let parts =
                    ranges.map(|(count, range)| self.values(after_drawing(drawn, count), &range));
                sum(parts, Strength::COUNT)
            });
        }
        let ranges = opponent_draws(board).into_iter().enumerate();
        let parts = ranges
            .filter(|(_, range)| !is_never(range))
            .map(|(count, range)| {
                self.best_draws(after_drawing(board, count), |drawn| {
                    self.values(drawn, &range)
                })
            });
        sum(parts, reach.len())
    }

    /// `final_values` gives the value of each strength at the board after the responder's draw.
    fn best_draws(&self, board: Board, final_values: impl Fn(Board) -> Vec<f64>) -> Vec<f64> {
        let by_count: ByCount<_> =
            std::array::from_fn(|count| final_values(after_drawing(board, count)));
        let (values, chosen) = best_discards(&by_count);
        self.record(board, chosen);
        values
    }

    fn ask(&self, board: Board, hand: Hand) -> Mix {
        let mix = self.opponent.mix(&View {
            seat: self.seat.other(),
            board,
            holding: Some(Holding::new(hand)),
        });
        assert!(!mix.is_empty(), "the opponent acts on its turn");
        mix
    }

    /// `chosen` counts among the board's legal actions.
    fn record(&self, board: Board, chosen: Vec<u8>) {
        let choices = Choices::new(board.legal_actions().collect(), chosen.into_iter());
        (self.choices.lock().expect("no thread panicked")).insert(board, choices);
    }
}

fn is_never(reach: &[f64]) -> bool {
    reach.iter().all(|&chance| chance == 0.0)
}

fn sum(parts: impl IntoIterator<Item = Vec<f64>>, hands: usize) -> Vec<f64> {
    let mut sums = vec![0.0; hands];
    for part in parts {
        sums.iter_mut()
            .zip(part)
            .for_each(|(sum, value)| *sum += value);
    }
    sums
}
