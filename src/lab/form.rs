//! The boxes and buttons that start a run, and what is said about its progress.

use super::plan::Plan;
use super::runner::{Runner, State};
use crate::browser::boot::replace_link;
use crate::browser::link::random_number;
use crate::chart::{significant, whole_number};
use crate::widget::erased::{alert, amount_input, button, group, live, problem, sentence};
use arcade_rules::blackjack::Rules;
use leptos::prelude::*;

/// A seed that is chosen for the visitor is short enough to copy by hand.
const SEEDS: u64 = 1_000_000;

pub struct Form {
    /// What the boxes hold at first. With a seed, it starts at once.
    pub plan: Plan,
    pub rules: RwSignal<Rules>,
    /// Each box's label and its key in a link. One for the seed follows them.
    pub boxes: &'static [(&'static str, &'static str)],
    pub verb: &'static str,
    pub runner: Runner,
}

impl Form {
    /// `start` gets the plan and its seed.
    pub fn draw(self, start: impl Fn(Plan, u64) + Copy + Send + Sync + 'static) -> AnyView {
        let Form {
            plan,
            rules,
            boxes,
            verb,
            runner,
        } = self;
        let boxes = boxes.iter().chain(&[("Seed (optional)", "seed")]);
        let boxes = boxes.map(|&(label, key)| (label, key, RwSignal::new(first_text(&plan, key))));
        let boxes = StoredValue::new(boxes.collect::<Vec<_>>());
        let (fault, last) = (RwSignal::new(String::new()), RwSignal::new(plan));
        let read = move || {
            let mut plan = Plan {
                rules: rules.get_untracked(),
                ..plan
            };
            for (_, key, text) in boxes.get_value() {
                plan.set(key, &text.get_untracked())?;
            }
            plan.checked()
        };
        let submit = move || match read() {
            Ok(mut plan) => {
                let seed = *plan.seed.get_or_insert_with(|| random_number() % SEEDS);
                fault.set(String::new());
                last.set(plan);
                replace_link(&plan.link());
                start(plan, seed);
            }
            Err(cause) => fault.set(sentence(&cause)),
        };
        if plan.seed.is_some() {
            submit();
        }
        let input = |(label, _, text)| {
            amount_input(label, text, move |key| {
                if key == "Enter" {
                    submit();
                }
            })
        };
        let is_running = Memo::new(move |_| runner.is_running());
        view! {
            <div class="run">
                {group("boxes", boxes.get_value().into_iter().map(input).collect())}
                <div class="buttons">
                    {button("button primary", None, verb.into_any(), submit)}
                    <button
                        class=move || if is_running.get() { "button" } else { "button off" }
                        aria-disabled=move || (!is_running.get()).to_string()
                        on:click=move |_| runner.stop()
                    >
                        "Stop"
                    </button>
                </div>
            </div>
            {problem(fault)}
            <progress aria-label="Progress" value=runner.progress></progress>
            <div class="report" role="status">{live(move || report(runner.state.get(), last.get()))}</div>
        }
        .into_any()
    }
}

fn first_text(plan: &Plan, key: &str) -> String {
    match key {
        "balance" => plan.balance.to_string(),
        "bet" => plan.bet.to_string(),
        "seed" => plan.seed.map(|seed| seed.to_string()).unwrap_or_default(),
        _ => whole_number(plan.count as f64),
    }
}

fn report(state: State, plan: Plan) -> AnyView {
    let news = match state {
        State::Idle => return ().into_any(),
        State::Failed(cause) => return alert(sentence(&cause)),
        State::Running => "Running…".into(),
        State::Stopped => "Stopped early.".into(),
        State::Finished { seconds, workers } => {
            let cores = if workers == 1 { "core" } else { "cores" };
            format!(
                "Done in {} s on {workers} {cores}.",
                significant(seconds, 2)
            )
        }
    };
    let name = format!("Link to this run (seed {})", plan.seed.unwrap_or_default());
    view! { <p>{news} " " <a href=plan.link()>{name}</a></p> }.into_any()
}
