//! Judging the discard tray, and dividing.

use super::super::signed;
use super::super::{course::Course, steps};
use super::fair_count::fair_true_counts;
use super::look::OneButton;
use super::{OtherRulesNote, countable_rules, number_pad::NumberPad};
use crate::browser::{focus, link::random_number, memory::remembered};
use crate::games::blackjack::tray::Tray;
use crate::train::{DrillFrame, DrillTable, Interlude, Luck, NextStep};
use crate::widget::{Button, CoachBox};
use leptos::prelude::*;

const LOWEST: i32 = -5;

/// The decks are in whole tenths, so that the working is true as it is written.
#[derive(Clone, Copy, PartialEq)]
struct Sum {
    decks: u8,
    tenths_gone: i32,
    running: i32,
}

impl Sum {
    /// Its true count is on the number pad.
    fn new(decks: u8, penetration: u8, mut luck: Luck) -> Sum {
        let least = i32::from(decks);
        let tenths_gone = luck.between(least, (least * i32::from(penetration) / 10).max(least));
        Sum {
            decks,
            tenths_gone,
            running: luck.between(-35, 65) * (10 * least - tenths_gone) / 100,
        }
    }

    fn discards(self) -> u32 {
        (self.tenths_gone as u32 * 52 + 5) / 10
    }

    fn tenths_left(self) -> i32 {
        10 * i32::from(self.decks) - self.tenths_gone
    }

    fn decks_left(self) -> f64 {
        f64::from(self.tenths_left()) / 10.0
    }

    fn true_count(self) -> i32 {
        (10 * self.running).div_euclid(self.tenths_left())
    }

    fn working(self) -> String {
        let (in_tray, left) = (f64::from(self.tenths_gone) / 10.0, self.decks_left());
        let answer = signed(self.true_count());
        let answer = match 10 * self.running % self.tenths_left() {
            0 => answer,
            // With one decimal, 1.96 would show as 2.0.
            _ => format!(
                "{:+.2}, which rounds down to {answer}",
                f64::from(self.running) / left
            ),
        };
        let sum = format!("{} ÷ {left:.1} is {answer}", signed(self.running)).replace('-', "−");
        format!("The tray held {in_tray:.1} decks, which left {left:.1}. {sum}.")
    }
}

#[component]
pub fn TrueCount() -> impl IntoView {
    let (has_begun, run) = (remembered("begun", false), remembered("run", 0));
    let number = remembered("number", 0);
    let subtitle = expect_context::<Course>().hold_rules(has_begun.get_untracked());
    let briefing = move || {
        let is_done = run.get_untracked() >= steps::TRUE.goal;
        let start = move || {
            run.set(0);
            has_begun.set(true);
        };
        view! {
            <Interlude title={if is_done { "Ten in a row" } else { "Divide by the decks left" }.to_owned()}>
                <p>
                    "A running count of +6 means a lot with one deck left, and little with six. So divide it by the decks left, and round down. That is the true count."
                </p>
                <p>
                    "Nobody tells you how many are left. Judge the cards in the discard tray, and take them from the size of the shoe. Within a quarter of a deck is good enough."
                </p>
                <OtherRulesNote />
                <div class="buttons">
                    <Button class=if is_done { "button" } else { "button primary" } on_press=start>
                        {if is_done { "Again" } else { "Start" }}
                    </Button>
                    {is_done.then(|| view! { <NextStep step=steps::INDICES /> })}
                </div>
            </Interlude>
        }
    };
    view! {
        <DrillFrame step=steps::TRUE subtitle>
            <Show when=move || has_begun.get() && run.get() < steps::TRUE.goal fallback=briefing>
                <Trays run number />
            </Show>
        </DrillFrame>
    }
}

/// `run` counts the right answers in a row.
#[component]
fn Trays(run: RwSignal<u32>, number: RwSignal<usize>) -> impl IntoView {
    let (course, (rules, decks), seed) = (
        expect_context::<Course>(),
        countable_rules(),
        remembered("seed", random_number()).get_untracked(),
    );
    let is_missed = remembered("missed", false);
    let sum = Memo::new(move |_| Sum::new(decks, rules.penetration, Luck::new(seed, number.get())));
    let opening = "What is the true count? The marks on the tray are decks, and go after three right answers.";
    let (lead, words) = (
        RwSignal::new(String::new()),
        remembered("words", opening.to_owned()),
    );
    let answer = move |count| {
        let sum = sum.get_untracked();
        let is_right = fair_true_counts(sum.running, sum.decks_left()).contains(&count);
        let is_exact = count == sum.true_count();
        lead.set(
            if is_exact {
                "Right."
            } else if is_right {
                "Close enough."
            } else {
                ""
            }
            .into(),
        );
        words.set(sum.working());
        is_missed.set(!is_right);
        run.set(if is_right { run.get_untracked() + 1 } else { 0 });
        if is_right {
            course.score(steps::TRUE, run.get_untracked());
            *number.write() += 1;
        }
        focus::rescue();
    };
    let go_on = move || {
        is_missed.set(false);
        words.set("What is the true count?".into());
        *number.write() += 1;
    };
    let goal = steps::TRUE.goal;
    let pad = move || view! { <NumberPad label="True count" lowest=LOWEST on_choose=answer /> };
    view! {
        <DrillTable
            score=Signal::derive(move || format!("{} of {goal} in a row", run.get()))
            done=Signal::derive(move || f64::from(run.get()) / f64::from(goal))
        >
            <div class="felt judging">
                <Tray
                    decks
                    cards=Signal::derive(move || sum.get().discards())
                    is_ruled=Signal::derive(move || run.get() < 3)
                />
                <p role="status">
                    "Running count " <b>{move || signed(sum.get().running)}</b> {format!(" in a {decks}-deck shoe")}
                </p>
            </div>
            <CoachBox
                verdict=Signal::derive(move || if is_missed.get() { "Not quite." } else { "" }.to_owned())
                lead
                advice=words
            />
            <Show when=move || is_missed.get() fallback=pad>
                <OneButton label="Next" on_press=go_on />
            </Show>
        </DrillTable>
    }
}

#[cfg(test)]
mod tests {
    use super::super::number_pad::KEYS;
    use super::*;

    #[test]
    fn the_answer_is_on_the_pad_and_the_working_is_true() {
        for number in 0..2_000 {
            let sum = Sum::new(
                1 + number as u8 % 8,
                5 + number as u8 % 86,
                Luck::new(1, number),
            );
            assert!((LOWEST..LOWEST + KEYS).contains(&sum.true_count()));
            let working = sum.working().replace('−', "-");
            let words = working
                .split(' ')
                .map(|word| word.trim_end_matches([',', '.']));
            let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
            let [in_tray, left, running, _, shown, ..] = numbers[..] else {
                panic!("{working}")
            };
            assert!(
                (in_tray + left - f64::from(sum.decks)).abs() < 1e-9,
                "{working}"
            );
            assert!((running / left - shown).abs() < 0.0051, "{working}");
            assert_eq!(Some(&shown.floor()), numbers.last(), "{working}");
        }
    }
}
