//! A count that is typed, so that no choice of answers gives it away.

use crate::browser::{focus, notice};
use arcade_rules::Excerpt;
use leptos::prelude::*;

fn read(typed: &str) -> Result<i32, String> {
    let digits = typed.replace(['−', '–'], "-").replace(' ', "");
    digits
        .parse::<i16>()
        .map(i32::from)
        .map_err(|_| match digits.as_str() {
            "" | "-" | "+" => "Type the count first, such as 3 or -2.".into(),
            _ => format!(
                "{} is not a count: write a whole number, such as 3 or -2.",
                Excerpt::of(typed)
            ),
        })
}

#[component]
pub fn TypedCount(label: &'static str, #[prop(into)] on_answer: Callback<(i32,)>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let answer = move || match read(&typed.get_untracked()) {
        Ok(count) => {
            notice::clear_refusal();
            on_answer.run((count,));
            focus::rescue();
        }
        Err(cause) => notice::refuse(cause),
    };
    // A phone's number keys have no minus.
    let change_sign = move |_| {
        typed.update(|typed| {
            *typed = match typed.strip_prefix(['-', '−']) {
                Some(digits) => digits.into(),
                None => ["-", typed.trim_start_matches('+')].concat(),
            }
        });
        focus::first("#typed-count");
    };
    focus::move_to("#typed-count");
    view! {
        <div class="controls typed">
            <label for="typed-count">{label}</label>
            <button class="button" aria-label="Change the sign" on:click=change_sign>
                "+/−"
            </button>
            <input
                id="typed-count"
                inputmode="numeric"
                enterkeyhint="done"
                autocomplete="off"
                bind:value=typed
                on:keydown=move |event| {
                    if event.key() == "Enter" && !event.repeat() {
                        event.prevent_default();
                        answer();
                    }
                }
            />
            <button class="button primary" on:click=move |_| answer()>
                "Answer"
            </button>
        </div>
    }
}

#[test]
fn a_count_is_read_as_people_write_it() {
    assert_eq!(
        ["+3", " −12", "- 2", "0"].map(read),
        [3, -12, -2, 0].map(Ok)
    );
    assert!(read("2.5").unwrap_err().contains("whole number"));
    assert!(read("-").unwrap_err().contains("Type the count"));
}
