//! Buttons and icons.

use crate::focus;
use crate::preferences::Preference;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use std::cell::Cell;

/// After a click a button rests this long, so that a double click or tap counts once.
const HOLD_MS: u32 = 250;
/// A click that the browser counts as the second of a pair is ignored for this long.
const DOUBLE_CLICK_MS: f64 = 500.0;

thread_local! {
    /// The number of the resting button, or 0.
    static HELD: ArcRwSignal<u32> = ArcRwSignal::default();
    static HOLD_TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
    static BUTTONS_MADE: Cell<u32> = const { Cell::new(0) };
    static LAST_PRESS_MS: Cell<f64> = const { Cell::new(f64::MIN) };
}

/// A fresh key press is deliberate, so it need not wait.
pub(crate) fn release_held_button() {
    HELD.with(|held| held.set(0));
}

/// A button that plays a move. When it is not `enabled` it keeps its place and the focus.
pub struct ActionButton {
    pub class: &'static str,
    pub label: Signal<String>,
    pub key: Signal<String>,
    pub enabled: Signal<bool>,
    /// A few words on why it is not enabled. May be empty.
    pub reason: Signal<String>,
    pub press: Box<dyn Fn()>,
}

impl ActionButton {
    pub fn draw(self) -> AnyView {
        let ActionButton {
            class,
            label,
            key,
            enabled,
            reason,
            press,
        } = self;
        let number = BUTTONS_MADE.get() + 1;
        BUTTONS_MADE.set(number);
        let ready = move || enabled.get() && HELD.with(Get::get) != number;
        let click = move |event: web_sys::MouseEvent| {
            let now = event.time_stamp();
            let is_double = event.detail() > 1 && now - LAST_PRESS_MS.get() < DOUBLE_CLICK_MS;
            if is_double || !untrack(ready) {
                return;
            }
            LAST_PRESS_MS.set(now);
            HELD.with(|held| held.set(number));
            let release: Box<dyn FnOnce()> = Box::new(release_held_button);
            HOLD_TIMER.set(Some(Timeout::new(HOLD_MS, release)));
            focus::rescue();
            press();
        };
        // Resting is not dimmed: it is over before the card has landed.
        let classes = Signal::derive(move || {
            format!("button {class}{}", if enabled.get() { "" } else { " off" })
        });
        let disabled = Signal::derive(move || (!ready()).to_string());
        view! {
            <button
                class=classes
                aria-disabled=disabled
                aria-keyshortcuts=key
                aria-description=reason
                on:click=click
            >
                {label}
                <small aria-hidden="true">{reason}</small>
                <kbd aria-hidden="true">{key}</kbd>
            </button>
        }
        .into_any()
    }
}

/// A plain button. `label` names it to screen readers, when `content` does not.
pub fn button(
    class: &'static str,
    label: Option<String>,
    content: AnyView,
    press: impl Fn() + 'static,
) -> AnyView {
    fn erased(
        class: &'static str,
        label: Option<String>,
        content: AnyView,
        press: Box<dyn Fn()>,
    ) -> AnyView {
        view! {
            <button class=class aria-label=label.clone() title=label on:click=move |_| press()>
                {content}
            </button>
        }
        .into_any()
    }
    erased(class, label, content, Box::new(press))
}

/// One of the `icon-…` symbols in art/icons.svg.
pub fn icon(name: &str) -> AnyView {
    let markup = format!(r##"<svg viewBox="0 0 24 24"><use href="#icon-{name}"/></svg>"##);
    view! { <span class="icon" aria-hidden="true" inner_html=markup></span> }.into_any()
}

pub fn icon_button(name: &str, label: &str, press: impl Fn() + 'static) -> AnyView {
    button("tool", Some(label.into()), icon(name), press)
}

pub fn icon_link(name: &str, label: &'static str, href: String) -> AnyView {
    view! { <a class="tool" href=href aria-label=label title=label>{icon(name)}</a> }.into_any()
}

/// An icon that switches a preference on and off.
pub fn preference_button(
    name: &'static str,
    label: &'static str,
    preference: Preference,
) -> AnyView {
    let pressed = Signal::derive(move || preference.is_on().to_string());
    view! {
        <button
            class=format!("tool {name}")
            aria-label=label
            title=label
            aria-pressed=pressed
            on:click=move |_| preference.toggle()
        >
            {icon(name)}
        </button>
    }
    .into_any()
}
