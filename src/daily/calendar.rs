//! A month of shoes, and the streak.

use super::link_to;
use crate::sitting::{Date, Diary, today};
use crate::widget::{Figures, IconButton};
use arcade_tour::{Career, Day, Occasion};
use leptos::prelude::*;

fn square(career: &Career, day: Day, open: Day) -> AnyView {
    let (date, occasion) = (Date(day), Occasion::Daily(day));
    let score = career.report(&occasion).map(|report| report.score());
    let column = (date.of_week() + 1).to_string();
    if day > today() && score.is_none() {
        return view! { <span style:grid-column=column>{date.of_month()}</span> }.into_any();
    }
    let (class, state) = match score {
        Some(score) => (
            if score == 100 { "flawless" } else { "done" },
            format!("scored {score}"),
        ),
        None if career.sitting(&occasion).is_some() => ("begun", "begun".into()),
        None => ("", "not played".into()),
    };
    view! {
        <a
            class=class
            style:grid-column=column
            href=link_to(day)
            aria-current=(day == open).then_some("date")
            aria-label=format!("{}: {state}", date.in_words())
        >
            {date.of_month()}
            <b>{score}</b>
        </a>
    }
    .into_any()
}

#[component]
pub fn Calendar(day: Day) -> impl IntoView {
    let (diary, first) = (
        expect_context::<Diary>(),
        RwSignal::new(Date(day).first_of_month()),
    );
    let next_month = move || Date(first.get().0 + 31).first_of_month();
    let figures = Signal::derive(move || {
        let streak = diary.with(|career| career.streak(today()));
        let figures = [
            ("Days in a row", streak.current),
            ("Longest run", streak.longest),
            ("Days played", streak.days),
        ];
        figures
            .map(|(name, days)| (name, days.to_string()))
            .to_vec()
    });
    let squares = move || {
        diary.with(|career| {
            (first.get().0..next_month().0)
                .map(|other| square(career, other, day))
                .collect_view()
        })
    };
    let forward = move || {
        if next_month().0 <= today() {
            first.set(next_month());
        }
    };
    view! {
        <section class="panel calendar">
            <Figures figures />
            <header>
                <IconButton
                    icon="back"
                    label="Month before"
                    on_press=move || first.set(Date(first.get().0.saturating_sub(1)).first_of_month())
                />
                <h2 aria-live="polite">{move || first.get().month()}</h2>
                <span class:none=move || { next_month().0 > today() }>
                    <IconButton icon="next" label="Month after" on_press=forward />
                </span>
            </header>
            <div class="days">
                {["M", "T", "W", "T", "F", "S", "S"].map(|letter| view! { <small aria-hidden="true">{letter}</small> })}
                {squares}
            </div>
            <p class="hint">"Missed a day? Tap it, and play it now."</p>
        </section>
    }
}
