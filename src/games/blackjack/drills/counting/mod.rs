//! Counting by Hi-Lo: the running count, the tray, the true count, index plays, and all at once.

mod examiner;
mod fair_count;
mod glance;
mod index_drill;
mod judging;
mod look;
mod number_pad;
mod ramp;
mod report;
mod running;
mod shoe;
mod true_count;
mod typed_count;

pub use glance::Glance;
pub use index_drill::IndexDrill;
pub use judging::JudgingTheTray;
pub use running::RunningCount;
pub use shoe::WholeShoe;
pub use true_count::TrueCount;

use super::course::Course;
use arcade_odds::Uncountable;
use arcade_rules::blackjack::{Rules, Table};
use leptos::prelude::*;

/// These rules, or the Casino table's if these cannot be counted, with the number of decks.
pub fn countable(rules: Rules) -> (Rules, u8) {
    let choices = [rules, Table::Casino.rules()];
    choices
        .into_iter()
        .find_map(|rules| Some((rules, Uncountable::check(&rules).ok()?)))
        .unwrap_or((choices[1], 6))
}

fn countable_rules() -> (Rules, u8) {
    countable(expect_context::<Course>().rules.get_untracked())
}

/// Says so when the drill is not for the player's own rules.
#[component]
fn OtherRulesNote() -> impl IntoView {
    let is_own = countable_rules().0 == expect_context::<Course>().rules.get_untracked();
    (!is_own).then(|| view! {
        <p class="hint">
            "Your table shuffles for every deal, so it cannot be counted. This drill uses the Casino table's usual rules."
        </p>
    })
}
