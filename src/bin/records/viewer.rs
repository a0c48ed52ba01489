//! Stepping through a stored hand.

use crate::hands::StoredHand;
use card_arcade::widget::{group, live, text};
use leptos::prelude::*;

pub fn viewer<H: StoredHand>(hand: &H) -> AnyView {
    let steps = hand.steps();
    let Some((first, _)) = steps.first() else {
        return hand.history().draw();
    };
    let (count, shown, place) = (
        steps.len(),
        RwSignal::new(first.clone()),
        RwSignal::new(0usize),
    );
    let steps = StoredValue::new(steps);
    let step_button = |label: &'static str, by: isize| {
        let target = move || {
            place
                .get()
                .checked_add_signed(by)
                .filter(|&target| target < count)
        };
        let go = move || {
            if let Some(target) = untrack(target) {
                place.set(target);
                shown.set(steps.read_value()[target].0.clone());
            }
        };
        view! {
            <button
                class=move || if target().is_some() { "button" } else { "button off" }
                aria-disabled=move || target().is_none().to_string()
                on:click=move |_| go()
            >
                {label}
            </button>
        }
        .into_any()
    };
    let position = live(move || text("hint", format!("Step {} of {count}", place.get() + 1)));
    view! {
        {group("replay", vec![H::felt(shown)])}
        <p class="unseen" aria-live="polite">{move || steps.read_value()[place.get()].1.clone()}</p>
        {group("stepper", vec![step_button("Previous", -1), position, step_button("Next", 1)])}
        {hand.history().draw()}
    }
    .into_any()
}
