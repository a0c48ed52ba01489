//! A coach's strip, and figures that a worker has yet to give.

use super::{Button, Problem, Show};
use crate::browser::worker::{Calculator, Pending};
use crate::shell::sentence;
use leptos::prelude::*;

/// Between the felt and the controls: a verdict on the last move, advice on the next, and tools.
#[component]
pub fn CoachBox(
    #[prop(optional, into)] verdict: Signal<String>,
    /// Whether the verdict is praise.
    #[prop(optional, into)]
    is_praise: Signal<bool>,
    /// The move, in bold.
    #[prop(optional, into)]
    lead: Signal<String>,
    #[prop(into)] advice: Signal<String>,
    #[prop(optional, into)] aside: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <section class="coach-box" aria-label="Advice">
            <div class="advice" aria-live="polite">
                <p class="verdict" class:praise=is_praise>
                    {verdict}
                </p>
                <p>
                    <b>{lead}</b>
                    " "
                    {advice}
                </p>
                <p class="aside">{aside}</p>
            </div>
            {children.map(|children| children())}
        </section>
    }
}

/// Draws a worker's answer once it has come, and offers to try again if it cannot.
#[component]
pub fn Answered<T, F, V>(answer: Pending<T>, calculator: Calculator, children: F) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    F: Fn(T) -> V + Send + 'static,
    V: IntoView + 'static,
{
    let cause = move || {
        answer
            .read()
            .as_ref()
            .and_then(|answer| answer.as_ref().err().map(|cause| sentence(cause)))
    };
    view! {
        <Show when=move || answer.read().is_none()>
            <p class="hint">"Working it out…"</p>
        </Show>
        <Problem message=Signal::derive(move || cause().unwrap_or_default()) />
        <Show when=move || cause().is_some()>
            <Button on_press=move || calculator.retry()>"Try again"</Button>
        </Show>
        {move || answer.get().and_then(Result::ok).map(|answer| untrack(|| children(answer)))}
    }
}
