//! Inputs, and what is wrong with them.

use super::Show;
use crate::browser::notice;
use crate::shell::Preference;
use arcade_rules::{Chips, Excerpt, ParseChipsError};
use leptos::{html, prelude::*};

/// Reads a typed bet. Its complaint suggests only `example`, which the table would take.
pub fn read_stake(text: &str, example: Chips) -> Result<Chips, String> {
    text.parse().map_err(|error| match error {
        ParseChipsError::Empty => format!("the amount is empty: choose one, such as {example}"),
        ParseChipsError::Negative | ParseChipsError::TooLarge => error.to_string(),
        _ => format!(
            "{} is not a number of dollars, such as {example}",
            Excerpt::of(text)
        ),
    })
}

/// A text box for dollars. It is text, not a number input, so that `$1,000` works and a mistake
/// can be quoted back.
#[component]
pub fn AmountInput(
    label: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
    #[prop(into)] on_enter: Callback<()>,
    /// Gets 1 for the up arrow, and -1 for the down arrow.
    #[prop(optional, into)]
    on_step: Option<Callback<(i64,)>>,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    let keydown = move |event: web_sys::KeyboardEvent| {
        // Autofill sends a plain event of this name.
        let key = js_sys::Reflect::get(&event, &"key".into())
            .ok()
            .and_then(|key| key.as_string());
        match (key.as_deref(), on_step) {
            (Some("Enter"), _) if !event.repeat() => on_enter.run(()),
            (Some("ArrowUp"), Some(on_step)) => on_step.run((1,)),
            (Some("ArrowDown"), Some(on_step)) => on_step.run((-1,)),
            _ => return,
        }
        event.prevent_default();
    };
    let input = move |event| {
        notice::clear_refusal();
        on_input.run((event_target_value(&event),));
    };
    view! {
        <label class="amount">
            <span>{label}</span>
            <input
                node_ref=node_ref
                inputmode="decimal"
                autocomplete="off"
                prop:value=value
                on:focus={|event| event_target::<web_sys::HtmlInputElement>(&event).select()}
                on:input=input
                on:keydown=keydown
            />
        </label>
    }
}

/// A labelled box for a few words or a number.
#[component]
pub fn Field(
    label: &'static str,
    text: RwSignal<String>,
    #[prop(into)] on_enter: Callback<()>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                autocomplete="off"
                bind:value=text
                on:keydown=move |event| {
                    if event.key() == "Enter" {
                        on_enter.run(());
                    }
                }
            />
        </label>
    }
}

#[component]
pub fn Switch(
    label: &'static str,
    on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=on
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
        </label>
    }
}

#[component]
pub fn PreferenceSwitch(
    label: &'static str,
    preference: Preference,
    /// Whether the switch is on when the preference is off.
    #[prop(optional)]
    inverted: bool,
) -> impl IntoView {
    let on = Signal::derive(move || preference.is_on() != inverted);
    view! { <Switch label on on_change=move |on: bool| preference.set(on != inverted) /> }
}

/// A choice among values, each with the words that stand for it.
#[component]
pub fn Select<T>(
    label: &'static str,
    options: Vec<(T, String)>,
    value: Signal<T>,
    #[prop(into)] on_change: Callback<(T,)>,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let values: Vec<T> = options.iter().map(|option| option.0.clone()).collect();
    let change = move |event| {
        let place = event_target::<web_sys::HtmlSelectElement>(&event).selected_index();
        if let Some(chosen) = values.get(place as usize) {
            on_change.run((chosen.clone(),));
        }
    };
    let option = |(this, words): (T, String)| {
        view! { <option prop:selected=move || *value.read() == this>{words}</option> }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=change>{options.into_iter().map(option).collect_view()}</select>
        </label>
    }
}

/// An alert beside a form, there while `message` is not empty. It scrolls into view.
#[component]
pub fn Problem(#[prop(into)] message: Signal<String>) -> impl IntoView {
    let alert = NodeRef::<html::P>::new();
    Effect::new(move || {
        message.track();
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        if let Some(alert) = alert.get() {
            alert.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    view! {
        <Show when=move || !message.read().is_empty()>
            <p node_ref=alert class="problem" role="alert">
                {message}
            </p>
        </Show>
    }
}
