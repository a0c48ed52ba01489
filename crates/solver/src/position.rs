//! Walking the public game, as the rules crate defines it.

use arcade_rules::poker::{Action, Board, Event, Places, Seat, Step};
use std::ops::{AddAssign, Mul, Sub};

/// The board after the deal, with stacks deep enough for every bet.
pub fn dealt() -> Board {
    let mut board = Board::default();
    board.apply(Event::Anted);
    board.apply(Event::Dealt);
    board
}

pub fn after(mut board: Board, action: Action) -> Board {
    board.apply(board.announce(action).expect("the action is legal"));
    board
}

pub fn after_drawing(board: Board, count: usize) -> Board {
    after(board, Action::Draw((0..count).collect::<Places>()))
}

/// Who is to bet, call or fold; `None` once the round's betting is over.
pub fn bettor(board: &Board) -> Option<Seat> {
    board
        .to_act()
        .filter(|_| !matches!(board.step(), Step::Draw(_)))
}

/// What a seat wins, in dollars, if the hand ended in a fold.
pub fn fold_payoff(board: &Board, seat: Seat) -> Option<f64> {
    match board.betting(board.round()).events().last()? {
        Event::Folded(folder) if folder == seat => Some(-board.staked(seat).as_dollars()),
        Event::Folded(folder) => Some(board.staked(folder).as_dollars()),
        _ => None,
    }
}

/// The value of each hand, weakest first, when the winner takes `stake` from the loser.
pub fn showdown<T>(stake: T, reach: &[T], values: &mut [T])
where
    T: Copy + Default + AddAssign + Mul<Output = T> + Sub<Output = T>,
{
    let mut weaker = T::default();
    for (value, &chance) in values.iter_mut().zip(reach) {
        *value = weaker;
        weaker += chance;
    }
    let total = weaker;
    for (value, &chance) in values.iter_mut().zip(reach) {
        let stronger = total - *value - chance;
        *value = stake * (*value - stronger);
    }
}
