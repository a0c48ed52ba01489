//! Migrates the result of a Daily twenty, which Train's save holds as bare answers.

use super::{Book, exam::paper, learning::Learning, question::BET};
use crate::browser::worker::Calculator;
use crate::save;
use crate::sitting::{Date, Diary, now};
use crate::train::Progress;
use arcade_rules::blackjack::Table;
use arcade_tour::{Discipline, Mark, Occasion, Report, Slip};
use arcade_worker::{Analyse, PriceChart};
use leptos::{prelude::*, task::spawn_local};

/// Marks the answers against that day's questions, and files the report, unless the day has one.
pub fn carry_over_quiz(diary: Diary) {
    let Some(Ok(progress)) = save::peek::<Progress>(Progress::SAVE) else {
        return;
    };
    let (date, answers) = progress.notes::<Learning>().daily_twenty;
    let written = format!(
        "{}-{:02}-{:02}",
        date / 10_000,
        date / 100 % 100,
        date % 100
    );
    let Ok(Date(day)) = written.parse() else {
        return;
    };
    if answers.is_empty()
        || untrack(|| diary.with(|career| career.report(&Occasion::Quiz(day)).is_some()))
    {
        return;
    }
    let (calculator, rules) = (Calculator::default(), Table::Casino.rules());
    let (analysis, cells) = (
        calculator.answer(&Analyse(rules)),
        calculator.answer(&PriceChart(rules)),
    );
    spawn_local(async move {
        let (Ok((_, chart)), Ok(cells)) = (analysis.await, cells.await) else {
            return;
        };
        let questions = paper(&Book::new(rules, chart, cells), date.into(), answers.len());
        let marks = questions.iter().zip(answers).map(|(question, chosen)| {
            let slip = (question.right != chosen).then(|| Slip {
                cost: question.cost(chosen).unwrap_or_default() * BET.as_dollars(),
                lesson: question.correction(chosen),
                drill: "#/train?step=chart".into(),
            });
            Mark {
                stake: BET,
                decisions: 1,
                slips: slip.into_iter().collect(),
                ..Mark::default()
            }
        });
        let report = Report::of(
            Occasion::Quiz(day),
            Discipline::Blackjack,
            &marks.collect::<Vec<_>>(),
            now(),
        );
        diary.change(Box::new(move |career| career.file(report.clone())));
    });
}
