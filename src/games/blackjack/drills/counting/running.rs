//! Counting down a deck against the clock.

use super::super::signed;
use super::super::{course::Course, steps};
use super::number_pad::NumberPad;
use crate::browser::{focus, link::random_number, listen, memory::remembered};
use crate::shell::Sound;
use crate::train::{DrillFrame, DrillTable, Interlude, Luck, NextStep};
use crate::widget::{Button, CardImage, CardPlace, CardRow, CardStrip, CoachBox, Entrance};
use arcade_odds::System;
use arcade_rules::Card;
use gloo_timers::callback::Interval;
use leptos::{either::EitherOf3, prelude::*};
use serde::{Deserialize, Serialize};

/// A whole deck always counts to 0, so four cards are held back.
const SHOWN: usize = 48;

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
enum Phase {
    Briefing,
    Counting {
        at_a_time: usize,
        seed: u64,
    },
    Marked {
        answer: i32,
        count: i32,
        seconds: u32,
    },
}

/// How far the deck has got.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
struct Pace {
    turns: usize,
    /// While the tab was in view.
    elapsed_ms: f64,
}

#[component]
pub fn RunningCount() -> impl IntoView {
    let (phase, pace) = (
        remembered("phase", Phase::Briefing),
        remembered("pace", Pace::default()),
    );
    let screen = move || match phase.get() {
        Phase::Briefing => EitherOf3::A(view! { <Briefing phase /> }),
        Phase::Counting { at_a_time, seed } => {
            EitherOf3::B(view! { <Deck at_a_time seed phase pace /> })
        }
        Phase::Marked {
            answer,
            count,
            seconds,
        } => EitherOf3::C(view! { <Marks answer count seconds phase /> }),
    };
    view! { <DrillFrame step=steps::RUNNING>{screen}</DrillFrame> }
}

#[component]
fn Start(phase: RwSignal<Phase>, #[prop(default = true)] is_main: bool) -> impl IntoView {
    let class = if is_main { "button primary" } else { "button" };
    let start = move |at_a_time| {
        phase.set(Phase::Counting {
            at_a_time,
            seed: random_number(),
        })
    };
    view! {
        <div class="buttons">
            <Button class on_press=move || start(1)>
                "One at a time"
            </Button>
            <Button class on_press=move || start(2)>
                "In pairs"
            </Button>
        </div>
    }
}

#[component]
fn Briefing(phase: RwSignal<Phase>) -> impl IntoView {
    let tags = [
        ("2h 3s 4d 5c 6h", "Add 1"),
        ("7s 8d 9c", "Nothing"),
        ("Th Js Qd Kc Ah", "Take away 1"),
    ];
    view! {
        <Interlude title="Keep one number in your head".to_owned()>
            <p>
                "Tens and aces are good for you, so it helps to know when many are left. Start at 0, and for each card you see:"
            </p>
            <ul class="ranking">
                {tags
                    .map(|(cards, tag)| {
                        view! {
                            <li>
                                <b>{tag}</b>
                                <CardStrip class="strip" cards />
                                <span class="unseen">{cards}</span>
                            </li>
                        }
                    })
                    .collect_view()}
            </ul>
            <p>
                "That is the running count, by the Hi-Lo system. Turn over a deck as fast as you can, and give the count at the end."
            </p>
            <Start phase />
        </Interlude>
    }
}

pub fn count_of(cards: &[Card]) -> i32 {
    cards
        .iter()
        .map(|&card| System::HI_LO.tag(card) as i32)
        .sum()
}

