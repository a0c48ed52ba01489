//! The questions about Blackjack.

mod bankroll;
mod betting;
mod chart_editor;
mod chart_loader;
mod compare;
mod counter_report;
mod counting;
mod estimate;
mod explore;
mod fairness;
mod own_chart;
mod own_play;
mod places;
mod table_choice;
mod worth;

pub const QUESTIONS: &[crate::lab::Question] = &[
    explore::QUESTION,
    fairness::QUESTION,
    own_chart::QUESTION,
    betting::QUESTION,
    counting::QUESTION,
    bankroll::QUESTION,
    compare::QUESTION,
    places::QUESTION,
];
