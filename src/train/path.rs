//! A game's path: each step with its goal, and how far the player has come.

use super::{Step, Trainee};
use crate::widget::{Icon, Section};
use leptos::prelude::*;

/// A step as its path shows it.
#[derive(Clone, Copy)]
pub struct Stop {
    pub step: Step,
    /// The step whose score finishes it.
    pub test: Step,
    pub teaches: &'static str,
    /// The number goes where `#` is.
    pub goal: &'static str,
    /// The same for the best score. Empty if there is none to show.
    pub best: &'static str,
    /// Further links.
    pub below: fn() -> AnyView,
}

impl Stop {
    pub const fn new(
        step: Step,
        teaches: &'static str,
        goal: &'static str,
        best: &'static str,
    ) -> Stop {
        Stop {
            step,
            test: step,
            teaches,
            goal,
            best,
            below: || ().into_any(),
        }
    }
}

#[component]
pub fn Path(
    title: &'static str,
    stops: &'static [Stop],
    /// The rules that a step's score must now have been earned under.
    #[prop(default = Callback::new(|_| String::new()))]
    terms: Callback<Step, String>,
) -> impl IntoView {
    let progress = expect_context::<Trainee>().progress;
    let is_done = move |stop: &Stop| {
        progress
            .read()
            .has_finished(stop.test, &terms.run(stop.test))
    };
    let next = move || stops.iter().position(|stop| !is_done(stop));
    let entry = move |(place, stop): (usize, &'static Stop)| {
        let goal = move || {
            let fill = |words: &str, number: u32| words.replace('#', &number.to_string());
            let best = progress.read().best(stop.test, &terms.run(stop.test));
            let best = best.filter(|_| !stop.best.is_empty());
            let best = best.map(|best| format!(" Your best: {}.", fill(stop.best, best)));
            let state = if is_done(stop) { "Done" } else { "Goal" };
            format!(
                "{state}: {}.{}",
                fill(stop.goal, stop.test.goal),
                best.unwrap_or_default()
            )
        };
        view! {
            <li class:done=move || is_done(stop)>
                <a class="step" href=stop.step.link() aria-current=move || (next() == Some(place)).then_some("step")>
                    <span class="step-number" aria-hidden="true">
                        <Show when=move || is_done(stop) fallback=move || place + 1>
                            <Icon name="tick" />
                        </Show>
                    </span>
                    <h3>{stop.step.title}</h3>
                    <p>{stop.teaches}</p>
                    <p class="goal">{goal}</p>
                    <Icon name="next" />
                </a>
                {(stop.below)()}
            </li>
        }
    };
    view! {
        <Section title=title.to_owned()>
            <ol class="path">{stops.iter().enumerate().map(entry).collect_view()}</ol>
        </Section>
    }
}
