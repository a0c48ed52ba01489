//! Charts with labelled axes, a table of their figures and a CSV download.

mod axis;
mod figures;
mod number;
mod plot;

pub use axis::{Axis, Scale};
pub use figures::{CsvButton, CsvSource};
pub use number::{
    brief, cost_in_words, dollars, signed_dollars, signed_to_the_cent, significant, to_the_cent,
    whole_number,
};

use figures::FigureTable;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Line,
    Dashed,
    Dots,
    Bars,
    /// The lower edge of the band that follows it.
    Floor,
    /// Shaded down to the series before it. The text is its name in the legend.
    Band(&'static str),
}

impl Mark {
    fn class(self) -> &'static str {
        match self {
            Mark::Line => "mark-line",
            Mark::Dashed => "mark-dashed",
            Mark::Dots => "mark-dots",
            Mark::Bars => "mark-bars",
            Mark::Floor | Mark::Band(_) => "mark-band",
        }
    }
}

pub struct Series {
    pub name: &'static str,
    pub mark: Mark,
    pub points: Vec<(f64, f64)>,
}

/// Its series share their x values, and are drawn in order.
pub struct Chart {
    pub title: &'static str,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
}

/// Draws a chart whose points and scales change. Its controls keep their state and the focus.
#[component]
pub fn ChartFigure(chart: Signal<Chart>) -> impl IntoView {
    let (title, x, y) = chart.with_untracked(|chart| (chart.title, chart.x, chart.y));
    let legend = Memo::new(move |_| chart.with(Chart::legend));
    view! {
        <figure class="chart">
            <div class="chart-head">
                <p class="axis-label">{y.label}</p>
                <div class="legend">
                    {move || {
                        legend.get().into_iter().map(|(class, name)| view! { <p class=class>{name}</p> }).collect_view()
                    }}
                </div>
            </div>
            <div class="plot" role="img" aria-label=title inner_html=move || chart.with(Chart::svg)></div>
            <p class="axis-label across">{x.label}</p>
            <CsvButton title rows=move || chart.with_untracked(Chart::raw_rows) />
            <details>
                <summary>"The figures"</summary>
                <div class="scroller" tabindex="0" role="group" aria-label=format!("Figures: {title}")>
                    <FigureTable chart />
                </div>
            </details>
        </figure>
    }
}

impl Chart {
    /// Each entry's class and name.
    fn legend(&self) -> Vec<(&'static str, &'static str)> {
        let entry = |series: &Series| match series.mark {
            _ if self.series.len() == 1 => None,
            Mark::Floor => None,
            Mark::Band(name) => Some((series.mark.class(), name)),
            mark => Some((mark.class(), series.name)),
        };
        self.series.iter().filter_map(entry).collect()
    }
}
