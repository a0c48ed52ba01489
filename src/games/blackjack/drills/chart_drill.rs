//! Learning the chart, or a part of it, by spaced repetition.

use super::{Book, Question, Quiz, WithBook};
use super::{course::Course, steps};
use crate::browser::link::random_number;
use crate::games::blackjack::skill::Skill;
use crate::save;
use crate::train::Mastery;
use crate::train::{DrillFrame, DrillTable, Interlude, Luck};
use crate::widget::IconLink;
use arcade_odds::{CellValues, HandKind};
use arcade_rules::Excerpt;
use arcade_rules::blackjack::{Move, Rules};
use leptos::{either::Either, prelude::*};
use std::str::FromStr;

/// Surrender is worth thinking about in cells where it is within this many bets of the best move.
const NEAR_SURRENDER: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Hard,
    Soft,
    Pairs,
    Surrender,
}

impl Part {
    pub const ALL: [Part; 4] = [Part::Hard, Part::Soft, Part::Pairs, Part::Surrender];

    pub fn key(self) -> &'static str {
        ["hard", "soft", "pairs", "surrender"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Hard", "Soft", "Pairs", "Surrender"][self as usize]
    }

    pub fn is_played(self, rules: &Rules) -> bool {
        (self != Part::Pairs || rules.hands > 1) && (self != Part::Surrender || rules.surrender)
    }

    fn holds(self, cell: &CellValues) -> bool {
        match self {
            Part::Hard => cell.key.row.kind == HandKind::Hard,
            Part::Soft => cell.key.row.kind == HandKind::Soft,
            Part::Pairs => cell.key.row.kind == HandKind::Pair,
            Part::Surrender => cell
                .cost(Move::Surrender)
                .is_some_and(|cost| cost < NEAR_SURRENDER),
        }
    }

    fn opening(self) -> &'static str {
        match self {
            Part::Hard => {
                "A hard total has no ace that counts 11. Tap the best move. What you miss will come back."
            }
            Part::Soft => {
                "A soft total has an ace that counts 11, so one card cannot bust it. Tap the best move."
            }
            Part::Pairs => {
                "A pair may be split into two hands, each with its own bet. Tap the best move."
            }
            Part::Surrender => {
                "To surrender is to give up the hand for half the bet back. Tap the best move."
            }
        }
    }
}

impl FromStr for Part {
    type Err = String;

    fn from_str(text: &str) -> Result<Part, String> {
        let found = Part::ALL
            .into_iter()
            .find(|part| part.key().eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            format!(
                "part cannot be {}: use hard, soft, pairs or surrender",
                Excerpt::of(text)
            )
        })
    }
}

/// Every answer about a cell, in whichever drill, goes to the one memory.
pub fn remember(course: Course, question: &Question, chosen: Move) {
    if let Some(cell) = question.cell {
        let (fact, miss) = (
            (cell.into(), question.right),
            question.cost(chosen).filter(|_| chosen != question.right),
        );
        course.note(move |learning| learning.memory.add(fact, miss));
    }
}

#[component]
pub fn ChartDrill(part: Option<Part>) -> impl IntoView {
    let rules = expect_context::<Course>().rules.get_untracked();
    let opening = part.map_or("The chart has one best move for each hand against each dealer's card. Tap it. What you miss will come back.", Part::opening);
    let worth = move |cell: &CellValues| {
        part.is_none_or(|part| part.holds(cell))
            .then(|| Book::worth(cell))
    };
    view! {
        <DrillFrame step=steps::CHART subtitle=part.map_or("", Part::title).to_owned()>
            <WithBook rules let:book>
                <Repetition book worth opening nothing="This table's rules do not allow that move." />
            </WithBook>
        </DrillFrame>
    }
}

#[component]
pub fn LeakDrill() -> impl IntoView {
    let rules = expect_context::<Course>().rules.get_untracked();
    let leaks = StoredValue::new(
        save::peek::<Skill>(&Skill::name(rules.table))
            .and_then(Result::ok)
            .unwrap_or_default()
            .leaks,
    );
    let worth = move |cell: &CellValues| {
        leaks
            .read_value()
            .iter()
            .filter(|leak| leak.habit.spot == Some(cell.key.into()))
            .map(|leak| leak.cost)
            .reduce(|sum, cost| sum + cost)
    };
    view! {
        <DrillFrame step=steps::LEAKS>
            <WithBook rules let:book>
                <Repetition
                    book
                    worth
                    opening="These are the hands that you have misplayed at the table. The dearest come most often."
                    nothing="The coach has found no mistakes in the chart's hands at this table. Play with it on, and they will be here."
                />
            </WithBook>
        </DrillFrame>
    }
}

/// Drills the cells to which `worth` gives a weight.
#[component]
fn Repetition(
    book: StoredValue<Book>,
    worth: impl Fn(&CellValues) -> Option<f64>,
    opening: &'static str,
    nothing: &'static str,
) -> impl IntoView {
    let (course, seed) = (expect_context::<Course>(), random_number());
    let weighed = |cell: &CellValues| Some((Book::fact(cell), worth(cell)?));
    let facts = StoredValue::new(
        book.read_value()
            .cells
            .iter()
            .filter_map(weighed)
            .collect::<Vec<_>>(),
    );
    let count = facts.read_value().len();
    if count == 0 {
        return Either::Left(view! {
            <Interlude title="Nothing to drill".to_owned()>
                <p>{nothing}</p>
            </Interlude>
        });
    }
    let ask = move |number| {
        let (mut luck, facts, book) = (
            Luck::new(seed, number),
            facts.read_value(),
            book.read_value(),
        );
        let ((spot, _), _) = facts[course.learning.read().memory.choose(&facts, &mut luck)?];
        book.question(book.find(spot.cell())?, &mut luck)
    };
    let known = Memo::new(move |_| {
        let learning = course.learning.read();
        facts
            .read_value()
            .iter()
            .filter(|fact| learning.memory.mastery(fact.0) == Mastery::Known)
            .count()
    });
    Either::Right(view! {
        <DrillTable
            score=Signal::derive(move || format!("You know {} of {count}", known.get()))
            done=Signal::derive(move || known.get() as f64 / count as f64)
            next=steps::TEST
        >
            <Quiz
                ask
                number=RwSignal::new(0)
                on_answer=move |question: Question, chosen| remember(course, &question, chosen)
                opening
            >
                <IconLink icon="chart" label="Your chart" href=steps::MAP.link() />
            </Quiz>
        </DrillTable>
    })
}
