//! The parts that every drill's screen is made of.

use super::Step;
use crate::browser::focus;
use crate::shell::Preference;
use crate::widget::{Frame, Layout, PreferenceButton, Stage};
use leptos::prelude::*;

#[component]
pub fn DrillFrame(
    step: Step,
    #[prop(optional, into)] subtitle: Signal<String>,
    children: Children,
) -> impl IntoView {
    let tools =
        || view! { <PreferenceButton icon="mute" label="Mute" preference=Preference::Muted /> };
    view! {
        <Frame title=step.title subtitle layout=Layout::Table class="drill" up=("Train", "#/train") tools>
            {children()}
        </Frame>
    }
}

/// A table under a line that says how the drill is going.
#[component]
pub fn DrillTable(
    #[prop(default = "")] class: &'static str,
    #[prop(into)] score: Signal<String>,
    /// How much of it is done, from 0 to 1.
    #[prop(into)]
    done: Signal<f64>,
    /// For a drill that has no end: what to offer once it is all done.
    #[prop(optional)]
    next: Option<Step>,
    /// What a screen reader has been told.
    #[prop(optional)]
    lines: RwSignal<Vec<String>>,
    children: Children,
) -> impl IntoView {
    let offered = Memo::new(move |_| next.filter(|_| done.get() >= 1.0));
    view! {
        <Stage class lines>
            <div class="rail">
                <p class="score">{score}</p>
                <progress
                    aria-label="Progress"
                    hidden=move || offered.read().is_some()
                    value=move || done.get().clamp(0.0, 1.0)
                ></progress>
                {move || offered.get().map(|step| view! { <NextStep step /> })}
            </div>
            {children()}
        </Stage>
    }
}

/// Words in place of the table: a briefing before a drill, or its result.
#[component]
pub fn Interlude(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    focus::move_to(".interlude h2");
    view! {
        <div class="interlude" tabindex="0">
            <section class="panel">
                <h2 tabindex="-1">{title}</h2>
                {children()}
            </section>
        </div>
    }
}

#[component]
pub fn NextStep(step: Step, #[prop(default = true)] is_earned: bool) -> impl IntoView {
    view! {
        <a class="button" class:primary=is_earned href=step.link()>
            {["Next: ", &step.title.to_lowercase()].concat()}
        </a>
    }
}
