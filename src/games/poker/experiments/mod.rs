//! The questions about Five Card Draw.

mod draws;
mod own_dealer;
mod ranges;
mod solution;

pub const QUESTIONS: &[crate::lab::Question] =
    &[draws::QUESTION, solution::QUESTION, own_dealer::QUESTION];
