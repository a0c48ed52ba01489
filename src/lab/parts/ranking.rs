//! A table of named figures, each row with a bar, and its CSV.

use crate::chart::CsvButton;
use leptos::prelude::*;

/// A heading, and how its figures are written.
#[derive(Clone, Copy)]
pub struct Column(pub &'static str, pub fn(f64) -> String);

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Tone {
    pub fn of_gain(gain: f64) -> Tone {
        if gain < 0.0 { Tone::Bad } else { Tone::Good }
    }
}

/// All of a table's shapes share one scale, which takes in zero.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Bar(f64),
    /// A bar whose scale runs to the whole, which is 1.
    Share(f64),
    /// The ends of a thin line and of a thick one, and a dot, from the lowest.
    Spread([f64; 5]),
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub name: String,
    /// One for each column.
    pub figures: Vec<f64>,
    pub shape: Shape,
    pub tone: Tone,
}

impl Row {
    pub fn bar(name: impl ToString, figures: impl Into<Vec<f64>>, length: f64, tone: Tone) -> Row {
        Row {
            name: name.to_string(),
            figures: figures.into(),
            shape: Shape::Bar(length),
            tone,
        }
    }

    pub fn share(name: impl ToString, figures: impl Into<Vec<f64>>, share: f64, tone: Tone) -> Row {
        Row {
            shape: Shape::Share(share),
            ..Row::bar(name, figures, share, tone)
        }
    }

    /// A dot with an error bar.
    pub fn estimate(
        name: impl ToString,
        figures: impl Into<Vec<f64>>,
        value: f64,
        margin: f64,
        tone: Tone,
    ) -> Row {
        let shape = Shape::Spread([value - margin, value, value, value, value + margin]);
        Row {
            shape,
            ..Row::bar(name, figures, value, tone)
        }
    }

    fn ends(&self) -> [f64; 2] {
        match self.shape {
            Shape::Bar(length) => [length.min(0.0), length.max(0.0)],
            Shape::Share(_) => [0.0, 1.0],
            Shape::Spread([least, .., most]) => [least, most],
        }
    }

    /// Only numbers go into the markup.
    fn svg(&self, [least, most]: [f64; 2]) -> String {
        let place = |value: f64| 100.0 * (value - least) / (most - least).max(f64::MIN_POSITIVE);
        let stretch = |class, from: f64, to: f64| {
            format!(
                r#"<line class="{class}" x1="{:.2}%" x2="{:.2}%" y1="50%" y2="50%"/>"#,
                place(from),
                place(to)
            )
        };
        let marks = match self.shape {
            Shape::Bar(length) | Shape::Share(length) => stretch("thick", 0.0, length),
            Shape::Spread([least, low, middle, high, most]) => {
                let dot = format!(r#"<circle cx="{:.2}%" cy="50%" r="4"/>"#, place(middle));
                stretch("thin", least, most) + &stretch("thick", low, high) + &dot
            }
        };
        format!(
            r#"<svg>{marks}<line class="zero" x1="{0:.2}%" x2="{0:.2}%" y2="100%"/></svg>"#,
            place(0.0)
        )
    }
}

#[component]
pub fn Ranking(
    title: &'static str,
    /// The heading over the rows' names.
    names: &'static str,
    columns: &'static [Column],
    #[prop(into)] rows: Signal<Vec<Row>>,
) -> impl IntoView {
    let body = move || {
        let rows = rows.get();
        let scale = rows.iter().map(Row::ends).fold([0.0_f64; 2], |all, ends| {
            [all[0].min(ends[0]), all[1].max(ends[1])]
        });
        let draw = |row: Row| {
            let (class, svg) = (
                ["plain", "helps", "hurts"][row.tone as usize],
                row.svg(scale),
            );
            let cells = columns
                .iter()
                .zip(row.figures)
                .map(|(column, figure)| view! { <td>{column.1(figure)}</td> });
            view! {
                <tr>
                    <th scope="row">{row.name}</th>
                    {cells.collect_view()}
                </tr>
                <tr class=class aria-hidden="true">
                    <td colspan=(columns.len() + 1).to_string() inner_html=svg></td>
                </tr>
            }
        };
        rows.into_iter().map(draw).collect_view()
    };
    let headings = move || {
        [names]
            .into_iter()
            .chain(columns.iter().map(|column| column.0))
    };
    let csv = move || {
        let line = |row: Row| {
            [row.name]
                .into_iter()
                .chain(
                    row.figures
                        .iter()
                        .map(|figure| figure.to_string().replace("NaN", "")),
                )
                .collect()
        };
        [headings().map(String::from).collect()]
            .into_iter()
            .chain(rows.get_untracked().into_iter().map(line))
            .collect::<Vec<Vec<_>>>()
    };
    view! {
        <table class="ranking-table" aria-label=title>
            <thead>
                <tr>{headings().map(|name| view! { <th scope="col">{name}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{body}</tbody>
        </table>
        <CsvButton title rows=csv />
    }
}
