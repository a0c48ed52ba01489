//! Blackjack's steps, and which rules each one's score depends on.

use super::counting::countable;
use crate::games::blackjack::rules_query;
use crate::train::Step;
use arcade_rules::blackjack::Rules;

pub const RULES: Step = Step::new("rules", "The rules", 1);
pub const CHART: Step = Step::new("chart", "The chart", 1);
pub const TEST: Step = Step::new("test", "Test of 100 hands", 95);
pub const RUNNING: Step = Step {
    is_timed: true,
    ..Step::new("running", "The running count", 40)
};
pub const GLANCE: Step = Step::new("glance", "A table at a glance", 8);
pub const TRAY: Step = Step::new("tray", "The discard tray", 10);
pub const TRUE: Step = Step::new("true", "The true count", 10);
pub const INDICES: Step = Step::new("indices", "Index plays", 18);
pub const SHOE: Step = Step::new("shoe", "A whole shoe", 95);
pub const MAP: Step = Step::new("map", "Your chart", 1);
pub const LEAKS: Step = Step::new("leaks", "Your leaks", 1);

/// The steps that have [`terms`].
pub const UNDER_RULES: [Step; 4] = [TEST, TRUE, INDICES, SHOE];

/// The part of the rules that a step is worked out from, in the words of a link. Saves hold it.
pub fn terms(step: Step, mut rules: Rules) -> String {
    match step {
        TEST => {
            // These change no cell of the chart.
            let usual = rules.table.rules();
            (rules.penetration, rules.natural, rules.insurance) =
                (usual.penetration, usual.natural, usual.insurance);
            rules_query(&rules)
        }
        TRAY | TRUE => format!("decks={}", countable(rules).1),
        INDICES | SHOE => rules_query(&countable(rules).0),
        _ => String::new(),
    }
}
