//! What Blackjack's drills keep beside their scores.

use super::steps;
use crate::games::blackjack::skill::Spot;
use crate::save::decode;
use crate::train::Memory;
use crate::train::{Notes, Progress};
use arcade_rules::blackjack::{Move, Rules, Table};
use serde::{Deserialize, Serialize};

/// A spot, and its right move. Under other rules, with another move, it has yet to be learned.
pub type Fact = (Spot, Move);

/// An index play's spot, which insurance lacks, and its move.
pub type PlayKey = (Option<Spot>, Move);
/// How many times running each play has been got right.
type Runs = Vec<(PlayKey, u8)>;

/// Stands for the terms of what version 1 kept, which it did not note.
const UNNOTED: &str = "?";

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Learning {
    /// Whose rules are being learned.
    pub table: Table,
    pub memory: Memory<Fact>,
    /// By the terms that they were made under.
    index_runs: Vec<(String, Runs)>,
    /// As the player typed it.
    pub ramp: String,
    /// The date of the last Daily twenty, as in 20261231, and the answers given to it.
    pub daily_twenty: (u32, Vec<Move>),
    /// Whether some scores wait for [`credit_first_scores`].
    pub has_unnoted_terms: bool,
}

impl Default for Learning {
    fn default() -> Learning {
        Learning {
            table: Table::Casino,
            memory: Memory::default(),
            index_runs: Vec::new(),
            ramp: "1,2,4,8,12".into(),
            daily_twenty: (0, Vec::new()),
            has_unnoted_terms: false,
        }
    }
}

impl Notes for Learning {
    const NAME: &str = "blackjack";
}

impl Learning {
    pub fn index_run(&self, terms: &str, play: PlayKey) -> u8 {
        let under_terms = self.index_runs.iter().filter(|runs| runs.0 == terms);
        let mut runs = under_terms.flat_map(|runs| &runs.1);
        runs.find(|run| run.0 == play).map_or(0, |run| run.1)
    }

    pub fn add_index_answer(&mut self, terms: &str, play: PlayKey, is_right: bool) {
        let run = u8::from(is_right) * self.index_run(terms, play).saturating_add(1);
        let earlier = self.index_runs.extract_if(.., |runs| runs.0 == terms);
        let mut runs: Runs = earlier.flat_map(|runs| runs.1).collect();
        runs.retain(|run| run.0 != play);
        runs.push((play, run));
        self.index_runs.push((terms.into(), runs));
    }
}

/// Reads version 1 of the `train` save.
pub fn first_progress(data: &[u8]) -> Option<Progress> {
    let (table, bests, memory, runs, ramp, daily_twenty): (_, Vec<(String, u32)>, _, _, _, _) =
        decode(data)?;
    let mut progress = Progress::default();
    for (key, score) in bests {
        let has_terms = steps::UNDER_RULES.iter().any(|step| step.key == key);
        progress.set_score(&key, if has_terms { UNNOTED } else { "" }, score);
    }
    let index_runs = vec![(UNNOTED.into(), runs)];
    progress.set_notes(&Learning {
        table,
        memory,
        index_runs,
        ramp,
        daily_twenty,
        has_unnoted_terms: true,
    });
    Some(progress)
}

/// Takes what version 1 kept to have been earned under the rules that are being learned.
pub fn credit_first_scores(progress: &mut Progress, rules: Rules) {
    let mut learning: Learning = progress.notes();
    if !std::mem::take(&mut learning.has_unnoted_terms) {
        return;
    }
    for step in steps::UNDER_RULES {
        if let Some(score) = progress.best(step, UNNOTED) {
            progress.add_score(step, &steps::terms(step, rules), score);
        }
    }
    for runs in learning
        .index_runs
        .iter_mut()
        .filter(|runs| runs.0 == UNNOTED)
    {
        runs.0 = steps::terms(steps::INDICES, rules);
    }
    progress.set_notes(&learning);
}
