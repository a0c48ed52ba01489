//! A button that a child will not press by accident.

use super::room::Picture;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

/// As in kids.css.
const HOLD_MS: u32 = 1_500;

#[component]
pub fn HoldButton(
    picture: &'static str,
    label: &'static str,
    /// Shown to a grown-up who only taps it.
    hint: &'static str,
    #[prop(into)] on_held: Callback<()>,
) -> impl IntoView {
    let (timer, is_held, was_tried) = (
        StoredValue::new_local(None),
        RwSignal::new(false),
        RwSignal::new(false),
    );
    let press = move || {
        timer.set_value(Some(Timeout::new(HOLD_MS, move || on_held.run(()))));
        is_held.set(true);
        was_tried.set(true);
    };
    let release = move || {
        timer.try_set_value(None);
        is_held.try_set(false);
    };
    let key_down = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            if !event.repeat() {
                press();
            }
        }
    };
    // A screen reader or a switch cannot hold: its click comes with no press before it.
    let clicked = move |_: MouseEvent| {
        if !was_tried.get_untracked() {
            on_held.run(());
        }
    };
    view! {
        <button
            class="round hold"
            class:held=is_held
            aria-label=format!("{label} (press and hold)")
            data-held
            on:pointerdown=move |_| press()
            on:pointerup=move |_| release()
            on:pointercancel=move |_| release()
            on:pointerleave=move |_| release()
            on:keydown=key_down
            on:keyup=move |_| release()
            on:blur=move |_| {
                release();
                was_tried.try_set(false);
            }
            on:click=clicked
        >
            <Picture name=picture />
            <span hidden=move || !was_tried.get()>{hint}</span>
        </button>
    }
}
