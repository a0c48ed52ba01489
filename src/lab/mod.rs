//! The odds lab.

mod bankroll;
mod chance;
mod estimate;
mod fairness;
mod form;
mod places;
mod plan;
mod runner;
mod worth;

use crate::browser::link::Link;
use crate::widget::Frame;
use leptos::prelude::*;
use plan::{Experiment, Plan};

pub fn page(link: Link) -> Result<AnyView, String> {
    let plan = Plan::read(link)?;
    let is_places = plan.experiment == Experiment::Histogram;
    let tab = |question: &'static str, link: &'static str, is_open: bool| {
        view! { <a class="button" href=link aria-current=is_open.then_some("page")>{question}</a> }
    };
    let content = view! {
        <nav class="questions" aria-label="Experiments">
            {tab(places::QUESTION, "#/lab", is_places)}
            {tab(fairness::QUESTION, "#/lab?run=simulate", !is_places)}
        </nav>
        {if is_places { places::page(plan) } else { fairness::page(plan) }}
    };
    Ok(view! { <Frame title="Odds lab" class="lab">{content}</Frame> }.into_any())
}
