//! Discounted counterfactual regret minimisation over whole ranges, for any two-seat game.
//!
//! The method is Brown and Sandholm's (2019), with the seats updated in turn.

mod decision;
#[cfg(test)]
mod kuhn;
mod ties;
mod tree;

pub use decision::Decision;
pub use tree::Tree;

use arcade_rules::poker::Seat;

/// One walk through a game, which finds what each of one seat's hands is worth.
#[derive(Clone, Copy)]
pub struct Pass {
    pub seat: Seat,
    pub mode: Mode,
}

#[derive(Clone, Copy)]
pub enum Mode {
    /// Both play by their regrets. The seat's regrets are updated, and so is its opponent's
    /// average strategy.
    Learn {
        /// What is left of a positive regret.
        kept: f32,
        /// This iteration's weight in the average.
        weight: f32,
    },
    /// The seat plays its best against the opponent's average strategy. Nothing changes.
    Respond,
}

impl Mode {
    /// For the `iteration`th, counting from 1. Only exactly rounded operations are used, so that
    /// every machine finds the same strategy.
    pub fn learn(iteration: u32) -> Mode {
        let time = iteration as f32;
        let age = time * time.sqrt();
        Mode::Learn {
            kept: age / (age + 1.0),
            weight: time * time * time,
        }
    }

    /// The same play, without counting towards the average.
    fn unweighted(self) -> Mode {
        match self {
            Mode::Learn { kept, .. } => Mode::Learn { kept, weight: 0.0 },
            Mode::Respond => Mode::Respond,
        }
    }
}
