//! A round of betting.

use super::{Decision, Pass};
use arcade_rules::poker::Seat;

/// A public position and all that can follow it.
#[derive(Clone)]
pub struct Tree<Position> {
    pub position: Position,
    /// `None` where the round is over.
    pub turn: Option<(Seat, Decision)>,
    pub children: Vec<Tree<Position>>,
}

impl<Position> Tree<Position> {
    /// `moves` says who acts at a position and where each option leads.
    pub fn grow(
        position: Position,
        hands: usize,
        moves: &impl Fn(&Position) -> Option<(Seat, Vec<Position>)>,
    ) -> Tree<Position> {
        let (seat, next) = moves(&position).unzip();
        let grow = |next| Tree::grow(next, hands, moves);
        let children: Vec<_> = next.into_iter().flatten().map(grow).collect();
        let decision = |seat| (seat, Decision::new(children.len(), hands, |_, _| true));
        Tree {
            position,
            turn: seat.map(decision),
            children,
        }
    }

    /// Every position, parents first.
    pub fn nodes(&self) -> Vec<&Tree<Position>> {
        let below = self.children.iter().flat_map(Tree::nodes);
        std::iter::once(self).chain(below).collect()
    }

    /// Room enough for [`Tree::walk`].
    pub fn scratch(&self, hands: usize) -> Vec<f32> {
        fn rows<Position>(tree: &Tree<Position>) -> usize {
            tree.children.len() + 1 + tree.children.iter().map(rows).max().unwrap_or(0)
        }
        vec![0.0; rows(self) * hands]
    }

    /// Finds the `values` of the seat's hands, given the chance that the opponent holds each hand
    /// and gets here. `end` does the same where the round is over.
    pub fn walk(
        &mut self,
        pass: Pass,
        reach: &[f32],
        values: &mut [f32],
        scratch: &mut [f32],
        end: &mut impl FnMut(&Position, &[f32], &mut [f32]),
    ) {
        if reach.iter().all(|&chance| chance == 0.0) {
            return values.fill(0.0);
        }
        let Some((seat, decision)) = &mut self.turn else {
            return end(&self.position, reach, values);
        };
        let (table, scratch) = scratch.split_at_mut(decision.cells());
        if *seat == pass.seat {
            for (child, row) in self.children.iter_mut().zip(table.chunks_mut(reach.len())) {
                child.walk(pass, reach, row, scratch, end);
            }
            return decision.choose(pass.mode, table, values, scratch);
        }
        decision.divide(pass.mode, reach, table, scratch);
        let (part, scratch) = scratch.split_at_mut(reach.len());
        values.fill(0.0);
        for (child, share) in self.children.iter_mut().zip(table.chunks(reach.len())) {
            child.walk(pass, share, part, scratch, end);
            for (value, part) in values.iter_mut().zip(&*part) {
                *value += part;
            }
        }
    }

    /// The opponent's reach at each end of the round that it gets to, as [`Tree::walk`] would
    /// find it, but changing nothing.
    pub fn ends(&mut self, pass: Pass, reach: &[f32], found: &mut impl FnMut(&Position, &[f32])) {
        if reach.iter().all(|&chance| chance == 0.0) {
            return;
        }
        let Some((seat, decision)) = &mut self.turn else {
            return found(&self.position, reach);
        };
        let mut shares = reach.repeat(self.children.len());
        if *seat != pass.seat {
            let mode = pass.mode.unweighted();
            decision.divide(mode, reach, &mut shares, &mut reach.to_vec());
        }
        for (child, share) in self.children.iter_mut().zip(shares.chunks(reach.len())) {
            child.ends(pass, share, found);
        }
    }
}
