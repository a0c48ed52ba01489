//! Choosing a table: a casino's, or one's own company, limits and rules.

use super::coach::describe_edge;
use super::pacing::Pace;
use super::{RulesEditor, open_table::OpenTable};
use crate::browser::worker::{Calculator, Pending};
use crate::shell::sentence;
use crate::widget::{Button, Dialog, Problem, Select, Switch};
use arcade_odds::Edge;
use arcade_rules::blackjack::{Doubling, Limits, Preset, Rules, SEATS, Setup, Table};
use arcade_worker::HouseEdge;
use leptos::prelude::*;

pub const CHOOSE_A_TABLE: &str = "Choose a table";

#[component]
pub fn TableDialog() -> impl IntoView {
    view! {
        <Dialog name=CHOOSE_A_TABLE>
            <TableForm />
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

/// The rules that tell one preset from another.
fn summary(rules: &Rules) -> String {
    let ((wins, stakes), decks) = (rules.natural.ratio(), rules.decks.count().unwrap_or(0));
    let extras = [
        (rules.dealer_hits_soft_17, ", dealer hits soft 17"),
        (!rules.dealer_hits_soft_17, ", dealer stands on 17"),
        (rules.surrender, ", surrender"),
        (!rules.surrender, ", no surrender"),
        (!rules.peek, ", no peek for blackjack"),
        (
            rules.double == Doubling::NineToEleven,
            ", double on 9 to 11",
        ),
        (rules.hands == 2, ", one split"),
        (!rules.double_after_split, ", no double after it"),
    ];
    let extras: String = extras
        .into_iter()
        .filter(|it| it.0)
        .map(|it| it.1)
        .collect();
    format!("Pays {wins}:{stakes}, {decks} decks{extras}.")
}

#[component]
fn TableForm() -> impl IntoView {
    let (table, calculator) = (expect_context::<OpenTable>(), Calculator::default());
    let (problem, refused) = (RwSignal::new(String::new()), Trigger::new());
    let is_full = table.kind == Table::Casino;
    let next = Signal::derive(move || {
        refused.track();
        table.next_table()
    });
    let rules = Signal::derive(move || next.get().0);
    let change = move |(rules, setup): (Rules, Setup)| {
        let refusal = table.change_table(rules, setup).err();
        problem.set(
            refusal
                .map(|refusal| sentence(&refusal))
                .unwrap_or_default(),
        );
        refused.notify();
    };
    // The company stays, wherever the player goes.
    let moved_to = move |mut rules: Rules, limits: Limits| {
        let mut setup = next.get().1;
        rules.table = table.kind;
        setup.limits = if is_full { limits } else { Limits::NONE };
        (rules, setup)
    };
    let edge = calculator.follow(move || Some(HouseEdge(rules.get())));
    let preset = move |&preset: &Preset| {
        let there = move || moved_to(preset.rules(), preset.limits());
        let its_rules = untrack(there).0;
        let edge = calculator.follow(move || Some(HouseEdge(its_rules)));
        let limits = is_full.then(|| format!(" Bets of {}.", preset.limits()));
        view! {
            <button
                class="choice preset"
                aria-pressed=move || (next.get() == there()).to_string()
                on:click=move |_| change(there())
            >
                <b>{preset.name()}</b>
                " "
                <span>{move || edge_in_words(edge)}</span>
                " "
                <small>{summary(&its_rules) + &limits.unwrap_or_default()}</small>
            </button>
        }
    };
    let waits = move || table.view(|view| (view.rules, view.setup) != next.get());
    let set = move |setup| change((rules.get_untracked(), setup));
    view! {
        <Show when=move || table.linked.read().is_some()>
            <p>"These rules came with the link, and last for this visit. Your own are kept."</p>
            <div class="buttons">
                <Button on_press=move || table.unlink(true)>"Make them my own"</Button>
                <Button on_press=move || table.unlink(false)>"Go back to my own"</Button>
            </div>
        </Show>
        <p class="hint">
            "The house edge is the share of each bet that you lose on average, with the best play. These tables are typical: real casinos vary."
        </p>
        <div class="choices">{Preset::ALL.iter().map(preset).collect_view()}</div>
        <Problem message=problem />
        <Show when=move || is_full>
            <SetupFields setup=Signal::derive(move || next.get().1) on_change=set />
        </Show>
        <Show when=waits>
            <p class="hint">"These rules begin with the next round."</p>
        </Show>
        <details class="every-rule">
            <summary>"Change the rules one by one"</summary>
            <p class="edge" aria-live="polite">
                {move || edge_in_words(edge)}
            </p>
            <RulesEditor rules on_change=move |rules| change((rules, next.get_untracked().1)) />
        </details>
        <Button on_press=move || change(moved_to(table.kind.rules(), Limits::NONE))>"Restore the usual rules"</Button>
    }
}

fn crowd_options() -> Vec<(u8, String)> {
    let words = |others| {
        if others == 0 {
            "None".into()
        } else {
            format!("{others}")
        }
    };
    (0..SEATS as u8)
        .map(|others| (others, words(others)))
        .collect()
}

#[component]
fn SetupFields(setup: Signal<Setup>, #[prop(into)] on_change: Callback<(Setup,)>) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut Setup)| {
        let mut edited = setup.get_untracked();
        change(&mut edited);
        edited.spots = edited.spots.min(SEATS as u8 - edited.others);
        on_change.run((edited,));
    };
    let mut limits = vec![Limits::NONE, setup.get_untracked().limits];
    limits.extend(Preset::ALL.iter().map(|preset| preset.limits()));
    limits.sort_by_key(|limits| (limits.min(), limits.max()));
    limits.dedup();
    let limits = limits
        .into_iter()
        .map(|limits| (limits, limits.to_string()))
        .collect();
    view! {
        <div class="fields">
            <Select
                label="Other players"
                options=crowd_options()
                value=Signal::derive(move || setup.get().others)
                on_change=move |others| edit(&|setup| setup.others = others)
            />
            <PaceSelect />
            <Select
                label="Limits"
                options=limits
                value=Signal::derive(move || setup.get().limits)
                on_change=move |limits| edit(&|setup| setup.limits = limits)
            />
            <Switch
                label="Side bets"
                on=Signal::derive(move || setup.get().side_bets)
                on_change=move |on| edit(&|setup| setup.side_bets = on)
            />
        </div>
    }
}

#[component]
pub fn PaceSelect() -> impl IntoView {
    view! {
        <Select
            label="Other players' speed"
            options=Pace::options()
            value=Signal::derive(Pace::chosen)
            on_change=Pace::choose
        />
    }
}
