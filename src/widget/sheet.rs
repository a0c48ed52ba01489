//! The parts of a page that is read, not played.

use leptos::prelude::*;

pub fn section(title: &str, parts: Vec<AnyView>) -> AnyView {
    view! { <section class="panel"><h2>{title.to_owned()}</h2> {parts}</section> }.into_any()
}

/// Headline numbers, each under its name.
pub fn figures(figures: Vec<(&'static str, String)>) -> AnyView {
    let figure = |(name, value): (&'static str, String)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect::<Vec<_>>()}</dl> }
        .into_any()
}
