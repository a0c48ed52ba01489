//! Which table is better? Two sets of rules, side by side.

use super::table_choice::{TableChoice, take_rules};
use super::worth::{Worth, with_setting};
use crate::browser::{link::Link, worker::Calculator};
use crate::games::blackjack::{rules_query, setting_label};
use crate::lab::parts::Awaited;
use crate::lab::{Question, Study};
use crate::page::Page;
use crate::widget::{Picture, Section};
use arcade_odds::{Chart, Edge};
use arcade_rules::blackjack::{Move, Preset, Rules, Setting, Table};
use arcade_worker::{Analyse, Each};
use leptos::prelude::*;

pub const QUESTION: Question = Question {
    key: "compare",
    title: "Which table is better?",
    blurb: "Set two tables' rules side by side.",
    picture: Picture::Icon("ranking"),
    open,
};
const LEAD: &str = "The better table has the lower house edge: the share of each bet that the house keeps in the long run.";
/// It begins the second table's keys in a link.
const OTHER: &str = "other-";

fn open(link: Link) -> Page {
    let (other, own): (Vec<_>, _) = link
        .rest()
        .into_iter()
        .partition(|(key, _)| key.starts_with(OTHER));
    let other: Vec<_> = other
        .into_iter()
        .map(|(key, value)| (key[OTHER.len()..].to_owned(), value))
        .collect();
    let first = RwSignal::new(take_rules(Link::new("lab", own))?);
    let second = RwSignal::new(if other.is_empty() {
        Preset::LasVegasStrip.rules()
    } else {
        take_rules(Link::new("lab", other))?
    });
    let query = move || {
        rules_query(&first.get())
            + &format!("&{}", rules_query(&second.get())).replace('&', &format!("&{OTHER}"))
    };
    let controls = move || {
        view! {
            <TableChoice label="First table" rules=first on_change=move |rules| first.set(rules) />
            <TableChoice label="Second table" rules=second on_change=move |rules| second.set(rules) />
        }
    };
    let calculator = Calculator::default();
    let answer =
        calculator.follow(move || Some(Each(vec![Analyse(first.get()), Analyse(second.get())])));
    let borrowed = move || {
        let borrow = |setting| {
            with_setting(
                first.get(),
                setting,
                &Setting::value(setting, &second.get()).to_string(),
            )
        };
        Setting::ALL.iter().filter_map(borrow).collect()
    };
    let lead = |edge| {
        format!("The first table's edge of {edge}, with one of the second's rules at a time.")
    };
    let page = view! {
        <Study question=QUESTION lead=LEAD query=Signal::derive(query) controls>
            <Section title="Side by side">
                <Awaited answer calculator let:analyses>
                    <SideBySide tables=[first.get(), second.get()] analyses />
                </Awaited>
            </Section>
            <Worth title="Where the difference comes from" lead base=first variations=Signal::derive(borrowed) />
        </Study>
    };
    Ok(page.into_any())
}

#[component]
fn SideBySide(tables: [Rules; 2], analyses: Vec<(Edge, Chart)>) -> impl IntoView {
    let [(first_edge, first), (second_edge, second)] = <[_; 2]>::try_from(analyses).ok()?;
    let edges = (
        "House edge".to_owned(),
        [first_edge, second_edge].map(|edge| edge.to_string()),
    );
    let settings = Setting::ALL.iter().map(|setting| {
        (
            setting_label(setting).to_owned(),
            tables.map(|rules| setting.value(&rules).to_string()),
        )
    });
    let rules = [edges]
        .into_iter()
        .chain(settings.filter(|(_, [first, second])| first != second))
        .collect();
    let name = |choice: Move| choice.label(Table::Casino).to_owned();
    let moves = first.cells().filter_map(|(key, cell)| {
        Some((
            key.to_string(),
            [cell.best, second.cell(key)?.best].map(name),
        ))
    });
    let moves: Vec<_> = moves
        .filter(|(_, [first, second])| first != second)
        .collect();
    Some(view! {
        <p class="conclusion">{verdict(first_edge, second_edge)}</p>
        <Differences heading="Rule" rows=rules />
        {(!first_edge.is_exact() || !second_edge.is_exact())
            .then(|| {
                view! {
                    <p class="hint">"These allow for the cut card, which adds to the edge, and most with few decks."</p>
                }
            })}
        {(!moves.is_empty())
            .then(|| {
                view! {
                    <details>
                        <summary>"Hands to play differently: " {moves.len()}</summary>
                        <Differences heading="Hand" rows=moves />
                    </details>
                }
            })}
    })
}

fn verdict(first: Edge, second: Edge) -> String {
    let saving = 1000.0 * (second.as_dealt() - first.as_dealt());
    let margin = 1000.0 * first.margin().hypot(second.margin());
    let amount = match saving.abs() {
        _ if first == second => return "Neither: they cost the same.".into(),
        amount if amount < margin.max(0.005) => {
            return "Neither: they are too close to call.".into();
        }
        amount if margin > 0.0 && amount >= 0.1 => format!("about ${amount:.1}0"),
        amount => format!("${amount:.2}"),
    };
    let better = if saving > 0.0 { "first" } else { "second" };
    format!("The {better}. With the best play, it saves you {amount} of every $1,000 that you bet.")
}

#[component]
fn Differences(heading: &'static str, rows: Vec<(String, [String; 2])>) -> impl IntoView {
    let row = |(name, [first, second]): (String, [String; 2])| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>{first}</td>
                <td>{second}</td>
            </tr>
        }
    };
    view! {
        <table class="ranking-table lined">
            <thead>
                <tr>
                    <th scope="col">{heading}</th>
                    <th scope="col">"First"</th>
                    <th scope="col">"Second"</th>
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
