//! The table's rules, and the means to change them.

use super::coach::describe_edge;
use super::{RulesEditor, describe_changes, explanation::explain, open_table::OpenTable};
use crate::browser::worker::{Calculator, Pending};
use crate::shell::sentence;
use crate::widget::{Button, Dialog, Points, Problem, Switch};
use arcade_odds::Edge;
use arcade_rules::blackjack::{FiveCard, Preset, Rules, Table};
use arcade_worker::HouseEdge;
use leptos::prelude::*;

#[component]
pub fn RulesDialog() -> impl IntoView {
    view! {
        <Dialog name="Rules" title="Rules of this table">
            <RulesForm />
        </Dialog>
    }
}

fn edge_in_words(edge: Pending<Edge>) -> String {
    match &*edge.read() {
        None => "Working out the house edge…".into(),
        Some(Ok(edge)) => describe_edge(*edge),
        Some(Err(cause)) => sentence(cause),
    }
}

#[component]
fn RulesForm() -> impl IntoView {
    let (table, calculator) = (expect_context::<OpenTable>(), Calculator::default());
    let (problem, refused) = (RwSignal::new(String::new()), Trigger::new());
    let rules = Signal::derive(move || {
        refused.track();
        table.next_rules()
    });
    let change = move |rules: Rules| {
        problem.set(
            table
                .change_rules(rules)
                .err()
                .map(|refusal| sentence(&refusal))
                .unwrap_or_default(),
        );
        refused.notify();
    };
    let points = move || {
        let waits = table.view(|view| view.rules != rules.get());
        let first = waits.then(|| "These rules begin with the next round.".to_owned());
        first
            .into_iter()
            .chain(explain(&rules.get()))
            .collect::<Vec<_>>()
    };
    let edge = calculator.follow(move || Some(HouseEdge(rules.get())));
    let five_cards = move |on| {
        let mut rules = rules.get_untracked();
        rules.five_card = if on { FiveCard::Both } else { FiveCard::Off };
        change(rules);
    };
    let preset = move |&preset: &Preset| {
        let mut its_rules = preset.rules();
        its_rules.table = table.kind;
        let edge = calculator.follow(move || Some(HouseEdge(its_rules)));
        view! {
            <button
                class="choice"
                aria-pressed=move || (rules.get() == its_rules).to_string()
                on:click=move |_| change(its_rules)
            >
                <b>{preset.name()}</b>
                " "
                <span>{move || edge_in_words(edge)}</span>
                " "
                <small>{describe_changes(&preset.rules())}</small>
            </button>
        }
    };
    view! {
        <Show when=move || table.linked_rules.read().is_some()>
            <p>"These rules came with the link, and last for this visit. Your own are kept."</p>
            <div class="buttons">
                <Button on_press=move || table.unlink_rules(true)>"Make them my own"</Button>
                <Button on_press=move || table.unlink_rules(false)>"Go back to my own"</Button>
            </div>
        </Show>
        <Show when=move || table.kind == Table::Classic>
            <Switch
                label="Five-card rule"
                on=Signal::derive(move || rules.get().five_card != FiveCard::Off)
                on_change=five_cards
            />
        </Show>
        <Points points=Signal::derive(points) />
        <a class="button" href="#/train?step=rules">
            "Learn by playing a few hands"
        </a>
        <h3>"Play as a casino does"</h3>
        <p class="hint">
            "The house edge is the share of each bet that you lose on average, with the best play and the table's cut card. Real casinos vary."
        </p>
        <div class="choices">{Preset::ALL.iter().map(preset).collect_view()}</div>
        <h3>"Change the rules"</h3>
        <p class="edge" aria-live="polite">
            {move || edge_in_words(edge)}
        </p>
        <Problem message=problem />
        <RulesEditor rules on_change=change />
        <Button on_press=move || change(table.kind.rules())>"Restore the usual rules"</Button>
    }
}
