//! What the simulator asks of a way of playing.

use super::states::State;
use crate::chart::playbook::{Playbook, Question};

/// A hand of two cards against an up card, all by kind.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub first: usize,
    pub second: usize,
    pub up: usize,
    pub state: &'a State,
}

/// A policy is told only the player's cards, the up card and the count. It must not double or
/// surrender where the table's rules forbid that with an unsplit hand.
pub trait Policy {
    fn insures(&self, count: i32) -> bool;
    fn surrenders(&self, opening: Opening, count: i32) -> bool;
    /// Whether to split a pair, when the player has `hands` hands and may have more.
    fn splits(&self, opening: Opening, hands: usize, count: i32) -> bool;
    fn doubles(&self, opening: Opening, count: i32) -> bool;
    fn hits(&self, state: &State, up: usize, count: i32) -> bool;
}

impl Policy for Playbook {
    #[inline(always)]
    fn insures(&self, count: i32) -> bool {
        self.takes_insurance(count)
    }

    #[inline(always)]
    fn surrenders(&self, opening: Opening, count: i32) -> bool {
        self.says(opening.state.page, opening.up, Question::Surrender, count)
    }

    #[inline(always)]
    fn splits(&self, opening: Opening, _hands: usize, count: i32) -> bool {
        self.says(opening.state.page, opening.up, Question::Split, count)
    }

    #[inline(always)]
    fn doubles(&self, opening: Opening, count: i32) -> bool {
        self.says(opening.state.page, opening.up, Question::Double, count)
    }

    #[inline(always)]
    fn hits(&self, state: &State, up: usize, count: i32) -> bool {
        !self.says(state.page, up, Question::Stand, count)
    }
}
