//! The top bar, the notices and the main landmark.

use super::{Icon, IconButton, IconLink, Show};
use crate::browser::{focus, history, notice};
use leptos::either::EitherOf3;
use leptos::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layout {
    Lobby,
    /// Fills the screen.
    Table,
    /// Scrolls.
    #[default]
    Sheet,
    /// A narrow sheet, which leads back to the page that opened it.
    Settings,
}

#[component]
pub fn Frame(
    title: &'static str,
    /// A second, smaller line.
    #[prop(optional, into)]
    subtitle: Signal<String>,
    #[prop(optional)] layout: Layout,
    /// A further class for `<main>`, by which the page's styles find it.
    #[prop(optional)]
    class: &'static str,
    /// The name and link of the page above this one.
    #[prop(default = ("Lobby", "#/"))]
    up: (&'static str, &'static str),
    /// The link to a sitting's card, which then takes its place.
    #[prop(optional)]
    finish: Signal<Option<String>>,
    /// Icon buttons and links, before the one for settings.
    #[prop(optional, into)]
    tools: ViewFn,
    children: Children,
) -> impl IntoView {
    Effect::new(move || {
        let site = if layout == Layout::Lobby {
            ""
        } else {
            " · Card Arcade"
        };
        let subtitle = subtitle.get();
        document().set_title(
            &[
                subtitle.as_str(),
                if subtitle.is_empty() { "" } else { " · " },
                title,
                site,
            ]
            .concat(),
        );
    });
    let corner = match layout {
        Layout::Lobby => EitherOf3::A(view! { <Icon name="logo" /> }),
        Layout::Settings => EitherOf3::B(
            view! { <IconButton icon="back" label="Back" on_press=history::go_back /> },
        ),
        _ => EitherOf3::C(view! {
            <Show
                when=move || finish.read().is_some()
                fallback=move || view! { <IconLink icon="back" label=up.0 href=up.1 /> }
            >
                <a class="tool finish" href=finish.get_untracked()>
                    <Icon name="back" />
                    "Finish"
                </a>
            </Show>
        }),
    };
    let settings = (layout != Layout::Settings)
        .then(|| view! { <IconLink icon="settings" label="Settings" href="#/settings" /> });
    let layout = ["lobby ", "table ", "sheet ", "sheet narrow "][layout as usize];
    view! {
        <header class="bar">
            {corner} <h1 tabindex="-1">{title} " " <small>{subtitle}</small></h1> {tools.run()} {settings}
        </header>
        <main class=[layout, class].concat()>
            <Notices />
            {children()}
        </main>
    }
}

#[component]
fn Notices() -> impl IntoView {
    let text = Signal::derive(notice::text);
    let dismiss = || {
        notice::dismiss();
        focus::rescue();
    };
    view! {
        <Show when=move || !text.read().is_empty()>
            <div class="notice">
                <p role="alert">{text}</p>
                <IconButton icon="close" label="Dismiss" on_press=dismiss />
            </div>
        </Show>
    }
}
