//! Showing and quizzing the Hi-Lo count.

use crate::table::Table;
use arcade_odds::Count;
use arcade_rules::Excerpt;
use card_arcade::preferences::Preference;
use card_arcade::widget::{button, group, preference_switch, problem, text};
use leptos::prelude::*;

/// Counters judge the decks left by eye, so a true count this close is right.
const TRUE_COUNT_TOLERANCE: f64 = 1.0;

pub fn describe(count: Count) -> String {
    format!(
        "Running count {:+}, true {:+.1}",
        count.running,
        count.true_count()
    )
}

fn read(name: &str, typed: &str) -> Result<f64, String> {
    let number = typed
        .trim()
        .replace('−', "-")
        .replace(',', ".")
        .parse()
        .ok();
    number
        .filter(|number: &f64| number.is_finite())
        .ok_or_else(|| {
            format!(
                "The {name} count {} is not a number: write it as 3 or -2.",
                Excerpt::of(typed)
            )
        })
}

fn mark(count: Count, running: &str, true_count: &str) -> Result<String, String> {
    let verdict = |is_right| if is_right { "right" } else { "wrong" };
    let running = verdict(read("running", running)? == f64::from(count.running));
    let mut marks = format!("Your running count is {running}");
    if !true_count.trim().is_empty() {
        let error = read("true", true_count)? - count.true_count();
        marks += &format!(
            ", and your true count is {}",
            verdict(error.abs() < TRUE_COUNT_TOLERANCE)
        );
    }
    Ok(format!(
        "{marks}. {}, with {:.1} decks left.",
        describe(count),
        count.decks_left
    ))
}

pub fn quiz(table: Table) -> AnyView {
    let [running, true_count, marks, error] = [(); 4].map(|()| RwSignal::new(String::new()));
    let check = move || {
        let count = Count::of(&table.report.read_untracked().view);
        let marked = count.map(|count| {
            mark(
                count,
                &running.read_untracked(),
                &true_count.read_untracked(),
            )
        });
        let marked = marked.unwrap_or(Ok(String::new()));
        marks.set(marked.clone().unwrap_or_default());
        error.set(marked.err().unwrap_or_default());
    };
    let field = |label: &'static str, typed: RwSignal<String>| {
        view! {
            <label class="field">
                <span>{label}</span>
                <input
                    autocomplete="off"
                    on:input=move |event| typed.set(event_target_value(&event))
                    on:keydown=move |event| if event.key() == "Enter" { check() }
                />
            </label>
        }
        .into_any()
    };
    let parts = vec![
        text("hint", "Since the shuffle, add 1 for each 2 to 6 you have seen, and take 1 for each ten, face or ace. Divide by the decks left for the true count.".into()),
        group("fields", vec![field("Running count", running), field("True count", true_count)]),
        button("button primary", None, "Mark my count".into_any(), check),
        problem(error),
        view! { <p aria-live="polite">{marks}</p> }.into_any(),
        preference_switch("Show the count at the table", Preference::ShowCount, true),
    ];
    parts.into_any()
}
