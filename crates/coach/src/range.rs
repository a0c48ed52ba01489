//! What a seat may hold, given what it has done and the cards that the other has seen.

use crate::finals::final_strengths;
use crate::opponent::{Chances, Discards, OPTIONS, Opponent, option};
use crate::spot::history;
use crate::starts::{CardSet, STARTS};
use arcade_dealers::layout::STAY;
use arcade_rules::poker::{Action, Board, Round, Seat, Strength};
use std::ops::RangeInclusive;

/// Which hands the solution wagers with in a size rarer than this is an accident of its rounding.
const ODD_SIZE: f64 = 0.005;

pub struct Range {
    pub seen: CardSet,
    /// For each start, a bit for each of its hands that is possible.
    pub hands: Vec<u32>,
    /// For each start, the chance that it would have bet as the seat did before the draw.
    pub reach: Vec<f32>,
    /// How the seat chose its discards, and how many they were, once it has drawn.
    pub drew: Option<(Discards, u8)>,
    /// The chance of its least likely move. Zero if it did something that it was thought never to
    /// do, which then tells nothing.
    pub rarest_move: f64,
    /// Whether a wager of an odd size was read as any wager.
    pub is_blurred: bool,
}

impl Range {
    /// The range of `seat` at this board, but for its bets after the draw.
    pub fn of(opponent: &Opponent, seat: Seat, board: &Board, seen: CardSet) -> Range {
        let mut range = Range {
            seen,
            hands: STARTS
                .iter()
                .map(|start| start.hands_without(seen))
                .collect(),
            reach: vec![1.0; STARTS.len()],
            drew: None,
            rarest_move: 1.0,
            is_blurred: false,
        };
        for (board, action) in moves_of(seat, board, Round::BeforeDraw) {
            let before: Vec<f64> = range.weights().collect();
            if let Action::Draw(places) = action {
                range.drew = Some((opponent.discards(board), places.count()));
                let chance = range.weights().sum::<f64>() / before.iter().sum::<f64>();
                range.rarest_move = range.rarest_move.min(chance);
                if chance == 0.0 {
                    range.drew = Some((Discards::Weakest(places.count()), places.count()));
                }
            } else {
                let bets = opponent.bets(board);
                let mixes = STARTS.iter().map(|start| bets.of_start(start));
                let chances = range.read(opponent, action, &before, mixes);
                (range.reach.iter_mut().zip(chances)).for_each(|(reach, chance)| *reach *= chance);
            }
        }
        range
    }

    /// How likely each hand was to take a betting action, given each one's weight and mix. Empty if
    /// none would have.
    fn read<'a>(
        &mut self,
        opponent: &Opponent,
        action: Action,
        weights: &[f64],
        mixes: impl Iterator<Item = &'a Chances> + Clone,
    ) -> Vec<f32> {
        let taking = |options: RangeInclusive<usize>| {
            let chances: Vec<f32> = mixes
                .clone()
                .map(|mix| mix[options.clone()].iter().sum())
                .collect();
            let taken = chances
                .iter()
                .zip(weights)
                .map(|(&chance, weight)| f64::from(chance) * weight);
            (taken.sum::<f64>() / weights.iter().sum::<f64>(), chances)
        };
        let option = option(action);
        let (mut chance, mut chances) = taking(option..=option);
        if opponent.blurs_odd_sizes && option > STAY && chance < ODD_SIZE {
            (chance, chances) = taking(STAY + 1..=OPTIONS - 1);
            self.is_blurred = true;
        }
        self.rarest_move = self.rarest_move.min(chance);
        if chance > 0.0 { chances } else { Vec::new() }
    }

    /// For each start, its number of possible hands, times the chance of its moves so far.
    pub fn weights(&self) -> impl Iterator<Item = f64> {
        (0..STARTS.len()).map(|index| {
            let mut chance = self.reach[index];
            if let Some((discards, count)) = self.drew.as_ref().filter(|_| chance > 0.0) {
                let mut same = 0.0;
                discards.each(index, |places, chance| {
                    same += chance * f32::from(places.count() == *count)
                });
                chance *= same;
            }
            f64::from(chance) * f64::from(self.hands[index].count_ones())
        })
    }

    /// Once the seat has drawn: the same weights by final strength, after its later bets too.
    pub fn finals(&mut self, opponent: &Opponent, seat: Seat, board: &Board) -> Vec<f64> {
        let mut weights = final_strengths(self);
        for (board, action) in moves_of(seat, board, Round::AfterDraw) {
            let bets = opponent.bets(board);
            let mixes = (0..Strength::COUNT as u16).map(|strength| bets.at(strength));
            let chances = self.read(opponent, action, &weights, mixes);
            (weights.iter_mut().zip(chances))
                .for_each(|(weight, chance)| *weight *= f64::from(chance));
        }
        weights
    }
}

fn moves_of(
    seat: Seat,
    board: &Board,
    round: Round,
) -> impl Iterator<Item = (Board, Action)> + use<> {
    history(board).filter(move |(board, _)| board.to_act() == Some(seat) && board.round() == round)
}
