//! What every one of the kids' screens is made of.

use super::small_hands::{Fingers, steer};
use crate::browser::{focus, history, listen, notice};
use crate::shell::Preference;
use crate::widget::{PreferenceButton, card_back};
use leptos::prelude::*;

const ART: &str = include_str!("../../art/kids.svg");

/// One of the symbols in art/kids.svg.
#[component]
pub fn Picture(#[prop(into)] name: Signal<&'static str>) -> impl IntoView {
    let markup = move || {
        format!(
            r##"<svg viewBox="0 0 48 48"><use href="#kid-{}"/></svg>"##,
            name.get()
        )
    };
    view! { <span class="art" aria-hidden="true" inner_html=markup></span> }
}

#[component]
pub fn Room(
    title: &'static str,
    /// What a screen reader is told.
    #[prop(optional, into)]
    says: Signal<String>,
    children: Children,
) -> impl IntoView {
    document().set_title(&[title, " · Card Arcade"].concat());
    let (fingers, is_by_touch) = (Fingers::new(), RwSignal::new(true));
    listen("keydown", move |_| is_by_touch.set(false));
    view! {
        <main
            class="kids"
            style=("--back", card_back())
            class:by-touch=is_by_touch
            on:pointerdown=move |event| {
                is_by_touch.set(true);
                fingers.land(event)
            }
            on:pointerup=move |event| fingers.lift(event)
            on:click:capture=move |event| fingers.clicked(event)
            on:contextmenu=|event| event.prevent_default()
            on:keydown=steer
        >
            <div class="symbols" aria-hidden="true" inner_html=ART></div>
            <h1 class="unseen" tabindex="-1">
                {title}
            </h1>
            {children()}
            <PreferenceButton icon="mute" label="Mute" preference=Preference::Muted />
            <p class="unseen" role="status">
                {says}
            </p>
            {move || {
                let text = notice::text();
                (!text.is_empty())
                    .then(|| {
                        view! {
                            <p class="problem" role="alert">
                                {text}
                            </p>
                        }
                    })
            }}
        </main>
    }
}

#[component]
pub fn HomeButton() -> impl IntoView {
    view! {
        <button
            class="round home"
            aria-label="All the games"
            aria-keyshortcuts="Escape"
            on:click=|_| history::go_back()
        >
            <Picture name="home" />
        </button>
    }
}

/// A face and its score. It is lit on its turn.
#[component]
pub fn Player(
    class: &'static str,
    #[prop(into)] picture: Signal<&'static str>,
    #[prop(into)] name: Signal<&'static str>,
    #[prop(into)] score: Signal<u16>,
    #[prop(into)] is_up: Signal<bool>,
) -> impl IntoView {
    view! {
        <div
            class=["player ", class].concat()
            class:up=is_up
            role="img"
            aria-label=move || format!("{}: {}", name.get(), score.get())
        >
            <Picture name=picture />
            <b>{score}</b>
        </div>
    }
}

/// Over the board between games: how the last one went, and the button for the next.
#[component]
pub fn Finish(
    /// With none, there is only the button.
    pictures: Vec<&'static str>,
    is_a_win: bool,
    #[prop(into)] on_play: Callback<()>,
) -> impl IntoView {
    focus::move_to(".finish button");
    let piece = |piece: usize| view! { <i style=("--piece", piece.to_string())></i> };
    view! {
        {is_a_win.then(|| view! { <div class="confetti">{(0..28).map(piece).collect_view()}</div> })}
        <div class="finish">
            <div class="medal">{pictures.into_iter().map(|name| view! { <Picture name /> }).collect_view()}</div>
            <button class="round go" aria-label="Play" aria-keyshortcuts="P" on:click=move |_| on_play.run(())>
                <Picture name="play" />
            </button>
        </div>
    }
}

/// Whether the tab can be seen. Nothing is played or timed while it cannot.
pub fn follow_sight() -> ReadSignal<bool> {
    let (is_seen, set_seen) = signal(!document().hidden());
    listen("visibilitychange", move |_| {
        set_seen.set(!document().hidden())
    });
    is_seen
}

/// Runs `task` after the milliseconds that `wait` gives, unless `wait` is run again first.
pub fn after(wait: impl Fn() -> Option<u32> + 'static, task: impl Fn() + Copy + 'static) {
    let timer = StoredValue::new_local(None);
    Effect::new(move || {
        timer.set_value(wait().map(|wait| gloo_timers::callback::Timeout::new(wait, task)))
    });
}
