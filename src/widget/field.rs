//! Inputs.

use crate::preferences::Preference;
use leptos::prelude::*;

/// A text box for dollars. It is text, not a number input, so that `$1,000` works and a mistake
/// can be quoted back. `key` gets Enter, the arrows and every other key pressed in it.
pub fn amount_input(
    label: &'static str,
    text: RwSignal<String>,
    key: impl Fn(&str) + 'static,
) -> AnyView {
    fn erased(label: &'static str, text: RwSignal<String>, key: Box<dyn Fn(&str)>) -> AnyView {
        let keydown = move |event: web_sys::KeyboardEvent| {
            let name = js_sys::Reflect::get(&event, &"key".into())
                .ok()
                .and_then(|key| key.as_string());
            let name = name.unwrap_or_default();
            if name == "Enter" {
                event.prevent_default();
            }
            if name != "Enter" || !event.repeat() {
                key(&name);
            }
        };
        view! {
            <label class="amount">
                <span>{label}</span>
                <input
                    inputmode="decimal"
                    autocomplete="off"
                    prop:value=text
                    on:input=move |event| text.set(event_target_value(&event))
                    on:keydown=keydown
                />
            </label>
        }
        .into_any()
    }
    erased(label, text, Box::new(key))
}

pub fn switch(label: &'static str, on: Signal<bool>, change: Box<dyn Fn(bool)>) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=on
                on:change=move |event| change(event_target_checked(&event))
            />
        </label>
    }
    .into_any()
}

/// A switch that is on when the preference is `meaning`.
pub fn preference_switch(label: &'static str, preference: Preference, meaning: bool) -> AnyView {
    let is_on = Signal::derive(move || preference.is_on() == meaning);
    switch(
        label,
        is_on,
        Box::new(move |on| preference.set(on == meaning)),
    )
}

pub fn select(
    label: &'static str,
    options: Vec<String>,
    value: Signal<String>,
    change: Box<dyn Fn(String)>,
) -> AnyView {
    let option = |option: String| {
        let selected = Signal::derive({
            let option = option.clone();
            move || value.get() == option
        });
        view! { <option prop:selected=selected>{option}</option> }.into_any()
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=move |event| change(event_target_value(&event))>
                {options.into_iter().map(option).collect::<Vec<_>>()}
            </select>
        </label>
    }
    .into_any()
}
