//! The basic-strategy chart, in the table's own words and with only the moves that it allows.

use crate::browser::timer::after_render;
use arcade_odds::{Cell, CellKey, Chart, HandKind, Row, Section, UP_CARDS};
use arcade_rules::blackjack::{Move, Rules, Table};
use leptos::{either::Either, prelude::*};
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

fn letter(choice: Move, table: Table) -> &'static str {
    match (choice, table) {
        (Move::Hit, _) => "H",
        (Move::Stand, Table::Classic) => "P",
        (Move::Stand, _) => "S",
        (Move::Double, _) => "D",
        (Move::Split, Table::Classic) => "Y",
        (Move::Split, _) => "P",
        _ => "R",
    }
}

fn letters(cell: Cell, table: Table) -> String {
    let has_fallback = matches!(cell.best, Move::Double | Move::Surrender);
    let fallback = if has_fallback {
        letter(cell.fallback, table)
    } else {
        ""
    };
    letter(cell.best, table).to_owned() + &fallback.to_lowercase()
}

fn legend(chart: &Chart, table: Table) -> String {
    let is_used = |choice: &&Move| chart.cells().any(|(_, cell)| cell.best == **choice);
    let entry = |&choice: &Move| {
        format!(
            "{} {}",
            letter(choice, table),
            choice.label(table).to_lowercase()
        )
    };
    let entries: Vec<_> = Move::ALL.iter().filter(is_used).map(entry).collect();
    let has_fallbacks = chart
        .cells()
        .any(|(_, cell)| letters(cell, table).len() > 1);
    let small = if has_fallbacks {
        " A small letter says what to do when you may not."
    } else {
        ""
    };
    format!(
        "{}.{small} A soft total has an ace that counts 11.",
        entries.join(", ")
    )
}

#[component]
pub fn SectionHeadings(title: String) -> impl IntoView {
    view! {
        <caption>{title} <small>" against the dealer's card"</small></caption>
        <thead>
            <tr>
                <th scope="col">
                    <span class="unseen">"Your hand"</span>
                </th>
                {UP_CARDS.map(|up| view! { <th scope="col">{up}</th> }).collect_view()}
            </tr>
        </thead>
    }
}

/// For a hand and an up card that take more cards than the shoe holds.
#[component]
pub fn NoCell() -> impl IntoView {
    view! { <td title="The shoe does not hold these cards">"–"</td> }
}

#[component]
pub fn StrategyChart(
    chart: Chart,
    rules: Rules,
    /// The decision to pick out.
    lit: Option<CellKey>,
    /// Each cell's class and a word on it, in place of the colours of the moves.
    #[prop(optional)]
    shade: Option<Callback<CellKey, (&'static str, &'static str)>>,
) -> impl IntoView {
    // Twice, since a dialog itself opens after the first.
    after_render(|| after_render(show_lit_cell));
    let is_allowed = |section: &&Section| {
        rules.hands > 1
            || section
                .rows
                .iter()
                .all(|row| row.key.kind != HandKind::Pair)
    };
    let row = |row: &Row| {
        let cell = |(key, cell): (CellKey, Option<Cell>)| {
            let Some(cell) = cell else {
                return Either::Left(view! { <NoCell /> });
            };
            let (class, title) = shade
                .map_or((cell.best.key(), cell.best.label(rules.table)), |shade| {
                    shade.run(key)
                });
            Either::Right(view! {
                <td class=class title=title aria-current=(lit == Some(key)).then_some("true")>
                    {letters(cell, rules.table)}
                </td>
            })
        };
        view! {
            <tr>
                <th scope="row">{row.label.clone()}</th>
                {row.key.cells().zip(row.cells).map(cell).collect_view()}
            </tr>
        }
    };
    let section = |section: &Section| {
        view! {
            <table class="strategy">
                <SectionHeadings title=section.title.clone() />
                <tbody>{section.rows.iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    view! {
        <p class="hint">{legend(&chart, rules.table)}</p>
        <div class="strategy-tables">{chart.sections.iter().filter(is_allowed).map(section).collect_view()}</div>
    }
}

fn show_lit_cell() {
    if let Ok(Some(cell)) = document().query_selector(".strategy [aria-current]") {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Center);
        cell.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
