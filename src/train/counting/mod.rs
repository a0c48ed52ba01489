//! Counting by Hi-Lo: the running count, the true count, index plays, and all three at once.

mod index_drill;
mod number_pad;
mod report;
mod running;
mod shoe;
mod tray;
mod true_count;

pub use index_drill::IndexDrill;
pub use running::RunningCount;
pub use shoe::WholeShoe;
pub use true_count::TrueCount;

use super::course::Course;
use arcade_odds::Uncountable;
use arcade_rules::blackjack::{Rules, Table};
use leptos::prelude::*;

/// The player's rules, or the Casino table's if theirs cannot be counted, with the number of decks.
fn countable_rules() -> (Rules, u8) {
    let choices = [
        expect_context::<Course>().rules.get_untracked(),
        Table::Casino.rules(),
    ];
    choices
        .into_iter()
        .find_map(|rules| Some((rules, Uncountable::check(&rules).ok()?)))
        .unwrap_or((choices[1], 6))
}

/// Says so when the drill is not for the player's own rules.
#[component]
fn OtherRulesNote() -> impl IntoView {
    let is_own = countable_rules().0 == expect_context::<Course>().rules.get_untracked();
    (!is_own).then(|| view! { <p class="hint">"Your table shuffles for every deal, so it cannot be counted. This drill uses the Casino table's usual rules."</p> })
}
