//! Blackjack's part of Train's page: the path, and the rules to train for.

use super::course::{Course, chosen_rules};
use super::{chart_drill::Part, steps};
use crate::browser::listen;
use crate::games::blackjack::{RulesEditor, describe_changes};
use crate::train::{Path, Stop};
use crate::widget::{Button, Dialog, Dialogs, Section, Select};
use arcade_rules::blackjack::{Preset, Table};
use leptos::prelude::*;

const RULES_DIALOG: &str = "Rules to train for";

#[rustfmt::skip]
const PATH: &[Stop] = &[
    Stop::new(steps::RULES, "A few guided hands, for someone who has never played.", "finish them, in three minutes", ""),
    Stop {
        test: steps::TEST,
        below: || ChartLinks().into_any(),
        ..Stop::new(steps::CHART, "The best move for every hand, one tap at a time.", "# right in the test of 100", "#")
    },
    Stop::new(steps::RUNNING, "Keep a tally of the high and low cards.", "a deck in # seconds", "# seconds"),
    Stop::new(steps::GLANCE, "Count seven hands before they are swept away.", "# right out of 10", "#"),
    Stop::new(steps::TRAY, "Tell by eye how many decks have gone.", "# right in a row", "#"),
    Stop::new(steps::TRUE, "Judge the decks left, and divide.", "# right in a row", "#"),
    Stop::new(steps::INDICES, "The hands where the count overrules the chart.", "learn the # most valuable", "#"),
    Stop::new(steps::SHOE, "Bet, play and count among other players.", "#% right", "#%"),
];

#[component]
pub fn BlackjackPath() -> impl IntoView {
    let course = expect_context::<Course>();
    let tables = Table::ALL
        .iter()
        .map(|&table| (table, table.title().to_owned()))
        .collect::<Vec<_>>();
    let changes =
        move || Some(describe_changes(&course.rules.get())).filter(|changes| !changes.is_empty());
    listen("storage", move |_| {
        course
            .rules
            .set(chosen_rules(course.rules.get_untracked().table))
    });
    view! {
        <Path title="Blackjack" stops=PATH terms=Callback::new(move |step| steps::terms(step, course.rules.get())) />
        <Section title="Your table".to_owned()>
            <Select
                label="Train for"
                options=tables
                value=Signal::derive(move || course.rules.get().table)
                on_change=move |table| course.choose_table(table)
            />
            <p class="hint">
                {move || changes().unwrap_or("The table's usual rules.".into())}
                " The drills are worked out for these rules, and your scores count under them."
            </p>
            <Button on_press=|| Dialogs::show(RULES_DIALOG)>"Change the rules"</Button>
        </Section>
        <Dialog name=RULES_DIALOG>
            <RulesChoice />
        </Dialog>
    }
}

#[component]
fn RulesChoice() -> impl IntoView {
    let course = expect_context::<Course>();
    let preset = move |preset: &Preset| {
        let mut rules = preset.rules();
        rules.table = course.rules.get_untracked().table;
        view! {
            <button
                class="choice"
                aria-pressed=move || (course.rules.get() == rules).to_string()
                on:click=move |_| course.choose_rules(rules)
            >
                <b>{preset.name()}</b>
                " "
                <small>{describe_changes(&preset.rules())}</small>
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
                <a class="button quiet" href=[&steps::CHART.link(), "&part=", part.key()].concat()>
                    {part.title()}
                </a>
            </For>
            <a class="button quiet" href=steps::MAP.link()>
                "See or print your chart"
            </a>
            <a class="button quiet" href=steps::TEST.link()>
                "Take the test"
            </a>
        </div>
    }
}
