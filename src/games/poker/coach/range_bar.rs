//! What the opponent probably holds, as a bar.

use arcade_coach::Holds;
use leptos::prelude::*;

/// It keeps its place while there is nothing to show, and slides from one set of shares to the next.
#[component]
pub fn RangeBar(name: &'static str, holds: Signal<Option<Holds>>) -> impl IntoView {
    let percent = move |kind: usize| {
        holds
            .get()
            .map_or(0, |holds| (100.0 * holds.0[kind]).round() as u32)
    };
    let label = move || {
        let shares = Holds::NAMES.iter().enumerate();
        let shares: Vec<_> = shares
            .map(|(kind, name)| format!("{name} {}%", percent(kind)))
            .collect();
        format!("{name} probably holds: {}", shares.join(", "))
    };
    let part = |kind| view! { <i style=("flex-grow", move || percent(kind).to_string())></i> };
    let key = |(kind, name)| view! { <span>{move || format!("{name} {}%", percent(kind))}</span> };
    view! {
        <div class="range" class:unknown=move || holds.read().is_none() role="img" aria-label=label>
            <b>{[name, " has"].concat()}</b>
            <div class="shares">{(0..Holds::NAMES.len()).map(part).collect_view()}</div>
            <div class="key">{Holds::NAMES.into_iter().enumerate().map(key).collect_view()}</div>
        </div>
    }
}
