//! The table's rules, and the means to change them.

use crate::{calculator::describe_edge, explanation::explain, table::Table};
use arcade_rules::blackjack::{self, FiveCard, Rules};
use card_arcade::blackjack::{rules_editor, tableside::Request};
use card_arcade::widget::{button, dialog, group, live, problem, sentence, switch, text};
use leptos::prelude::*;

pub fn rules_dialog(table: Table) -> AnyView {
    dialog(table.rules_open, "Rules of this table", move |_| {
        let rules = Signal::derive(move || table.next_rules());
        let usual = rules.get().table.rules();
        let error = RwSignal::new(String::new());
        let change = move |rules| {
            error.set(
                table
                    .ask(Request::SetRules(rules))
                    .err()
                    .unwrap_or_default(),
            )
        };
        let mut parts = Vec::new();
        if usual.table == blackjack::Table::Classic {
            parts.push(five_card_switch(rules, change));
        }
        parts.extend([
            live(move || {
                let mut lines = explain(&rules.get());
                if table.report.read().view.rules != rules.get() {
                    lines.insert(0, "These rules begin with the next round.".into());
                }
                group(
                    "points",
                    lines.into_iter().map(|line| text("", line)).collect(),
                )
            }),
            view! { <h3>"Change the rules"</h3> }.into_any(),
            house_edge(table),
            problem(error),
            rules_editor(rules, change),
            button(
                "button",
                None,
                "Restore the usual rules".into_any(),
                move || change(usual),
            ),
        ]);
        parts.into_any()
    })
}

fn house_edge(table: Table) -> AnyView {
    let analysis = table.calculator.analysis(move || table.next_rules());
    let words = move || match &*analysis.read() {
        None => "Working out the house edge…".into(),
        Some(Ok((edge, _))) => describe_edge(*edge) + " with the best play",
        Some(Err(cause)) => sentence(cause),
    };
    view! { <p class="edge" aria-live="polite">{words}</p> }.into_any()
}

fn five_card_switch(rules: Signal<Rules>, change: impl Fn(Rules) + 'static) -> AnyView {
    let is_on = Signal::derive(move || rules.get().five_card != FiveCard::Off);
    let flip = move |on| {
        let mut rules = rules.get_untracked();
        rules.five_card = if on { FiveCard::Both } else { FiveCard::Off };
        change(rules);
    };
    switch("Five-card rule", is_on, Box::new(flip))
}
