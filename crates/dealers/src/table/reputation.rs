//! How a seat has been seen to play.

use arcade_rules::Chips;
use arcade_rules::table::{Action, Board, Move, Phase, Round};

/// The counts are halved when one reaches this, so that a change of style is noticed.
const MEMORY: u8 = 60;
/// What is assumed of a stranger counts for this many decisions.
const ASSUMED: f32 = 8.0;

/// A kind of betting decision.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Enter,
    /// The big blind, with nobody having raised.
    Option,
    EnterRaised,
    /// Raised before the draw, after putting money in.
    Stay,
    StayReraised,
    Open,
    Answer,
    AnswerRaise,
}

impl Question {
    pub fn of(round: Round, wagers: u8, is_free: bool, has_acted: bool) -> Question {
        match (round, wagers) {
            (Round::BeforeDraw, _) if is_free => Question::Option,
            (Round::BeforeDraw, ..=1) if !has_acted => Question::Enter,
            (Round::BeforeDraw, _) if !has_acted => Question::EnterRaised,
            (Round::BeforeDraw, ..=2) => Question::Stay,
            (Round::BeforeDraw, _) => Question::StayReraised,
            (Round::AfterDraw, _) if is_free => Question::Open,
            (Round::AfterDraw, ..=1) => Question::Answer,
            (Round::AfterDraw, _) => Question::AnswerRaise,
        }
    }

    /// The one that a seat's move answered, given how many it had made in the round.
    pub fn behind(round: Round, made: Move, earlier: usize) -> Question {
        Question::of(round, made.wagers, made.was_free, earlier > 0)
    }

    /// How often an ordinary player raises, and how often it folds.
    pub fn usual(self, seats: usize) -> [f32; 2] {
        let seats = seats as f32;
        match self {
            Question::Enter => [0.9 / seats, 0.8 - 1.2 / seats],
            Question::Option => [0.2, 0.0],
            Question::EnterRaised => [0.03 + 0.2 / seats, 0.88 - 1.0 / seats],
            Question::Stay => [0.06, 0.15],
            Question::StayReraised => [0.12, 0.12],
            Question::Open => [0.33, 0.0],
            Question::Answer => [0.1, 0.45],
            Question::AnswerRaise => [0.1, 0.3],
        }
    }
}

/// Counts of what a seat did at each kind of decision, as anyone at the table could keep them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reputation {
    /// By [`Question`]: raises, folds, and checks or calls.
    answers: [[u8; 3]; 8],
    /// Times that it stood pat, and that it drew.
    draws: [u8; 2],
}

fn count(counts: &mut [u8], which: usize) {
    counts[which] = counts[which].saturating_add(1);
    if counts[which] >= MEMORY {
        counts.iter_mut().for_each(|count| *count /= 2);
    }
}

fn rate(counts: &[u8], which: usize, usual: f32) -> f32 {
    let seen: f32 = counts.iter().copied().map(f32::from).sum();
    (f32::from(counts[which]) + usual * ASSUMED) / (seen + ASSUMED)
}

impl Reputation {
    /// Notes the action that the seat to act is about to take.
    pub fn note(&mut self, board: &Board, action: Action) {
        match (board.to_act(), board.phase(), action) {
            (_, _, Action::Draw(discards)) => {
                count(&mut self.draws, usize::from(discards.count() > 0))
            }
            (Some(seat), Phase::Betting(round), _) => {
                let has_acted = board.players()[seat].has_acted(round);
                let question = Question::of(
                    round,
                    board.wagers(),
                    board.to_call() == Chips::ZERO,
                    has_acted,
                );
                let answer = match action {
                    Action::RaiseTo(_) => 0,
                    Action::Fold => 1,
                    _ => 2,
                };
                count(&mut self.answers[question as usize], answer);
            }
            _ => {}
        }
    }

    /// How often it raises, and how often it folds.
    pub(super) fn rates(&self, question: Question, seats: usize) -> [f32; 2] {
        let usual = question.usual(seats);
        [0, 1].map(|answer| rate(&self.answers[question as usize], answer, usual[answer]))
    }

    /// How often it stands pat without the hand for it.
    pub(super) fn false_pats(&self) -> f32 {
        (rate(&self.draws, 0, 0.03) - 0.025).max(0.004)
    }
}
