//! The test: a set paper of 100 hands, marked on play and not luck.

use super::{Book, Question, Quiz, WithBook, chart_drill::remember, question::BET};
use super::{course::Course, review::misplayed, steps};
use crate::browser::{link::random_number, memory::remembered};
use crate::chart::cost_in_words;
use crate::train::{DrillFrame, DrillTable, Interlude, Luck, NextStep};
use crate::widget::RestartLink;
use arcade_rules::blackjack::Move;
use leptos::prelude::*;

const TEST_LENGTH: usize = 100;

/// No cell comes twice.
pub fn paper(book: &Book, seed: u64, length: usize) -> Vec<Question> {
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
    let answer = move |question: Question, chosen| {
        remember(course, &question, chosen);
        on_answer.run((number.get_untracked(), chosen));
    };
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
        let words = format!(
            "{} {}",
            question.reproof(*chosen),
            question.correction(*chosen)
        );
        misplayed(&question.view, question.right, words)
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
