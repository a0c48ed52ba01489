//! Is this table fair? The rules, and the three ways of weighing them.

use super::plan::{Experiment, Plan};
use super::runner::Runner;
use super::worth::Worth;
use super::{bankroll, estimate};
use crate::browser::boot::replace_link;
use crate::games::blackjack::{RulesEditor, rules_query};
use crate::widget::erased::{group, live, section, select, text};
use arcade_rules::blackjack::{Rules, Table};
use leptos::prelude::*;

pub const QUESTION: &str = "Is this table fair?";

pub fn page(plan: Plan) -> AnyView {
    let rules = RwSignal::new(plan.rules);
    let (worth, runners) = (Worth::of(plan.rules), [Runner::new(), Runner::new()]);
    let change = move |new: Rules| {
        runners.into_iter().for_each(Runner::reset);
        rules.set(new);
        worth.weigh(new);
        replace_link(&format!("#/lab?{}", rules_query(&new)));
    };
    let choose_table = move |name: String| {
        if let Ok(table) = name.parse::<Table>() {
            change(table.rules());
        }
    };
    let tables = Table::ALL
        .iter()
        .map(|table| table.title().into())
        .collect();
    let table = Signal::derive(move || rules.get().table.title().into());
    let summary = move || match rules.get().changes().count() {
        0 => "Change the rules".to_owned(),
        changes => format!("Change the rules ({changes} changed)"),
    };
    let setup = vec![
        live(move || text("verdict", verdict(worth.edge.get()))),
        select("Table", tables, table, Box::new(choose_table)),
        view! { <details><summary>{summary}</summary> <RulesEditor rules=rules.into() on_change=change /></details> }.into_any(),
    ];
    let simulation = estimate::panel(plan.of(Experiment::Simulate), rules, worth.edge, runners[0]);
    let sessions = bankroll::panel(plan.of(Experiment::Bankroll), rules, runners[1]);
    if plan.experiment == Experiment::Bankroll {
        request_animation_frame(|| {
            if let Ok(Some(panel)) = document().query_selector(".bankroll") {
                panel.scroll_into_view();
            }
        });
    }
    let runs = vec![simulation, group("bankroll", vec![sessions])];
    vec![
        section(QUESTION, setup),
        group("pair", runs),
        group("pair", worth.panels()),
    ]
    .into_any()
}

fn verdict(edge: Option<f64>) -> String {
    let Some(edge) = edge else {
        return "Working out the exact edge…".into();
    };
    let percent = edge.abs() * 100.0;
    let (answer, side, fate) = match edge {
        ..0.0 => ("Better than fair.", "player", "wins"),
        ..0.01 => ("Not quite.", "house", "loses"),
        _ => ("No.", "house", "loses"),
    };
    format!(
        "{answer} The {side} has an exact edge of {percent:.3}%: with the best play, a player \
         {fate} ${:.2} of every $1,000 bet.",
        percent * 10.0
    )
}
