//! The chart, shaded by how well each cell is known. It prints on one page, in the moves' colours.

use super::{Book, WithBook};
use super::{course::Course, steps};
use crate::games::blackjack::{coach::StrategyChart, describe_changes};
use crate::train::Mastery;
use crate::widget::{Button, Frame, Switch};
use leptos::prelude::*;

/// The class and the words for each [`Mastery`].
const SHADES: [(&str, &str); 4] = [
    ("untried", "Not tried"),
    ("missed", "Missed"),
    ("learning", "Learning"),
    ("known", "Known"),
];

#[component]
pub fn MasteryMap() -> impl IntoView {
    let course = expect_context::<Course>();
    let (rules, shows_mastery) = (course.rules.get_untracked(), RwSignal::new(true));
    let key = SHADES
        .map(|(class, words)| view! { <li class=class>{words}</li> })
        .collect_view();
    view! {
        <Frame title=steps::MAP.title class="map" up=("Train", "#/train")>
            <p>{format!("Basic strategy for {} Blackjack. {}", rules.table.title(), describe_changes(&rules))}</p>
            <div class="map-tools">
                <Switch
                    label="Shade by what I know"
                    on=shows_mastery.into()
                    on_change=move |on| shows_mastery.set(on)
                />
                <div class="buttons">
                    <Button on_press=|| _ = window().print()>"Print"</Button>
                    <a class="button primary" href=steps::CHART.link()>
                        "Drill the chart"
                    </a>
                </div>
            </div>
            <ul class="shades" hidden=move || !shows_mastery.get()>
                {key}
            </ul>
            <WithBook rules let:book>
                <Show
                    when=move || shows_mastery.get()
                    fallback=move || view! { <StrategyChart chart=book.read_value().chart.clone() rules lit=None /> }
                >
                    <StrategyChart chart=book.read_value().chart.clone() rules lit=None shade=shade(course, book) />
                </Show>
            </WithBook>
        </Frame>
    }
}

fn shade(
    course: Course,
    book: StoredValue<Book>,
) -> Callback<arcade_odds::CellKey, (&'static str, &'static str)> {
    Callback::new(move |key| {
        let mastery: Option<Mastery> = book.read_value().find(key).map(|cell| {
            course
                .learning
                .read_untracked()
                .memory
                .mastery(Book::fact(cell))
        });
        mastery.map_or(("unasked", "Not in the drill"), |mastery| {
            SHADES[mastery as usize]
        })
    })
}
