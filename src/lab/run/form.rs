//! The boxes and buttons that start a run, and what is said about it.

use super::runner::State;
use super::{Entry, Experiment, Plan, Value};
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
        let field = move |(entry, text): (&'static Entry<P>, _)| {
            view! {
                <Show when=move || (entry.is_used)(&experiment.planned())>
                    <div class:list=entry.is_list>
                        <Field label=entry.label text on_enter=start />
                    </div>
                </Show>
            }
        };
        entries
            .filter(|(entry, _)| entry.is_extra == is_extra)
            .map(field)
            .collect_view()
    };
    // What a link has changed is not folded away.
    let is_changed = |entry: &Entry<P>| {
        let is_size = matches!((entry.value)(&mut P::default()), Value::Size(..));
        let [linked, usual] =
            [experiment.draft.get_untracked(), P::default()].map(|plan| entry.text(&plan));
        entry.is_extra && !is_size && linked != usual
    };
    let is_open = P::ENTRIES.iter().any(is_changed);
    view! {
        <div on:input=move |_| {
            fault.set(String::new())
        }>
            {fields(false)} <details open=is_open>
                <summary>"More settings"</summary>
                {fields(true)}
                <Field label="Seed (optional)" text=experiment.seed_text on_enter=start />
                <p class="hint">"The same seed always deals the same cards."</p>
            </details>
        </div>
        <Problem message=fault />
        <Button class="button primary" on_press=start>
            {verb}
        </Button>
        <Show when=move || *runner.state.read() != State::Idle>
            <Progress experiment />
        </Show>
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

fn link<P: Plan>(query: String) -> String {
    format!("#/lab?run={}&{query}", P::KEY)
}

/// Ends the CSVs below with the run's link, for as long as they hold its figures.
#[component]
pub fn FromRun<P: Plan>(
    experiment: Experiment<P>,
    #[prop(into, default = true.into())] holds_figures: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let page = expect_context::<CsvSource>();
    let source = Signal::derive(move || {
        let query = experiment
            .run_query()
            .or_else(|| experiment.waiting_query());
        match query.filter(|_| holds_figures.get()) {
            Some(query) => full_address(&link::<P>(query)),
            None => page.0.get(),
        }
    });
    view! { <Provider value=CsvSource(source)>{children()}</Provider> }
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
            .then(|| experiment.run_query().map(link::<P>))
            .flatten()
    });
    let seed = move || experiment.ran.read().as_ref().map(|ran| ran.1);
    view! {
        <div class="progress">
            <p role="status">
                {news} " " <ShowLet some=move || link.get() let:href>
                    <RestartLink href class="">
                        "Link to this run (seed "
                        {seed}
                        ")"
                    </RestartLink>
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
            <Show when=move || runner.is_running()>
                <progress aria-label="Progress" value=runner.progress></progress>
            </Show>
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
    view! {
        <Show when=move || experiment.is_outdated()>
            <p class="earlier">"This run was made before your last change. " {move || experiment.describe_run()}</p>
        </Show>
        <FromRun experiment>{move || plan().map(|plan| untrack(|| children(plan)).into_any())}</FromRun>
    }
}
