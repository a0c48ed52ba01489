//! The steps of the path: their names, links and goals.

use arcade_rules::Excerpt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Rules,
    Chart,
    Test,
    Running,
    True,
    Indices,
    Shoe,
    Poker,
    Decisions,
    Daily,
    Map,
    Leaks,
}

/// Each step's key, which links and saves hold, and its title.
const NAMES: [(Step, &str, &str); 12] = [
    (Step::Rules, "rules", "The rules"),
    (Step::Chart, "chart", "The chart"),
    (Step::Test, "test", "Test of 100 hands"),
    (Step::Running, "running", "The running count"),
    (Step::True, "true", "The true count"),
    (Step::Indices, "indices", "Index plays"),
    (Step::Shoe, "shoe", "A whole shoe"),
    (Step::Poker, "poker", "The rules of poker"),
    (Step::Decisions, "decisions", "Poker decisions"),
    (Step::Daily, "daily", "Daily twenty"),
    (Step::Map, "map", "Your chart"),
    (Step::Leaks, "leaks", "Your leaks"),
];

impl Step {
    pub fn key(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn title(self) -> &'static str {
        NAMES[self as usize].2
    }

    pub fn link(self) -> String {
        ["#/train?step=", self.key()].concat()
    }

    /// The score that finishes it. The running count's is a time in seconds, so less is better.
    pub fn goal(self) -> u32 {
        match self {
            Step::Test => 95,
            Step::Running => 40,
            Step::True => 10,
            Step::Indices => 18,
            Step::Shoe => 95,
            Step::Decisions => 8,
            _ => 1,
        }
    }

    pub fn is_better(self, score: u32, than: u32) -> bool {
        if self == Step::Running {
            score < than
        } else {
            score > than
        }
    }
}

impl FromStr for Step {
    type Err = String;

    fn from_str(text: &str) -> Result<Step, String> {
        let found = NAMES.iter().find(|name| name.1.eq_ignore_ascii_case(text));
        let keys = || NAMES.map(|name| name.1).join(", ");
        found.map(|name| name.0).ok_or_else(|| {
            format!(
                "step cannot be {}: use one of {}",
                Excerpt::of(text),
                keys()
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_opens_by_its_own_key() {
        for (step, ..) in NAMES {
            assert_eq!(step.key().parse(), Ok(step));
        }
    }
}
