//! What does my way of playing cost? The exact edge against any chart.

use super::chart_editor::{CellEditor, ChartGrid, Editing};
use super::chart_loader::ChartLoader;
use super::own_play::OwnPlay;
use super::table_choice::{TableChoice, take_rules};
use crate::browser::{link::Link, worker::Calculator};
use crate::chart::{CsvButton, dollars, signed_to_the_cent};
use crate::games::blackjack::rules_query;
use crate::lab::parts::{Awaited, Column, Ranking, Row, Tone};
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::widget::{Button, Picture, Section, Select};
use arcade_odds::{CellKey, Chart, Edge, Habit, HandKind, RowKey};
use arcade_rules::blackjack::{Rules, Table};
use arcade_worker::{Analyse, EdgeFollowing, PriceChanges};
use leptos::prelude::*;

pub const QUESTION: Question = Question {
    key: "chart",
    title: "What does my way of playing cost?",
    blurb: "Change any move in the chart, or try a bad habit.",
    picture: Picture::Icon("chart"),
    open,
};
const LEAD: &str = "Basic strategy is the best move for each total. Start from it, from a habit or from a chart of your own, then tap any square to change its move.";
const COSTS: &[Column] = &[Column("Costs per $1,000 bet", signed_to_the_cent)];

fn habits(linked: Habit) -> Vec<(Habit, String)> {
    let named = [
        (Habit::Chart, "Basic strategy"),
        (Habit::CopyDealer, "Copy the dealer"),
        (Habit::NeverBust, "Never bust"),
        (Habit::NeverDouble, "Never double"),
    ];
    let totals =
        (2..=21).filter(|&total| (12..=18).contains(&total) || linked == Habit::StandOn(total));
    let named = named
        .into_iter()
        .map(|(habit, name)| (habit, name.to_owned()));
    named
        .chain(totals.map(|total| (Habit::StandOn(total), format!("Stand on {total}"))))
        .collect()
}

fn open(mut link: Link) -> Page {
    let play = RwSignal::new(OwnPlay::read(&mut link)?);
    let (rules, calculator) = (RwSignal::new(take_rules(link)?), Calculator::default());
    let answer = calculator.follow(move || Some(Analyse(rules.get())));
    let selected = RwSignal::new(RowKey::new(HandKind::Hard, 16).against(10));
    let query =
        Signal::derive(move || format!("{}&{}", rules_query(&rules.get()), play.read().query()));
    let controls = move || {
        view! {
            <TableChoice rules on_change=move |new| rules.set(new) />
            <Select
                label="Start from"
                options=habits(play.read_untracked().habit)
                value=Signal::derive(move || play.read().habit)
                on_change=move |habit| play.write().habit = habit
            />
            <Show when=move || !play.read().edits.is_empty()>
                <Button on_press=move || {
                    play.write().edits.clear()
                }>"Undo my changes (" {move || play.read().edits.len()} ")"</Button>
            </Show>
            <ChartLoader rules play calculator />
        }
    };
    let page = view! {
        <Study question=QUESTION lead=LEAD query controls>
            <Awaited answer calculator let:analysis>
                <Editor rules=rules.get() basic=analysis.1 play selected calculator />
            </Awaited>
        </Study>
    };
    Ok(page.into_any())
}

#[component]
fn Editor(
    rules: Rules,
    basic: Chart,
    play: RwSignal<OwnPlay>,
    selected: RwSignal<CellKey>,
    calculator: Calculator,
) -> impl IntoView {
    if basic.cell(selected.get_untracked()).is_none() {
        selected.set(RowKey::new(HandKind::Hard, 16).against(10));
    }
    let basic = StoredValue::new(basic);
    let chart = Memo::new(move |_| play.read().chart(&rules, &basic.read_value()));
    let editing = Editing {
        rules,
        basic,
        chart,
        play,
        selected,
    };
    let edges = calculator.follow(move || Some(EdgeFollowing(rules, chart.get())));
    // A habit changes so many cells that pricing them would hold up the edge.
    let pricer = Calculator::default();
    let costs = pricer.follow(move || Some(PriceChanges(rules, chart.get())));
    let cost = Signal::derive(move || {
        Some(
            costs
                .read()
                .as_ref()?
                .as_ref()
                .ok()?
                .iter()
                .find(|cost| cost.0 == selected.get())?
                .1,
        )
    });
    view! {
        <Section title="Your chart">
            <ChartGrid editing />
            <div class="dock">
                <div role="status">
                    <Awaited answer=edges calculator let:edges>
                        <OwnEdge edges />
                    </Awaited>
                </div>
                <CellEditor editing cost />
            </div>
            <CsvButton title="Your chart" rows=move || chart.read_untracked().sheet() />
        </Section>
        <Section title="What each change costs">
            <Awaited answer=costs calculator=pricer let:costs>
                <Costs costs chart=chart.get() table=rules.table />
            </Awaited>
        </Section>
    }
}

#[component]
fn OwnEdge(edges: (Edge, f64)) -> impl IntoView {
    let (own, excess) = edges;
    let gap = match 1000.0 * excess {
        more @ 0.005.. => format!("{} more than basic strategy, per $1,000 bet", dollars(more)),
        less @ ..-0.005 => format!(
            "{} less than basic strategy, per $1,000 bet",
            dollars(-less)
        ),
        _ => "The same as basic strategy".into(),
    };
    view! {
        <p class="own-edge">
            <b>"House edge " {own.to_string()}</b>
            " "
            <span>{gap}</span>
        </p>
    }
}

#[component]
fn Costs(costs: Vec<(CellKey, f64)>, chart: Chart, table: Table) -> impl IntoView {
    let row = |(key, cost): (CellKey, f64)| {
        let name = format!("{} on {key}", chart.cell(key)?.best.label(table));
        Some(Row::bar(name, [1000.0 * cost], cost, Tone::of_gain(-cost)))
    };
    let rows: Vec<_> = costs.into_iter().filter_map(row).collect();
    let lead = match rows.len() {
        0 => "Nothing differs from basic strategy yet.",
        _ => "Each is priced as if it were the only change, so they need not add up to the whole.",
    };
    view! {
        <p class="lead">{lead}</p>
        {(!rows.is_empty())
            .then(|| view! { <Ranking title="What each change costs" names="Change" columns=COSTS rows /> })}
    }
}
