//! The rounds of betting.

use crate::cfr::{Pass, Tree};
use crate::position::{after, bettor, fold_payoff, showdown};
use arcade_rules::Chips;
use arcade_rules::poker::{Action, Board};

/// A round of betting, without the folds that a free check dominates.
pub fn betting_tree(board: Board, hands: usize) -> Tree<Board> {
    Tree::grow(board, hands, &|board| {
        let seat = bettor(board)?;
        let fold = (board.to_call() > Chips::ZERO).then_some(Action::Fold);
        let others = board
            .legal_actions()
            .filter(|&action| action != Action::Fold);
        let next = others.chain(fold).map(|action| after(*board, action));
        Some((seat, next.collect()))
    })
}

/// The sum of a range's chances.
fn total(reach: &[f32]) -> f32 {
    // Eight running sums, which the compiler can keep in vector registers.
    let (blocks, rest) = reach.as_chunks::<8>();
    let add =
        |sums: [f32; 8], block: &[f32; 8]| std::array::from_fn(|lane| sums[lane] + block[lane]);
    blocks.iter().fold([0.0; 8], add).iter().chain(rest).sum()
}

/// The value of each hand at the end of a round. `called` supplies it unless someone folded.
pub fn settle(
    pass: Pass,
    mut called: impl FnMut(&Board, &[f32], &mut [f32]),
) -> impl FnMut(&Board, &[f32], &mut [f32]) {
    move |board, reach, values| match fold_payoff(board, pass.seat) {
        Some(payoff) => values.fill(payoff as f32 * total(reach)),
        None => called(board, reach, values),
    }
}

/// The value of each band when the second round is called.
pub fn show_bands(board: &Board, reach: &[f32], values: &mut [f32]) {
    showdown(board.pot().as_dollars() as f32 / 2.0, reach, values);
}
