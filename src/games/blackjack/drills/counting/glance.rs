//! Counting a full table's cards in one look.

use super::super::{course::Course, signed, steps};
use super::look::{OneButton, limited_look};
use super::running::count_of;
use super::typed_count::TypedCount;
use crate::browser::{link::random_number, memory::remembered};
use crate::games::blackjack::Felt;
use crate::train::{DrillFrame, DrillTable, Interlude, NextStep};
use crate::widget::{Button, CoachBox, Select};
use arcade_play::{Company, by_the_chart};
use arcade_rules::blackjack::{FullGame, FullView, Game, Limits, Owner, Table, Wager};
use arcade_rules::{Card, Chips, Seed};
use leptos::{either::EitherOf3, prelude::*};

const TABLES: u32 = 10;
/// The longest look that earns a score.
const GOAL_SECONDS: u32 = 10;

fn company() -> Company {
    let mut company = Company::default();
    company.fit(1, 6);
    company
}

/// The end of a round at which all seven spots played by the chart.
fn finished_round(seed: u64, number: u32) -> FullView {
    let seed = Seed::from_number(seed.wrapping_add(number.into()));
    let (mut game, mut company) = (
        FullGame::from(Game::new(Table::Casino.rules(), seed)),
        company(),
    );
    let own = company
        .seats
        .map(|seat| (seat == Some(Owner::Player)).then_some(Wager::of(Chips::dollars(10))));
    _ = game.deal(&company.join(&own, Limits::NONE).unwrap_or(own), |_| ());
    while by_the_chart(game.view()).is_some_and(|choice| game.apply_with(choice, |_| ()).is_ok()) {}
    let mut view = game.view().clone();
    view.net = None;
    view
}

fn working(cards: &[Card]) -> String {
    let with_tag = |tag| {
        cards
            .iter()
            .filter(|&&card| count_of(&[card]) == tag)
            .count()
    };
    format!(
        "{} low cards and {} high make {}. Each hand now shows its own count.",
        with_tag(1),
        with_tag(-1),
        signed(count_of(cards))
    )
}

#[component]
pub fn Glance() -> impl IntoView {
    let (seconds, seed) = (
        remembered("seconds", Some(GOAL_SECONDS)),
        remembered("seed", None),
    );
    let (number, right) = (remembered("number", 0), remembered("right", 0));
    let briefing = move || {
        let (is_done, score) = (number.get_untracked() == TABLES, right.get_untracked());
        let is_passed =
            is_done && score >= steps::GLANCE.goal && is_scored(seconds.get_untracked());
        let start = move || {
            right.set(0);
            seed.set(Some(random_number()));
            number.set(0);
        };
        let words =
            |seconds: Option<u32>| seconds.map_or("No limit".into(), |it| format!("{it} seconds"));
        let options = [None, Some(15), Some(GOAL_SECONDS), Some(6), Some(4)]
            .map(|it| (it, words(it)))
            .into();
        let title = if is_done {
            format!("{score} of {TABLES} right")
        } else {
            "A whole table in one look".into()
        };
        view! {
            <Interlude title>
                <p>
                    "At a full table some twenty cards lie face up, and then the dealer takes them away. Count them hand by hand. A high card and a low card cancel out, so most hands come to 0, +1 or −1."
                </p>
                <p>
                    {format!(
                        "The goal is {} right out of {TABLES}, with {GOAL_SECONDS} seconds or less for each.",
                        steps::GLANCE.goal,
                    )}
                </p>
                <Select label="Time to look" options value=seconds.into() on_change=move |chosen| seconds.set(chosen) />
                <div class="buttons">
                    {is_passed.then(|| view! { <NextStep step=steps::TRAY /> })}
                    <Button class=if is_passed { "button" } else { "button primary" } on_press=start>
                        {if is_done { "Again" } else { "Start" }}
                    </Button>
                </div>
            </Interlude>
        }
    };
    view! {
        <DrillFrame step=steps::GLANCE>
            <Show when=move || seed.get().is_some() && number.get() < TABLES fallback=briefing>
                <Tables seed=seed.get_untracked().unwrap_or_default() seconds=seconds.get_untracked() number right />
            </Show>
        </DrillFrame>
    }
}

fn is_scored(seconds: Option<u32>) -> bool {
    seconds.is_some_and(|seconds| seconds <= GOAL_SECONDS)
}

#[component]
fn Tables(
    seed: u64,
    seconds: Option<u32>,
    number: RwSignal<u32>,
    right: RwSignal<u32>,
) -> impl IntoView {
    let (course, answer) = (
        expect_context::<Course>(),
        remembered("answer", None::<i32>),
    );
    let round = Memo::new(move |_| finished_round(seed, number.get()));
    let cards = move || round.read().face_up().collect::<Vec<_>>();
    let (is_over, end_look) = limited_look(Memo::new(move |_| {
        (number.get(), seconds.map(|it| it * 1_000))
    }));
    let is_asking = Memo::new(move |_| is_over.get() && answer.get().is_none());
    let is_right = move || answer.get() == Some(count_of(&cards()));
    let shown = Signal::derive(move || {
        let mut view = round.get();
        if is_asking.get() {
            view.sweep();
        }
        view
    });
    let mark = move |count| {
        answer.set(Some(count));
        *right.write() += u32::from(untrack(is_right));
        if is_scored(seconds) && number.get_untracked() + 1 == TABLES {
            course.score(steps::GLANCE, right.get_untracked());
        }
    };
    let go_on = move || {
        answer.set(None);
        *number.write() += 1;
    };
    let caption = Signal::derive(move || {
        Some(match answer.get() {
            Some(_) => ["They count ", &signed(count_of(&cards()))].concat(),
            None if is_asking.get() => "What did they count?".into(),
            None => "Count every card".into(),
        })
    });
    let own_count: fn(&[Card]) -> String = |cards| signed(count_of(cards));
    let verdict = Signal::derive(move || match answer.get() {
        Some(_) if is_right() => "Right.".into(),
        Some(answer) => format!("Not {}.", signed(answer)),
        None => String::new(),
    });
    let advice = Signal::derive(move || match answer.get() {
        Some(_) => working(&cards()),
        None => "Start from 0, and include the dealer's cards.".into(),
    });
    let controls = move || match (answer.get(), is_asking.get()) {
        (Some(_), _) => EitherOf3::A(view! { <OneButton label="Next" on_press=go_on /> }),
        (_, true) => EitherOf3::B(view! { <TypedCount label="Count" on_answer=mark /> }),
        _ => EitherOf3::C(
            view! { <OneButton label="I have it" on_press=move || end_look.run(()) /> },
        ),
    };
    view! {
        <DrillTable
            score=Signal::derive(move || format!("Table {} of {TABLES}. Right: {}", number.get() + 1, right.get()))
            done=Signal::derive(move || f64::from(number.get()) / f64::from(TABLES))
        >
            <Felt
                shown
                is_live=false
                company=Some(Signal::stored(company()))
                caption
                relabel=Signal::derive(move || answer.get().map(|_| own_count))
            />
            <CoachBox verdict is_praise=Signal::derive(is_right) advice />
            {controls}
        </DrillTable>
    }
}

#[test]
fn every_table_is_full_and_played_out() {
    for number in 0..200 {
        let view = finished_round(u64::MAX - 5, number);
        assert!(view.spots().len() == 7 && !view.hole_down && view.face_up().count() >= 16);
    }
}
