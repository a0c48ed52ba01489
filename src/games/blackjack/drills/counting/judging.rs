//! Judging the discard tray alone.

use super::super::{course::Course, steps};
use super::look::OneButton;
use super::number_pad::{KEYS, NumberPad};
use super::{OtherRulesNote, countable_rules};
use crate::browser::{focus, link::random_number, memory::remembered};
use crate::games::blackjack::tray::Tray;
use crate::train::{DrillFrame, DrillTable, Interlude, Luck, NextStep};
use crate::widget::{Button, CoachBox};
use leptos::prelude::*;

/// The tray keeps its marks for this many right answers.
const RULED_FOR: u32 = 3;

/// What a shoe of some size is judged to.
#[derive(Clone, Copy)]
struct Scale {
    decks: u8,
    /// Of a deck, from one answer to the next.
    quarters: i32,
}

impl Scale {
    fn of(decks: u8) -> Scale {
        Scale {
            decks,
            quarters: if decks <= 2 { 1 } else { 2 },
        }
    }

    fn answers(self) -> i32 {
        (4 * i32::from(self.decks) / self.quarters - 1).min(KEYS)
    }

    /// An answer from 1, and a number of cards that is clearly nearest to it.
    fn pile(self, mut luck: Luck) -> (i32, u32) {
        let (answer, step) = (luck.between(1, self.answers()), 13 * self.quarters);
        (
            answer,
            (answer * step + luck.between(-step / 5, step / 5)) as u32,
        )
    }

    fn name(self, answer: i32) -> String {
        let quarters = answer * self.quarters;
        let fraction = ["", "¼", "½", "¾"][quarters as usize % 4];
        match quarters / 4 {
            0 => fraction.into(),
            whole => format!("{whole}{fraction}"),
        }
    }

    fn working(self, answer: i32, cards: u32) -> String {
        let left = self.name(4 * i32::from(self.decks) / self.quarters - answer);
        format!(
            "That was {cards} cards: {} of {} in the tray, and {left} left in the shoe.",
            self.name(answer),
            self.decks
        )
    }
}

#[component]
pub fn JudgingTheTray() -> impl IntoView {
    let (has_begun, run) = (remembered("begun", false), remembered("run", 0));
    let number = remembered("number", 0);
    let subtitle = expect_context::<Course>().hold_rules(has_begun.get_untracked());
    let briefing = move || {
        let is_done = run.get_untracked() >= steps::TRAY.goal;
        let nearest = ["quarter", "half"][Scale::of(countable_rules().1).quarters as usize - 1];
        let start = move || {
            run.set(0);
            has_begun.set(true);
        };
        view! {
            <Interlude title={if is_done { "Ten in a row" } else { "How many decks have gone?" }.to_owned()}>
                <p>
                    "Used cards go into a clear tray beside the dealer. It is your only way to know how many are left in the shoe, and the count means little without that."
                </p>
                <p>
                    {format!(
                        "This tray would just hold the whole shoe. Say how many decks are in it, to the nearest {nearest}. The goal is ten in a row.",
                    )}
                </p>
                <OtherRulesNote />
                <div class="buttons">
                    {is_done.then(|| view! { <NextStep step=steps::TRUE /> })}
                    <Button class=if is_done { "button" } else { "button primary" } on_press=start>
                        {if is_done { "Again" } else { "Start" }}
                    </Button>
                </div>
            </Interlude>
        }
    };
    view! {
        <DrillFrame step=steps::TRAY subtitle>
            <Show when=move || has_begun.get() && run.get() < steps::TRAY.goal fallback=briefing>
                <Piles run number />
            </Show>
        </DrillFrame>
    }
}

/// `run` counts the right answers in a row.
#[component]
fn Piles(run: RwSignal<u32>, number: RwSignal<usize>) -> impl IntoView {
    let (course, scale) = (expect_context::<Course>(), Scale::of(countable_rules().1));
    let seed = remembered("seed", random_number()).get_untracked();
    let pile = Memo::new(move |_| scale.pile(Luck::new(seed, number.get())));
    let opening = "Each mark on the tray is one deck. They go after three right answers.";
    let (missed, words) = (
        remembered("missed", None),
        remembered("words", opening.to_owned()),
    );
    let answer = move |chosen| {
        let (right, cards) = pile.get_untracked();
        words.set(scale.working(right, cards));
        if chosen == right {
            *run.write() += 1;
            course.score(steps::TRAY, run.get_untracked());
            *number.write() += 1;
        } else {
            run.set(0);
            missed.set(Some(chosen));
        }
        focus::rescue();
    };
    let go_on = move || {
        missed.set(None);
        words.set(opening.into());
        *number.write() += 1;
    };
    let verdict = Signal::derive(move || match (missed.get(), run.get()) {
        (Some(chosen), _) => format!("Not {}.", scale.name(chosen)),
        (_, 0) => String::new(),
        _ => "Right.".into(),
    });
    let pad = move || {
        let name = Callback::new(move |answer| scale.name(answer));
        view! { <NumberPad label="Decks in the tray" lowest=1 keys=scale.answers() name on_choose=answer /> }
    };
    let goal = steps::TRAY.goal;
    view! {
        <DrillTable
            score=Signal::derive(move || format!("{} of {goal} in a row", run.get()))
            done=Signal::derive(move || f64::from(run.get()) / f64::from(goal))
        >
            <div class="felt judging">
                <Tray
                    decks=scale.decks
                    cards=Signal::derive(move || pile.get().1)
                    is_ruled=Signal::derive(move || run.get() < RULED_FOR)
                />
                <p role="status">"How many decks" <b>"?"</b> {format!(" of a {}-deck shoe", scale.decks)}</p>
            </div>
            <CoachBox verdict is_praise=Signal::derive(move || missed.get().is_none()) advice=words />
            <Show when=move || missed.get().is_some() fallback=pad>
                <OneButton label="Next" on_press=go_on />
            </Show>
        </DrillTable>
    }
}

#[test]
fn each_pile_is_nearest_to_its_answer_and_the_working_adds_up() {
    for number in 0..800 {
        let scale = Scale::of(1 + number as u8 % 8);
        let (answer, cards) = scale.pile(Luck::new(1, number));
        let nearest = (f64::from(cards) / f64::from(13 * scale.quarters)).round() as i32;
        assert!(nearest == answer && answer <= KEYS && cards < 52 * u32::from(scale.decks));
    }
    assert_eq!(
        Scale::of(6).working(3, 80),
        "That was 80 cards: 1½ of 6 in the tray, and 4½ left in the shoe."
    );
}
