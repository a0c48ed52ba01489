//! The dealer for beginners.

use crate::mix::{give_up, wager};
use crate::reading::Reading;
use crate::{Dealer, Mix};
use arcade_rules::poker::{Action, Category, Round, Step, View};
use arcade_rules::{Chips, Rank};

/// A loose and readable player. It calls too much, chases any draw, never bluffs, and bets more
/// the better its hand is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Easy;

impl Dealer for Easy {
    fn mix(&self, view: &View) -> Mix {
        let Some(hand) = view.hand().filter(|_| view.is_to_act()) else {
            return Mix::EMPTY;
        };
        let (board, reading) = (&view.board, Reading::of(hand));
        if let Step::Draw(_) = board.step() {
            let keep = match (reading.category, reading.suited(4), reading.straight_draw()) {
                (Category::HighCard, None, Some(chase)) => chase.keep,
                _ => reading.standard_keep(),
            };
            return Mix::only(Action::Draw(keep.others()));
        }
        let (stay, leave) = (wager(board, 0), give_up(board));
        let cheap = board.to_call() <= Chips::dollars(20);
        match (reading.category, board.round()) {
            (Category::HighCard, Round::BeforeDraw) if cheap => Mix::only(stay),
            (Category::HighCard, Round::BeforeDraw) => Mix::from_iter([(stay, 2), (leave, 1)]),
            (Category::HighCard, _) if reading.ranks[0] == Rank::Ace && cheap => Mix::only(stay),
            (Category::HighCard, _) => Mix::only(leave),
            (Category::Pair, _) if reading.ranks[0] < Rank::Jack => Mix::only(stay),
            (Category::Pair, _) if board.to_call() > Chips::ZERO => Mix::only(stay),
            (category, _) => Mix::only(wager(board, (category as u8).min(5))),
        }
    }
}
