//! A chart's numbers, as a table and as CSV.

use super::{Chart, Scale};
use crate::browser::download::download;
use crate::widget::Button;
use leptos::prelude::*;
use std::iter;

/// A link that gives the same figures again. As a context, it ends each row of every CSV below.
#[derive(Clone, Copy)]
pub struct CsvSource(pub Signal<String>);

/// Saves rows of cells, the headings first, in a file named after `title`.
#[component]
pub fn CsvButton(
    title: &'static str,
    #[prop(into)] rows: Callback<(), Vec<Vec<String>>>,
) -> impl IntoView {
    let source = use_context::<CsvSource>();
    let save = move || {
        let mut rows = rows.run(());
        if let Some(CsvSource(link)) = source {
            let cells = iter::once("Link".into()).chain(iter::repeat(link.get_untracked()));
            rows.iter_mut()
                .zip(cells)
                .for_each(|(row, cell)| row.push(cell));
        }
        let name = title.to_lowercase().replace(' ', "-").replace('\'', "") + ".csv";
        download(&name, "text/csv", &csv(&rows));
    };
    view! {
        <Button class="button quiet csv" label=format!("Download CSV: {title}") on_press=save>
            "Download CSV"
        </Button>
    }
}

fn csv(rows: &[Vec<String>]) -> String {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::new());
    // Writing to memory cannot fail.
    rows.iter().for_each(|row| _ = writer.write_record(row));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

impl Chart {
    /// The headings, then each x with every series' value there.
    fn rows(&self, write_x: fn(f64) -> String, write_y: fn(f64) -> String) -> Vec<Vec<String>> {
        let names = self.series.iter().map(|series| series.name);
        let headings = [self.x.label].into_iter().chain(names).map(String::from);
        let row = |(index, &(x, _)): (usize, &(f64, f64))| {
            let points = self
                .series
                .iter()
                .filter_map(|series| series.points.get(index));
            let values = points.map(|point| write_y(point.1));
            [write_x(x)].into_iter().chain(values).collect()
        };
        let first = self.series.iter().take(1).flat_map(|series| &series.points);
        [headings.collect()]
            .into_iter()
            .chain(first.enumerate().map(row))
            .collect()
    }

    /// Unrounded, for a spreadsheet.
    pub(super) fn raw_rows(&self) -> Vec<Vec<String>> {
        let raw = |number: f64| number.to_string();
        let is_binned = self.x.scale == Scale::Bins;
        self.rows(if is_binned { self.x.figure } else { raw }, raw)
    }
}

#[component]
pub fn FigureTable(chart: Signal<Chart>) -> impl IntoView {
    let rows = Memo::new(move |_| chart.with(|chart| chart.rows(chart.x.figure, chart.y.figure)));
    let headings = move || {
        rows.read()[0]
            .iter()
            .map(|name| view! { <th scope="col">{name.clone()}</th> })
            .collect_view()
    };
    let row = |cells: &Vec<String>| {
        let values = cells[1..]
            .iter()
            .map(|cell| view! { <td>{cell.clone()}</td> });
        view! {
            <tr>
                <th scope="row">{cells[0].clone()}</th>
                {values.collect_view()}
            </tr>
        }
    };
    view! {
        <table>
            <thead>
                <tr>{headings}</tr>
            </thead>
            <tbody>{move || rows.read()[1..].iter().map(row).collect_view()}</tbody>
        </table>
    }
}
