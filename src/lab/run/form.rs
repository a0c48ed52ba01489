//! The boxes and buttons that start a run, and what is said about it.

use super::runner::State;
use super::{Entry, Experiment, Plan};
use crate::browser::timer::after_render;
use crate::chart::{CsvSource, significant};
use crate::shell::sentence;
use crate::widget::{Button, Field, Problem, RestartLink, full_address};
use leptos::{context::Provider, prelude::*};

#[component]
pub fn RunForm<P: Plan>(experiment: Experiment<P>, verb: &'static str) -> impl IntoView {
    let (runner, fault) = (experiment.runner, experiment.fault);
    let start = move || {
        if experiment.start() {
            after_render(show_outcome);
        }
    };
    let fields = move |is_extra: bool| {
        let entries = P::ENTRIES.iter().zip(experiment.texts.get_value());
        let field = move |(entry, text): (&Entry<P>, _)| view! { <Field label=entry.label text on_enter=start /> };
        entries
            .filter(|(entry, _)| entry.is_extra == is_extra)
            .map(field)
            .collect_view()
    };
    view! {
        <div on:input=move |_| fault.set(String::new())>
            {fields(false)}
            <details>
                <summary>"More settings"</summary>
                {fields(true)}
                <Field label="Seed (optional)" text=experiment.seed_text on_enter=start />
                <p class="hint">"The same seed always deals the same cards."</p>
            </details>
        </div>
        <Problem message=fault />
        <Button class="button primary" on_press=start>{verb}</Button>
        <Show when=move || *runner.state.read() != State::Idle><Progress experiment /></Show>
    }
}

/// On a phone the outcome is below the form.
fn show_outcome() {
    if let Ok(Some(progress)) = document().query_selector(".progress")
        && window()
            .match_media("(width < 800px)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches())
    {
        progress.scroll_into_view();
    }
}

fn run_link<P: Plan>(experiment: Experiment<P>) -> Option<String> {
    experiment
        .run_query()
        .map(|query| format!("#/lab?run={}&{query}", P::KEY))
}

#[component]
fn Progress<P: Plan>(experiment: Experiment<P>) -> impl IntoView {
    let runner = experiment.runner;
    let news = move || match runner.state.get() {
        State::Running(doing) => doing + "…",
        State::Finished { seconds, workers } => {
            format!(
                "Done in {} s on {workers} {}.",
                significant(seconds, 2),
                if workers == 1 { "core" } else { "cores" }
            )
        }
        _ => "Stopped early.".into(),
    };
    let failure = Signal::derive(move || match runner.state.get() {
        State::Failed(cause) => sentence(&cause),
        _ => String::new(),
    });
    let link = Memo::new(move |_| {
        (!runner.is_running())
            .then(|| run_link(experiment))
            .flatten()
    });
    let seed = move || experiment.ran.read().as_ref().map(|ran| ran.1);
    view! {
        <div class="progress">
            <p role="status">
                {news} " "
                <ShowLet some=move || link.get() let:href>
                    <RestartLink href class="">"Link to this run (seed " {seed} ")"</RestartLink>
                </ShowLet>
            </p>
            <button
                class="button"
                class:off=move || !runner.is_running()
                aria-disabled=move || (!runner.is_running()).to_string()
                on:click=move |_| runner.stop()
            >
                "Stop"
            </button>
            <Show when=move || runner.is_running()><progress aria-label="Progress" value=runner.progress></progress></Show>
        </div>
        <Problem message=failure />
    }
}

/// Draws a run's results from the plan that made them, and says so if the choices have moved on.
#[component]
pub fn Outcome<P: Plan, V: IntoView + 'static>(
    experiment: Experiment<P>,
    /// Whether to draw the draft until there has been a run.
    #[prop(optional)]
    previews: bool,
    children: impl Fn(P) -> V + Send + Sync + 'static,
) -> impl IntoView {
    let ran = move || experiment.ran.get().map(|ran| ran.0);
    let plan = move || ran().or_else(|| previews.then(|| experiment.draft.get()));
    let page = use_context::<CsvSource>();
    let source = Signal::derive(move || {
        run_link(experiment)
            .map(|link| full_address(&link))
            .or_else(|| Some(page?.0.get()))
            .unwrap_or_default()
    });
    view! {
        <Show when=move || experiment.is_outdated()>
            <p class="earlier">"This run was made before your last change. " {move || ran().map(|plan| plan.describe())}</p>
        </Show>
        <Provider value=CsvSource(source)>{move || plan().map(|plan| untrack(|| children(plan)).into_any())}</Provider>
    }
}
