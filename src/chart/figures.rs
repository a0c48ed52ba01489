//! A chart's numbers, as a table and as CSV.

use super::{Chart, Scale};
use crate::download::download;
use crate::widget::button;
use leptos::prelude::*;

/// Saves rows of cells, the headings first, in a file named after `title`.
pub fn csv_button(title: &'static str, rows: impl Fn() -> Vec<Vec<String>> + 'static) -> AnyView {
    let name = title.to_lowercase().replace(' ', "-") + ".csv";
    let save = move || download(&name, "text/csv", &csv(&rows()));
    let label = format!("Download CSV: {title}");
    button(
        "button quiet csv",
        Some(label),
        "Download CSV".into_any(),
        save,
    )
}

fn csv(rows: &[Vec<String>]) -> String {
    let cell = |cell: &String| match cell.parse::<f64>() {
        Ok(_) => cell.clone(),
        Err(_) => format!("\"{}\"", cell.replace('"', "\"\"")),
    };
    let line = |row: &Vec<String>| row.iter().map(cell).collect::<Vec<_>>().join(",") + "\r\n";
    rows.iter().map(line).collect()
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

    pub(super) fn table(&self) -> AnyView {
        let mut rows = self.rows(self.x.figure, self.y.figure).into_iter();
        let heading = |name| view! { <th scope="col">{name}</th> };
        let headings: Vec<_> = rows.next().into_iter().flatten().map(heading).collect();
        let row = |mut cells: Vec<String>| {
            let values: Vec<_> = cells
                .drain(1..)
                .map(|cell| view! { <td>{cell}</td> })
                .collect();
            view! { <tr><th scope="row">{cells}</th> {values}</tr> }
        };
        view! {
            <table>
                <thead><tr>{headings}</tr></thead>
                <tbody>{rows.map(row).collect::<Vec<_>>()}</tbody>
            </table>
        }
        .into_any()
    }
}
