//! Charts with labelled axes, a table of their figures and a CSV download.

mod axis;
mod figures;
mod number;
mod plot;

pub use axis::{Axis, Scale};
pub use figures::csv_button;
pub use number::{brief, dollars, significant, whole_number};

use crate::widget::{group, live, text};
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

impl Chart {
    pub fn draw(self) -> AnyView {
        Chart::follow(Signal::stored(self))
    }

    /// Draws a chart whose points and scales change. Its controls keep their state and the focus.
    pub fn follow(chart: Signal<Chart>) -> AnyView {
        let (title, x, y) = chart.with_untracked(|chart| (chart.title, chart.x, chart.y));
        view! {
            <figure class="chart">
                {group("chart-head", vec![text("axis-label", y.label.into()), chart.with_untracked(Chart::legend)])}
                <div class="plot" role="img" aria-label=title inner_html=move || chart.with(Chart::svg)></div>
                {text("axis-label across", x.label.into())}
                {csv_button(title, move || chart.with_untracked(Chart::raw_rows))}
                <details>
                    <summary>"The figures"</summary>
                    <div class="scroller" tabindex="0" role="group" aria-label=format!("Figures: {title}")>
                        {live(move || chart.with(Chart::table))}
                    </div>
                </details>
            </figure>
        }
        .into_any()
    }

    fn legend(&self) -> AnyView {
        let entry = |series: &Series| match series.mark {
            _ if self.series.len() == 1 => None,
            Mark::Floor => None,
            Mark::Band(name) => Some(text(series.mark.class(), name.into())),
            mark => Some(text(mark.class(), series.name.into())),
        };
        group("legend", self.series.iter().filter_map(entry).collect())
    }
}
