//! The path: each step with its goal, and how far the player has come.

use super::blackjack::Part;
use super::{Progress, course::Course, step::Step};
use crate::games::blackjack::{RulesEditor, describe_changes};
use crate::widget::{Button, Dialog, Dialogs, Frame, Icon, Section, Select};
use arcade_rules::blackjack::{Preset, Table};
use leptos::prelude::*;

const BLACKJACK: [Step; 6] = [
    Step::Rules,
    Step::Chart,
    Step::Running,
    Step::True,
    Step::Indices,
    Step::Shoe,
];
const POKER: [Step; 2] = [Step::Poker, Step::Decisions];
const RULES_DIALOG: &str = "Rules to train for";

/// The chart is passed by its test.
fn examined_by(step: Step) -> Step {
    if step == Step::Chart {
        Step::Test
    } else {
        step
    }
}

/// What a step teaches, its goal, and the words for a score at it.
fn about(step: Step, best: u32) -> (&'static str, String, String) {
    let goal = examined_by(step).goal();
    match step {
        Step::Rules => (
            "A few guided hands, for someone who has never played.",
            "finish them, in three minutes".into(),
            String::new(),
        ),
        Step::Chart => (
            "The best move for every hand, one tap at a time.",
            format!("{goal} right in the test of 100"),
            best.to_string(),
        ),
        Step::Running => (
            "Keep a tally of the high and low cards.",
            format!("a deck in {goal} seconds"),
            format!("{best} seconds"),
        ),
        Step::True => (
            "Judge the decks left, and divide.",
            format!("{goal} right in a row"),
            best.to_string(),
        ),
        Step::Indices => (
            "The hands where the count overrules the chart.",
            format!("learn the {goal} most valuable"),
            best.to_string(),
        ),
        Step::Shoe => (
            "Bet, play and count with the totals hidden.",
            format!("{goal}% right"),
            format!("{best}%"),
        ),
        Step::Poker => (
            "Guided hands: ante, check, call, raise and draw.",
            "finish them".into(),
            String::new(),
        ),
        _ => (
            "Ten spots, each priced in dollars.",
            format!("{goal} without a mistake"),
            best.to_string(),
        ),
    }
}

#[component]
pub fn Home() -> impl IntoView {
    let course = expect_context::<Course>();
    let tables = Table::ALL
        .iter()
        .map(|&table| (table, table.title().to_owned()))
        .collect::<Vec<_>>();
    let changes =
        move || Some(describe_changes(&course.rules.get())).filter(|changes| !changes.is_empty());
    view! {
        <Frame title="Train" layout=crate::widget::Layout::Sheet class="narrow">
            <Path title="Blackjack" steps=&BLACKJACK />
            <a class="button" href=Step::Daily.link()>"Daily twenty" <small>"Twenty decisions, the same for everyone today"</small></a>
            <Section title="Your table".to_owned()>
                <Select label="Train for" options=tables value=Signal::derive(move || course.rules.get().table) on_change=move |table| course.choose_table(table) />
                <p class="hint">{move || changes().unwrap_or("The table's usual rules.".into())} " The drills are worked out for these rules."</p>
                <Button on_press=|| Dialogs::show(RULES_DIALOG)>"Change the rules"</Button>
            </Section>
            <Path title="Five Card Draw" steps=&POKER />
            <p class="hint">"Your progress stays in this browser, and is part of the export in Settings."</p>
            <Dialog name=RULES_DIALOG>
                <RulesChoice />
            </Dialog>
        </Frame>
    }
}

#[component]
fn RulesChoice() -> impl IntoView {
    let course = expect_context::<Course>();
    let preset = move |preset: &Preset| {
        let mut rules = preset.rules();
        rules.table = course.rules.get_untracked().table;
        view! {
            <button class="choice" aria-pressed=move || (course.rules.get() == rules).to_string() on:click=move |_| course.choose_rules(rules)>
                <b>{preset.name()}</b> " " <small>{describe_changes(&preset.rules())}</small>
            </button>
        }
    };
    view! {
        <p class="hint">"The table itself will play by them too."</p>
        <div class="choices">{Preset::ALL.iter().map(preset).collect_view()}</div>
        <RulesEditor rules=course.rules.into() on_change=move |rules| course.choose_rules(rules) />
    }
}

#[component]
fn Path(title: &'static str, steps: &'static [Step]) -> impl IntoView {
    let progress = expect_context::<Course>().progress;
    let is_done = |progress: &Progress, step| progress.has_finished(examined_by(step));
    let next = move || {
        steps
            .iter()
            .copied()
            .find(|&step| !is_done(&progress.read(), step))
    };
    let entry = move |(place, &step): (usize, &Step)| {
        let goal = move || {
            let best = progress.read().best(examined_by(step));
            let (_, goal, score) = about(step, best.unwrap_or(0));
            let best = best
                .filter(|_| !score.is_empty())
                .map(|_| format!(" Your best: {score}."));
            let state = if is_done(&progress.read(), step) {
                "Done"
            } else {
                "Goal"
            };
            format!("{state}: {goal}.{}", best.unwrap_or_default())
        };
        view! {
            <li class:done=move || is_done(&progress.read(), step)>
                <a class="step" href=step.link() aria-current=move || (next() == Some(step)).then_some("step")>
                    <span class="number" aria-hidden="true">
                        <Show when=move || is_done(&progress.read(), step) fallback=move || place + 1><Icon name="tick" /></Show>
                    </span>
                    <h3>{step.title()}</h3>
                    <p>{about(step, 0).0}</p>
                    <p class="goal">{goal}</p>
                    <Icon name="next" />
                </a>
                {(step == Step::Chart).then(|| view! { <ChartLinks /> })}
            </li>
        }
    };
    view! {
        <Section title=title.to_owned()>
            <ol class="path">{steps.iter().enumerate().map(entry).collect_view()}</ol>
        </Section>
    }
}

#[component]
fn ChartLinks() -> impl IntoView {
    let rules = expect_context::<Course>().rules;
    let parts = move || {
        Part::ALL
            .into_iter()
            .filter(|part| part.is_played(&rules.get()))
            .collect::<Vec<_>>()
    };
    view! {
        <div class="buttons">
            <For each=parts key=|part| part.key() let:part>
                <a class="button quiet" href=[&Step::Chart.link(), "&part=", part.key()].concat()>{part.title()}</a>
            </For>
            <a class="button quiet" href=Step::Map.link()>"See or print your chart"</a>
            <a class="button quiet" href=Step::Test.link()>"Take the test"</a>
        </div>
    }
}
