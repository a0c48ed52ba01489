//! Views as plain functions, for the lab and the console's page.

use super::{AmountInput, Button, Problem, Section, Select, Switch};
use leptos::__reexports::send_wrapper::SendWrapper;
use leptos::prelude::*;

pub use crate::shell::sentence;

pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    draw.into_any()
}

pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    view! { <Show when=condition>{untrack(&draw)}</Show> }.into_any()
}

pub fn figure(chart: Signal<crate::chart::Chart>) -> AnyView {
    view! { <crate::chart::ChartFigure chart /> }.into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn text(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

pub fn status(text: Signal<String>) -> AnyView {
    view! { <p class="status" role="status">{text}</p> }.into_any()
}

pub fn problem(message: RwSignal<String>) -> AnyView {
    view! { <Problem message /> }.into_any()
}

pub fn alert(message: String) -> AnyView {
    view! { <Problem message /> }.into_any()
}

pub fn section(title: &str, parts: Vec<AnyView>) -> AnyView {
    view! { <Section title=title.to_owned()>{parts}</Section> }.into_any()
}

pub fn button(
    class: &'static str,
    _: Option<String>,
    content: AnyView,
    press: impl Fn() + 'static,
) -> AnyView {
    let press = SendWrapper::new(press);
    view! { <Button class on_press=move || press()>{content}</Button> }.into_any()
}

pub fn amount_input(
    label: &'static str,
    text: RwSignal<String>,
    key: impl Fn(&str) + 'static,
) -> AnyView {
    let key = SendWrapper::new(key);
    view! { <AmountInput label value=text on_input=move |typed| text.set(typed) on_enter=move || key("Enter") /> }.into_any()
}

pub fn switch(label: &'static str, on: Signal<bool>, change: Box<dyn Fn(bool)>) -> AnyView {
    let change = SendWrapper::new(change);
    view! { <Switch label on on_change=move |on| change(on) /> }.into_any()
}

pub fn select(
    label: &'static str,
    options: Vec<String>,
    value: Signal<String>,
    change: Box<dyn Fn(String)>,
) -> AnyView {
    let change = SendWrapper::new(change);
    let options: Vec<_> = options
        .into_iter()
        .map(|option| (option.clone(), option))
        .collect();
    view! { <Select label options value on_change=move |value: String| change(value) /> }.into_any()
}

pub struct ActionButton {
    pub class: &'static str,
    pub label: Signal<String>,
    pub key: Signal<String>,
    pub enabled: Signal<bool>,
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
        view! {
            <button
                class=move || format!("button {class}{}", if enabled.get() { "" } else { " off" })
                aria-disabled=move || (!enabled.get()).to_string()
                aria-keyshortcuts=key
                aria-description=reason
                on:click=move |_| {
                    if enabled.get_untracked() {
                        press();
                    }
                }
            >
                {label}
                <kbd aria-hidden="true" data-key=key></kbd>
            </button>
        }
        .into_any()
    }
}
