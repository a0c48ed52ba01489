//! Stepping through a stored hand.

use super::{RecordedHand, ReplayStep};
use crate::widget::{HandHistory, card_back};
use leptos::prelude::*;

#[component]
pub fn Replay<H: RecordedHand>(hand: H, opens_at: Option<u8>) -> impl IntoView {
    let steps = hand.steps();
    let is_first = |step: &ReplayStep<_>| {
        step.remark
            .as_ref()
            .is_some_and(|remark| Some(remark.0) == opens_at)
    };
    let (count, place) = (
        steps.len(),
        RwSignal::new(steps.iter().position(is_first).unwrap_or(0)),
    );
    let steps = StoredValue::new(steps);
    let step_button = move |label: &'static str, by: isize| {
        let target = move || {
            place
                .get()
                .checked_add_signed(by)
                .filter(|&target| target < count)
        };
        view! {
            <button
                class=move || if target().is_some() { "button" } else { "button off" }
                aria-disabled=move || target().is_none().to_string()
                data-repeats
                on:click=move |_| place.set(target().unwrap_or(place.get()))
            >
                {label}
            </button>
        }
    };
    let stepper = (count > 0).then(|| {
        view! {
            <div class="replay" style=("--back", card_back())>
                {hand.felt(Signal::derive(move || steps.read_value()[place.get()].scene.clone()))}
            </div>
            <p class="unseen" aria-live="polite">
                {move || steps.read_value()[place.get()].says.clone()}
            </p>
            <div class="stepper">
                {step_button("Previous", -1)}
                <p class="hint">{move || format!("Step {} of {count}", place.get() + 1)}</p> {step_button("Next", 1)}
            </div>
        }
    });
    let remarks: Vec<_> = steps
        .read_value()
        .iter()
        .enumerate()
        .filter_map(|(place, step)| Some((place, step.remark.clone()?.1)))
        .collect();
    let remark = |(step, remark): (usize, String)| {
        view! {
            <button
                class="choice"
                aria-pressed=move || (place.get() == step).to_string()
                on:click=move |_| place.set(step)
            >
                {remark}
            </button>
        }
    };
    view! {
        {stepper}
        {remarks.into_iter().map(remark).collect_view()}
        <HandHistory history=hand.history() />
    }
}
