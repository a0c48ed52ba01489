//! Train's steps for Five Card Draw: guided hands, and a drill of decisions.

mod decisions;
mod lesson;

use crate::train::{Drills, Path, Stop};
use leptos::prelude::*;

mod steps {
    use crate::train::Step;

    pub const POKER: Step = Step::new("poker", "The rules of poker", 1);
    pub const DECISIONS: Step = Step::new("decisions", "Poker decisions", 8);
}

const PATH: &[Stop] = &[
    Stop::new(
        steps::POKER,
        "Guided hands: ante, check, call, raise and draw.",
        "finish them",
        "",
    ),
    Stop::new(
        steps::DECISIONS,
        "Ten spots, graded by the coach.",
        "# without a mistake",
        "#",
    ),
];

pub const DRILLS: Drills = Drills {
    prepare: |_| Ok(()),
    path: || view! { <Path title="Five Card Draw" stops=PATH /> }.into_any(),
    pages: &[
        (steps::POKER, |_| Ok(lesson::Lesson().into_any())),
        (steps::DECISIONS, |_| Ok(decisions::Decisions().into_any())),
    ],
};
