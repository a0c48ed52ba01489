//! What is kept of the training.

use super::Step;
use crate::save::{Saved, decode};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// What a game's drills keep beside their scores.
pub trait Notes: Default + Serialize + DeserializeOwned {
    /// Their fields, in order, are part of the save format.
    const NAME: &str;
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
struct Best {
    step: String,
    /// The rules that it was earned under.
    terms: String,
    score: u32,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Progress {
    bests: Vec<Best>,
    /// By name.
    notes: Vec<(String, Vec<u8>)>,
}

impl Saved for Progress {
    const VERSION: u32 = 2;

    /// Version 1 was laid out for Blackjack's drills.
    fn migrate(version: u32, data: &[u8]) -> Option<Progress> {
        crate::games::blackjack::first_progress(data).filter(|_| version == 1)
    }
}

impl Progress {
    pub const SAVE: &str = "train";

    pub fn best(&self, step: Step, terms: &str) -> Option<u32> {
        let is_it = |best: &&Best| best.step == step.key && best.terms == terms;
        self.bests.iter().find(is_it).map(|best| best.score)
    }

    pub fn add_score(&mut self, step: Step, terms: &str, score: u32) {
        if self
            .best(step, terms)
            .is_none_or(|best| step.is_better(score, best))
        {
            self.set_score(step.key, terms, score);
        }
    }

    pub fn set_score(&mut self, step: &str, terms: &str, score: u32) {
        self.bests
            .retain(|best| best.step != step || best.terms != terms);
        let (step, terms) = (step.into(), terms.into());
        self.bests.push(Best { step, terms, score });
    }

    pub fn has_finished(&self, step: Step, terms: &str) -> bool {
        self.best(step, terms)
            .is_some_and(|best| !step.is_better(step.goal, best))
    }

    pub fn notes<N: Notes>(&self) -> N {
        let kept = self.notes.iter().find(|notes| notes.0 == N::NAME);
        kept.and_then(|notes| decode(&notes.1)).unwrap_or_default()
    }

    pub fn set_notes<N: Notes>(&mut self, notes: &N) {
        self.notes.retain(|notes| notes.0 != N::NAME);
        let bytes = postcard::to_allocvec(notes).unwrap_or_default();
        self.notes.push((N::NAME.into(), bytes));
    }
}

#[test]
fn the_best_score_stands_whichever_way_is_up_and_only_under_its_own_terms() {
    let mut progress = Progress::default();
    let timed = Step {
        is_timed: true,
        ..Step::new("timed", "", 40)
    };
    for (step, scores, best, is_finished) in [
        (Step::new("marked", "", 95), [90, 94, 80], 94, false),
        (timed, [55, 40, 48], 40, true),
    ] {
        for score in scores {
            progress.add_score(step, "decks=6", score);
        }
        assert_eq!(progress.best(step, "decks=6"), Some(best));
        assert_eq!(progress.has_finished(step, "decks=6"), is_finished);
        assert_eq!(progress.best(step, "decks=1"), None);
    }
}
