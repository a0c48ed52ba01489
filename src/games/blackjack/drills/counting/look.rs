//! Cards that are on show for only so long.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// Whether the look is over. A new one begins whenever `look` changes: it gives anything that tells
/// one from the next, and the milliseconds allowed, if they are limited.
pub fn limited_look(look: Memo<(u32, Option<u32>)>) -> (Signal<bool>, Callback<()>) {
    let ended = RwSignal::new(None);
    let end = Callback::new(move |()| ended.set(Some(look.get_untracked().0)));
    // Dropped with the drill, which cancels it.
    let timer = StoredValue::new_local(None);
    Effect::new(move || {
        let start = |milliseconds| Timeout::new(milliseconds, move || end.run(()));
        timer.set_value(look.get().1.map(start));
    });
    (
        Signal::derive(move || ended.get() == Some(look.get().0)),
        end,
    )
}

/// One button across the foot of a drill.
#[component]
pub fn OneButton(label: &'static str, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    crate::browser::focus::rescue();
    view! {
        <div class="controls whole">
            <button class="button primary" data-next-move on:click=move |_| on_press.run(())>
                {label}
            </button>
        </div>
    }
}
