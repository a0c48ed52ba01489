//! The basic-strategy chart for the rules in force, with the hand being played lit.

use crate::calculator::{Pending, describe_edge};
use crate::table::Table;
use arcade_odds::{Chart, Row, Section, UP_CARDS};
use card_arcade::timer::after_render;
use card_arcade::widget::{alert, live, sentence, text};
use leptos::prelude::*;

const LEGEND: &str = "H hit, S stand, P split, D double, R surrender. A small letter says what to do when you may not. \
    The hint can differ, since it counts the very cards seen.";

pub fn strategy_chart(table: Table, analysis: Pending<(f64, Chart)>) -> AnyView {
    live(move || match &*analysis.read() {
        None => text("hint", "Working it out…".into()),
        Some(Err(cause)) => alert(sentence(cause)),
        Some(Ok((edge, chart))) => {
            let lit = chart.locate(&table.report.read().view);
            let mut parts = vec![text(
                "hint",
                format!("{} with the best play. {LEGEND}", describe_edge(*edge)),
            )];
            for (index, section) in chart.sections.iter().enumerate() {
                let lit = lit
                    .filter(|lit| lit.0 == index)
                    .map(|(_, row, column)| (row, column));
                parts.push(section_table(section, lit));
            }
            after_render(scroll_to_lit_cell);
            parts.into_any()
        }
    })
}

fn scroll_to_lit_cell() {
    // A second wait, since the dialog itself opens after the first.
    after_render(|| {
        if let Ok(Some(cell)) = document().query_selector(".strategy [aria-current]") {
            cell.scroll_into_view();
        }
    });
}

fn section_table(section: &Section, lit: Option<(usize, usize)>) -> AnyView {
    let row = |(index, row): (usize, &Row)| {
        let cells = row.cells.iter().enumerate().map(|(column, cell)| {
            let current = (lit == Some((index, column))).then_some("true");
            view! { <td class=cell.best.key() aria-current=current>{cell.to_string()}</td> }
        });
        view! { <tr><th scope="row">{row.label.clone()}</th> {cells.collect::<Vec<_>>()}</tr> }
    };
    view! {
        <table class="strategy">
            <caption>{section.title.clone()} <small>" against the dealer's card"</small></caption>
            <thead>
                <tr>
                    <th scope="col"><span class="unseen">"Your hand"</span></th>
                    {UP_CARDS.map(|up| view! { <th scope="col">{up}</th> }).to_vec()}
                </tr>
            </thead>
            <tbody>{section.rows.iter().enumerate().map(row).collect::<Vec<_>>()}</tbody>
        </table>
    }
    .into_any()
}
