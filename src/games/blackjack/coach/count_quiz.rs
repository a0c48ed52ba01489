//! Showing and quizzing the Hi-Lo count.

use crate::widget::{Button, Field, Problem};
use arcade_odds::Count;
use arcade_rules::Excerpt;
use leptos::prelude::*;

/// Counters judge the decks left by eye, so a true count this close is right.
const TRUE_COUNT_TOLERANCE: f64 = 1.0;

pub fn describe(count: Count) -> String {
    format!(
        "Running count {:+}, true {:+.1}",
        count.running,
        // Rounded down, as the count is: 1.96 is not yet +2.
        (10.0 * count.true_count() + 1e-9).floor() / 10.0
    )
}

pub fn read_count(name: &str, typed: &str) -> Result<f64, String> {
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
    let running = verdict(read_count("running", running)? == f64::from(count.running));
    let mut marks = format!("Your running count is {running}");
    if !true_count.trim().is_empty() {
        let error = read_count("true", true_count)? - count.true_count();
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

#[component]
pub fn CountQuiz(count: Signal<Option<Count>>) -> impl IntoView {
    let [running, true_count] = [(); 2].map(|()| RwSignal::new(String::new()));
    let marks = RwSignal::new(Ok(String::new()));
    let check = move || {
        if let Some(count) = count.get_untracked() {
            marks.set(mark(
                count,
                &running.read_untracked(),
                &true_count.read_untracked(),
            ));
        }
    };
    view! {
        <p class="hint">
            "Since the shuffle, add 1 for each 2 to 6 you have seen, and take 1 for each ten, face or ace. "
            "That is the running count. Divide it by the decks left for the true count."
        </p>
        <div class="fields">
            <Field label="Running count" text=running on_enter=check />
            <Field label="True count" text=true_count on_enter=check />
        </div>
        <Button class="button primary" on_press=check>
            "Mark my count"
        </Button>
        <Problem message=Signal::derive(move || marks.get().err().unwrap_or_default()) />
        <p aria-live="polite">{move || marks.get().unwrap_or_default()}</p>
    }
}
