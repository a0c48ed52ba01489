//! One page of training.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// Links and saves hold it.
    pub key: &'static str,
    pub title: &'static str,
    /// The score that finishes it.
    pub goal: u32,
    /// Whether the score is a time, so that less is better.
    pub is_timed: bool,
}

impl Step {
    pub const fn new(key: &'static str, title: &'static str, goal: u32) -> Step {
        Step {
            key,
            title,
            goal,
            is_timed: false,
        }
    }

    pub fn link(self) -> String {
        ["#/train?step=", self.key].concat()
    }

    pub fn is_better(self, score: u32, than: u32) -> bool {
        if self.is_timed {
            score < than
        } else {
            score > than
        }
    }
}
