//! What a best response does at one decision.

use arcade_rules::poker::Action;

/// An action for each hand at one decision.
pub struct Choices {
    actions: Vec<Action>,
    /// The first hand of each run, and which action it takes.
    runs: Vec<(u32, u8)>,
}

impl Choices {
    pub fn new(actions: Vec<Action>, chosen: impl Iterator<Item = u8>) -> Choices {
        let mut runs: Vec<(u32, u8)> = (0..).zip(chosen).collect();
        runs.dedup_by_key(|run| run.1);
        runs.shrink_to_fit();
        Choices { actions, runs }
    }

    pub fn action(&self, hand: usize) -> Action {
        let run = self.runs.partition_point(|run| run.0 as usize <= hand) - 1;
        self.actions[usize::from(self.runs[run].1)]
    }
}
