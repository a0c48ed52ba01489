//! A set paper of hands, marked on play and not luck: the test of 100, and the daily twenty.

use super::{Book, Question, Quiz, WithBook, chart_drill::remember, question::BET};
use super::{course::Course, steps};
use crate::browser::{history, link::random_number, memory::remembered};
use crate::chart::cost_in_words;
use crate::train::{DrillFrame, DrillTable, Interlude, Luck, NextStep};
use crate::widget::{CardTag, CopyButton, RestartLink, full_address};
use arcade_rules::Card;
use arcade_rules::blackjack::{Move, Table};
use leptos::prelude::*;

const TEST_LENGTH: usize = 100;
const DAILY_LENGTH: usize = 20;

/// No cell comes twice.
fn paper(book: &Book, seed: u64, length: usize) -> Vec<Question> {
    let mut paper: Vec<Question> = Vec::new();
    for number in 0..length {
        let mut luck = Luck::new(seed, number);
        let unasked = book
            .cells
            .iter()
            .filter(|cell| paper.iter().all(|asked| asked.cell != Some(cell.key)));
        let cell = luck.weighted(unasked.map(|cell| (cell, Book::worth(cell))));
        paper.extend(cell.and_then(|cell| book.question(cell, &mut luck)));
    }
    paper
}

/// Each question with its answer.
type Script = Vec<(Question, Move)>;

fn right_in(script: &Script) -> usize {
    script
        .iter()
        .filter(|(question, chosen)| question.right == *chosen)
        .count()
}

#[component]
fn Exam<F, V>(
    questions: Vec<Question>,
    answers: Signal<Vec<Move>>,
    /// Hears the number of a question, and the answer.
    #[prop(into)]
    on_answer: Callback<(usize, Move)>,
    opening: &'static str,
    /// What is offered with the result.
    children: F,
) -> impl IntoView
where
    F: Fn(&Script) -> V + Copy + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let (course, length, questions) = (
        expect_context::<Course>(),
        questions.len(),
        StoredValue::new(questions),
    );
    let number = RwSignal::new(answers.read_untracked().len());
    let script = move || {
        questions
            .get_value()
            .into_iter()
            .zip(answers.get())
            .collect::<Script>()
    };
    let answered_here = StoredValue::new(None);
    let answer = move |question: Question, chosen| {
        answered_here.set_value(Some(number.get_untracked()));
        remember(course, &question, chosen);
        on_answer.run((number.get_untracked(), chosen));
    };
    // Another tab may answer too. This one keeps up, unless it is putting its own miss right.
    Effect::new(move || {
        let (given, shown) = (answers.read().len(), number.get_untracked());
        let is_correcting = given == shown + 1 && answered_here.get_value() == Some(shown);
        if given != shown && !is_correcting {
            number.set(given);
        }
    });
    let score = Signal::derive(move || {
        format!(
            "Hand {} of {length} · {} right",
            (number.get() + 1).min(length),
            right_in(&script())
        )
    });
    let result = move || {
        let script = script();
        let (title, offers) = (
            format!("{} of {length} right", right_in(&script)),
            children(&script),
        );
        view! { <Interlude title>{offers} <Misses script /></Interlude> }
    };
    view! {
        <Show when=move || { number.get() < length } fallback=result>
            <DrillTable score done=Signal::derive(move || number.get() as f64 / length as f64)>
                <Quiz ask=move |number| questions.read_value().get(number).cloned() number on_answer=answer opening />
            </DrillTable>
        </Show>
    }
}

