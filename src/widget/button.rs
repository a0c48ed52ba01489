//! Buttons, links and icons.

use crate::browser::history;
use crate::shell::Preference;
use leptos::prelude::*;

/// One of the `icon-…` symbols in art/icons.svg.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    let markup = format!(r##"<svg viewBox="0 0 24 24"><use href="#icon-{name}"/></svg>"##);
    view! { <span class="icon" aria-hidden="true" inner_html=markup></span> }
}

#[component]
pub fn Button(
    #[prop(default = "button")] class: &'static str,
    /// Its name, when what it shows is not enough.
    #[prop(optional, into)]
    label: Option<String>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button class=class aria-label=label.clone() title=label on:click=move |_| on_press.run(())>
            {children()}
        </button>
    }
}

#[component]
pub fn IconButton(
    icon: &'static str,
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button class="tool" label on_press>
            <Icon name=icon />
        </Button>
    }
}

#[component]
pub fn IconLink(
    icon: &'static str,
    label: &'static str,
    #[prop(into)] href: String,
) -> impl IntoView {
    view! {
        <a class="tool" href=href aria-label=label title=label>
            <Icon name=icon />
        </a>
    }
}

/// An icon that switches a preference on and off.
#[component]
pub fn PreferenceButton(
    icon: &'static str,
    label: &'static str,
    preference: Preference,
) -> impl IntoView {
    view! {
        <button
            class=["tool ", icon].concat()
            aria-label=label
            title=label
            aria-pressed=Signal::derive(move || preference.is_on().to_string())
            on:click=move |_| preference.toggle()
        >
            <Icon name=icon />
        </button>
    }
}

/// A link that starts afresh even when it is the current address, where a plain one does nothing.
#[component]
pub fn RestartLink(
    /// From its `#`.
    #[prop(into)]
    href: Signal<String>,
    #[prop(default = "button")] class: &'static str,
    children: Children,
) -> impl IntoView {
    let follow = move |event: web_sys::MouseEvent| {
        let is_plain_click = !(event.ctrl_key() || event.meta_key() || event.shift_key());
        if is_plain_click && history::link() == href.get_untracked() {
            event.prevent_default();
            history::restart();
        }
    };
    view! {
        <a class=class href=href on:click=follow>
            {children()}
        </a>
    }
}
