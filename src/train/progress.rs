//! What is kept of the training.

use super::{memory::Memory, step::Step};
use crate::games::blackjack::skill::Spot;
use crate::save::Saved;
use arcade_rules::blackjack::{Move, Table};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Progress {
    /// Whose rules are being learned.
    pub(super) table: Table,
    /// The best score at each step, by its key.
    bests: Vec<(String, u32)>,
    pub(super) memory: Memory,
    /// Each index play's spot and move, and how many times running it has been got right.
    pub(super) index_runs: Vec<((Option<Spot>, Move), u8)>,
    /// As the player typed it.
    pub(super) ramp: String,
    /// The date of the latest daily twenty, and the answers given to it.
    pub(super) daily: (u32, Vec<Move>),
}

impl Default for Progress {
    fn default() -> Progress {
        Progress {
            table: Table::Casino,
            bests: Vec::new(),
            memory: Memory::default(),
            index_runs: Vec::new(),
            ramp: "1,2,4,8,12".into(),
            daily: (0, Vec::new()),
        }
    }
}

impl Saved for Progress {
    const VERSION: u32 = 1;
}

impl Progress {
    pub const SAVE: &str = "train";

    pub(super) fn best(&self, step: Step) -> Option<u32> {
        self.bests
            .iter()
            .find(|best| best.0 == step.key())
            .map(|best| best.1)
    }

    pub(super) fn add_score(&mut self, step: Step, score: u32) {
        if self
            .best(step)
            .is_none_or(|best| step.is_better(score, best))
        {
            self.bests.retain(|best| best.0 != step.key());
            self.bests.push((step.key().into(), score));
        }
    }

    pub(super) fn has_finished(&self, step: Step) -> bool {
        self.best(step)
            .is_some_and(|best| !step.is_better(step.goal(), best))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_score_stands_whichever_way_is_up() {
        let mut progress = Progress::default();
        for (step, scores, best, is_finished) in [
            (Step::Test, [90, 94, 80], 94, false),
            (Step::Running, [55, 40, 48], 40, true),
        ] {
            scores
                .into_iter()
                .for_each(|score| progress.add_score(step, score));
            assert_eq!(
                (progress.best(step), progress.has_finished(step)),
                (Some(best), is_finished)
            );
        }
    }
}
