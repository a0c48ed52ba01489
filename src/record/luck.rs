//! A result against the house, split into its edge, the player's mistakes, and luck.

use crate::chart::{signed_dollars, whole_number};
use crate::ledger::{Books, Habit};
use crate::widget::{Figures, Section};
use leptos::prelude::*;

#[component]
pub fn SkillAndLuck<H: Habit>(
    books: Books<H>,
    /// The name of what play without mistakes would expect.
    edge: &'static str,
    /// Whether the cards come from a shoe, whose count has a share.
    #[prop(optional)]
    has_shoe: bool,
) -> impl IntoView {
    let figures = Signal::derive(move || {
        books.with(|ledger| {
            let totals = &ledger.totals;
            let right = f64::from(totals.decisions.saturating_sub(totals.mistakes));
            let figures = [
                Some((
                    "Accuracy",
                    format!("{:.1}%", 100.0 * right / f64::from(totals.decisions.max(1))),
                )),
                Some((edge, signed_dollars(totals.expected))),
                has_shoe.then(|| {
                    (
                        "From the cards left in the shoe",
                        signed_dollars(ledger.from_the_count),
                    )
                }),
                Some(("Given up by mistakes", signed_dollars(-totals.given_up))),
                Some(("Luck", signed_dollars(ledger.luck()))),
                Some(("Together", format!("{:+}", totals.net))),
            ];
            figures.into_iter().flatten().collect()
        })
    });
    let basis = move || {
        let counts = books.with(|ledger| [ledger.totals.rounds, ledger.totals.decisions]);
        let [rounds, decisions] = counts.map(|count| whole_number(count.into()));
        format!("With the coach on. Rounds: {rounds}. Decisions: {decisions}.")
    };
    let invitation = || view! { <p class="hint">"Switch on the coach at the table, and this will tell your skill from your luck."</p> };
    view! {
        <Section title="Skill and luck".to_owned()>
            <Show when=move || books.with(|ledger| ledger.totals.decisions != 0) fallback=invitation>
                <Figures figures />
                <p class="hint">{basis}</p>
            </Show>
        </Section>
    }
}
