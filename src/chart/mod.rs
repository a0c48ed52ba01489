//! Charts with labelled axes, a table of their figures and a CSV download.

mod axis;

use crate::download::download;
use crate::widget::{button, group, text};
use arcade_rules::Chips;
use axis::Axis;
use leptos::prelude::*;
use std::fmt::Write;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Line,
}

pub struct Series {
    pub name: String,
    pub mark: Mark,
    pub points: Vec<(f64, f64)>,
}

/// Its series share their x values.
pub struct Chart {
    pub title: String,
    pub x_label: &'static str,
    pub y_label: &'static str,
    pub format_x: fn(f64) -> String,
    pub format_y: fn(f64) -> String,
    pub series: Vec<Series>,
}

pub fn dollars(amount: f64) -> String {
    Chips::from_cents((amount * 100.0).round() as i64).to_string()
}

/// With commas between thousands.
pub fn whole_number(number: f64) -> String {
    dollars(number.round()).replace('$', "")
}

impl Chart {
    pub fn draw(self) -> AnyView {
        let (csv, name) = (
            self.csv(),
            self.title.to_lowercase().replace(' ', "-") + ".csv",
        );
        let save = button("button", None, "Download CSV".into_any(), move || {
            download(&name, "text/csv", &csv)
        });
        view! {
            <figure class="chart">
                {text("axis-label", self.y_label.into())}
                <div class="plot" role="img" aria-label=self.title.clone() inner_html=self.svg()></div>
                {text("axis-label across", self.x_label.into())}
                <details>
                    <summary>"The figures"</summary>
                    {group("buttons", vec![save])}
                    {self.table()}
                </details>
            </figure>
        }
        .into_any()
    }

    /// Places are percentages, so the text keeps its size at any width. Only numbers go in.
    fn svg(&self) -> String {
        let points = || self.series.iter().flat_map(|series| &series.points);
        let (across, up) = (
            Axis::over(points().map(|p| p.0)),
            Axis::over(points().map(|p| p.1)),
        );
        let mut svg = String::from(r#"<svg aria-hidden="true">"#);
        for tick in up.ticks() {
            let (y, label) = (100.0 - up.percent(tick), (self.format_y)(tick));
            _ = write!(
                svg,
                r#"<line x2="100%" y1="{y}%" y2="{y}%"/><text class="up" x="-6" y="{y}%" dy="4">{label}</text>"#
            );
        }
        for tick in across.ticks() {
            let (x, label) = (across.percent(tick), (self.format_x)(tick));
            _ = write!(svg, r#"<text x="{x}%" y="100%" dy="18">{label}</text>"#);
        }
        svg += r#"<svg viewBox="0 0 100 100" preserveAspectRatio="none">"#;
        for (number, series) in self.series.iter().enumerate() {
            let place = |&(x, y): &(f64, f64)| {
                format!("{:.2},{:.2} ", across.percent(x), 100.0 - up.percent(y))
            };
            let places: String = series.points.iter().map(place).collect();
            match series.mark {
                Mark::Line => {
                    _ = write!(
                        svg,
                        r#"<polyline class="series-{number}" points="{places}"/>"#
                    )
                }
            }
        }
        svg + "</svg></svg>"
    }

    /// Each x, with every series' value there.
    fn rows(&self) -> impl Iterator<Item = (f64, Vec<f64>)> {
        let xs = self
            .series
            .first()
            .into_iter()
            .flat_map(|series| &series.points);
        xs.enumerate().map(|(row, &(x, _))| {
            (
                x,
                self.series
                    .iter()
                    .filter_map(|series| Some(series.points.get(row)?.1))
                    .collect(),
            )
        })
    }

    fn headings(&self) -> impl Iterator<Item = String> {
        [self.x_label.to_owned()]
            .into_iter()
            .chain(self.series.iter().map(|series| series.name.clone()))
    }

    fn csv(&self) -> String {
        let headings: Vec<_> = self
            .headings()
            .map(|name| format!("\"{}\"", name.replace('"', "\"\"")))
            .collect();
        let row = |(x, ys): (f64, Vec<f64>)| {
            ys.iter().fold(x.to_string(), |row, y| format!("{row},{y}")) + "\r\n"
        };
        headings.join(",") + "\r\n" + &self.rows().map(row).collect::<String>()
    }

    fn table(&self) -> AnyView {
        let row = |(x, ys): (f64, Vec<f64>)| {
            let cells: Vec<_> = ys
                .into_iter()
                .map(|y| view! { <td>{(self.format_y)(y)}</td> })
                .collect();
            view! { <tr><th scope="row">{(self.format_x)(x)}</th> {cells}</tr> }
        };
        let headings: Vec<_> = self
            .headings()
            .map(|name| view! { <th scope="col">{name}</th> })
            .collect();
        view! {
            <div class="scroller" tabindex="0" role="group" aria-label=format!("Figures: {}", self.title)>
                <table>
                    <thead><tr>{headings}</tr></thead>
                    <tbody>{self.rows().map(row).collect::<Vec<_>>()}</tbody>
                </table>
            </div>
        }
        .into_any()
    }
}
