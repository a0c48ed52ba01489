//! The parts of a page that is read, not played.

use leptos::prelude::*;

#[component]
pub fn Section(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <section class="panel">
            <h2 tabindex="-1">{title}</h2>
            {children()}
        </section>
    }
}

/// Headline numbers, each under its name.
#[component]
pub fn Figures(#[prop(into)] figures: Signal<Vec<(&'static str, String)>>) -> impl IntoView {
    view! {
        <dl class="figures">
            <For each=move || figures.get() key=Clone::clone let((name, value))>
                <div style=("--letters", value.chars().count().to_string())>
                    <dt>{name}</dt>
                    <dd>{value.clone()}</dd>
                </div>
            </For>
        </dl>
    }
}

/// A short paragraph for each point.
#[component]
pub fn Points(#[prop(into)] points: Signal<Vec<String>>) -> impl IntoView {
    view! {
        <div class="points">
            <For each=move || points.get().into_iter().enumerate() key=Clone::clone let((_, point))>
                <p>{point}</p>
            </For>
        </div>
    }
}
