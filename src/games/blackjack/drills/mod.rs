//! Train's steps for Blackjack: from the rules, through the chart, to counting a shoe.

mod book;
mod casino;
mod chart_drill;
mod counting;
mod course;
mod exam;
mod learning;
mod lesson;
mod map;
mod old_quiz;
mod path;
mod question;
mod quiz;
mod review;
mod steps;

pub use learning::first_progress;
pub use old_quiz::carry_over_quiz;

use crate::train::Drills;
use book::{Book, WithBook};
use chart_drill::ChartDrill;
use leptos::prelude::*;
use question::{Question, deal_for};
use quiz::{MoveButtons, Quiz};

pub const DRILLS: Drills = Drills {
    prepare: |link| {
        provide_context(course::Course::open(link.take_parsed("table")?));
        Ok(())
    },
    path: || (path::BlackjackPath(), casino::CasinoPath()).into_any(),
    pages: &[
        (steps::RULES, |_| Ok(lesson::Lesson().into_any())),
        (steps::CHART, |link| {
            let part = link.take_parsed("part")?;
            Ok(view! { <ChartDrill part /> }.into_any())
        }),
        (steps::TEST, |_| Ok(exam::Test().into_any())),
        (steps::RUNNING, |_| Ok(counting::RunningCount().into_any())),
        (steps::GLANCE, |_| Ok(counting::Glance().into_any())),
        (steps::TRAY, |_| Ok(counting::JudgingTheTray().into_any())),
        (steps::TRUE, |_| Ok(counting::TrueCount().into_any())),
        (steps::INDICES, |_| Ok(counting::IndexDrill().into_any())),
        (steps::SHOE, |_| Ok(counting::WholeShoe().into_any())),
        (steps::MAP, |_| Ok(map::MasteryMap().into_any())),
        (steps::LEAKS, |_| Ok(chart_drill::LeakDrill().into_any())),
        (casino::PLACARDS, |_| Ok(casino::Placards().into_any())),
        (casino::MANNERS, |_| Ok(casino::Manners().into_any())),
        (casino::PLAN, |_| Ok(casino::Planner().into_any())),
        (casino::REHEARSAL, |_| Ok(casino::Rehearsal().into_any())),
        (casino::CARD, |_| Ok(casino::CardPage().into_any())),
    ],
};

/// A count as counters write it: `+3`, `0`, `−2`.
fn signed(count: i32) -> String {
    if count == 0 {
        "0".into()
    } else {
        format!("{count:+}").replace('-', "−")
    }
}
