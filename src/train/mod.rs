//! Train: one path from the rules of Blackjack to counting a shoe, and a shorter one for poker.

mod blackjack;
mod counting;
mod course;
mod drill;
mod home;
mod luck;
mod memory;
mod poker;
mod progress;
mod step;

pub use progress::Progress;

use crate::browser::link::Link;
use crate::page::Page;
use course::Course;
use leptos::prelude::*;
use step::Step;

pub fn train(mut link: Link) -> Page {
    let step: Option<Step> = link.take_parsed("step")?;
    let part = if step == Some(Step::Chart) {
        link.take_parsed("part")?
    } else {
        None
    };
    provide_context(Course::open(link.take_parsed("table")?));
    link.finish()?;
    Ok(match step {
        None => view! { <home::Home /> }.into_any(),
        Some(Step::Rules) => view! { <blackjack::Lesson /> }.into_any(),
        Some(Step::Chart) => view! { <blackjack::ChartDrill part /> }.into_any(),
        Some(Step::Map) => view! { <blackjack::MasteryMap /> }.into_any(),
        Some(Step::Leaks) => view! { <blackjack::LeakDrill /> }.into_any(),
        Some(Step::Test) => view! { <blackjack::Test /> }.into_any(),
        Some(Step::Daily) => view! { <blackjack::Daily /> }.into_any(),
        Some(Step::Running) => view! { <counting::RunningCount /> }.into_any(),
        Some(Step::True) => view! { <counting::TrueCount /> }.into_any(),
        Some(Step::Indices) => view! { <counting::IndexDrill /> }.into_any(),
        Some(Step::Shoe) => view! { <counting::WholeShoe /> }.into_any(),
        Some(Step::Poker) => view! { <poker::Lesson /> }.into_any(),
        Some(Step::Decisions) => view! { <poker::Decisions /> }.into_any(),
    })
}
