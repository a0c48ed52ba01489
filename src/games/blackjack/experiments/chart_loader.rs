//! Loading a chart from a file, or from what is pasted.

use super::own_play::OwnPlay;
use crate::browser::{file::read_text, worker::Calculator};
use crate::lab::parts::chance::counted;
use crate::widget::{Button, Problem};
use arcade_odds::{Habit, Reading};
use arcade_rules::blackjack::Rules;
use arcade_worker::ReadChart;
use leptos::{prelude::*, task::spawn_local};
use web_sys::HtmlInputElement;

const EXAMPLE: &str = "hand,2,3,4,5,6,7,8,9,10,A\n16,S,S,S,S,S,H,H,H,H,H\nA7,S,D,D,D,D,S,S,H,H,H";

#[component]
pub fn ChartLoader(
    rules: RwSignal<Rules>,
    play: RwSignal<OwnPlay>,
    calculator: Calculator,
) -> impl IntoView {
    let (pasted, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    // What was said of the last chart, which holds until the chart or the rules are changed.
    let loaded = RwSignal::new(None::<((Rules, OwnPlay), Vec<String>)>);
    let refuse = move |cause: &str| {
        loaded.try_set(None);
        fault.try_set(format!("That chart was not loaded: {cause}."));
    };
    let load = move |text: String| {
        let Some(rules) = rules.try_get_untracked() else {
            return;
        };
        calculator.ask(&ReadChart(rules, text), move |answer| {
            match answer.flatten() {
                Ok((changes, mut notes)) => {
                    let squares = counted(changes.len() as u64, "square");
                    notes.insert(0, format!("Loaded, with {squares} unlike basic strategy."));
                    let own = OwnPlay {
                        habit: Habit::Chart,
                        edits: changes.into_iter().collect(),
                    };
                    play.set(own.clone());
                    fault.set(String::new());
                    loaded.set(Some(((rules, own), notes)));
                }
                Err(cause) => refuse(&cause),
            }
        });
    };
    let choose_file = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        input.set_value("");
        spawn_local(async move {
            // In UTF-16, a letter is two bytes.
            if file.size() > 2.0 * Reading::LONGEST as f64 {
                return refuse("it is over 1 MB, which no chart is");
            }
            read_text(&file)
                .await
                .map_or_else(|| refuse("it could not be read"), load);
        });
    };
    let notes = move || {
        let (_, notes) = loaded
            .get()
            .filter(|it| it.0 == (rules.get(), play.get()))?;
        Some(
            notes
                .into_iter()
                .map(|note| view! { <p class="hint">{note}</p> })
                .collect_view(),
        )
    };
    view! {
        <details class="chart-loader">
            <summary>"Load a chart of your own"</summary>
            <label>
                "Paste it here, with the dealer's cards across the top"
                <textarea rows="4" wrap="off" spellcheck="false" placeholder=EXAMPLE bind:value=pasted></textarea>
            </label>
            <div class="buttons">
                <Button on_press=move || load(pasted.get_untracked())>"Load"</Button>
                <label class="button">
                    "Open a file" <input type="file" accept=".csv,.tsv,.txt,.md,text/*" on:change=choose_file />
                </label>
            </div>
            <Problem message=fault />
            <div aria-live="polite">{notes}</div>
        </details>
    }
}
