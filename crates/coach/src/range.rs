//! What a seat may hold, given what it has done and the cards that the other has seen.

use crate::finals::final_strengths;
use crate::opponent::{Discards, Opponent, option};
use crate::spot::history;
use crate::starts::{CardSet, STARTS};
use arcade_rules::poker::{Action, Board, Round, Seat};

pub struct Range {
    pub seen: CardSet,
    /// For each start, a bit for each of its hands that is possible.
    pub hands: Vec<u32>,
    /// For each start, the chance that it would have bet as the seat did before the draw.
    pub reach: Vec<f32>,
    /// How the seat chose its discards, and how many they were, once it has drawn.
    pub drew: Option<(Discards, u8)>,
    /// Whether the seat did something that it was thought never to do, which then tells nothing.
    pub is_surprise: bool,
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
            is_surprise: false,
        };
        for (board, action) in moves_of(seat, board, Round::BeforeDraw) {
            match action {
                Action::Draw(places) => range.draws(opponent.discards(board), places.count()),
                _ => {
                    let bets = opponent.bets(board);
                    let chances = STARTS
                        .iter()
                        .map(|start| bets.of_start(start)[option(action)]);
                    let reach = chances
                        .zip(&range.reach)
                        .map(|(chance, reach)| chance * reach);
                    let reach = reach.collect();
                    let before = std::mem::replace(&mut range.reach, reach);
                    if range.is_empty() {
                        (range.reach, range.is_surprise) = (before, true);
                    }
                }
            }
        }
        range
    }

    fn draws(&mut self, discards: Discards, count: u8) {
        self.drew = Some((discards, count));
        if self.is_empty() {
            (self.drew, self.is_surprise) = (Some((Discards::Weakest(count), count)), true);
        }
    }

    fn is_empty(&self) -> bool {
        self.weights().all(|weight| weight == 0.0)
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
            let narrow = |(strength, weight)| weight * f64::from(bets.at(strength)[option(action)]);
            let narrowed: Vec<f64> = (0..).zip(weights.iter().copied()).map(narrow).collect();
            match narrowed.iter().any(|&weight| weight > 0.0) {
                true => weights = narrowed,
                false => self.is_surprise = true,
            }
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