#[component]
fn Misses(mut script: Script) -> impl IntoView {
    let cost = |(question, chosen): &(Question, Move)| {
        question.cost(*chosen).unwrap_or_default() * BET.as_dollars()
    };
    script.retain(|(question, chosen)| question.right != *chosen);
    script.sort_by(|one, other| cost(other).total_cmp(&cost(one)));
    let total = (!script.is_empty()).then(|| {
        format!(
            "At {BET} a hand, these mistakes would cost {} on average:",
            cost_in_words(script.iter().map(cost).sum())
        )
    });
    let miss = |(question, chosen): &(Question, Move)| {
        let tags = |cards: &[Card]| {
            cards
                .iter()
                .map(|&card| view! { <CardTag card /> })
                .collect_view()
        };
        view! {
            <li class="mistake">
                <p class="dealt">
                    {question.view.active_hand().map(|hand| tags(&hand.cards))} " against "
                    {tags(&question.view.dealer)} <b>{question.label(question.right)}</b>
                </p>
                {format!("{} {}", question.reproof(*chosen), question.correction(*chosen))}
            </li>
        }
    };
    view! {
        <p class="hint">{total}</p>
        <ol class="review">{script.iter().map(miss).collect_view()}</ol>
    }
}

#[component]
pub fn Test() -> impl IntoView {
    let course = expect_context::<Course>();
    let (seed, answers) = (
        remembered("test", random_number()).get_untracked(),
        remembered("answers", Vec::new()),
    );
    let subtitle = course.hold_rules(!answers.read_untracked().is_empty());
    let offers = move |script: &Script| {
        let (right, goal) = (right_in(script) as u32, steps::TEST.goal);
        course.score(steps::TEST, right);
        view! {
            <p>
                {if right >= goal {
                    "You know the chart.".into()
                } else {
                    format!("The goal is {goal}. The drill will bring back what you missed.")
                }}
            </p>
            <div class="buttons">
                <a class="button" class:primary={right < goal} href=steps::CHART.link()>
                    "Drill the chart"
                </a>
                <RestartLink href=steps::TEST.link()>"Take it again"</RestartLink>
                <NextStep step=steps::RUNNING is_earned={right >= goal} />
            </div>
        }
    };
    view! {
        <DrillFrame step=steps::TEST subtitle>
            <WithBook rules=course.rules.get_untracked() let:book>
                <Exam
                    questions=paper(&book.read_value(), seed, TEST_LENGTH)
                    answers=answers.into()
                    on_answer=move |_, chosen| answers.write().push(chosen)
                    opening="A hundred different hands, with plenty of close ones. Your first answer counts."
                    children=offers
                />
            </WithBook>
        </DrillFrame>
    }
}

/// The player's own date, as in 20261231.
fn today() -> u32 {
    let now = js_sys::Date::new_0();
    now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()
}

#[component]
pub fn Daily() -> impl IntoView {
    let (course, day) = (expect_context::<Course>(), today());
    let date = move || format!("{}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100);
    let answers = Signal::derive(move || course.learning.read().daily_answers(day).to_vec());
    let answer = move |number, chosen| {
        course.note(move |learning| learning.add_daily_answer(day, number, chosen))
    };
    // Midnight has passed, and another tab has begun the new day's.
    Effect::new(move || {
        if course.learning.read().daily_date() == today() && today() != day {
            history::restart();
        }
    });
    let offers = move |script: &Script| {
        let marks: String = script
            .iter()
            .map(|(question, chosen)| {
                if question.right == *chosen {
                    '●'
                } else {
                    '○'
                }
            })
            .collect();
        let line = format!(
            "Card Arcade daily twenty, {}: {}/{DAILY_LENGTH} {marks} {}",
            date(),
            right_in(script),
            full_address(&steps::DAILY.link())
        );
        view! {
            <p class="history">{line.clone()}</p>
            <div class="buttons">
                <CopyButton label="Copy to share" content=line />
                <a class="button" href="#/train">
                    "More drills"
                </a>
            </div>
        }
    };
    view! {
        <DrillFrame step=steps::DAILY subtitle=date()>
            <WithBook rules=Table::Casino.rules() let:book>
                <Exam
                    questions=paper(&book.read_value(), day.into(), DAILY_LENGTH)
                    answers
                    on_answer=answer
                    opening="Everyone gets these hands today, at the Casino table's usual rules. Only your choice is scored, never the next card."
                    children=offers
                />
            </WithBook>
        </DrillFrame>
    }
}