#[component]
fn Deck(
    at_a_time: usize,
    seed: u64,
    phase: RwSignal<Phase>,
    pace: RwSignal<Pace>,
) -> impl IntoView {
    let (course, deck) = (
        expect_context::<Course>(),
        Luck::new(seed, 0).shuffled_deck(),
    );
    let turned = Memo::new(move |_| (pace.get().turns + 1) * at_a_time);
    let seconds = Memo::new(move |_| (pace.get().elapsed_ms / 1_000.0).round() as u32);
    let is_through = Memo::new(move |_| turned.get() > SHOWN);
    let time_in_view = || (!document().hidden()).then(js_sys::Date::now);
    let read_at = StoredValue::new(time_in_view());
    let read_clock = move || {
        if let Some(earlier) = read_at.get_value().filter(|_| !is_through.get_untracked()) {
            pace.write().elapsed_ms += js_sys::Date::now() - earlier;
        }
        read_at.set_value(time_in_view());
    };
    StoredValue::new_local(Interval::new(250, read_clock));
    listen("visibilitychange", move |_| read_clock());
    let turn = move |_| {
        read_clock();
        pace.write().turns += 1;
        Sound::Card.play();
    };
    let mark = move |answer| {
        let (count, seconds) = (count_of(&deck[..SHOWN]), seconds.get_untracked());
        if answer == count {
            course.score(steps::RUNNING, seconds);
        }
        phase.set(Phase::Marked {
            answer,
            count,
            seconds,
        });
        *pace.write_untracked() = Pace::default();
    };
    let face_up = move || {
        (turned.get() - at_a_time..turned.get())
            .filter(|&place| place < SHOWN)
            .collect::<Vec<_>>()
    };
    let names = move || {
        face_up()
            .iter()
            .map(|&place| deck[place].name().to_string())
            .collect::<Vec<_>>()
            .join(", ")
    };
    let words = move || match (is_through.get(), at_a_time) {
        (true, _) => "Four cards were held back. What is the running count?",
        (_, 1) => "Add 1 for 2 to 6. Take away 1 for a ten, a face or an ace.",
        _ => "A high card and a low card cancel out, so many pairs need no counting.",
    };
    let pad = move || view! { <NumberPad label="Running count" lowest={-5} on_choose=mark /> };
    focus::move_to("[data-next-move]");
    view! {
        <DrillTable
            score=Signal::derive(move || format!("{} s", seconds.get()))
            done=Signal::derive(move || turned.get() as f64 / SHOWN as f64)
        >
            <div class="felt flash">
                <CardRow count=at_a_time outlines=0usize>
                    <For each=face_up key=|place| *place let:place>
                        <CardPlace place=place % at_a_time>
                            <CardImage card=Some(deck[place]) entrance=Entrance::Moved(1) />
                        </CardPlace>
                    </For>
                </CardRow>
                <p class="unseen" role="status">
                    {names}
                </p>
            </div>
            <CoachBox advice=Signal::derive(move || words().to_owned()) />
            <Show when=move || !is_through.get() fallback=pad>
                <div class="controls whole">
                    // The last turn is guarded, so that a hurried tap cannot land on the number pad.
                    <button
                        class="button primary"
                        aria-keyshortcuts="N"
                        data-next-move
                        data-repeats=move || { turned.get() < SHOWN }
                        on:click=turn
                    >
                        {move || if turned.get() < SHOWN { "Next" } else { "Done" }}
                        <kbd aria-hidden="true" data-key="N"></kbd>
                    </button>
                </div>
            </Show>
        </DrillTable>
    }
}

#[component]
fn Marks(answer: i32, count: i32, seconds: u32, phase: RwSignal<Phase>) -> impl IntoView {
    let (goal, best) = (
        steps::RUNNING.goal,
        expect_context::<Course>().best(steps::RUNNING),
    );
    let is_passed = answer == count && seconds <= goal;
    let (title, advice) = match answer == count {
        false => (
            format!("It was {}, not {}", signed(count), signed(answer)),
            "Slow down until it is right every time. Speed comes after.".into(),
        ),
        true if seconds > goal => (
            format!("Right, in {seconds} seconds"),
            format!("The goal is {goal}. Pairs are quicker, once you see them cancel."),
        ),
        true => (
            format!("Right, in {seconds} seconds"),
            "That is quick enough for a real table.".to_owned(),
        ),
    };
    view! {
        <Interlude title>
            <p>{advice} {best.map(|best| format!(" Your best is {best} seconds."))}</p>
            {is_passed.then(|| view! { <NextStep step=steps::GLANCE /> })}
            <Start phase is_main=!is_passed />
        </Interlude>
    }
}
