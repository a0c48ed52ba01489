//! Waiting for a worker.

use crate::browser::worker::{Calculator, Pending};
use crate::shell::sentence;
use crate::widget::{Button, Problem};
use leptos::prelude::*;

/// Draws the answer once it has come. An outdated one is hidden but keeps its room, so that the
/// page does not jump.
#[component]
pub fn Awaited<T, V>(
    answer: Pending<T>,
    /// The one that was asked.
    calculator: Calculator,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    V: IntoView + 'static,
{
    // An equal answer is drawn again too, since it may be to another question.
    let latest = Memo::new_owning(move |last: Option<Option<T>>| match answer.get() {
        Some(Ok(answer)) => (Some(answer), true),
        _ => (last.flatten(), false),
    });
    let fault = move || {
        answer
            .read()
            .as_ref()?
            .as_ref()
            .err()
            .map(|cause| sentence(cause))
    };
    let is_current = move || matches!(*answer.read(), Some(Ok(_)));
    view! {
        <div class="awaited">
            <div class="awaited-answer" class:outdated=move || !is_current()>
                {move || latest.get().map(|answer| untrack(|| children(answer)).into_any())}
            </div>
            <Show when=move || answer.read().is_none()>
                <p class="hint">"Working it out…"</p>
            </Show>
            <ShowLet some=fault let:message>
                <div class="awaited-fault">
                    <Problem message />
                    <Button on_press=move || calculator.retry()>"Try again"</Button>
                </div>
            </ShowLet>
        </div>
    }
}
